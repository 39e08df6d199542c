package loopkin.method.order;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.ScalarReuse;
import loopkin.ir.Lists;
import org.jgrapht.Graph;
import org.jgrapht.GraphPath;
import org.jgrapht.alg.connectivity.GabowStrongConnectivityInspector;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.DirectedPseudograph;

/** Chooses the cycle that explains a knot: a short one, through several statements if any is. */
final class KnotCycle {
    private KnotCycle() {}

    /** One that holds its statements together. */
    static List<Dependence> tying(Unit knot, List<Constraint> constraints) {
        return shortest(graph(knot, constraints, edge -> true), knot.lowest());
    }

    /**
     * One that keeps it serial. The scalars of a nest are not expanded at a level where that would not help, and a cycle
     * that only comes of using them again would hide the one along which values pass.
     */
    static List<Dependence> of(Unit knot, List<Constraint> constraints, ClosedBody body) {
        ScalarReuse isReuse = new ScalarReuse(body);
        List<Dependence> first = tying(knot, constraints);
        if (body.levels().size() == 1 || Lists.none(first, isReuse)) {
            return first;
        }
        Graph<Integer, Dependence> values = graph(knot, constraints, isReuse.negate());
        return new GabowStrongConnectivityInspector<>(values)
                .stronglyConnectedSets().stream()
                        .map(Collections::min)
                        .sorted()
                        .map(lowest -> shortest(values, lowest))
                        .filter(cycle -> Lists.any(cycle, edge -> edge.carrier() == 1))
                        .findFirst()
                        .orElse(first);
    }

    private static Graph<Integer, Dependence> graph(
            Unit knot, List<Constraint> constraints, Predicate<Dependence> kept) {
        Graph<Integer, Dependence> graph = new DirectedPseudograph<>(null, null, false);
        knot.statements().forEach(graph::addVertex);
        constraints.stream()
                .filter(c -> c.reason() != Constraint.Reason.ROOM_FOR_COPY
                        && graph.containsVertex(c.before())
                        && graph.containsVertex(c.after()))
                .filter(c -> !graph.containsEdge(c.before(), c.after()) && kept.test(c.dependence()))
                .forEach(c -> graph.addEdge(c.before(), c.after(), c.dependence()));
        return graph;
    }

    private static List<Dependence> shortest(Graph<Integer, Dependence> graph, int through) {
        List<Dependence> shortest = List.of();
        var paths = new BFSShortestPath<>(graph).getPaths(through);
        for (Dependence last : graph.incomingEdgesOf(through)) {
            GraphPath<Integer, Dependence> path = paths.getPath(last.from());
            if (path != null
                    && (shortest.size() < 2 || (path.getLength() > 0 && path.getLength() + 1 < shortest.size()))) {
                shortest = Lists.with(path.getEdgeList(), last);
            }
        }
        return shortest;
    }
}
