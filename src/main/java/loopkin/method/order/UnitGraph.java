package loopkin.method.order;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which units must precede which, by their index in a {@link Precedence}. */
final class UnitGraph {
    private final BitSet[] before;

    UnitGraph(Precedence precedence) {
        this(precedence, constraint -> true);
    }

    UnitGraph(Precedence precedence, Predicate<Constraint> kept) {
        before = Stream.generate(BitSet::new).limit(precedence.units().size()).toArray(BitSet[]::new);
        precedence.constraints().stream()
                .filter(kept)
                .forEach(c -> add(precedence.index(c.before()), precedence.index(c.after())));
    }

    int size() {
        return before.length;
    }

    void add(int first, int second) {
        if (first != second) {
            before[second].set(first);
        }
    }

    boolean isReady(int unit, BitSet remaining) {
        return !before[unit].intersects(remaining);
    }

    boolean isAcyclic() {
        BitSet remaining = new BitSet();
        remaining.set(0, size());
        // Most edges follow the source, so a few sweeps take all that can be taken.
        int left;
        do {
            left = remaining.cardinality();
            for (int unit = remaining.nextSetBit(0); unit >= 0; unit = remaining.nextSetBit(unit + 1)) {
                remaining.set(unit, !isReady(unit, remaining));
            }
        } while (remaining.cardinality() < left);
        return remaining.isEmpty();
    }

    /** For each unit, all that precede it, directly or not. */
    BitSet[] closure() {
        BitSet[] closed = Arrays.stream(before).map(set -> (BitSet) set.clone()).toArray(BitSet[]::new);
        for (int via = 0; via < closed.length; via++) {
            for (BitSet set : closed) {
                if (set.get(via)) {
                    set.or(closed[via]);
                }
            }
        }
        return closed;
    }

    /** The units of a shortest path, both ends included; empty if there is none. */
    List<Integer> path(int from, int to) {
        Map<Integer, Integer> next = new HashMap<>(Map.of(to, to));
        Deque<Integer> open = new ArrayDeque<>(List.of(to));
        while (!open.isEmpty() && !next.containsKey(from)) {
            int unit = open.remove();
            before[unit].stream()
                    .filter(earlier -> next.putIfAbsent(earlier, unit) == null)
                    .forEach(open::add);
        }
        if (!next.containsKey(from)) {
            return List.of();
        }
        List<Integer> path = new ArrayList<>(List.of(from));
        for (int unit = from; unit != to; path.add(unit)) {
            unit = next.getOrDefault(unit, to);
        }
        return path;
    }
}
