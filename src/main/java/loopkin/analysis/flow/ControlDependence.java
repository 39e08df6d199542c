package loopkin.analysis.flow;

import java.util.ArrayList;
import java.util.List;

/** A step surely runs after one outcome of a test, and may not after the other. */
public record ControlDependence(int test, boolean outcome, int dependent) {
    /**
     * Climbs the post-dominator tree from each successor of a test to the test's own parent. The entry counts as a test
     * whose false side goes to the exit, so that what always runs hangs from it.
     */
    public static List<ControlDependence> of(FlowGraph graph, PostDominators tree) {
        List<ControlDependence> found = new ArrayList<>();
        for (FlowStep step : graph.steps()) {
            int stop = step.id() == 0 ? graph.exit() : tree.immediate(step.id());
            List<Integer> successors = step.successors();
            for (int side = 0; side < successors.size(); side++) {
                for (int id = successors.get(side); id != stop; id = tree.immediate(id)) {
                    found.add(new ControlDependence(step.id(), side == 0, id));
                }
            }
        }
        return List.copyOf(found);
    }
}
