package loopkin.figure.layered;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import loopkin.ir.Lists;

/**
 * Crossing reduction. Sweeps down and up sort each row by the barycentres of its neighbours in the row before. After
 * each sweep, neighbours in a row change places while that removes a crossing. The best order that was met is kept.
 */
final class Ordering {
    /** Leaves vertices with the same neighbours in their present order. */
    private static final double TIE_BREAK = 1e-6;

    private static final double DETOUR = 40;

    private final List<List<Vertex>> rows;
    private final boolean nodesStay;
    private final int mostPasses;

    Ordering(LayeredGraph graph, boolean nodesStay, int mostPasses) {
        this.mostPasses = mostPasses;
        this.rows = graph.rows;
        this.nodesStay = nodesStay;
    }

    void reduceCrossings(int sweeps) {
        for (List<Vertex> row : rows) {
            row.sort(Comparator.comparingDouble(vertex -> vertex.x));
            number(row);
        }
        long fewest = exchange();
        List<List<Vertex>> best = Lists.map(rows, List::copyOf);
        for (int sweep = 0; sweep < sweeps && fewest > 0; sweep++) {
            boolean down = sweep % 2 == 0;
            for (int i = 1; i < rows.size(); i++) {
                sort(down ? i : rows.size() - 1 - i, down);
            }
            long crossings = exchange();
            if (crossings < fewest) {
                fewest = crossings;
                best = Lists.map(rows, List::copyOf);
            }
        }
        for (int row = 0; row < rows.size(); row++) {
            rows.set(row, new ArrayList<>(best.get(row)));
        }
    }

    /** What has no neighbour on that side stays in its place. */
    private void sort(int number, boolean down) {
        List<Vertex> row = rows.get(number);
        List<Vertex> linked = Lists.filter(row, vertex -> !(down ? vertex.above : vertex.below).isEmpty());
        List<Vertex> sorted = Barycentre.order(
                linked,
                vertex -> (down ? vertex.above : vertex.below)
                        .stream()
                                .mapToDouble(segment ->
                                        place(segment.other(), segment.otherOffset()) + TIE_BREAK * vertex.position)
                                .toArray());

        for (int i = 0; i < sorted.size(); i++) {
            row.set(linked.get(i).position, sorted.get(i));
        }

        number(row);
    }

    /** Returns the crossings that are left. */
    private long exchange() {
        boolean better = true;
        for (int pass = 0; better && pass < mostPasses; pass++) {
            better = false;
            for (List<Vertex> row : rows) {
                for (int i = 1; i < row.size(); i++) {
                    Vertex left = row.get(i - 1);
                    Vertex right = row.get(i);
                    if (mayExchange(left, right) && crossings(right, left) < crossings(left, right)) {
                        Collections.swap(row, i - 1, i);
                        left.position = i;
                        right.position = i - 1;
                        better = true;
                    }
                }
            }
        }
        return rows.stream().mapToLong(Ordering::crossingsBelow).sum();
    }

    /** Where nodes stay, a dummy only chooses its side of a node that is near its straight way, so that edges make no detours. */
    private boolean mayExchange(Vertex left, Vertex right) {
        return !nodesStay
                || ((left.dummy || right.dummy) && Math.abs(left.x - right.x) <= left.right + right.left + DETOUR);
    }

    private static int crossings(Vertex left, Vertex right) {
        return crossings(left.above, right.above) + crossings(left.below, right.below);
    }

    private static int crossings(List<Vertex.Segment> left, List<Vertex.Segment> right) {
        int crossings = 0;
        for (Vertex.Segment one : left) {
            for (Vertex.Segment other : right) {
                crossings += place(one.other(), one.otherOffset()) > place(other.other(), other.otherOffset()) ? 1 : 0;
            }
        }
        return crossings;
    }

    /** With the segments in the order of their upper ends, each step of an insertion sort by lower ends is a crossing. */
    private static long crossingsBelow(List<Vertex> row) {
        double[] ends = row.stream()
                .flatMap(vertex -> vertex.below.stream()
                        .sorted(Comparator.comparingDouble(Vertex.Segment::offset)
                                .thenComparingDouble(segment -> place(segment.other(), segment.otherOffset()))))
                .mapToDouble(segment -> place(segment.other(), segment.otherOffset()))
                .toArray();
        long crossings = 0;
        for (int i = 1; i < ends.length; i++) {
            double end = ends[i];
            int j = i;
            for (; j > 0 && ends[j - 1] > end; j--) {
                ends[j] = ends[j - 1];
            }
            ends[j] = end;
            crossings += i - j;
        }
        return crossings;
    }

    private static double place(Vertex vertex, double offset) {
        return vertex.position + offset / (1 + vertex.left + vertex.right);
    }

    private static void number(List<Vertex> row) {
        for (int i = 0; i < row.size(); i++) {
            row.get(i).position = i;
        }
    }
}
