package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.IntegerSolver;
import loopkin.analysis.solver.StepBudget;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.analysis.threads.Collisions.Meeting;
import loopkin.analysis.threads.Collisions.Search;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Value;
import loopkin.ir.Variable;

/** Finds two iterations that show a collision: by the solver, or in a serial run. */
final class CollisionWitnesses {
    private static final int MOST_COMPARISONS = 100_000;
    /** A loop whose bounds are not followed is taken to run this often, if it runs. */
    private static final int FEW_ITERATIONS = 4;

    private final AccessList list;
    private final Unknowns unknowns;
    private final Overruns overruns;
    private final StepBudget budget;

    /** Apart from the solver's, so that a vain search for one variable's witness does not keep the next from being proved free. */
    private final StepBudget comparing = new StepBudget(5 * MOST_COMPARISONS);

    CollisionWitnesses(AccessList list, Overruns overruns, StepBudget budget) {
        this.list = list;
        this.overruns = overruns;
        this.budget = budget;
        unknowns = list.unknowns;
    }

    /** A solution is a witness only where no unknown in it stands for data. */
    boolean hangsOnData(Meeting meeting, List<Polynomial> differences) {
        List<MemoryAccess> both = List.of(meeting.first(), meeting.second());
        return Lists.any(
                        Lists.flatMap(both, access -> scopesInside(access, meeting)),
                        scope -> !(scope instanceof AccessScope.Governed)
                                && Lists.any(
                                        data(scope),
                                        unknown -> !(scope instanceof Iterations)
                                                || unknown.birth() >= meeting.scope().start))
                || (Lists.all(both, access -> access.source() == MemoryAccess.Source.STATEMENT)
                        && Lists.any(differences, difference -> unknowns.hasData(difference.toExpr())));
    }

    private static List<AccessScope> scopesInside(MemoryAccess access, Meeting meeting) {
        return access.scopes().subList(meeting.scope().depth(), access.scopes().size());
    }

    private List<Unknowns.Unknown> data(AccessScope scope) {
        return Lists.filter(
                Lists.flatMap(scope.conditions, unknowns::in), unknown -> unknown.kind() == Unknowns.Kind.DATA);
    }

    /** For a meeting that does not hang on data. */
    Optional<Collision> solved(Meeting meeting, List<Polynomial> differences, List<Expr> conditions) {
        List<Expr> further = new ArrayList<>(conditions);
        List<MemoryAccess> both = List.of(meeting.first(), meeting.second());
        List<Expr> gaps = Lists.map(differences, Polynomial::toExpr);
        for (int side = 0; side < 2; side++) {
            MemoryAccess access = both.get(side);
            further.addAll(unknowns.side(overruns.inBounds(access), meeting.scope(), side));
            for (Iterations loop : AccessScope.only(scopesInside(access, meeting), Iterations.class)) {
                if (!data(loop).isEmpty()) {
                    further.add(Conditions.less(Unknowns.marked(loop.counter, side), Exprs.of(FEW_ITERATIONS)));
                }
            }
        }
        List<Expr.Ref> sizes = sizes(differences);
        if (!(likeliest(meeting, sizes, further) instanceof Answer.Possible possible)) {
            return Optional.empty();
        }
        Map<String, Long> symbols = new TreeMap<>();
        // Any length that lets the loops reach these iterations will do, so lengths are not named.
        Set<String> deciding = both.stream()
                .flatMap(access -> Stream.concat(
                        gaps.stream(),
                        access.scopes().stream()
                                .skip(meeting.scope().depth())
                                .filter(AccessScope.Guarded.class::isInstance)
                                .flatMap(scope -> scope.conditions.stream())))
                .flatMap(expr -> Exprs.refs(expr).stream())
                .map(Expr.Ref::name)
                .collect(Collectors.toSet());
        possible.values().forEach((name, value) -> {
            Unknowns.Unknown unknown = unknowns.of(name);
            if (deciding.contains(name)
                    && unknown.kind() != Unknowns.Kind.COUNTER
                    && !unknown.variable().isEmpty()) {
                symbols.put(list.routine.spelling(unknown.variable()), value);
            }
        });
        BiFunction<Expr, Integer, Long> value = (expr, side) -> Evaluator.integer(
                        Exprs.mapRefs(
                                unknowns.side(expr, meeting.scope(), side),
                                ref -> Exprs.of(possible.values().getOrDefault(ref.name(), 0L))),
                        Map.of())
                .orElse(0);
        IntFunction<Collision.End> end = side -> end(
                both.get(side),
                Lists.map(
                        both.get(side).loops(),
                        loop -> loop.range == null ? 0L : value.apply(loop.range.at(loop.counter), side)));
        int inside = overruns.of(meeting.first()).isPresent() ? 1 : 0;
        return Optional.of(new Collision(
                element(meeting, Lists.map(both.get(inside).subscripts(), subscript -> value.apply(subscript, inside))),
                end.apply(0),
                end.apply(1),
                symbols,
                false,
                arePositive(sizes, possible)
                        ? List.of()
                        : Lists.map(
                                sizes,
                                size -> list.routine.spelling(
                                        unknowns.of(size.name()).variable()))));
    }

    /** The symbols in a product are taken for the lengths of rows. */
    private List<Expr.Ref> sizes(List<Polynomial> differences) {
        return differences.stream()
                .flatMap(difference -> difference.terms().keySet().stream())
                .filter(factors -> factors.size() > 1)
                .flatMap(factors -> factors.stream().flatMap(factor -> Exprs.refs(factor).stream()))
                .filter(ref -> unknowns.of(ref.name()).kind() == Unknowns.Kind.INPUT)
                .distinct()
                .toList();
    }

    private static boolean arePositive(List<Expr.Ref> sizes, Answer.Possible found) {
        return Lists.all(sizes, size -> found.values().getOrDefault(size.name(), 1L) > 0);
    }

    /** A witness in which the sizes are positive is the one to show. */
    private Answer likeliest(Meeting meeting, List<Expr.Ref> sizes, List<Expr> conditions) {
        Answer any = earliest(meeting, conditions);
        if (sizes.isEmpty() || (any instanceof Answer.Possible found && arePositive(sizes, found))) {
            return any;
        }
        List<Expr> positive = Lists.map(sizes, size -> Conditions.less(Exprs.ZERO, size));
        Answer sized = earliest(meeting, Lists.concat(positive, conditions));
        if (sized instanceof Answer.Unknown) {
            sized = IntegerSolver.guess(Lists.concat(List.copyOf(list.assumed.values()), positive))
                    .map(values -> earliest(meeting, at(sizes, values, conditions)))
                    .orElse(sized);
        }
        return sized instanceof Answer.Possible ? sized : any;
    }

    /** With numbers for the sizes, the conditions are linear. */
    private static List<Expr> at(List<Expr.Ref> sizes, Map<String, Long> values, List<Expr> conditions) {
        Function<Expr.Ref, Expr> number =
                ref -> sizes.contains(ref) ? Exprs.of(values.getOrDefault(ref.name(), 1L)) : ref;
        return Lists.concat(
                Lists.map(sizes, size -> Conditions.equal(size, number.apply(size))),
                Lists.map(conditions, condition -> Exprs.mapRefs(condition, number)));
    }

    /** The plainest witness starts in the first iteration of every loop. */
    private Answer earliest(Meeting meeting, List<Expr> conditions) {
        Stream<Expr> starts = meeting.first().loops().stream()
                .map(loop -> Conditions.equal(unknowns.side(loop.counter, meeting.scope(), 0), Exprs.ZERO));
        Answer answer =
                Conditions.solve(Stream.concat(starts, conditions.stream()).toList(), budget);
        return answer instanceof Answer.Possible ? answer : Conditions.solve(conditions, budget);
    }

    private Expr.Ref element(Meeting meeting, List<Long> subscripts) {
        return (Expr.Ref) list.spelled(meeting.first().ref().withParts(Lists.map(subscripts, Exprs::of)));
    }

    private Collision.End end(MemoryAccess access, List<Long> indices) {
        Map<String, Long> iteration = new LinkedHashMap<>();
        for (int at = 0; at < indices.size(); at++) {
            Range range = access.loops().get(at).range;
            if (range != null && !Variable.isGenerated(range.index())) {
                iteration.put(list.routine.spelling(range.index()), indices.get(at));
            }
        }
        return new Collision.End(access.statement().origin().span(), list.shown(access), access.writes(), iteration);
    }

    boolean hasComparedEnough() {
        return comparing.isSpent();
    }

    /** With no witness, it is clear only if the runs hold all that the two accesses ever do. */
    Search recorded(Meeting meeting) {
        int outer = AccessScope.only(meeting.scope().around, Iterations.class).size();
        Function<RecordedRun.Event, List<List<Long>>> place =
                event -> List.of(event.counters().subList(0, outer), event.element());
        BiPredicate<RecordedRun.Event, RecordedRun.Event> ordered = order(meeting);
        for (int number = 0;
                number < RecordedRun.RUNS && (number == 0 || list.run(0).usedSamples());
                number++) {
            RecordedRun run = list.run(number);
            Map<List<List<Long>>, List<RecordedRun.Event>> seconds =
                    run.events(meeting.second()).stream().collect(Collectors.groupingBy(place));
            int comparisons = 0;
            for (RecordedRun.Event first : run.events(meeting.first())) {
                for (RecordedRun.Event second : comparisons > MOST_COMPARISONS
                        ? List.<RecordedRun.Event>of()
                        : seconds.getOrDefault(place.apply(first), List.of())) {
                    comparisons++;
                    if (ordered.test(first, second)) {
                        boolean sampled = run.usedSamples()
                                && !(run.isComplete(meeting.first()) && run.isComplete(meeting.second()));
                        return new Search(
                                Optional.of(new Collision(
                                        element(meeting, first.element()),
                                        end(meeting.first(), first.indices()),
                                        end(meeting.second(), second.indices()),
                                        Map.of(),
                                        sampled,
                                        List.of())),
                                Optional.of(meeting));
                    }
                }
            }
            comparing.spend((long) comparisons
                    + run.events(meeting.first()).size()
                    + run.events(meeting.second()).size());
            if (comparisons <= MOST_COMPARISONS
                    && run.isComplete(meeting.first())
                    && run.isComplete(meeting.second())) {
                return new Search(Optional.empty(), Optional.empty());
            }
        }
        return new Search(Optional.empty(), Optional.of(meeting));
    }

    /** Whether two events run in the meeting's order. */
    private static BiPredicate<RecordedRun.Event, RecordedRun.Event> order(Meeting meeting) {
        List<String> firsts = Lists.map(Conditions.counters(meeting.first().loops(), 0), Expr.Ref::name);
        List<String> seconds = Lists.map(Conditions.counters(meeting.second().loops(), 1), Expr.Ref::name);
        return (first, second) -> {
            Evaluator counters = (ref, unused) -> new Value.Int(
                    firsts.contains(ref.name())
                            ? first.counters().get(firsts.indexOf(ref.name()))
                            : second.counters().get(seconds.indexOf(ref.name())));
            return counters.evaluate(meeting.order()).isTrue();
        };
    }
}
