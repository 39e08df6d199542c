package loopkin.figure.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.traverse.TopologicalOrderIterator;

/**
 * The statement graph that is left at one level of a piece, as Allen and Kennedy's algorithm sees it. The next level keeps
 * the statements on this one's cycles, and drops the dependences that this one carries.
 *
 * @param level counting from 1 at the piece's own loop
 * @param units its statements, with those of each knot together
 */
record LevelGraph(int level, List<Unit> units, List<Dependence> dependences) {
    static LevelGraph of(Piece piece) {
        return new LevelGraph(
                1,
                piece.precedence().units().stream()
                        .filter(unit -> !unit.statements().isEmpty())
                        .toList(),
                piece.dependences().all());
    }

    /** Down to the last level that has a knot's statement in it. */
    static List<LevelGraph> all(Piece piece) {
        List<LevelGraph> levels = new ArrayList<>();
        for (LevelGraph graph = of(piece);
                graph.level == 1 || graph.index(piece.body()).isPresent();
                graph = graph.next()) {
            levels.add(graph);
        }
        return levels;
    }

    /** The indices of the loops at this level; empty where no statement is so deep. */
    Optional<String> index(ClosedBody body) {
        return Optional.of(units.stream()
                        .flatMap(unit -> unit.statements().stream())
                        .map(number -> body.statement(number).ranges())
                        .filter(ranges -> ranges.size() >= level)
                        .map(ranges -> ranges.get(level - 1).index())
                        .distinct()
                        .collect(Collectors.joining(", ")))
                .filter(names -> !names.isEmpty());
    }

    private LevelGraph next() {
        List<Unit> knots = units.stream().filter(Unit::isKnot).toList();
        List<Dependence> left = dependences.stream()
                .filter(edge -> edge.carrier() != level)
                .filter(edge -> knots.stream().anyMatch(knot -> knot.contains(edge.from()) && knot.contains(edge.to())))
                .toList();
        Graph<Integer, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        knots.forEach(knot -> knot.statements().forEach(graph::addVertex));
        left.stream().filter(Dependence::orders).forEach(edge -> graph.addEdge(edge.from(), edge.to()));
        return new LevelGraph(
                level + 1,
                new KosarajuStrongConnectivityInspector<>(graph)
                        .stronglyConnectedSets().stream()
                                .map(set -> set.stream().sorted().toList())
                                .map(numbers -> new Unit(
                                        numbers,
                                        numbers.size() > 1 || graph.containsEdge(numbers.get(0), numbers.get(0))))
                                .toList(),
                left);
    }

    /** In an order in which arrows point down wherever they lie on no cycle. */
    List<Unit> topDown() {
        Graph<Unit, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        Map<Integer, Unit> byStatement = new HashMap<>();
        for (Unit unit : units) {
            graph.addVertex(unit);
            unit.statements().forEach(number -> byStatement.put(number, unit));
        }
        dependences.stream()
                .filter(Dependence::binds)
                .filter(edge -> !Objects.equals(byStatement.get(edge.from()), byStatement.get(edge.to())))
                .forEach(edge -> graph.addEdge(byStatement.get(edge.from()), byStatement.get(edge.to())));
        Comparator<Unit> byNumber = Comparator.comparingInt(Unit::lowest);
        List<Unit> order = new ArrayList<>();
        new TopologicalOrderIterator<>(
                        new KosarajuStrongConnectivityInspector<>(graph).getCondensation(),
                        Comparator.comparing(component -> Collections.min(component.vertexSet(), byNumber), byNumber))
                .forEachRemaining(component ->
                        component.vertexSet().stream().sorted(byNumber).forEach(order::add));
        return order;
    }
}
