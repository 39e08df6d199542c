package loopkin.schedule;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.analysis.body.ClosedBody;
import loopkin.ir.LimitException;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.TransitiveReduction;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleDirectedGraph;

/** Data-driven firing: a node may fire once each that it waits for has signalled. Firing gives a new state. */
public final class Firing {
    private static final int MOST_NODES = 200;

    private final Graph<Instance, DefaultEdge> signals;
    private final int redundant;
    private final Set<Instance> fired;

    /** A signal goes along each bond, and from each mask to what it governs. All run forward, so the reduction meets no cycle. */
    public static Firing of(Hierarchy hierarchy) {
        List<Instance> nodes = hierarchy.slice().instances();
        if (nodes.size() > MOST_NODES) {
            throw new LimitException(LimitException.Limit.SLICE_NODES, MOST_NODES);
        }
        ClosedBody body = hierarchy.piece().body();
        Graph<Instance, DefaultEdge> graph = new SimpleDirectedGraph<>(DefaultEdge.class);
        nodes.forEach(graph::addVertex);
        hierarchy.bonds().stream()
                .filter(bond -> !bond.senior().equals(bond.junior()))
                .forEach(bond -> graph.addEdge(bond.senior(), bond.junior()));
        for (Instance node : nodes) {
            body.statement(node.statement()).guard().innermost().ifPresent(term -> {
                int depth = body.statement(term.mask()).levels().size();
                graph.addEdge(new Instance(term.mask(), node.iteration().subList(0, depth)), node);
            });
        }
        int all = graph.edgeSet().size();
        TransitiveReduction.INSTANCE.reduce(graph);
        return new Firing(graph, all - graph.edgeSet().size(), Set.of());
    }

    private Firing(Graph<Instance, DefaultEdge> signals, int redundant, Set<Instance> fired) {
        this.signals = signals;
        this.redundant = redundant;
        this.fired = fired;
    }

    /** In serial order. */
    public List<Instance> nodes() {
        return List.copyOf(signals.vertexSet());
    }

    public List<Instance> senders(Instance node) {
        return Graphs.predecessorListOf(signals, node);
    }

    public int signals() {
        return signals.edgeSet().size();
    }

    /** How many signals were left out, since others imply them. */
    public int redundant() {
        return redundant;
    }

    public boolean hasFired(Instance node) {
        return fired.contains(node);
    }

    /** The nodes whose signals it still waits for. */
    public List<Instance> awaited(Instance node) {
        return senders(node).stream().filter(sender -> !hasFired(sender)).toList();
    }

    public List<Instance> ready() {
        return nodes().stream()
                .filter(node -> !hasFired(node) && awaited(node).isEmpty())
                .toList();
    }

    /** Those of the nodes that are not ready stay as they are. */
    public Firing fire(Collection<Instance> nodes) {
        Set<Instance> now = new HashSet<>(fired);
        ready().stream().filter(nodes::contains).forEach(now::add);
        return new Firing(signals, redundant, now);
    }
}
