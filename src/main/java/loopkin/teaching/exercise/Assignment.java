package loopkin.teaching.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.wording.Words;

/**
 * What a class is set: one exercise or several.
 *
 * @param varied whether each student gets a variant of each loop, which follows from their ID
 */
public record Assignment(String title, List<Exercise> exercises, boolean varied) {
    public static final int MOST_EXERCISES = 20;

    /** One question of one exercise, both as the assignment has them. */
    public record Item(int part, Question question, int points) {}

    /** Throws IllegalArgumentException where there is no exercise, or too many. */
    public Assignment {
        if (exercises.isEmpty() || exercises.size() > MOST_EXERCISES) {
            throw new IllegalArgumentException("exercises");
        }
        exercises = List.copyOf(exercises);
    }

    public static void requireRoomFor(int exercises) throws ExerciseException {
        if (exercises > MOST_EXERCISES) {
            throw new ExerciseException(ExerciseException.Reason.FULL, MOST_EXERCISES);
        }
    }

    public static Assignment of(Exercise exercise) {
        return new Assignment(exercise.title(), List.of(exercise), false);
    }

    /** Whether it is no more than one exercise with classic questions, which is all that format 1 holds. */
    public boolean isPlain() {
        return equals(of(exercises.get(0))) && items().stream().allMatch(item -> item.question.isClassic());
    }

    public Assignment with(Exercise another, boolean nowVaried) {
        return new Assignment(
                title, Stream.concat(exercises.stream(), Stream.of(another)).toList(), varied || nowVaried);
    }

    /** The same ID always gets the same loops, whatever its case and the spaces around it. */
    public List<Exercise> forStudent(String id) throws ExerciseException {
        List<Exercise> own = new ArrayList<>();
        for (Exercise exercise : exercises) {
            own.add(
                    varied
                            ? LoopVariants.of(
                                    exercise,
                                    new SplittableRandom((plainId(id) + "/" + own.size()).hashCode()).nextLong())
                            : exercise);
        }
        return own;
    }

    public static String plainId(String id) {
        return TypedAnswers.plain(id).strip();
    }

    public List<Item> items() {
        return IntStream.range(0, exercises.size())
                .boxed()
                .flatMap(part -> exercises.get(part).points().entrySet().stream()
                        .map(asked -> new Item(part, asked.getKey(), asked.getValue())))
                .toList();
    }

    public int total() {
        return exercises.stream().mapToInt(Exercise::total).sum();
    }

    /** A question's name, after the number of its exercise where there are several. */
    public String name(Item item, Words words) {
        return (exercises.size() > 1 ? (item.part + 1) + ". " : "") + words.sayOf("exercise.question", item.question);
    }
}
