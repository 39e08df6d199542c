package loopkin.derivation;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.ScalarReuse;
import loopkin.derivation.LoopAnswer.Reason;
import loopkin.derivation.LoopAnswer.Reason.Kind;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.method.plan.Analysed;
import loopkin.method.plan.Obstacle;
import loopkin.method.plan.Parallelism;
import loopkin.method.plan.Plan;
import loopkin.method.plan.Planner;
import loopkin.transform.technique.Finding;
import loopkin.transform.technique.Step;

/** Gives the short answer for every loop of a text. It plans each loop, but solves no order and builds no slice. */
public final class Survey {
    private record Found(Parallelism verdict, boolean onlyInside, Optional<Boolean> doall, Reason reason) {}

    private static final int MOST_REMEMBERED = 5_000;

    /** By all that decides an answer, with no place in it, so that after an edit only the loops that changed are analysed. */
    private static final Map<List<Object>, Found> REMEMBERED =
            Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
                @Override
                protected boolean removeEldestEntry(Map.Entry<List<Object>, Found> eldest) {
                    return size() > MOST_REMEMBERED;
                }
            });

    private Survey() {}

    /** In source order. Throws CancellationException if the thread is interrupted. */
    public static List<LoopAnswer> of(SourceFile file, Options options) {
        return Lists.map(file.loops(), loop -> answer(file, loop, options, Optional.empty()));
    }

    /** The same, with no second analysis of the loops that this one holds. */
    public static List<LoopAnswer> of(Analysis analysis) {
        return of(analysis, analysis.file().loops());
    }

    public static List<LoopAnswer> of(Analysis analysis, List<SourceLoop> loops) {
        return Lists.map(
                loops,
                loop -> answer(analysis.file(), loop, analysis.options(), Optional.of(analysis.untransformed())));
    }

    /** The verdict on a file, over the outermost loops that could be read. */
    public static Parallelism verdict(List<LoopAnswer> answers, Analysis analysis) {
        Stream<Parallelism> others = answers.stream()
                .filter(answer -> answer.loop().depth() == 1
                        || (answer.verdict().equals(Optional.of(Parallelism.PARALLEL))
                                && isInHeldLoop(answer, answers)))
                .filter(answer -> analysis.onlyLoop().isPresent() || !isIn(analysis, answer.loop()))
                .flatMap(answer -> answer.verdict().stream());
        Set<Parallelism> all = Stream.concat(
                        others,
                        Stream.of(analysis)
                                .filter(whole -> whole.onlyLoop().isEmpty()
                                        && !whole.loops().isEmpty())
                                .map(Analysis::verdict))
                .collect(Collectors.toSet());
        return all.isEmpty()
                ? analysis.verdict()
                : all.size() == 1 ? all.iterator().next() : Parallelism.PARTIAL;
    }

    private static boolean isInHeldLoop(LoopAnswer inner, List<LoopAnswer> answers) {
        return Lists.any(
                answers,
                outer -> outer.obstacle().isPresent()
                        && outer.loop().extent().contains(inner.loop().head()));
    }

    /** Whether the program of an analysis holds a loop of the text, at any depth. */
    public static boolean isIn(Analysis analysis, SourceLoop loop) {
        return analysis.untransformed().holds(loop.head());
    }

    private static LoopAnswer answer(SourceFile file, SourceLoop loop, Options options, Optional<Analysis> made) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        } else if (loop.routine().isEmpty()) {
            return unread(loop, loop.obstacle().orElseThrow());
        }
        try {
            Found found =
                    made.flatMap(analysis -> held(analysis, loop)).orElseGet(() -> remembered(file, loop, options));
            return new LoopAnswer(
                    loop,
                    Optional.of(found.verdict()),
                    found.onlyInside(),
                    found.doall(),
                    loop.obstacle(),
                    found.reason());
        } catch (LimitException past) {
            return unread(loop, Diagnostic.of(loop.head(), Problem.LIMIT, past.limit(), past.most()));
        }
    }

    private static LoopAnswer unread(SourceLoop loop, Diagnostic why) {
        return new LoopAnswer(
                loop, Optional.empty(), false, Optional.empty(), Optional.of(why), new Reason(Kind.OBSTACLE, ""));
    }

    /** A loop in a function may be held in the context of one call, so only one outside any, or derived alone, counts. */
    private static Optional<Found> held(Analysis analysis, SourceLoop loop) {
        boolean alike = analysis.onlyLoop().isPresent()
                || (loop.function().isEmpty() && analysis.file().sound());
        return IntStream.range(0, alike ? analysis.loops().size() : 0)
                .filter(at -> analysis.loops().get(at).loop().origin().span().equals(loop.head()))
                .mapToObj(at -> found(analysis, at))
                .findFirst();
    }

    /** Each inner loop is planned on its own, so the levels inside a nest share the steps of one. */
    private static long steps(SourceFile file, SourceLoop loop) {
        if (loop.depth() == 1) {
            return Planner.MOST_STEPS;
        }
        int deepest = file.nest(file.outermost(loop)).stream()
                .mapToInt(SourceLoop::depth)
                .max()
                .orElseThrow();
        return Planner.MOST_STEPS / Math.max(1, deepest - 1);
    }

    private static Found remembered(SourceFile file, SourceLoop loop, Options options) {
        Excerpt excerpt = Excerpts.of(loop).withSteps(steps(file, loop));
        Program program = excerpt.program();
        List<Object> shape = Stmts.all(program.body()).stream()
                .<Object>map(one -> List.of(
                        one.getClass(),
                        Lists.map(one.blocks(), List::size),
                        Stmts.ranges(one),
                        Stmts.evaluated(one),
                        one instanceof Stmt.Store store ? store.target() : "",
                        one instanceof Stmt.Opaque opaque
                                ? List.of(opaque.ordered(), opaque.leaves(), opaque.reads(), opaque.writes())
                                : program.localsOf(one.origin()),
                        one.origin().role()))
                .toList();
        // References of two integer types are equal, but the variables tell them apart.
        List<Object> key = List.of(
                shape,
                program.variables(),
                excerpt.entry(),
                excerpt.steps(),
                options.techniques(),
                options.assumptions(),
                options.assumptions().isEmpty() ? Set.of() : excerpt.assigned().get());
        Found found = REMEMBERED.get(key);
        if (found == null) {
            Options own = options.on(OptionalInt.of(loop.place()), List.of());
            Attempt attempt = Analysis.of(file, excerpt, own);
            // An assumption about another function's names need not fit this one.
            attempt = attempt instanceof Attempt.BadAssumption
                    ? Analysis.of(file, excerpt, own.with(own.techniques(), List.of()))
                    : attempt;
            if (attempt instanceof Attempt.TooLarge large) {
                throw large.refusal();
            }
            Analysis analysis = ((Attempt.Done) attempt).analysis();
            found = held(analysis, loop).orElseGet(() -> found(analysis, 0));
            REMEMBERED.put(key, found);
        }
        return found;
    }

    private static Found found(Analysis analysis, int loop) {
        Analysed written = analysis.asWritten(loop);
        ScalarReuse reuse = new ScalarReuse(written.body());
        Level level = written.body().levels().get(0);
        List<Dependence> allCarried =
                written.dependences().carriedBy(written.body(), level).toList();
        Optional<Dependence> carried = allCarried.stream()
                .min(Comparator.comparing(reuse::test)
                        .thenComparing(Dependence::isAssumed)
                        .thenComparing(dependence -> dependence.kind() != Dependence.Kind.FLOW)
                        .thenComparing(written.dependences().shadowed()::test));
        boolean proved = !Lists.all(allCarried, Dependence::isAssumed);
        Parallelism verdict = Parallelism.of(List.of(analysis.loops().get(loop)));
        if (written.obstacle().orElse(null) instanceof Obstacle.Opaque opaque) {
            return new Found(
                    verdict,
                    false,
                    opaque.statement().ordered() ? Optional.of(false) : Optional.empty(),
                    new Reason(Kind.OBSTACLE, ""));
        }

        boolean onlyInside = verdict != Parallelism.SERIAL
                && carried.isPresent()
                && Lists.any(
                        analysis.loops().get(loop).all(Plan.SerialLevel.class),
                        serial -> serial.loop()
                                .origin()
                                .span()
                                .equals(written.body().loop().origin().span()));
        if (!level.counted()) {
            return new Found(
                    verdict,
                    onlyInside,
                    Optional.of(false),
                    new Reason(
                            analysis.loops().get(loop).loop() instanceof Stmt.Loop ? Kind.EARLY_EXIT : Kind.UNCOUNTED,
                            ""));
        }
        return new Found(
                verdict,
                onlyInside,
                carried.isEmpty() || proved ? Optional.of(!proved) : Optional.empty(),
                carried.map(dependence -> new Reason(
                                reuse.test(dependence) ? Kind.REUSED : kind(dependence, analysis.steps(loop)),
                                dependence.variable()))
                        .orElse(new Reason(Kind.NOTHING_CARRIED, "")));
    }

    private static Kind kind(Dependence dependence, List<Step> steps) {
        if (dependence.isAssumed() || dependence.condition().isPresent()) {
            return dependence.isAssumed() ? Kind.ASSUMED : Kind.CONDITIONAL;
        } else if (steps.stream()
                .flatMap(step -> step.findings().stream())
                .anyMatch(found -> found instanceof Finding.Reduced reduced
                        && reduced.target().name().equals(dependence.variable()))) {
            return Kind.REDUCTION;
        } else if (steps.stream()
                .flatMap(step -> step.findings().stream())
                .anyMatch(found -> found instanceof Finding.Scanned scanned
                        && scanned.target().name().equals(dependence.variable()))) {
            return Kind.SCAN;
        }
        return dependence.kind() == Dependence.Kind.FLOW
                ? Kind.FLOW
                : dependence.kind() == Dependence.Kind.ANTI ? Kind.ANTI : Kind.OUTPUT;
    }
}
