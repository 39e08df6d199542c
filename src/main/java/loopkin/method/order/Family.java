package loopkin.method.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;

/** All the orders that keep the same constraints as one target order, and so need the same temporaries. */
public final class Family {
    /** An edge of the reduced precedence graph. */
    public record Edge(Unit before, Unit after) {}

    private final Precedence precedence;
    private final List<Unit> units;
    private final List<List<Integer>> antis = new ArrayList<>();
    private final BitSet[] before;

    /** The order must break no constraint but those of masks. */
    public Family(Precedence precedence, Order order) {
        this.precedence = precedence;
        this.units = precedence.units();
        UnitGraph graph = new UnitGraph(precedence, constraint -> constraint.reason() != Constraint.Reason.MASK);
        Map<Integer, Integer> places = order.places();
        precedence.copyable().stream()
                .flatMap(operand -> operand.antis().stream())
                .forEach(anti -> {
                    boolean inverted = places.getOrDefault(anti.to(), 0) < places.getOrDefault(anti.from(), 0);
                    antis.add(inverted ? List.of(anti.to(), anti.from()) : List.of(anti.from(), anti.to()));
                });
        antis.forEach(pair -> graph.add(precedence.index(pair.get(0)), precedence.index(pair.get(1))));
        before = graph.closure();
    }

    /** Its lexicographically smallest order that passes re-recognition. */
    public Optional<Order> firstPassing() {
        return Solver.solve(precedence, antis).map(Solver.Solution::order);
    }

    /** Its first orders, lexicographically. There may be n! in all. */
    public List<Order> orders(int most) {
        List<Order> found = new ArrayList<>();
        BitSet remaining = new BitSet();
        remaining.set(0, units.size());
        extend(new ArrayList<>(), remaining, found, most);
        return found;
    }

    private void extend(List<Unit> start, BitSet remaining, List<Order> found, int most) {
        if (remaining.isEmpty()) {
            found.add(new Order(start));
        }
        for (int unit = remaining.nextSetBit(0);
                unit >= 0 && found.size() < most;
                unit = remaining.nextSetBit(unit + 1)) {
            if (!before[unit].intersects(remaining)) {
                remaining.clear(unit);
                start.add(units.get(unit));
                extend(start, remaining, found, most);
                start.remove(start.size() - 1);
                remaining.set(unit);
            }
        }
    }

    /** Such as {@code <1,<3,4>||<2>>}; empty where the family has no such form. */
    public Optional<String> notation() {
        return new SeriesParallel(units, before).notation();
    }

    public List<Edge> reducedGraph() {
        List<Edge> edges = new ArrayList<>();
        for (int unit = 0; unit < units.size(); unit++) {
            BitSet direct = (BitSet) before[unit].clone();
            before[unit].stream().forEach(earlier -> direct.andNot(before[earlier]));
            Unit after = units.get(unit);
            direct.stream().forEach(earlier -> edges.add(new Edge(units.get(earlier), after)));
        }
        edges.sort(Comparator.comparingInt(edge -> edge.before.lowest()));
        return edges;
    }

    /** Its notation, or else its reduced graph, such as {@code {1→3, 2→3, 2→4, 5}}. */
    @Override
    public String toString() {
        return notation().orElseGet(() -> {
            List<Edge> edges = reducedGraph();
            Stream<Unit> alone =
                    units.stream().filter(u -> Lists.none(edges, e -> e.before.equals(u) || e.after.equals(u)));
            return Stream.concat(edges.stream().map(edge -> edge.before + "→" + edge.after), alone.map(Unit::toString))
                    .collect(Collectors.joining(", ", "{", "}"));
        });
    }
}
