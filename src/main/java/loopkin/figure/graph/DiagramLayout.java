package loopkin.figure.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.graph.Diagram.Arrow;
import loopkin.figure.graph.Diagram.Caption;
import loopkin.figure.layered.LayeredGraph;
import loopkin.figure.layered.Spacing;
import loopkin.figure.layered.Vertex;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Nudges;

/**
 * Lays a diagram out in rows. A link has a lane of its own in each row that it passes, and its captions have room in a
 * row between the nodes', so nothing can overlap.
 */
final class DiagramLayout {
    private static final double CAPTION_HEIGHT = 15;
    private static final double LOOP_REACH = 20;

    /** One end of a link, on the top or the bottom of a node. */
    private record End(String arrow, boolean upper) {}

    private final Diagram diagram;
    private final boolean tight;
    private final double nodeHeight;
    private final LayeredGraph graph;
    private final List<List<Vertex>> rows;
    private final Map<Vertex, Double> heights = new HashMap<>();
    private final Map<String, Vertex> nodes = new HashMap<>();
    private final Map<String, List<Arrow>> loops;

    /** The vertices of each link between two nodes, from the top down. */
    private final Map<Arrow, List<Vertex>> chains = new LinkedHashMap<>();

    private final Map<End, Double> ports = new HashMap<>();
    private final List<Rect> bands = new ArrayList<>();

    /** @param rowWidth the most that the nodes of one row may take */
    DiagramLayout(Diagram diagram, FigurePage page, double rowWidth) {
        this.diagram = diagram;
        tight = page.density() != Density.ROOMY;
        nodeHeight = tight ? 22 : 26;
        graph = new LayeredGraph(tight ? 7 : 12);
        rows = graph.rows();
        double gap = tight ? 9 : 16;
        loops = diagram.arrows.stream().filter(Arrow::isLoop).collect(Collectors.groupingBy(Arrow::from));
        Map<String, Integer> layers = diagram.layers(vertex -> 2 * halfWidth(vertex) + gap, rowWidth);
        TreeSet<Integer> captioned = diagram.arrows.stream()
                .filter(arrow -> !arrow.isLoop() && !arrow.captions().isEmpty())
                .map(arrow -> Math.min(layers.getOrDefault(arrow.from(), 0), layers.getOrDefault(arrow.to(), 0)))
                .collect(Collectors.toCollection(TreeSet::new));
        for (Diagram.Vertex vertex : diagram.vertices.values()) {
            int layer = layers.getOrDefault(vertex.key(), 0);
            Vertex place = graph.add(layer + captioned.headSet(layer).size());
            List<Arrow> own = loops.getOrDefault(vertex.key(), List.of());
            List<Caption> captions =
                    own.stream().flatMap(arrow -> arrow.captions().stream()).toList();
            place.gap = gap;
            place.left = halfWidth(vertex);
            place.right = place.left + (own.isEmpty() ? 0 : reach(own.size() - 1) + width(captions));
            heights.put(place, Math.max(nodeHeight, captions.size() * CAPTION_HEIGHT));
            nodes.put(vertex.key(), place);
        }
        diagram.arrows.stream().filter(arrow -> !arrow.isLoop()).forEach(this::chain);
        graph.reduceCrossings(false);
        double rings = diagram.rings.isEmpty() ? 0 : 12;
        double width = Math.max(
                graph.leastWidth(), Math.min(page.mostWidth() - rings - 6, (tight ? 1.2 : 2) * graph.leastWidth()));
        rows.forEach(row -> row.forEach(place -> place.x = width / 2));
        graph.balance(width);
        graph.straighten(width);
        Nudges nudges = new Nudges(page.settings());
        diagram.vertices
                .values()
                .forEach(vertex -> Spacing.nudge(
                        rows.get(node(vertex.key()).row), node(vertex.key()), nudges.of(vertex.key(), vertex.tags())));
        choosePorts();
        stackRows();
    }

    private double halfWidth(Diagram.Vertex vertex) {
        return Math.ceil(Math.max(nodeHeight, vertex.text().width() + (tight ? 12 : 18)) / 2);
    }

    private double height(Vertex place) {
        return heights.getOrDefault(place, 0.0);
    }

    private Vertex node(String key) {
        return Objects.requireNonNull(nodes.get(key));
    }

    private static double reach(int loop) {
        return LOOP_REACH + 10 * loop;
    }

    private static double width(List<Caption> captions) {
        return captions.stream()
                .mapToDouble(caption -> caption.text().width() + 5)
                .max()
                .orElse(0);
    }

    private boolean rises(Arrow arrow) {
        return node(arrow.from()).row > node(arrow.to()).row;
    }

    private void chain(Arrow arrow) {
        Vertex upper = node(rises(arrow) ? arrow.to() : arrow.from());
        Vertex lower = node(rises(arrow) ? arrow.from() : arrow.to());
        // A link that runs upwards gives way to the others.
        List<Vertex> chain = new ArrayList<>(graph.connect(upper, 0, lower, 0, rises(arrow) ? 0.2 : 1));
        for (int at = 1; at < chain.size(); at++) {
            graph.attract(chain.get(at - 1), chain.get(at), 0, 6);
        }
        // So that a link with one lane bends once, above its caption.
        chain.stream().skip(Math.max(0, chain.size() - 1)).forEach(last -> graph.attract(last, lower, 0, 0.2));
        chain.add(0, upper);
        chain.add(lower);
        if (!arrow.captions().isEmpty()) {
            chain.get(1).right = width(arrow.captions());
            heights.put(chain.get(1), arrow.captions().size() * CAPTION_HEIGHT);
        }
        chains.put(arrow, chain);
    }

    /** Each link meets a node as nearly under or over its next vertex as the node's width and the other links allow. */
    private void choosePorts() {
        for (boolean upper : List.of(true, false)) {
            Function<Arrow, Vertex> own = arrow -> along(arrow, upper, 0);
            chains.keySet().stream().collect(Collectors.groupingBy(own)).forEach((node, arrows) -> {
                List<Arrow> sorted = arrows.stream()
                        .sorted(Comparator.comparingDouble(arrow -> along(arrow, upper, 1).x))
                        .toList();
                double half = Math.max(6, node.left - (node.left > 30 ? 7 : 11));
                double[] wanted = sorted.stream()
                        .map(arrow -> along(arrow, upper, 1))
                        .mapToDouble(next -> next.dummy
                                ? next.x
                                : (next.x * node.left + node.x * next.left) / (node.left + next.left))
                        .map(x -> Math.max(node.x - half - 6, Math.min(node.x + half + 6, x)))
                        .toArray();
                double[] places = Spacing.ports(
                        wanted, sorted.stream().mapToDouble(arrow -> 1).toArray(), node.x - half, node.x + half, 11);
                for (int at = 0; at < places.length; at++) {
                    ports.put(new End(sorted.get(at).key(), upper), places[at]);
                }
            });
        }
    }

    private Vertex along(Arrow arrow, boolean fromTop, int steps) {
        List<Vertex> chain = Objects.requireNonNull(chains.get(arrow));
        return chain.get(fromTop ? steps : chain.size() - 1 - steps);
    }

    private double x(Arrow arrow, List<Vertex> chain, int at) {
        return !chain.get(at).dummy ? ports.getOrDefault(new End(arrow.key(), at == 0), 0.0) : chain.get(at).x;
    }

    /** The further links shift sideways between two rows, the more room they get to bend in. */
    private void stackRows() {
        double[] shifts = new double[rows.size()];
        chains.forEach((arrow, chain) -> IntStream.range(1, chain.size()).forEach(at -> {
            int row = chain.get(at - 1).row;
            shifts[row] = Math.max(shifts[row], Math.abs(x(arrow, chain, at) - x(arrow, chain, at - 1)));
        }));
        double y = 0;
        for (int row = 0; row < rows.size(); row++) {
            double height =
                    rows.get(row).stream().mapToDouble(this::height).max().orElse(0);
            bands.add(new Rect(0, y, 0, height));
            boolean captions = rows.subList(row, Math.min(row + 2, rows.size())).stream()
                    .anyMatch(own -> own.stream().allMatch(place -> place.dummy));
            double least = (captions ? 9 : tight ? 15 : 22) + (diagram.rings.isEmpty() ? 0 : 8);
            y += height
                    + Math.rint(Math.max(
                            least,
                            Math.min(tight ? 30 : 64, 3.2 * Math.sqrt(shifts[row]) + (shifts[row] > 2 ? 6 : 0))));
        }
    }

    private double middle(Vertex place) {
        return bands.get(place.row).centre().y();
    }

    private Rect box(Vertex node) {
        return Rect.centred(node.x, middle(node), 2 * node.left, nodeHeight);
    }

    private Rect room(Vertex place) {
        return new Rect(
                place.x - place.left, middle(place) - height(place) / 2, place.left + place.right, height(place));
    }

    List<Shape> shapes() {
        List<Shape> shapes = new ArrayList<>();
        for (Diagram.Ring ring : diagram.rings) {
            Stream<Vertex> inner = chains.entrySet().stream()
                    .filter(chain -> ring.members().contains(chain.getKey().from())
                            && ring.members().contains(chain.getKey().to()))
                    .flatMap(chain -> chain.getValue().stream());
            Rect around = Stream.concat(ring.members().stream().map(this::node), inner)
                    .map(this::room)
                    .reduce(Rect::union)
                    .orElseThrow();
            // It goes round the caption of a link that only passes, rather than through it.
            Rect whole = rows.stream()
                    .flatMap(List::stream)
                    .filter(place -> place.dummy && height(place) > 0)
                    .map(this::room)
                    .filter(around.grown(7)::overlaps)
                    .reduce(around, Rect::union);
            shapes.add(FigurePage.blank(ring.key(), whole.grown(6), 10, Look.Role.KNOT));
        }
        chains.forEach((arrow, chain) -> {
            shapes.add(line(arrow, route(arrow, chain)));
            captions(shapes, arrow, chain.get(1).x + 5, middle(chain.get(1)) - height(chain.get(1)) / 2);
        });
        for (Diagram.Vertex vertex : diagram.vertices.values()) {
            Vertex place = node(vertex.key());
            Rect box = box(place);
            List<Arrow> own = loops.getOrDefault(vertex.key(), List.of());
            double top = middle(place)
                    - own.stream().mapToInt(arrow -> arrow.captions().size()).sum() * CAPTION_HEIGHT / 2;
            for (int at = 0; at < own.size(); at++) {
                Point from = new Point(box.right(), middle(place) - 3 - 4 * at);
                Point to = new Point(box.right(), middle(place) + 3 + 4 * at);
                Route.Step curve = new Route.Step(
                        from.moved(1.25 * reach(at), -9 - 6 * at), to.moved(1.25 * reach(at), 9 + 6 * at), to);
                shapes.add(line(own.get(at), new Route(from, List.of(curve))));
                captions(shapes, own.get(at), box.right() + reach(own.size() - 1) + 4, top);
                top += own.get(at).captions().size() * CAPTION_HEIGHT;
            }
            shapes.add(new Shape.Box(
                    vertex.key(),
                    box,
                    vertex.round() ? nodeHeight / 2 : 5,
                    vertex.text(),
                    vertex.look(),
                    vertex.tags()));
        }
        return shapes;
    }

    private static Shape.Line line(Arrow arrow, Route route) {
        RichText label = arrow.captions().stream()
                .map(caption -> caption.text())
                .reduce((one, next) -> one.then(", ", Typeface.SANS).then(next))
                .orElse(RichText.NONE);
        return new Shape.Line(
                arrow.key(), route, true, new Shape.Edge(arrow.from(), arrow.to(), label), arrow.look(), arrow.tags());
    }

    private static void captions(List<Shape> shapes, Arrow arrow, double x, double top) {
        for (int at = 0; at < arrow.captions().size(); at++) {
            Caption caption = arrow.captions().get(at);
            String key = arrow.key() + "-label-" + at;
            double y = top + (at + 0.5) * CAPTION_HEIGHT;
            shapes.add(FigurePage.text(key, x, y, Shape.Anchor.START, caption.text(), arrow.look(), caption.tags()));
        }
    }

    private Route route(Arrow arrow, List<Vertex> chain) {
        List<Point> points = new ArrayList<>();
        for (int at = 0; at < chain.size(); at++) {
            Vertex place = chain.get(at);
            Rect band = bands.get(place.row);
            points.add(new Point(x(arrow, chain, at), at == 0 ? box(place).bottom() : band.y()));
            points.add(new Point(
                    x(arrow, chain, at), at == chain.size() - 1 ? box(place).y() : band.bottom()));
        }
        if (rises(arrow)) {
            Collections.reverse(points);
        }
        Route.Builder route = Route.from(points.get(0).x(), points.get(0).y());
        for (int at = 1; at < points.size(); at++) {
            Point from = points.get(at - 1);
            Point to = points.get(at);
            if (Math.abs(route.here().x() - to.x()) > 0.5) {
                double bend = (to.y() - from.y()) * 0.6;
                Point start = new Point(route.here().x(), from.y());
                route.lineTo(start.x(), start.y()).curveTo(start.moved(0, bend), to.moved(0, -bend), to);
            }
        }
        Point last = points.get(points.size() - 1);
        return (route.here().distance(last) < 0.01 ? route : route.lineTo(last.x(), last.y())).build();
    }
}
