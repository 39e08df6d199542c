package loopkin.analysis.dependence;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.solver.IntegerSolver;
import loopkin.analysis.solver.StepBudget;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;

/** Finds the direction vectors in which two references touch one element, refining one level at a time. */
final class DirectionSearch {
    /** One way in which they meet, from the first to the second. */
    record Meeting(
            List<Direction> directions,
            List<OptionalLong> distances,
            Proof proof,
            Optional<Witness> witness,
            Optional<Expr> condition) {
        Direction leading() {
            return Lists.first(directions, d -> d != Direction.SAME).orElse(Direction.SAME);
        }

        Meeting reversed() {
            return new Meeting(
                    Lists.map(directions, Direction::reversed),
                    Lists.map(distances, d -> d.isPresent() ? OptionalLong.of(-d.getAsLong()) : d),
                    proof,
                    witness.map(Witness::reversed),
                    condition);
        }
    }

    /** With no meeting, the proof is that of independence. */
    record Result(List<Meeting> meetings, Proof proof) {}

    private record Leaf(List<Direction> directions, List<Expr> conditions, Answer answer) {}

    /** Where more levels than this are coupled in the subscripts, only so many vectors are told apart. */
    private static final int MOST_COUPLED = 3;

    private static final int MOST_COUPLED_VECTORS = 9;

    /** Below the level that carries a dependence, directions are told apart down to here; the vectors grow as 3ⁿ. */
    private static final int DEEPEST_REFINED = 4;

    private final Side first;
    private final Side second;
    private final List<Expr.Ref> counters;
    private final int common;
    private final StepBudget budget;
    private final List<Polynomial> differences;
    private final ClassicProofs classic;
    private final List<Expr> system = new ArrayList<>();
    private final Optional<Expr> delinearized;
    private final Supplier<SymbolicCondition> symbolic;
    private final List<Leaf> vectors = new ArrayList<>();

    DirectionSearch(Side first, Side second, int common, Facts facts, StepBudget budget, StepBudget splitting) {
        this.budget = budget;
        this.first = first;
        this.second = second;
        this.common = common;
        counters = Lists.concat(first.loops().counters, second.loops().counters);
        List<Expr> known = Lists.concat(first.loops().bounds, second.loops().bounds, facts.conditions());
        List<Polynomial> written = differences(first, second);
        ClassicProofs asWritten = new ClassicProofs(first, second, common, written);
        List<List<Polynomial>> cases = asWritten.disproof().isPresent()
                ? List.of(written)
                : new Delinearization(known, new HashSet<>(Lists.map(counters, Expr.Ref::name)), splitting)
                        .cases(written);
        this.differences = cases.size() == 1 ? cases.get(0) : written;
        this.classic = differences.equals(written) ? asWritten : new ClassicProofs(first, second, common, differences);
        this.symbolic = new Lazy<>(() -> new SymbolicCondition(first, second, common, differences));
        this.delinearized = cases.equals(List.of(written))
                ? Optional.empty()
                : cases.stream()
                        .map(parts -> parts.stream()
                                .filter(part -> !part.isZero())
                                .map(part -> SymbolicCondition.compare(Operator.EQUAL, part))
                                .reduce(Exprs.TRUE, Exprs::and))
                        .reduce((one, other) -> new Expr.Binary(Operator.OR, one, other));
        // The search for a witness takes unknowns in the order in which it meets them, and the indices matter most.
        counters.forEach(counter -> system.add(new Expr.Binary(Operator.EQUAL, counter, counter)));
        if (cases.size() == 1) {
            differences.forEach(d -> system.add(new Expr.Binary(Operator.EQUAL, d.toExpr(), Exprs.ZERO)));
        } else {
            delinearized.ifPresent(system::add);
        }
        system.addAll(known);
    }

    static List<Polynomial> differences(Side first, Side second) {
        return IntStream.range(
                        0,
                        Math.min(first.subscripts().size(), second.subscripts().size()))
                .mapToObj(dimension -> first.subscripts()
                        .get(dimension)
                        .minus(second.subscripts().get(dimension)))
                .toList();
    }

    Result run() {
        long coupled = IntStream.range(0, common)
                .filter(level -> !isFree(level) && classic.distance(level).isEmpty())
                .count();
        int most = coupled > MOST_COUPLED ? MOST_COUPLED_VECTORS : Integer.MAX_VALUE;
        boolean fine =
                classic.disproof().isPresent() || refine(List.of(), system, new Answer.Unknown(), OptionalInt.of(most));
        if (!fine) {
            // One vector for each carrying level says all that a verdict needs.
            vectors.clear();
            refine(List.of(), system, new Answer.Unknown(), OptionalInt.empty());
        }
        List<Meeting> meetings =
                Lists.map(vectors, vector -> meeting(vector.directions, vector.conditions, vector.answer, fine));
        return new Result(
                meetings, proof(classic.disproof().orElse(meetings.isEmpty() ? new Proof.Exact() : classic.working())));
    }

    /** Whether they may meet in two iterations of the outermost loop. */
    boolean isCarried() {
        OptionalLong fixed = classic.distance(0);
        if (classic.disproof().isPresent() || fixed.equals(OptionalLong.of(0))) {
            return false;
        }
        List<Answer> answers = new ArrayList<>();
        for (Direction direction : List.of(Direction.EARLIER, Direction.LATER)) {
            if (fixed.isEmpty() || Direction.of(fixed.getAsLong()) == direction) {
                Answer answer = budget.solve(Lists.with(system, runs(0, direction)));
                if (answer instanceof Answer.Possible) {
                    return true;
                }
                answers.add(answer);
            }
        }
        // With the inner directions fixed, the solver may yet rule it out.
        return !Lists.all(answers, Answer.Impossible.class::isInstance)
                && Lists.any(run().meetings, meeting -> meeting.directions.get(0) != Direction.SAME);
    }

    /** The classic proofs speak of the subscripts as written, so they do not explain one that was split. */
    private Proof proof(Proof classicProof) {
        return delinearized.isPresent() ? new Proof.Exact(delinearized) : classicProof;
    }

    /**
     * Returns false, and stops, once there are more vectors than allowed, or the steps that are left are needed for verdicts.
     *
     * @param above the answer for all the conditions but the last
     * @param most how many vectors there may be; empty to tell no directions apart below the carrying level
     */
    private boolean refine(List<Direction> directions, List<Expr> conditions, Answer above, OptionalInt most) {
        if (most.isPresent() && budget.isHalfSpent()) {
            return false;
        }
        List<Direction> known = withUntold(directions, most.isPresent() ? DEEPEST_REFINED : 0);
        int level = known.size();
        boolean leaf = level == common;
        Answer answer = !leaf && (level == 0 || meets(above, conditions.get(conditions.size() - 1)))
                ? above
                : budget.solve(conditions);
        if (answer instanceof Answer.Impossible) {
            return true;
        }
        if (leaf) {
            vectors.add(new Leaf(known, conditions, answer));
            return vectors.size() <= most.orElse(Integer.MAX_VALUE);
        }
        OptionalLong fixed = classic.distance(level);
        for (Direction direction : List.of(Direction.EARLIER, Direction.SAME, Direction.LATER)) {
            if ((fixed.isEmpty() || Direction.of(fixed.getAsLong()) == direction)
                    && !refine(
                            Lists.with(known, direction),
                            Lists.with(conditions, runs(level, direction)),
                            answer,
                            most)) {
                return false;
            }
        }
        return true;
    }

    /** With the directions of the next levels, as far as the solver is not asked to tell them apart. */
    private List<Direction> withUntold(List<Direction> directions, int deepest) {
        int level = directions.size();
        if (level == common || Lists.all(directions, Direction.SAME::equals) || (level < deepest && !isFree(level))) {
            return directions;
        }
        OptionalLong fixed = classic.distance(level);
        return withUntold(
                Lists.with(directions, fixed.isPresent() ? Direction.of(fixed.getAsLong()) : Direction.ANY), deepest);
    }

    private static boolean meets(Answer answer, Expr condition) {
        return answer instanceof Answer.Possible possible
                && Evaluator.integer(condition, possible.values()).orElse(0) != 0;
    }

    /** All that holds of two instances that meet in these directions. */
    List<Expr> conditions(List<Direction> directions) {
        return Stream.concat(
                        system.stream(),
                        IntStream.range(0, common)
                                .filter(level -> directions.get(level) != Direction.ANY)
                                .mapToObj(level -> runs(level, directions.get(level))))
                .toList();
    }

    private Expr runs(int level, Direction direction) {
        return switch (direction) {
            case EARLIER -> new Expr.Binary(Operator.GREATER, advance(level), Exprs.ZERO);
            case SAME -> new Expr.Binary(Operator.EQUAL, advance(level), Exprs.ZERO);
            case LATER -> new Expr.Binary(Operator.LESS, advance(level), Exprs.ZERO);
            case ANY -> Exprs.TRUE;
        };
    }

    /** A level whose index is in no subscript allows every direction, and listing them all would triple the rows. */
    private boolean isFree(int level) {
        Set<String> own = Set.of(
                first.loops().counters.get(level).name(),
                second.loops().counters.get(level).name());
        return Lists.none(differences, difference -> difference.mentionsAny(own));
    }

    /** How far the second iteration lies past the first, in the direction of the loop. */
    private Expr advance(int level) {
        Expr gap = new Expr.Binary(
                Operator.SUBTRACT,
                second.loops().counters.get(level),
                first.loops().counters.get(level));
        return step(level) < 0 ? new Expr.Negate(gap) : gap;
    }

    private long step(int level) {
        long step = first.loops().ranges.get(level).constantStep().orElse(0);
        return step == 0 ? 1 : step;
    }

    private Meeting meeting(List<Direction> directions, List<Expr> conditions, Answer answer, boolean fine) {
        Optional<Map<String, Long>> values = solution(answer);
        List<OptionalLong> distances = new ArrayList<>();
        for (int level = 0; level < common; level++) {
            OptionalLong distance =
                    directions.get(level) == Direction.SAME ? OptionalLong.of(0) : classic.distance(level);
            boolean open = fine
                    && !budget.isHalfSpent()
                    && distance.isEmpty()
                    && values.isPresent()
                    && directions.get(level) != Direction.ANY;
            distances.add(open ? onlyDistance(level, conditions, values.get()) : distance);
        }
        return new Meeting(
                directions,
                distances,
                values.isPresent()
                        ? proof(classic.working())
                        : new Proof.Undecided(budget.isSpent() && answer instanceof Answer.Unknown),
                witness(conditions, answer),
                symbolic.get().in(directions));
    }

    /** A solution proves nothing where a subscript was not understood. */
    private Optional<Map<String, Long>> solution(Answer answer) {
        return answer instanceof Answer.Possible possible
                        && !first.hasUnknownSubscript()
                        && !second.hasUnknownSubscript()
                ? Optional.of(possible.values())
                : Optional.empty();
    }

    Optional<Witness> witness(List<Expr> conditions, Answer answer) {
        // The tests take each element in a bound for any number. A witness must not give one element two values.
        List<Expr> agreed = first.loops().agreeWith(second.loops());
        List<Expr> all = Lists.concat(conditions, agreed);
        return solution(answer)
                .flatMap(found -> holds(agreed, found) ? Optional.of(found) : solution(budget.solve(all)))
                .map(found -> witness(fromOne(all, found)));
    }

    private OptionalLong onlyDistance(int level, List<Expr> conditions, Map<String, Long> values) {
        long seen = Evaluator.integer(advance(level), values).orElse(0);
        Expr other = new Expr.Binary(Operator.NOT_EQUAL, advance(level), Exprs.of(seen));
        boolean only =
                seen % step(level) == 0 && budget.solve(Lists.with(conditions, other)) instanceof Answer.Impossible;
        return only ? OptionalLong.of(seen / Math.abs(step(level))) : OptionalLong.empty();
    }

    /** People count from 1, as the default slice does. */
    private Map<String, Long> fromOne(List<Expr> conditions, Map<String, Long> found) {
        List<Expr> positive = Lists.map(counters, counter -> new Expr.Binary(Operator.GREATER, counter, Exprs.ZERO));
        return holds(positive, found)
                ? found
                : IntegerSolver.guess(Lists.concat(conditions, positive)).orElse(found);
    }

    private static boolean holds(List<Expr> conditions, Map<String, Long> values) {
        return Lists.all(
                conditions, condition -> Evaluator.integer(condition, values).orElse(1) != 0);
    }

    private Witness witness(Map<String, Long> values) {
        Map<String, Long> symbols = new TreeMap<>(values);
        counters.forEach(counter -> symbols.remove(counter.name()));
        symbols.keySet().removeIf(name -> name.startsWith("?"));
        return new Witness(symbols, indices(first, values), indices(second, values));
    }

    private static List<Long> indices(Side side, Map<String, Long> values) {
        return Lists.map(
                side.loops().indices, index -> Evaluator.integer(index, values).orElse(0));
    }
}
