package loopkin.teaching.exercise;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.derivation.check.Variant;
import loopkin.ir.LimitException;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.language.LoopReader;
import loopkin.language.Reading;
import loopkin.language.directive.Construct;
import loopkin.language.directive.OmpDirective;
import loopkin.method.plan.Plan;
import loopkin.method.rewrite.Stage;
import loopkin.run.Interpreter;
import loopkin.run.Trap;
import loopkin.run.compare.Check;
import loopkin.run.compare.Subject;
import loopkin.transform.technique.Finding;
import loopkin.wording.CheckWords;
import loopkin.wording.SourceSpelling;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** Marks a program in paper notation, or in C or Fortran with OpenMP: it must end like the loop, and be as parallel as the solver's. */
final class ProgramMarker {
    private final Derivation start;
    private final Words words;
    private final List<Stmt> solver;

    ProgramMarker(Derivation start, Words words) {
        this.start = start;
        this.words = words;
        this.solver = start.program(Stage.OPTIMIZED).body();
    }

    Mark mark(String text) {
        Mark mark = mark(text, UnaryOperator.identity());
        Set<String> expanded = expandedScalars();
        if (mark.credit() > 0 || expanded.isEmpty()) {
            return mark;
        }
        Mark otherwise = mark(text, right -> right.withoutResults(expanded));
        return mark.orBetter(
                Mark.of(0.75 * otherwise.credit(), words.say("exercise.program.last-value"), mark.remarks()));
    }

    /** Those that carry nothing from one iteration to the next. Books often leave out the copy of their last value. */
    private Set<String> expandedScalars() {
        return start.analysis().plan().all(Plan.Derived.class).stream()
                .flatMap(loop -> loop.steps().stream())
                .flatMap(step -> step.findings().stream())
                .flatMap(finding ->
                        finding instanceof Finding.Expanded found && found.entry() == Finding.Expanded.Entry.PRIVATE
                                ? Stream.of(found.scalar().name())
                                : Stream.empty())
                .collect(Collectors.toSet());
    }

    /** Judges it against a program that is wrong, in place of the loop. */
    Mark following(Variant slip, String text) {
        Mark mark = mark(
                text,
                right -> new Subject(
                        right.serial().withBody(slip.subject(start).target()),
                        right.target(),
                        right.assumed(),
                        right.witnesses(),
                        true));
        return mark.credit() < 1 ? mark : Mark.of(1, words.say("typed.follows"));
    }

    /** Two dots are a section as the window shows it, unless they read as they stand, as in {@code .AND..NOT.}. */
    static String readable(String typed, Analysis analysis) {
        return typed.contains("..")
                        && LoopReader.read(typed, analysis.program().variables())
                                .program()
                                .isEmpty()
                ? SourceSpelling.asPaper(typed)
                : typed;
    }

    private Mark mark(String typed, UnaryOperator<Subject> against) {
        Analysis analysis = start.analysis();
        String text = readable(typed, analysis);
        Reading reading = LoopReader.read(text, analysis.program().variables());
        if (reading.program().isEmpty()) {
            return Mark.of(0, TypedAnswers.unreadable(reading.errors().get(0), words));
        }
        FileThreads threads = FileThreads.ofDraft(text);
        Optional<DirectiveVerdict> faulty =
                threads.verdicts().stream().filter(DirectiveVerdict::isFaulty).findFirst();
        if (faulty.isPresent()) {
            return Mark.of(0, remark("exercise.program.directive", faulty.get(), threads));
        }
        List<Stmt> program = reading.program().get().body();
        Check check = Check.of(against.apply(Variant.subject(analysis, program).tolerating()));
        CheckWords checked = new CheckWords(words);
        if (!check.passed()) {
            return Mark.of(0, checked.of(check, Optional.empty()));
        }
        Set<Span> threaded = threads.verdicts().stream()
                .filter(verdict -> verdict.kind() == DirectiveVerdict.Kind.SAFE && isParallel(verdict, threads))
                .flatMap(verdict -> verdict.construct().loop().stream())
                .collect(Collectors.toSet());
        // Input by input, since a run-time test makes the solver's program serial on some and not on others.
        Optional<Excess> worst = check.trials().stream()
                .map(trial -> new Excess(
                        trial,
                        threaded.isEmpty() ? trial.serialSteps() : steps(program, threaded, trial),
                        steps(solver, Set.of(), trial)))
                .filter(Excess::counts)
                .max(Comparator.comparingInt(Excess::steps));
        if (worst.isEmpty()) {
            return Mark.of(1, words.say("exercise.program.right", check.trials().size()));
        }
        Check.Trial trial = worst.get().trial;
        int serial = steps(analysis.program().body(), Set.of(), trial);
        // Handing the loop back unchanged earns nothing.
        double gained = Math.max(0, serial - worst.get().taken) / (double) Math.max(1, serial - worst.get().bar);
        List<String> unchecked = threads.verdicts().stream()
                .filter(verdict -> verdict.kind() == DirectiveVerdict.Kind.UNKNOWN)
                .map(verdict -> remark("exercise.program.unchecked", verdict, threads))
                .toList();
        String slower = words.say("exercise.program.serial", worst.get().taken, worst.get().bar, trial.length());
        return Mark.of(0.75 * gained, slower, unchecked);
    }

    /** A loop is safe, and gains nothing, where its iterations wait for one another or only one thread runs them. */
    private static boolean isParallel(DirectiveVerdict verdict, FileThreads threads) {
        Construct construct = verdict.construct();
        OmpDirective directive = construct.directive();
        boolean inTeam = threads.constructs().stream()
                .anyMatch(region ->
                        region.directive().startsThreads() && region.extent().contains(construct.extent()));
        boolean single =
                Stream.of("num_threads", "safelen").map(directive::argument).anyMatch("1"::equals)
                        || directive.has("ordered");
        return (inTeam || directive.is("simd")) && !single;
    }

    private String remark(String key, DirectiveVerdict verdict, FileThreads threads) {
        List<String> why = new ThreadWords(words, threads.source()).sentences(verdict);
        return words.say(key, verdict.construct().line(), words.sentences(why));
    }

    /** @param bar the serial steps of the solver's program on the same input */
    private record Excess(Check.Trial trial, int taken, int bar) {
        int steps() {
            return taken - bar;
        }

        /** A step or two more, such as a peeled iteration, does not grow with the loop. */
        boolean counts() {
            return steps() > 2;
        }
    }

    /** An input on which a program cannot be run sets no bar. */
    private static int steps(List<Stmt> program, Set<Span> threaded, Check.Trial trial) {
        try {
            return Interpreter.measure(program, trial.input().memory(), Interpreter.MOST_STEPS, threaded)
                    .serialSteps();
        } catch (Trap | LimitException noRun) {
            return trial.serialSteps();
        }
    }
}
