package loopkin.teaching.marking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.Mark;
import loopkin.wording.Words;

/**
 * The marks of a class. A file that cannot be marked gets a row that says why.
 *
 * @param skipped the files that are no answers
 */
public record Gradebook(Assignment assignment, List<Marked> rows, List<String> skipped) {
    /** A folder or a ZIP archive stands for the answers in it, in the order of their names. */
    public static Gradebook of(Assignment assignment, List<Path> handedIn, Words words) throws ExerciseException {
        ClassMarker marker = new ClassMarker(assignment, words);
        handedIn.forEach(new Inbox(marker)::open);
        return marker.gradebook();
    }

    /** With the marks that the lecturer has set in place of Loopkin's. */
    public Gradebook with(Overrides overrides, Words words) {
        return new Gradebook(
                assignment,
                rows.stream().map(row -> overridden(row, overrides, words)).toList(),
                skipped);
    }

    private Marked overridden(Marked row, Overrides overrides, Words words) {
        Map<Assignment.Item, Mark> marks = new HashMap<>(row.marks());
        for (Assignment.Item item : assignment.items()) {
            overrides.of(row, item).ifPresent(set -> {
                String remark = words.say("marking.overridden", set.comment()).strip();
                marks.put(item, new Mark(Math.min(1, set.points() / item.points()), List.of(remark)));
            });
        }
        return row.with(marks);
    }

    /** What went wrong, question by question. */
    public String remarks(Marked row, Words words) {
        List<String> remarks = new ArrayList<>(row.problem().stream().toList());
        row.marksIn(assignment).forEach((item, mark) -> {
            if (mark.credit() < 1) {
                remarks.add(
                        words.say("exercise.remark", assignment.name(item, words), words.sentences(mark.remarks())));
            }
        });
        return words.sentences(remarks);
    }
}
