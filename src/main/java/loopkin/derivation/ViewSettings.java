package loopkin.derivation;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.schedule.Firing;
import loopkin.schedule.Timetable;

/**
 * What the user has set in the views. It changes pictures, and never a verdict or a program.
 *
 * @param values the schedule's sample values, where they are not the slice's
 * @param levels the ids of those that the iteration space shows; none for the default
 * @param fired the nodes of the hierarchy in focus that have fired, step by step
 * @param selection the ids of its selected nodes
 */
public record ViewSettings(
        int processors,
        Map<String, Long> values,
        List<Integer> levels,
        List<List<Instance>> fired,
        Set<String> selection,
        PictureDetail detail) {
    public static final ViewSettings DEFAULT =
            new ViewSettings(ProgramSchedule.PROCESSORS, Map.of(), List.of(), List.of(), Set.of(), PictureDetail.FULL);

    public ViewSettings {
        if (processors < 1 || processors > Timetable.MOST_PROCESSORS) {
            throw new IllegalArgumentException("processors");
        }
        values = Collections.unmodifiableMap(new TreeMap<>(values));
        selection = Collections.unmodifiableSet(new TreeSet<>(selection));
    }

    public ViewSettings withProcessors(int count) {
        return new ViewSettings(count, values, levels, fired, selection, detail);
    }

    public ViewSettings withValue(String name, long value) {
        Map<String, Long> changed = new TreeMap<>(values);
        changed.put(name, value);
        return new ViewSettings(processors, changed, levels, fired, selection, detail);
    }

    public ViewSettings withLevels(List<Integer> ids) {
        return new ViewSettings(processors, values, ids, fired, selection, detail);
    }

    public ViewSettings withFired(List<List<Instance>> steps) {
        return new ViewSettings(processors, values, levels, steps, selection, detail);
    }

    public ViewSettings withSelection(Set<String> ids) {
        return new ViewSettings(processors, values, levels, fired, ids, detail);
    }

    public ViewSettings withDetail(PictureDetail changed) {
        return new ViewSettings(processors, values, levels, fired, selection, changed);
    }

    /** Without all that names nodes, for when the hierarchy is another. */
    public ViewSettings withoutNodes() {
        return new ViewSettings(processors, values, levels, List.of(), Set.of(), detail);
    }

    /** Where the firing stands. Nodes that are not ready at their step are passed over. */
    public Firing firing(Hierarchy hierarchy) {
        Firing firing = Firing.of(hierarchy);
        for (List<Instance> step : fired) {
            firing = firing.fire(step);
        }
        return firing;
    }
}
