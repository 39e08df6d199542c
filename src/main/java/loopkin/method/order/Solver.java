package loopkin.method.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Lists;

/**
 * Finds the order with the fewest temporaries that passes re-recognition, and among those the lexicographically smallest.
 *
 * <p>Flow, output and control dependences must be kept. An anti-dependence may be turned round, at the price of one
 * temporary for its operand. In {@code S1: a(i)=b(i+1); S2: b(i)=a(i+1)} each statement overwrites what the other reads, so
 * both orders cost one, and the answer is {@code <1,2>}.
 *
 * <p>This is a form of the minimum feedback arc set problem, which is NP-hard; see {@code feedback_arc_set} in graph-tool's
 * manual. So each strongly connected component is searched alone, by dynamic programming over the sets of units that are
 * still to be placed. A component that is too large for that is ordered greedily, and the solution says so.
 */
public final class Solver {
    /** A cycle of 12 statements has 4,096 subsets, so this many always settle one. */
    private static final int MOST_STATES = 5_000;

    private static final int ALWAYS_EXACT = 12;

    /** @param least false where a cycle was too large to search, so that another order may need fewer temporaries */
    public record Solution(Order order, boolean least) {}

    private record State(BitSet remaining, BitSet unpaid) {}

    private final UnitGraph graph;

    /** The reader of each operand at risk: it costs a temporary once a replacer is placed while its reader is not. */
    private final List<Integer> risks = new ArrayList<>();

    private final BitSet[] risksOfPlacing;
    private final BitSet[] risksOfReader;
    private final BitSet[] cycleOf;
    private final Map<State, Integer> known = new HashMap<>();
    private final BitSet givenUp = new BitSet();
    private int states;

    public static Solution solve(Precedence precedence) {
        return solve(precedence, List.of()).orElseThrow();
    }

    /** Keeps some pairs of statements, each given as (first, second), in order. Empty if no order can. */
    public static Optional<Solution> solve(Precedence precedence, List<List<Integer>> pairs) {
        Solver solver = new Solver(precedence, pairs);
        return solver.order()
                .map(order ->
                        new Solution(new Order(Lists.map(order, precedence.units()::get)), solver.givenUp.isEmpty()));
    }

    private Solver(Precedence precedence, List<List<Integer>> pairs) {
        graph = new UnitGraph(precedence);
        UnitGraph withAntis = new UnitGraph(precedence);
        for (List<Integer> pair : pairs) {
            graph.add(precedence.index(pair.get(0)), precedence.index(pair.get(1)));
            withAntis.add(precedence.index(pair.get(0)), precedence.index(pair.get(1)));
        }
        risksOfPlacing = Stream.generate(BitSet::new).limit(graph.size()).toArray(BitSet[]::new);
        risksOfReader = Stream.generate(BitSet::new).limit(graph.size()).toArray(BitSet[]::new);
        for (Operand operand : precedence.copyable()) {
            int reader = precedence.index(operand.reader());
            BitSet replacers = new BitSet();
            operand.antis().forEach(anti -> replacers.set(precedence.index(anti.to())));
            replacers.clear(reader);
            replacers.stream().forEach(replacer -> {
                withAntis.add(reader, replacer);
                risksOfPlacing[replacer].set(risks.size());
            });
            risksOfReader[reader].set(risks.size());
            risks.add(reader);
        }
        BitSet[] before = withAntis.closure();
        cycleOf = new BitSet[graph.size()];
        for (int unit = 0; unit < cycleOf.length; unit++) {
            int self = unit;
            cycleOf[unit] = before[unit].stream()
                    .filter(other -> before[other].get(self))
                    .collect(BitSet::new, BitSet::set, BitSet::or);
            cycleOf[unit].set(unit);
        }
    }

    private Optional<List<Integer>> order() {
        if (!graph.isAcyclic()) {
            return Optional.empty();
        }
        State state = new State(new BitSet(), new BitSet());
        state.remaining.set(0, graph.size());
        state.unpaid.set(0, risks.size());
        List<Integer> order = new ArrayList<>();
        while (!state.remaining.isEmpty()) {
            State now = state;
            int next = ready(now)
                    .filter(unit -> losesNothing(now, unit))
                    .findFirst()
                    .orElseGet(() -> cheapest(now));
            order.add(next);
            state = place(now, next);
        }
        return Optional.of(order);
    }

    /** A unit that costs nothing now can cost nothing by going first. Otherwise compare the least totals. */
    private boolean losesNothing(State state, int unit) {
        int cost = cost(state, unit);
        if (cost == 0) {
            return true;
        }
        BitSet touched = new BitSet();
        touched.set(cycleOf[unit].nextSetBit(0));
        risksOfPlacing[unit].stream().forEach(risk -> touched.set(cycleOf[risks.get(risk)].nextSetBit(0)));
        State after = place(state, unit);
        int change = cost;
        for (int cycle : touched.stream().toArray()) {
            change += least(cycle, after) - least(cycle, state);
        }
        return change == 0 && !touched.intersects(givenUp);
    }

    /** Cycles can run one after another with nothing inverted between them, so each is searched alone. */
    private int least(int cycle, State whole) {
        BitSet remaining = (BitSet) whole.remaining.clone();
        remaining.and(cycleOf[cycle]);
        BitSet unpaid = new BitSet();
        remaining.stream().forEach(unit -> unpaid.or(risksOfReader[unit]));
        unpaid.and(whole.unpaid);
        return search(cycle, new State(remaining, unpaid));
    }

    private int search(int cycle, State state) {
        if (state.remaining.isEmpty() || givenUp.get(cycle)) {
            return 0;
        }
        Integer least = known.get(state);
        if (least == null) {
            if (cycleOf[cycle].cardinality() > ALWAYS_EXACT && ++states > MOST_STATES) {
                givenUp.set(cycle);
                return 0;
            }
            OptionalInt free =
                    ready(state).filter(unit -> cost(state, unit) == 0).findFirst();
            IntStream choices = free.isPresent() ? free.stream() : ready(state);
            least = choices.map(unit -> cost(state, unit) + search(cycle, place(state, unit)))
                    .min()
                    .orElseThrow();
            known.put(state, least);
        }
        return least;
    }

    private int cheapest(State state) {
        return ready(state)
                .boxed()
                .min(Comparator.comparingInt(unit -> cost(state, unit)))
                .orElseThrow();
    }

    private IntStream ready(State state) {
        return state.remaining.stream().filter(unit -> graph.isReady(unit, state.remaining));
    }

    private int cost(State state, int unit) {
        BitSet paid = (BitSet) risksOfPlacing[unit].clone();
        paid.and(state.unpaid);
        return paid.cardinality();
    }

    private State place(State state, int unit) {
        State next = new State((BitSet) state.remaining.clone(), (BitSet) state.unpaid.clone());
        next.remaining.clear(unit);
        next.unpaid.andNot(risksOfPlacing[unit]);
        next.unpaid.andNot(risksOfReader[unit]);
        return next;
    }
}
