package loopkin.analysis.flow;

import java.util.List;
import loopkin.ir.Stmt;

/** A flow graph with all that follows from it. */
public record FlowAnalysis(FlowGraph graph, PostDominators tree, List<ControlDependence> dependences) {
    public static FlowAnalysis of(List<Stmt> block) {
        FlowGraph graph = FlowGraph.of(block);
        PostDominators tree = new PostDominators(graph);
        return new FlowAnalysis(graph, tree, ControlDependence.of(graph, tree));
    }

    public List<ControlDependence> controlling(FlowStep step) {
        return dependences.stream()
                .filter(edge -> edge.dependent() == step.id())
                .toList();
    }
}
