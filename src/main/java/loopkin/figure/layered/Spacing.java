package loopkin.figure.layered;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import loopkin.ir.Lists;

/** Coordinate assignment: each row in turn moves to where its springs balance, keeping its order and its gaps. */
public final class Spacing {
    /** With this slack every spring pulls in proportion to its stretch. */
    static final double SOFT = Double.MAX_VALUE;

    /** The weight with which a vertex that nothing pulls stays where it is. */
    private static final double IDLE = 1e-6;

    private static final double NUDGE_GAP = 6;

    private Spacing() {}

    /** @param slack a spring that is stretched further than this pulls no harder */
    static void relax(LayeredGraph graph, double width, int rounds, double slack) {
        List<double[]> packed = Lists.map(graph.rows, graph::packed);
        for (int round = 0; round <= rounds; round++) {
            for (int i = 0; i < packed.size(); i++) {
                int row = round % 2 == 0 ? i : packed.size() - 1 - i;
                settle(graph.rows.get(row), packed.get(row), width, slack);
            }
        }
    }

    private static void settle(List<Vertex> row, double[] packed, double width, double slack) {
        double[] wanted = new double[row.size()];
        double[] weights = new double[row.size()];
        for (int i = 0; i < wanted.length; i++) {
            Vertex vertex = row.get(i);
            double weight = IDLE + vertex.anchorWeight;
            double pull = vertex.anchorWeight * (vertex.anchor - vertex.x);
            for (Vertex.Spring spring : vertex.springs) {
                double stretch = spring.other().x + spring.offset() - vertex.x;
                double own = spring.weight() / Math.max(1, Math.abs(stretch) / slack);
                weight += own;
                pull += own * stretch;
            }
            wanted[i] = vertex.x + pull / weight;
            weights[i] = weight;
        }
        double[] places = nearest(wanted, weights, packed, width - (row.isEmpty() ? 0 : row.get(row.size() - 1).right));
        for (int i = 0; i < places.length; i++) {
            row.get(i).x = places[i];
        }
    }

    /** Places for the ends of links along a node's edge: in order, as near as may be to the wanted ones, and apart. */
    public static double[] ports(double[] wanted, double[] weights, double left, double right, double pitch) {
        double[] packed = new double[wanted.length];
        Arrays.setAll(packed, i -> left + i * Math.min(pitch, (right - left) / Math.max(1, wanted.length - 1)));

        return nearest(wanted, weights, packed, right);
    }

    /**
     * The places with the least weighted squared distance from the wanted ones that are no closer together than the
     * packed ones. Less its packed place, no place may be below the one before, so this is isotonic regression, and
     * pooling adjacent violators solves it. Two that want 10 and 12, and need 6 between them, get 8 and 14.
     */
    private static double[] nearest(double[] wanted, double[] weights, double[] packed, double last) {
        double[] shift = new double[wanted.length];
        double[] weight = new double[wanted.length];
        int[] end = new int[wanted.length];
        int top = -1;
        for (int i = 0; i < wanted.length; i++) {
            shift[++top] = wanted[i] - packed[i];
            weight[top] = weights[i];
            while (top > 0 && shift[top - 1] > shift[top]) {
                double both = weight[top - 1] + weight[top];
                shift[top - 1] = (shift[top - 1] * weight[top - 1] + shift[top] * weight[top]) / both;
                weight[--top] = both;
            }
            end[top] = i;
        }
        double[] places = new double[wanted.length];
        int pool = 0;
        for (int i = 0; i < places.length; i++) {
            pool += i > end[pool] ? 1 : 0;
            places[i] = packed[i] + Math.max(0, Math.min(last - packed[places.length - 1], shift[pool]));
        }
        return places;
    }

    /** Moves a vertex sideways. It pushes dummies along, and stops at the next node, so that the row keeps its order. */
    public static void nudge(List<Vertex> row, Vertex moved, double by) {
        int way = by < 0 ? -1 : 1;
        List<Vertex> pushed = new ArrayList<>(List.of(moved));
        List<Double> slack = new ArrayList<>(List.of(0.0));
        double reach = Math.abs(by);
        for (int at = row.indexOf(moved) + way;
                at >= 0 && at < row.size() && slack.get(slack.size() - 1) < reach;
                at += way) {
            Vertex left = row.get(Math.min(at, at - way));
            Vertex right = row.get(Math.max(at, at - way));
            double free = slack.get(slack.size() - 1)
                    + Math.max(
                            0,
                            right.x
                                    - right.left
                                    - left.x
                                    - left.right
                                    - Math.max(NUDGE_GAP, right.dummy || left.dummy ? 0 : right.gap));
            if (!row.get(at).dummy) {
                reach = Math.min(reach, free);
                break;
            }
            pushed.add(row.get(at));
            slack.add(free);
        }
        for (int at = 0; at < pushed.size(); at++) {
            pushed.get(at).x += way * Math.max(0, reach - slack.get(at));
        }
    }
}
