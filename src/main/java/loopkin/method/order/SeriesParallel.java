package loopkin.method.order;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import loopkin.ir.Lists;

/** Writes a partial order with commas and {@code ||}, where it can be taken apart that way. */
final class SeriesParallel {
    private final List<Unit> units;
    private final BitSet[] before;

    SeriesParallel(List<Unit> units, BitSet[] before) {
        this.units = units;
        this.before = before;
    }

    Optional<String> notation() {
        return write(IntStream.range(0, units.size()).boxed().toList()).map(text -> "<" + text + ">");
    }

    private Optional<String> write(List<Integer> part) {
        if (part.size() < 2) {
            return Optional.of(part.isEmpty() ? "" : units.get(part.get(0)).toString());
        }
        List<List<Integer>> beside = groups(part, true);
        if (beside.size() > 1) {
            beside.sort(Comparator.<List<Integer>>comparingInt(group -> -statements(group))
                    .thenComparingInt(group -> Collections.min(group)));
            return join(beside, ">||<").map(text -> "<" + text + ">");
        }
        List<List<Integer>> series = groups(part, false);
        series.sort(Comparator.comparingInt(group -> before[group.get(0)].cardinality()));
        return series.size() > 1 ? join(series, ",") : Optional.empty();
    }

    private Optional<String> join(List<List<Integer>> parts, String separator) {
        List<String> texts =
                parts.stream().map(this::write).flatMap(Optional::stream).toList();
        return texts.size() == parts.size() ? Optional.of(String.join(separator, texts)) : Optional.empty();
    }

    /** The groups that "ordered" (or "not ordered") connects. */
    private List<List<Integer>> groups(List<Integer> part, boolean ordered) {
        List<Integer> left = new ArrayList<>(part);
        List<List<Integer>> groups = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Integer> group = new ArrayList<>(List.of(left.remove(0)));
            for (int i = 0; i < group.size(); i++) {
                int unit = group.get(i);
                List<Integer> joined =
                        Lists.filter(left, other -> (before[unit].get(other) || before[other].get(unit)) == ordered);
                group.addAll(joined);
                left.removeAll(joined);
            }
            groups.add(group);
        }
        return groups;
    }

    private int statements(List<Integer> group) {
        return group.stream()
                .mapToInt(unit -> units.get(unit).statements().size())
                .sum();
    }
}
