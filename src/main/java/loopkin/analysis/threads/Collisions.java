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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Delinearization;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.StepBudget;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;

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

    private final AccessList list;
    private final Unknowns unknowns;
    private final Overruns overruns;
    private final StepBudget budget = new StepBudget(MOST_STEPS);
    private final CollisionWitnesses witnesses;
    /** The many pairs of a stencil or an unrolled body have few differences among them. */
    private final Map<List<Object>, List<List<Expr>>> cases = new HashMap<>();

    Collisions(AccessList list, Overruns overruns) {
        this.list = list;
        this.overruns = overruns;
        unknowns = list.unknowns;
        witnesses = new CollisionWitnesses(list, overruns, budget);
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
            if (!meeting.sure() || witnesses.hangsOnData(meeting, differences)) {
                // The solver can only rule it out, which need not be asked if another pair has a witness.
                open.put(meeting, false);
                continue;
            }
            for (List<Expr> conditions : possibleCases(meeting, differences)) {
                Optional<Collision> witness = witnesses.solved(meeting, differences, conditions);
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
            if (doubt.isPresent() && (budget.isSpent() || witnesses.hasComparedEnough())) {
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
                    ? witnesses.recorded(meeting)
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
        List<Expr> known = new ArrayList<>(unknowns.side(meeting.first().conditions(), meeting.scope(), 0));
        known.addAll(unknowns.side(meeting.second().conditions(), meeting.scope(), 1));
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

    private List<Polynomial> differences(Meeting meeting) {
        List<Expr> first = unknowns.side(meeting.first().subscripts(), meeting.scope(), 0);
        List<Expr> second = unknowns.side(meeting.second().subscripts(), meeting.scope(), 1);
        return IntStream.range(0, first.size())
                .mapToObj(at -> Polynomial.of(first.get(at)).minus(Polynomial.of(second.get(at))))
                .toList();
    }
}
