package loopkin.teaching.exercise;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import loopkin.derivation.Samples;

/** The exercises that ship with the product, easiest first. */
public final class ShippedExercises {
    private ShippedExercises() {}

    public static List<Exercise> all() {
        List<Exercise> all = new ArrayList<>();
        for (String name : Samples.text("exercises/index.txt").lines().toList()) {
            try {
                String json = Samples.text("exercises/" + name + ExerciseFiles.EXERCISE);
                all.add(ExerciseFiles.exercise(json.getBytes(StandardCharsets.UTF_8)));
            } catch (ExerciseException e) {
                throw new IllegalStateException(e);
            }
        }
        return all;
    }
}
