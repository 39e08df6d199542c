package loopkin.teaching.marking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import loopkin.ir.LimitException;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Mark;
import loopkin.teaching.exercise.Marker;
import loopkin.teaching.exercise.Question;
import loopkin.wording.Words;

/** Marks each file as it is found. A varied assignment's loops are made again from the ID in the answer. */
final class ClassMarker {
    private final Assignment assignment;
    private final Words words;
    private final Map<Exercise, Marker> markers = new HashMap<>();
    private final List<Marked> rows = new ArrayList<>();
    private final Map<String, Optional<Sender>> others = new LinkedHashMap<>();

    ClassMarker(Assignment assignment, Words words) throws ExerciseException {
        this.assignment = assignment;
        this.words = words;
        // An exercise that cannot be used is the lecturer's trouble, and not that of each student.
        for (Exercise exercise : assignment.exercises()) {
            marker(exercise);
        }
    }

    private Marker marker(Exercise exercise) throws ExerciseException {
        Marker marker = markers.containsKey(exercise) ? markers.get(exercise) : new Marker(exercise, words);
        markers.put(exercise, marker);
        return marker;
    }

    void answer(String file, Optional<Sender> sender, byte[] content) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        String key = UUID.nameUUIDFromBytes(content)
                + sender.map(who -> "-" + who.number()).orElse("");
        Optional<AnswerSheet> answer = Optional.empty();
        String problem;
        try {
            answer = Optional.of(ExerciseFiles.answer(content));
            rows.add(new Marked(file, sender, answer, key, marks(answer.get()), Optional.empty()));
            return;
        } catch (ExerciseException e) {
            problem = e.say(words);
        } catch (LimitException e) {
            problem = words.of(e);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException bug) {
            problem = words.say("exercise.not-marked", bug);
        }
        rows.add(new Marked(file, sender, answer, key, Map.of(), Optional.of(problem)));
    }

    private Map<Assignment.Item, Mark> marks(AnswerSheet answer) throws ExerciseException {
        List<Exercise> own = assignment.forStudent(answer.id());
        if (own.size() != answer.parts().size()) {
            throw new ExerciseException(
                    ExerciseException.Reason.OTHER_EXERCISE, answer.assignment().title());
        }
        Map<Assignment.Item, Mark> marks = new HashMap<>();
        for (int part = 0; part < own.size(); part++) {
            for (Map.Entry<Question, Mark> mark :
                    marker(own.get(part)).mark(answer.parts().get(part)).entrySet()) {
                marks.put(
                        new Assignment.Item(
                                part, mark.getKey(), own.get(part).points().getOrDefault(mark.getKey(), 0)),
                        mark.getValue());
            }
        }
        return marks;
    }

    void unreadable(String file, Optional<Sender> sender, ExerciseException why) {
        rows.add(unmarked(file, sender, why.say(words)));
    }

    private static Marked unmarked(String file, Optional<Sender> sender, String problem) {
        return new Marked(
                file,
                sender,
                Optional.empty(),
                sender.map(Sender::prefix).orElse(file),
                Map.of(),
                Optional.of(problem));
    }

    void other(String file, Optional<Sender> sender) {
        others.put(file, sender);
    }

    /** A student who handed in something, but no answer, gets a row too. */
    Gradebook gradebook() {
        Set<String> answered = rows.stream()
                .flatMap(row -> row.sender().stream())
                .map(Sender::number)
                .collect(Collectors.toCollection(HashSet::new));
        List<String> skipped = new ArrayList<>();
        others.forEach((file, sender) -> {
            if (sender.filter(who -> answered.add(who.number())).isPresent()) {
                rows.add(unmarked(file, sender, words.say("marking.no-answer")));
            } else {
                skipped.add(file);
            }
        });
        return new Gradebook(assignment, List.copyOf(rows), skipped);
    }
}
