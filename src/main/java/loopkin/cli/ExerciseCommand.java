package loopkin.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import loopkin.derivation.Derivation;
import loopkin.document.AtomicFiles;
import loopkin.document.ExportSettings;
import loopkin.figure.export.Exporter;
import loopkin.figure.export.Format;
import loopkin.figure.view.QuestionSheet;
import loopkin.ir.LimitException;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Practice;
import loopkin.teaching.exercise.Question;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "exercise",
        description = "Makes an exercise of a loop or of a seeded practice loop, or prints one as a question sheet.",
        footer = {
            "",
            "Examples:",
            "  loopkin exercise my.loop --title 'Week 3' --ask order=2,program=4 -o week3.exercise",
            "  loopkin exercise --practice temporary --seed 7 -o practice.exercise",
            "  loopkin exercise week3.exercise -o week3.pdf"
        })
final class ExerciseCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "FILE",
            description = "A loop, a saved document or an exercise. Several make one assignment.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = "--practice",
            paramLabel = "KIND",
            description = "In place of FILE: independent, reorder, temporary, guard, knot, scalar or nest.")
    private Practice.@Nullable Kind kind;

    @Option(names = "--seed", paramLabel = "N", description = "Which practice loop; 1 by default.")
    private long seed = 1;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write: .exercise, or .pdf for the question sheet.")
    private Path output = Path.of("");

    @Option(names = "--title", paramLabel = "TEXT", description = "The title; the file's name by default.")
    private @Nullable String title;

    @Option(names = "--instructions", paramLabel = "TEXT", description = "What the students read first.")
    private @Nullable String instructions;

    @Option(
            names = "--ask",
            split = ",",
            paramLabel = "QUESTION=POINTS",
            mapFallbackValue = "2",
            description =
                    "Any of dependences, form, order, triples, program, legality, transformation and threads; the first five, at 2 points each, by default.")
    private Map<Question, Integer> points = new HashMap<>();

    @Option(
            names = "--judge",
            paramLabel = "STEPS",
            description =
                    "A chain of transformations for the question on legality; repeat it for up to 9. By default, up to four steps that suit the loop.")
    private List<String> chains = new ArrayList<>();

    @Option(
            names = "--parallel-level",
            paramLabel = "N",
            description =
                    "The level that the student's transformation must make parallel; by default the outermost that can be.")
    private int level;

    @Option(names = "--self-check", description = "Let students have their answers marked as they go.")
    private boolean selfCheck;

    @Option(
            names = "--variants",
            description = "Give each student a variant of each loop, which follows from their ID.")
    private boolean variants;

    @Option(names = "--id", paramLabel = "ID", description = "Whose variant a question sheet is for.")
    private @Nullable String id;

    /** The file that a failure is about. */
    private String name = "loopkin";

    @Override
    public Integer call() {
        // Java2D would otherwise try to reach a display that the environment names.
        System.setProperty("java.awt.headless", "true");

        try {
            write(assignment());
            return 0;
        } catch (Failure failure) {
            failed(name, failure);
        } catch (ExerciseException e) {
            console().complain(name + ": " + e.say(words()));
        } catch (LimitException refusal) {
            console().complain(name + ": " + words().of(refusal));
        } catch (IOException e) {
            console().complain(AtomicFiles.explain(output, e, words()));
        }
        return Failure.BAD_INPUT;
    }

    private Assignment assignment() throws Failure, ExerciseException {
        if (points.values().stream().anyMatch(value -> value < 1 || value > Exercise.MOST_POINTS)) {
            throw new Failure("exercise.command.points", Exercise.MOST_POINTS);
        }
        if (chains.size() > Exercise.Tasks.MOST_CHAINS) {
            throw new Failure("exercise.command.chains", Exercise.Tasks.MOST_CHAINS);
        }
        if (files.isEmpty() == (kind == null)) {
            throw new Failure("exercise.command.source");
        }
        List<Assignment> given = new ArrayList<>();
        List<Exercise> exercises = new ArrayList<>();
        for (String file : kind == null ? files : List.of(name)) {
            name = file;
            Assignment opened = opened(file);
            given.add(opened);
            for (Exercise base : opened.exercises()) {
                exercises.add(exercise(
                        base, files.size() <= 1 && given.get(0).exercises().size() == 1));
            }
        }
        Assignment.requireRoomFor(exercises.size());
        return new Assignment(
                Objects.requireNonNullElse(title, given.get(0).title()),
                exercises,
                variants || given.stream().anyMatch(Assignment::varied));
    }

    private Assignment opened(String file) throws Failure, ExerciseException {
        if (kind != null) {
            return Assignment.of(Practice.exercise(kind, seed, Exercise.classicQuestions(), words()));
        } else if (ExerciseFiles.isExercise(file)) {
            return ExerciseFiles.openAssignment(Path.of(file));
        }
        String stem = file.replaceAll(".*[/\\\\]|\\.[^.]*$", "");
        return Assignment.of(new Exercise(stem, "", loader().document(file), Exercise.classicQuestions(), false));
    }

    /** @param alone whether the title is this exercise's too */
    private Exercise exercise(Exercise base, boolean alone) throws Failure, ExerciseException {
        Derivation derivation = loader().derive(name, base.document());
        Loader.board(derivation);
        Map<Question, Integer> asked = new HashMap<>(points.isEmpty() ? base.points() : points);
        if (!chains.isEmpty()) {
            asked.putIfAbsent(Question.LEGALITY, Exercise.USUAL_POINTS);
        }
        if (level != 0) {
            asked.putIfAbsent(Question.TRANSFORMATION, Exercise.USUAL_POINTS);
        }
        return Exercise.of(
                        alone && title != null ? title : base.title(),
                        Objects.requireNonNullElse(instructions, base.instructions()),
                        derivation,
                        asked)
                .forPractice(selfCheck || base.practice())
                .posing(new Exercise.Tasks(
                        chains.isEmpty() ? base.tasks().chains() : chains,
                        level == 0 ? base.tasks().level() : level));
    }

    private void write(Assignment assignment) throws Failure, IOException, ExerciseException {
        if (Format.of(output).equals(Optional.of(Format.PDF))) {
            if (assignment.varied() && id == null) {
                throw new Failure("marking.needs-id");
            }
            new Exporter(ExportSettings.DEFAULT, null)
                    .writePages(QuestionSheet.of(assignment.forStudent(Objects.toString(id, "")), words()), output);
        } else if (output.toString().endsWith(ExerciseFiles.EXERCISE)) {
            ExerciseFiles.save(assignment, output);
        } else {
            throw new Failure("exercise.command.format", output);
        }
    }
}
