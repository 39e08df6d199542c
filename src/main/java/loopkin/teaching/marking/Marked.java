package loopkin.teaching.marking;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Mark;

/**
 * One row of a gradebook.
 *
 * @param key names this very work, so that a mark that the lecturer has set does not pass to work handed in later
 * @param problem why it could not be marked
 */
public record Marked(
        String file,
        Optional<Sender> sender,
        Optional<AnswerSheet> answer,
        String key,
        Map<Assignment.Item, Mark> marks,
        Optional<String> problem) {
    /** As the student typed it, or else as the course system has it. */
    public String name() {
        return answer.map(AnswerSheet::name)
                .filter(name -> !name.isBlank())
                .or(() -> sender.map(Sender::name))
                .orElse("");
    }

    public String id() {
        return answer.map(AnswerSheet::id).orElse("");
    }

    /** Never empty. */
    public String who() {
        return Optional.of((name() + " " + id()).strip())
                .filter(who -> !who.isEmpty())
                .orElse(file);
    }

    public boolean hasMarks() {
        return !marks.isEmpty();
    }

    /** In the order of the questions. */
    public Map<Assignment.Item, Mark> marksIn(Assignment assignment) {
        Map<Assignment.Item, Mark> ordered = new LinkedHashMap<>();
        assignment.items().stream().filter(marks::containsKey).forEach(item -> ordered.put(item, marks.get(item)));
        return ordered;
    }

    public double total() {
        return marks.entrySet().stream()
                .mapToDouble(mark -> mark.getValue().earned(mark.getKey().points()))
                .sum();
    }

    /** Empty where the question has no mark. */
    public String points(Assignment.Item item) {
        return Optional.ofNullable(marks.get(item))
                .map(mark -> Mark.text(mark.earned(item.points())))
                .orElse("");
    }

    Marked with(Map<Assignment.Item, Mark> changed) {
        return new Marked(file, sender, answer, key, changed, problem);
    }
}
