package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Delinearization;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.IntegerSolver;
import loopkin.analysis.solver.StepBudget;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Value;
import loopkin.ir.Variable;

/** Asks whether two accesses can touch one element. */
final class Collisions {
    /**
     * One way in which two accesses may run at once. The first is side 0.
     *
     * @param scope the unknowns born in it differ between the sides
     * @param order over the counters of loops
     * @param context what else must hold, as that the threads differ
     * @param sure false where something that is not followed may keep the two apart
     * @param serial whether a serial run executes both sides
     */
    record Meeting(
            MemoryAccess first,
            MemoryAccess second,
            AccessScope scope,
            Expr order,
            Expr context,
            boolean sure,
            boolean serial) {
        Meeting inAnyOrder() {
            return new Meeting(first, second, scope, Exprs.TRUE, context, sure, serial);
        }

        Meeting where(Expr condition) {
            return new Meeting(first, second, scope, order, Conditions.and(context, condition), sure, serial);
        }

        /** Each pair in two iterations of a nest, the first in the earlier. */
        static Stream<Meeting> carried(Stream<List<MemoryAccess>> pairs, List<Iterations> loops) {
            Expr order = Conditions.before(Conditions.counters(loops, 0), Conditions.counters(loops, 1), false);
            return pairs.map(
                    pair -> new Meeting(pair.get(0), pair.get(1), loops.get(0), order, Exprs.TRUE, true, true));
        }
    }

    /** @param pair that of the witness or, with none, one that could not be proved apart */
    record Search(Optional<Collision> witness, Optional<Meeting> pair) {
        boolean isClear() {
            return pair.isEmpty();
        }
    }

    private static final int MOST_QUESTIONS = 1_500;
    /** Of the solver, for all the searches in one loop or region. */
    private static final int MOST_STEPS = 500_000;

    private static final int MOST_COMPARISONS = 100_000;
    /** A loop whose bounds are not followed is taken to run this often, if it runs. */
    private static final int FEW_ITERATIONS = 4;

    private final AccessList list;
    private final Unknowns unknowns;
    private final Overruns overruns;
    private final StepBudget budget = new StepBudget(MOST_STEPS);
    /** The many pairs of a stencil or an unrolled body have few differences among them. */
    private final Map<List<Object>, List<List<Expr>>> cases = new HashMap<>();

    Collisions(AccessList list, Overruns overruns) {
        this.list = list;
        this.overruns = overruns;
        unknowns = list.unknowns;
    }

    /** Each pair with a write, both ways round: flow first, and then anti- and output dependences. */
    static Stream<List<MemoryAccess>> pairs(List<MemoryAccess> accesses) {
        return pairs(accesses, first -> true);
    }

    static Stream<List<MemoryAccess>> pairs(List<MemoryAccess> accesses, Predicate<MemoryAccess> isFirst) {
        List<MemoryAccess> writes = Lists.filter(accesses, MemoryAccess::writes);
        List<MemoryAccess> reads = Lists.filter(accesses, access -> !access.writes());
        List<MemoryAccess> firstWrites = Lists.filter(writes, isFirst);
        // One flatMap inside another would make all the pairs before the first is asked about.
        return Stream.concat(
                Stream.concat(pairs(firstWrites, reads), pairs(Lists.filter(reads, isFirst), writes)),
                pairs(firstWrites, writes));
    }

    private static Stream<List<MemoryAccess>> pairs(List<MemoryAccess> firsts, List<MemoryAccess> seconds) {
        return firsts.stream().flatMap(first -> seconds.stream().map(second -> List.of(first, second)));
    }

    Search carried(List<MemoryAccess> accesses, List<Iterations> loops) {
        return search(Meeting.carried(pairs(accesses), loops), true);
    }

    /** @param repeatable whether every run makes the accesses that a serial run makes */
    Search search(Stream<Meeting> meetings, boolean repeatable) {
        // Those without a witness so far, each with whether the solver has been asked.
        Map<Meeting, Boolean> open = new LinkedHashMap<>();
        Set<List<Object>> asked = new HashSet<>();
        // A witness that needs a row of no positive length is shown only if the solver finds no other.
        Optional<Search> unlikely = Optional.empty();
        for (Iterator<Meeting> each = meetings.iterator(); each.hasNext(); ) {
            Meeting meeting = each.next();
            List<Object> question = List.of(
                    meeting.first().subscripts(),
                    meeting.first().scopes(),
                    meeting.second().subscripts(),
                    meeting.second().scopes(),
                    meeting.scope(),
                    meeting.order(),
                    meeting.context(),
                    meeting.sure());
            if (!asked.add(question)) {
                continue;
            } else if (asked.size() > MOST_QUESTIONS || budget.isSpent()) {
                return unlikely.orElse(new Search(Optional.empty(), Optional.of(meeting)));
            }
            List<Polynomial> differences = differences(meeting);
            if (!meeting.sure() || hangsOnData(meeting, differences)) {
                // The solver can only rule it out, which need not be asked if another pair has a witness.
                open.put(meeting, false);
                continue;
            }
            for (List<Expr> conditions : possibleCases(meeting, differences)) {
                Optional<Collision> witness = solved(meeting, differences, conditions);
                Search found = new Search(witness, Optional.of(meeting));
                if (witness.filter(seen -> seen.sizes().isEmpty()).isPresent()) {
                    return found;
                }
                unlikely = unlikely.or(() -> witness.map(unused -> found));
                open.put(meeting, true);
            }
        }
        return unlikely.orElseGet(() -> bySerialRuns(open, repeatable));
    }

    private Search bySerialRuns(Map<Meeting, Boolean> open, boolean repeatable) {
        Optional<Meeting> doubt = Optional.empty();
        for (Map.Entry<Meeting, Boolean> entry : open.entrySet()) {
            Meeting meeting = entry.getKey();
            if (doubt.isPresent() && budget.isSpent()) {
                break;
            } else if (!entry.getValue()
                    && !budget.isSpent()
                    && possibleCases(meeting, differences(meeting)).isEmpty()) {
                continue;
            }
            // Sample data take no notice of the user's assumptions.
            Search seen = meeting.sure()
                            && meeting.serial()
                            && (list.assumed.isEmpty() || !list.run(0).usedSamples())
                    ? recorded(meeting)
                    : new Search(Optional.empty(), Optional.of(meeting));
            if (seen.witness().isPresent()) {
                return seen;
            }
            doubt = doubt.or(() -> repeatable ? seen.pair() : Optional.of(meeting));
        }
        return new Search(Optional.empty(), doubt);
    }

    /** The two accesses collide exactly where all the conditions of some case hold. Cases that cannot are left out. */
    private List<List<Expr>> possibleCases(Meeting meeting, List<Polynomial> differences) {
        List<Expr> known = new ArrayList<>(side(meeting.first().conditions(), meeting, 0));
        known.addAll(side(meeting.second().conditions(), meeting, 1));
        known.addAll(Conditions.conjuncts(Conditions.and(meeting.order(), meeting.context())));
        known.addAll(list.assumed.values());
        List<List<Polynomial>> acrossRows =
                list.threaded ? overruns.acrossRows(meeting.first(), meeting.second(), differences) : List.of();
        return cases.computeIfAbsent(
                List.of(known, differences, acrossRows),
                unused -> Lists.concat(equations(known, differences), acrossRows).stream()
                        .map(zeros -> Lists.concat(
                                known, Lists.map(zeros, zero -> Conditions.equal(zero.toExpr(), Exprs.ZERO))))
                        .filter(conditions -> !(Conditions.solve(conditions, budget) instanceof Answer.Impossible))
                        .toList());
    }

    private List<Expr> side(List<Expr> exprs, Meeting meeting, int side) {
        return Lists.map(exprs, expr -> unknowns.side(expr, meeting.scope(), side));
    }

    /** The subscripts agree exactly where all the polynomials of some case are 0. */
    private List<List<Polynomial>> equations(List<Expr> known, List<Polynomial> differences) {
        if (Lists.any(differences, Polynomial::failsGcdTest)) {
            return List.of();
        } else if (!Delinearization.hasProducts(differences)) {
            return List.of(differences);
        }
        Set<String> counters = differences.stream()
                .flatMap(difference -> Exprs.refs(difference.toExpr()).stream())
                .map(Expr.Ref::name)
                .filter(name -> unknowns.of(name).kind() == Unknowns.Kind.COUNTER)
                .collect(Collectors.toSet());
        return new Delinearization(List.copyOf(known), counters, budget).cases(differences);
    }

    /** A solution is a witness only where no unknown in it stands for data. */
    private boolean hangsOnData(Meeting meeting, List<Polynomial> differences) {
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
    private Optional<Collision> solved(Meeting meeting, List<Polynomial> differences, List<Expr> conditions) {
        List<Expr> further = new ArrayList<>(conditions);
        List<MemoryAccess> both = List.of(meeting.first(), meeting.second());
        List<Expr> gaps = Lists.map(differences, Polynomial::toExpr);
        for (int side = 0; side < 2; side++) {
            MemoryAccess access = both.get(side);
            further.addAll(side(overruns.inBounds(access), meeting, side));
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

    private List<Polynomial> differences(Meeting meeting) {
        List<Expr> first = side(meeting.first().subscripts(), meeting, 0);
        List<Expr> second = side(meeting.second().subscripts(), meeting, 1);
        return IntStream.range(0, first.size())
                .mapToObj(at -> Polynomial.of(first.get(at)).minus(Polynomial.of(second.get(at))))
                .toList();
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

    private Search recorded(Meeting meeting) {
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
            budget.spend((long) comparisons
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
