package loopkin.figure.layered;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Vertices in rows, with edges that should not cross and springs that say where they would like to stand. */
public final class LayeredGraph {
    /** With more vertices than this, most crossings stay however long they are worked on. */
    private static final int TANGLED = 1_000;

    final List<List<Vertex>> rows = new ArrayList<>();
    private final double laneGap;
    private int size;

    /** @param laneGap the least room beside a dummy */
    public LayeredGraph(double laneGap) {
        this.laneGap = laneGap;
    }

    /** Adds a node at the end of a row. */
    public Vertex add(int row) {
        return add(new Vertex(row, false, 0));
    }

    private Vertex add(Vertex vertex) {
        while (rows.size() <= vertex.row) {
            rows.add(new ArrayList<>());
        }
        rows.get(vertex.row).add(vertex);
        size++;
        return vertex;
    }

    /** Each from left to right. */
    public List<List<Vertex>> rows() {
        return rows;
    }

    /** Draws the second vertex to stand {@code offset} to the right of the first. */
    public void attract(Vertex one, Vertex other, double offset, double weight) {
        one.springs.add(new Vertex.Spring(other, -offset, weight));
        other.springs.add(new Vertex.Spring(one, offset, weight));
    }

    /** Takes all springs away, and anchors each vertex where it stands. */
    public void freeze() {
        rows.forEach(row -> row.forEach(vertex -> {
            vertex.springs.clear();
            vertex.anchorAt(vertex.x, 1);
        }));
    }

    /**
     * Adds an edge, with a spring of this weight in each of its segments.
     *
     * @return its dummies from the top, which start on the straight line between its ends
     */
    public List<Vertex> connect(Vertex upper, double upperOffset, Vertex lower, double lowerOffset, double weight) {
        double slope = (lower.x + lowerOffset - upper.x - upperOffset) / (lower.row - upper.row);
        List<Vertex> dummies = new ArrayList<>();
        Vertex from = upper;
        double fromOffset = upperOffset;
        while (from != lower) {
            Vertex to = from.row + 1 == lower.row
                    ? lower
                    : add(new Vertex(from.row + 1, true, from.x + fromOffset + slope));
            double toOffset = to.dummy ? 0 : lowerOffset;
            from.below.add(new Vertex.Segment(fromOffset, to, toOffset));
            to.above.add(new Vertex.Segment(toOffset, from, fromOffset));
            attract(from, to, fromOffset - toOffset, weight);
            if (to.dummy) {
                dummies.add(to);
            }
            from = to;
            fromOffset = 0;
        }
        return dummies;
    }

    /** Sorts a row by the mean of some places for each vertex. */
    public void sort(int row, Function<Vertex, double[]> places) {
        Collections.copy(rows.get(row), Barycentre.order(rows.get(row), places));
    }

    /** @param nodesStay whether only dummies may change places, so that nodes keep their order */
    public void reduceCrossings(boolean nodesStay) {
        boolean tangled = size > TANGLED;
        new Ordering(this, nodesStay, tangled ? 2 : 8).reduceCrossings(nodesStay ? 0 : tangled ? 2 : 6);
    }

    /** Moves the vertices to where their springs balance, between 0 and a width that every row must fit in. */
    public void balance(double width) {
        Spacing.relax(this, width, isSmall() ? 40 : 2, Spacing.SOFT);
    }

    /** Puts vertices that have no springs as near to their anchors as their rows allow. */
    public void settle(double width) {
        Spacing.relax(this, width, 0, Spacing.SOFT);
    }

    /** Trades many slightly slanted edges for a few steep ones, so that most stand upright. */
    public void straighten(double width) {
        for (double slack = 32; slack > 0.05; slack /= 2) {
            Spacing.relax(this, width, isSmall() ? 20 : 2, slack);
        }
    }

    /** That of the widest row when it is packed. */
    public double leastWidth() {
        double widest = 0;
        for (List<Vertex> row : rows) {
            double[] packed = packed(row);
            widest = row.isEmpty() ? widest : Math.max(widest, packed[row.size() - 1] + row.get(row.size() - 1).right);
        }
        return widest;
    }

    /** Where a row's vertices stand when they are as far left as they can be. */
    double[] packed(List<Vertex> row) {
        double[] packed = new double[row.size()];
        for (int i = 0; i < packed.length; i++) {
            Vertex vertex = row.get(i);
            packed[i] = vertex.left;
            if (i > 0) {
                Vertex before = row.get(i - 1);
                packed[i] += packed[i - 1] + before.right + (before.dummy || vertex.dummy ? laneGap : vertex.gap);
            }
        }
        return packed;
    }

    /** A large graph gets fewer rounds, to be drawn in good time. */
    private boolean isSmall() {
        return size < 600;
    }
}
