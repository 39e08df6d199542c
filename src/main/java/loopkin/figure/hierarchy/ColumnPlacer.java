package loopkin.figure.hierarchy;

import java.awt.geom.Line2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import loopkin.figure.layered.LayeredGraph;
import loopkin.figure.layered.Vertex;
import loopkin.ir.Lists;

/**
 * Places the nodes of an outline near their columns. All the nodes of a statement may then step aside together, where that
 * clears the way for straight arrows, so the picture stays periodic.
 */
final class ColumnPlacer {
    private static final double PITCH = 80;
    private static final double USUAL_SPAN = 360;
    private static final int MOST_STEPPING = 60;

    /** So many rows must stand close. Arrows that then run further sideways than this lie flat, and merge into a bundle. */
    private static final int CLOSE_ROWS = 8;

    private static final double LONGEST_RUN = 240;

    /** Costs, where a crossing costs 1. */
    private static final double BLOCKED = 2.5;

    private static final double STEP_ASIDE = 0.9;

    private final Scene scene;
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
        if (vertices.size() <= MOST_STEPPING) {
            stepAside(width);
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

    private void stepAside(double width) {
        graph.freeze();
        Map<NodeGroup, Double> homes = new HashMap<>();
        vertices.forEach((group, vertex) -> homes.put(group, vertex.x));
        List<Integer> statements = vertices.keySet().stream()
                .map(ColumnPlacer::statement)
                .distinct()
                .toList();
        double step = vertices.keySet().stream()
                                .mapToDouble(group -> group.first().width)
                                .max()
                                .orElse(0)
                        / 2
                + 12;
        Map<Integer, Double> best = new HashMap<>();
        double least = cost();
        for (boolean better = statements.size() > 1; better && least > 0; ) {
            Map<Integer, Double> start = best;
            for (int statement : statements) {
                for (double shift : new double[] {0, step, -step, 2 * step, -2 * step}) {
                    Map<Integer, Double> shifts = new HashMap<>(start);
                    shifts.put(statement, shift);
                    move(homes, shifts, width);
                    double cost = cost()
                            + STEP_ASIDE
                                    * shifts.values().stream()
                                            .mapToDouble(Math::abs)
                                            .sum()
                                    / step;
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

    /** Of drawing every arrow between rows straight. */
    private double cost() {
        List<PlacedLink> links = Lists.filter(scene.links(), link -> link.span() > 0);
        List<Line2D> lines = links.stream()
                .<Line2D>map(link -> new Line2D.Double(
                        vertex(link.upper().group).x,
                        sizes.y(link.upper().row()) + sizes.nodeHeight() / 2,
                        vertex(link.lower().group).x,
                        sizes.y(link.lower().row()) - sizes.nodeHeight() / 2))
                .toList();
        double cost = 0;
        for (int i = 0; i < links.size(); i++) {
            PlacedLink link = links.get(i);
            for (int row = link.upper().row() + 1; row < link.lower().row(); row++) {
                for (Vertex node : graph.rows().get(row)) {
                    cost += lines.get(i)
                                    .intersects(
                                            node.x - node.left - 4,
                                            sizes.y(row) - sizes.nodeHeight() / 2 - 3,
                                            node.left + node.right + 8,
                                            sizes.nodeHeight() + 6)
                            ? BLOCKED
                            : 0;
                }
            }
            for (int j = 0; j < i; j++) {
                boolean meet = link.upper() == links.get(j).upper()
                        || link.lower() == links.get(j).lower();
                cost += !meet && lines.get(i).intersectsLine(lines.get(j)) ? 1 : 0;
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
