package loopkin.figure.retouch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Room;
import loopkin.figure.marks.Wrapping;

/** Pins notes to nodes. Each takes the nearest place that covers nothing, within the figure's room where it can. */
final class Pins {
    private static final double[] WIDTHS = {190, 120, 75};
    private static final double LINE = 16;
    private static final double PADDING = 4;
    private static final double STEP = 9;
    private static final int DIRECTIONS = 24;

    /** Costs, in units of the pin's length. */
    private static final double COVERED_LINE = 400;

    private static final double CROSSED_TEXT = 150;
    private static final double EXTRA_LINE = 12;
    private static final double OUT_OF_ROOM = 5000;

    private record Place(Rect box, List<String> lines, Route pin, double cost) {}

    private final Drawing drawing;
    private final ExportSettings settings;
    private final List<Shape> shapes;
    private Rect frame;

    Pins(Drawing drawing, ExportSettings settings) {
        this.drawing = drawing;
        this.settings = settings;
        shapes = new ArrayList<>(drawing.shapes());
        frame = new Rect(0, 0, drawing.width(), drawing.height());
    }

    void add(Shape.Box node, String note) {
        Place place = best(node, note);
        String key = "pin-" + node.key();

        Rect box = place.box;
        // Two names of one node may each have a note.
        while (FigureParts.keys(shapes).contains(key)) {
            key += "-more";
        }
        shapes.add(FigurePage.blank(key, box, 2, Look.Role.PIN));
        Shape.Edge edge = new Shape.Edge(key, node.key());
        shapes.add(new Shape.Line(key + "-line", place.pin, false, edge, Look.of(Look.Role.PIN), List.of()));
        for (int at = 0; at < place.lines.size(); at++) {
            double y = box.y() + PADDING / 2 + LINE * (at + 0.5);
            RichText line = text(place.lines.get(at));
            shapes.add(FigurePage.text(
                    key + "-text-" + at, box.x() + PADDING, y, Shape.Anchor.START, line, Look.Role.PIN));
        }
        frame = frame.union(box.grown(Drawing.MARGIN));
    }

    Drawing drawing() {
        return new Drawing(
                drawing.title(),
                frame.width(),
                frame.height(),
                shapes.stream()
                        .map(shape -> shape.moved(-frame.x(), -frame.y()))
                        .toList(),
                drawing.cautions());
    }

    private RichText text(String line) {
        return RichText.of(line, FigurePage.face(settings), Drawing.LABEL_SIZE);
    }

    /** Tries ever wider circles round the node, until none can do better. One that clears the whole drawing always has a place. */
    private Place best(Shape.Box node, String note) {
        List<List<String>> wrappings = Arrays.stream(WIDTHS)
                .mapToObj(
                        width -> Wrapping.lines(note, width, part -> text(part).width()))
                .distinct()
                .toList();
        double farthest = frame.width() + frame.height();
        Place best = null;
        for (double reach = STEP;
                best == null || (reach < best.cost && reach < farthest);
                reach += Math.max(STEP, reach / 8)) {
            for (List<String> lines : wrappings) {
                for (int direction = 0; direction < DIRECTIONS; direction++) {
                    Place place = place(node, lines, reach, 2 * Math.PI * direction / DIRECTIONS);
                    best = place.cost < (best == null ? Double.POSITIVE_INFINITY : best.cost) ? place : best;
                }
            }
        }
        return best;
    }

    private Place place(Shape.Box node, List<String> lines, double reach, double angle) {
        double width =
                lines.stream().mapToDouble(line -> text(line).width()).max().orElse(0) + 2 * PADDING;
        double height = lines.size() * LINE + PADDING;
        Rect own = node.bounds();
        Rect box = Rect.centred(
                own.centre().x() + Math.cos(angle) * (reach + (own.width() + width) / 2),
                own.centre().y() + Math.sin(angle) * (reach + (own.height() + height) / 2),
                width,
                height);
        Point start = nearest(box, own.centre(), 0);
        Route pin = Route.straight(start, nearest(own, start, Math.min(node.radius(), own.height() / 2)));
        Rect grown = frame.union(box.grown(Drawing.MARGIN));
        double cost = start.distance(pin.end())
                + EXTRA_LINE * (lines.size() - 1)
                + 0.5 * (grown.width() - frame.width() + grown.height() - frame.height());
        Room room = Room.of(settings);
        cost += grown.width() > Math.max(frame.width(), room.width())
                        || grown.height() > Math.max(frame.height(), room.height())
                ? OUT_OF_ROOM
                : 0;
        Rect kept = box.grown(3);
        Rect around = kept.union(pin.bounds());
        for (Shape shape : shapes) {
            if (shape.bounds().grown(1).overlaps(around)) {
                cost += hindrance(shape, kept, shape.key().equals(node.key()) ? Optional.empty() : Optional.of(pin));
            }
        }
        return new Place(box, lines, pin, cost);
    }

    private static double hindrance(Shape shape, Rect box, Optional<Route> pin) {
        if (shape instanceof Shape.Line line) {
            return line.route().crosses(box) ? COVERED_LINE : 0;
        }
        Rect bounds = shape.bounds();
        if (shape instanceof Shape.Box ring
                && ring.text().isEmpty()
                && bounds.width() > 3 * STEP
                && ring.look().role() != Look.Role.PIN) {
            boolean inside = bounds.union(box).equals(bounds);
            return ring.look().role() != Look.Role.BAND && !inside && bounds.overlaps(box) ? COVERED_LINE : 0;
        }
        return bounds.overlaps(box)
                ? Double.POSITIVE_INFINITY
                : pin.filter(route -> route.crosses(bounds.grown(1))).isPresent() ? CROSSED_TEXT : 0;
    }

    /** The point of a box's edge that is nearest to one outside it. */
    private static Point nearest(Rect box, Point to, double radius) {
        Rect inner = box.grown(-radius);
        Point core = new Point(
                Math.max(inner.x(), Math.min(inner.right(), to.x())),
                Math.max(inner.y(), Math.min(inner.bottom(), to.y())));
        return core.towards(to, radius / Math.max(1e-6, core.distance(to)));
    }
}
