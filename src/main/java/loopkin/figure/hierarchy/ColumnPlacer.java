package loopkin.figure.hierarchy;

import java.awt.geom.Line2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import loopkin.figure.layered.LayeredGraph;
import loopkin.figure.layered.Vertex;

/**
 * Places the nodes of an outline near their columns. All the nodes of a statement may then step aside together, where that
 * clears the way for straight arrows, so the picture stays periodic.
 */
final class ColumnPlacer {
    private static final double PITCH = 80;
    private static final double USUAL_SPAN = 360;
    private static final int MOST_STEPPING = 60;

    /** Statements times the square of the arrows, since each try compares every two. Past it, no way can be cleared anyway. */
    private static final int MOST_STEPPING_WORK = 60_000;

    /** A picture that costs more than this stays a tangle, whoever steps aside. */
    private static final double HOPELESS = 100;

    /** So many rows must stand close. Arrows that then run further sideways than this lie flat, and merge into a bundle. */
    private static final int CLOSE_ROWS = 8;

    private static final double LONGEST_RUN = 240;

    /** Costs, where a crossing costs 1. */
    private static final double BLOCKED = 2.5;

    private static final double STEP_ASIDE = 0.9;

    /** A link between two rows. */
    private record Arrow(PlacedNode upper, PlacedNode lower, Vertex top, Vertex bottom) {}

    private final Scene scene;
    private final List<Arrow> arrows;
    private final Dimensions sizes;
    private final LayeredGraph graph;
    private final Map<NodeGroup, Vertex> vertices;
    private final double mostWidth;

    ColumnPlacer(Scene scene, Dimensions sizes, LayeredGraph graph, Map<NodeGroup, Vertex> vertices, double mostWidth) {
        this.scene = scene;
        this.sizes = sizes;
        this.graph = graph;
        this.vertices = vertices;
        this.mostWidth = Math.max(mostWidth, graph.leastWidth());
        arrows = scene.links().stream()
                .filter(link -> link.span() > 0)
                .map(link ->
                        new Arrow(link.upper(), link.lower(), vertex(link.upper().group), vertex(link.lower().group)))
                .toList();
    }

    /** Returns the width that the rows keep within. It leaves room on both sides, for links that pass outside the nodes. */
    double place() {
        double span = Math.min((scene.columns() - 1) * PITCH, USUAL_SPAN);
        double widest = 0;
        boolean inColumns = true;
        for (List<NodeGroup> row : scene.rows()) {
            double before = 0;
            int end = 0;
            while (end < row.size()) {
                int start = end;
                double width = -vertex(row.get(start)).gap;
                for (; end < row.size() && row.get(end).column == row.get(start).column; end++) {
                    width += vertex(row.get(end)).gap + vertex(row.get(end)).left + vertex(row.get(end)).right;
                }
                double apart = start == 0 ? 1 : row.get(start).column - row.get(start - 1).column;
                inColumns &= apart > 0;
                if (start > 0 && apart > 0) {
                    span = Math.max(span, ((before + width) / 2 + vertex(row.get(start)).gap) / apart);
                }
                widest = Math.max(widest, width);
                before = width;
            }
        }
        double slant = scene.links().stream()
                .filter(link -> link.span() > 0)
                .mapToDouble(link -> Math.abs(link.from.group.column - link.to.group.column) / link.span())
                .max()
                .orElse(0);
        double least = graph.leastWidth();
        if (scene.rows().size() >= CLOSE_ROWS) {
            span = Math.min(span, Math.max(LONGEST_RUN / slant, least - widest));
        }
        span = Math.max(
                0, Math.min(span, Math.min(mostWidth, Math.max(sizes.comfortableWidth(), 1.5 * least)) - widest));
        double width = Math.min(mostWidth, Math.max(least, span + widest) + span + 4 * PITCH);
        anchor(span, width, inColumns);
        List<Integer> statements = vertices.keySet().stream()
                .map(ColumnPlacer::statement)
                .distinct()
                .toList();
        if (vertices.size() <= MOST_STEPPING
                && (long) statements.size() * arrows.size() * arrows.size() <= MOST_STEPPING_WORK) {
            stepAside(statements, width);
        }
        return width;
    }

    /** Where the order of some row does not follow the columns, the arrows keep the slope of their distance instead. */
    private void anchor(double span, double width, boolean inColumns) {
        vertices.forEach(
                (group, vertex) -> vertex.anchorAt((width - span) / 2 + group.column * span, inColumns ? 1 : 0.02));
        for (PlacedLink link : inColumns ? List.<PlacedLink>of() : scene.links()) {
            if (link.span() > 0) {
                graph.attract(
                        vertex(link.from.group),
                        vertex(link.to.group),
                        (link.to.group.column - link.from.group.column) * span,
                        link.isParent() ? 1 : 0.2);
            }
        }
        graph.balance(width);
    }

    private void stepAside(List<Integer> statements, double width) {
        graph.freeze();
        Map<NodeGroup, Double> homes = new HashMap<>();
        vertices.forEach((group, vertex) -> homes.put(group, vertex.x));
        double step = vertices.keySet().stream()
                                .mapToDouble(group -> group.first().width)
                                .max()
                                .orElse(0)
                        / 2
                + 12;
        Map<Integer, Double> best = new HashMap<>();
        double least = cost(HOPELESS);
        for (boolean better = statements.size() > 1 && least <= HOPELESS; better && least > 0; ) {
            Map<Integer, Double> start = best;
            for (int statement : statements) {
                for (double shift : new double[] {0, step, -step, 2 * step, -2 * step}) {
                    Map<Integer, Double> shifts = new HashMap<>(start);
                    shifts.put(statement, shift);
                    move(homes, shifts, width);
                    double aside = STEP_ASIDE
                            * shifts.values().stream().mapToDouble(Math::abs).sum()
                            / step;
                    double cost = cost(least - aside) + aside;
                    if (cost < least - 1e-9) {
                        least = cost;
                        best = shifts;
                    }
                }
            }
            better = !best.equals(start);
        }
        move(homes, best, width);
    }

    private void move(Map<NodeGroup, Double> homes, Map<Integer, Double> shifts, double width) {
        vertices.forEach((group, vertex) ->
                vertex.anchorAt(homes.getOrDefault(group, 0.0) + shifts.getOrDefault(statement(group), 0.0), 1));
        graph.settle(width);
    }

    /** Of drawing every arrow between rows straight. The count stops once it is past the most that is of use. */
    private double cost(double most) {
        double half = sizes.nodeHeight() / 2;
        Line2D.Double[] lines = new Line2D.Double[arrows.size()];
        double cost = 0;
        for (int i = 0; i < lines.length && cost <= most; i++) {
            Arrow arrow = arrows.get(i);
            Line2D.Double line = new Line2D.Double(
                    arrow.top.x, sizes.y(arrow.upper.row()) + half, arrow.bottom.x, sizes.y(arrow.lower.row()) - half);
            lines[i] = line;
            double left = Math.min(line.x1, line.x2);
            double right = Math.max(line.x1, line.x2);
            for (int row = arrow.upper.row() + 1; row < arrow.lower.row(); row++) {
                double top = sizes.y(row) - half - 3;
                for (Vertex node : graph.rows().get(row)) {
                    boolean near = left <= node.x + node.right + 4 && node.x - node.left - 4 <= right;
                    cost += near
                                    && line.intersects(
                                            node.x - node.left - 4, top, node.left + node.right + 8, 2 * half + 6)
                            ? BLOCKED
                            : 0;
                }
            }
            for (int j = 0; j < i; j++) {
                Line2D.Double other = lines[j];
                boolean near = line.y1 <= other.y2
                        && other.y1 <= line.y2
                        && (other.x1 >= left || other.x2 >= left)
                        && (other.x1 <= right || other.x2 <= right);
                if (near && arrow.upper != arrows.get(j).upper && arrow.lower != arrows.get(j).lower) {
                    cost += line.intersectsLine(other) ? 1 : 0;
                }
            }
        }
        return cost;
    }

    private static int statement(NodeGroup group) {
        return group.first().label.look().statement();
    }

    private Vertex vertex(NodeGroup group) {
        return Objects.requireNonNull(vertices.get(group));
    }
}
