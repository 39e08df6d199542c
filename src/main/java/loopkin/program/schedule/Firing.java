package loopkin.program.schedule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Instance;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.TransitiveReduction;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleDirectedGraph;

/** Data-driven firing: a node may fire once each that it waits for has signalled. Firing gives a new state. */
public final class Firing {
    public static final int MOST_NODES = 200;

    private final Graph<Instance, DefaultEdge> signals;
    private final int redundant;
    private final Set<Instance> fired;

    /** The bonds run forward in serial order, so they form no cycle and the reduction is safe. */
    public static Firing of(List<Instance> nodes, Collection<Bond> bonds) {
        Graph<Instance, DefaultEdge> graph = new SimpleDirectedGraph<>(DefaultEdge.class);
        nodes.forEach(graph::addVertex);
        bonds.stream()
                .filter(bond -> !bond.senior().equals(bond.junior()))
                .forEach(bond -> graph.addEdge(bond.senior(), bond.junior()));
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

    /** What fires in each round from here, if all that is ready always does. */
    public List<List<Instance>> rounds() {
        List<List<Instance>> rounds = new ArrayList<>();
        for (Firing state = this; !state.ready().isEmpty(); state = state.fire(state.ready())) {
            rounds.add(state.ready());
        }
        return rounds;
    }
}
