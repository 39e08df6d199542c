package loopkin.figure.space;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import loopkin.analysis.space.IterationSpace;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.marks.FigurePage;
import loopkin.wording.Formulas;

/** The axes of an iteration space with their values, or for three levels its planes. */
final class SpaceFrame {
    private static final Look RULE = Look.of(Look.Role.RULE);

    private final IterationSpace space;
    private final Lattice lattice;
    private final FigurePage page;
    private final List<Shape> shapes = new ArrayList<>();

    private SpaceFrame(IterationSpace space, Lattice lattice, FigurePage page) {
        this.space = space;
        this.lattice = lattice;
        this.page = page;
    }

    /** @param inside what the axes must clear */
    static List<Shape> of(IterationSpace space, Lattice lattice, FigurePage page, Rect inside) {
        SpaceFrame frame = new SpaceFrame(space, lattice, page);
        if (space.axes().size() == 3) {
            frame.planes();
        } else {
            frame.axes(inside);
        }
        return frame.shapes;
    }

    private void axes(Rect inside) {
        boolean line = space.axes().size() == 1;
        int across = lattice.step(0).x() > 0 ? 0 : 1;
        boolean down = !line && lattice.step(1 - across).y() > 0;
        Rect clear = inside.grown(0.39 * lattice.pitch() - (line ? 6 : 0));
        Rect reach = inside.grown(0.28 * lattice.pitch());
        Point corner = new Point(clear.x(), down ? clear.y() : clear.bottom());
        axis("across", corner, new Point(reach.right(), corner.y()));
        name(
                "across-name",
                reach.right() + 7,
                corner.y(),
                Shape.Anchor.START,
                space.axes().get(across));
        double ticks = corner.y() + (down ? -11 : 12);
        values(across)
                .forEach((rank, text) ->
                        tick("column-" + rank, rank * lattice.pitch(), ticks, Shape.Anchor.MIDDLE, text));
        if (!line) {
            double end = down ? reach.bottom() : reach.y();
            axis("down", corner, new Point(corner.x(), end));
            name(
                    "down-name",
                    corner.x(),
                    end + (down ? 11 : -11),
                    Shape.Anchor.MIDDLE,
                    space.axes().get(1 - across));
            double step = lattice.step(1 - across).y();
            values(1 - across)
                    .forEach((rank, text) -> tick("row-" + rank, corner.x() - 7, rank * step, Shape.Anchor.END, text));
        }
    }

    /** Each plane has its value beside it. The two indices within a plane are marked on the first. */
    private void planes() {
        double rim = (lattice.radius() + 6) / Math.abs(lattice.step(1).y());
        double side = (lattice.radius() + 10) / lattice.step(2).x();
        double near = lattice.count(1) - 1 + rim;
        double right = lattice.count(2) - 1 + side;
        values(0).forEach((plane, text) -> {
            Point start = lattice.at(plane, -rim, -side);
            Point corner = lattice.at(plane, near, right);
            Route.Builder edge = Route.from(start.x(), start.y());
            Stream.of(lattice.at(plane, -rim, right), corner, lattice.at(plane, near, -side), start)
                    .forEach(next -> edge.lineTo(next.x(), next.y()));
            shapes.add(new Shape.Line("plane-" + plane, edge.build(), false, null, RULE, List.of()));
            double y = lattice.at(plane, (near - rim) / 2).y();
            name("plane-" + plane + "-name", corner.x() + 6, y, Shape.Anchor.START, equation(0, text));
        });
        double back = -Math.signum(lattice.step(1).y());
        values(2).forEach((rank, text) -> {
            Point edge = lattice.at(0, -rim, rank);
            tick(
                    "column-" + rank,
                    edge.x(),
                    edge.y() + 10 * back,
                    Shape.Anchor.MIDDLE,
                    rank == 0 ? equation(2, text) : text);
        });
        values(1).forEach((rank, text) -> {
            Point edge = new Point(
                    lattice.at(0, -rim, -side).x() - 2, lattice.at(0, rank).y());
            tick("row-" + rank, edge.x(), edge.y(), Shape.Anchor.END, rank == 0 ? equation(1, text) : text);
        });
    }

    private String equation(int axis, String value) {
        return space.axes().get(axis) + " = " + value;
    }

    /** By rank. A row also names its sweep, and a column that stands beside the inner level names its statement. */
    private Map<Integer, String> values(int axis) {
        Map<Integer, String> values = new TreeMap<>();
        for (IterationSpace.Iteration point : space.points()) {
            values.putIfAbsent(
                    lattice.rank(point, axis),
                    axis > 0 && point.beside() > 0
                            ? "S" + point.beside()
                            : Formulas.shortened(point.indices().get(axis).toString(), 7)
                                    + (axis > 0 || point.sweep() == 0 ? "" : " · S" + point.sweep()));
        }
        return values;
    }

    private void axis(String key, Point from, Point to) {
        shapes.add(new Shape.Line(key, Route.straight(from, to), true, null, RULE, List.of()));
    }

    private void name(String key, double x, double y, Shape.Anchor anchor, String text) {
        shapes.add(FigurePage.text(key, x, y, anchor, page.strong(text), Look.Role.TEXT));
    }

    /** One that would run into the last is left out. */
    private void tick(String key, double x, double y, Shape.Anchor anchor, String text) {
        Shape.Text tick = FigurePage.text(key, x, y, anchor, page.small(text), Look.Role.NOTE);
        if (shapes.stream()
                .noneMatch(other -> other instanceof Shape.Text
                        && other.bounds().overlaps(tick.bounds().grown(1)))) {
            shapes.add(tick);
        }
    }
}
