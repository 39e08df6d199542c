package loopkin.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;

/**
 * The part of a large drawing that is worth putting on the screen.
 *
 * @param area the view and a margin around it, in the drawing's coordinates
 * @param far whether text is too small to read and lines are too fine to tell apart, so that only boxes are drawn
 */
record VisibleArea(Rect area, boolean far) {
    private static final double FAR_ZOOM = 0.2;
    private static final double MARGIN_SHARE = 0.2;

    /** Lines that are closer than this cannot be told apart. */
    private static final double GRAIN = 4;

    static VisibleArea around(Rect view, double zoom) {
        return new VisibleArea(view.grown(MARGIN_SHARE * Math.max(view.width(), view.height())), zoom < FAR_ZOOM);
    }

    /** Whether it holds all of a view, and not far more. */
    boolean serves(Rect view, double zoom) {
        return far == (zoom < FAR_ZOOM)
                && area.contains(new Point(view.x(), view.y()))
                && area.contains(new Point(view.right(), view.bottom()))
                && area.width() <= 3 * Math.max(view.width(), view.height());
    }

    boolean sees(Shape shape) {
        if (shape instanceof Shape.Line line) {
            return !far && sees(line.route());
        }
        return (!far || shape instanceof Shape.Box) && shape.bounds().overlaps(area);
    }

    Shape simplified(Shape shape) {
        return far && shape instanceof Shape.Box box
                ? new Shape.Box(box.key(), box.bounds(), 0, RichText.NONE, box.look(), box.tags())
                : shape;
    }

    /**
     * Equal for lines that lie on top of each other as far as they are in sight, as the links along one track do. A
     * straight run out of sight is taken only to the edge.
     */
    List<Object> trace(Shape.Line line) {
        List<Object> trace = new ArrayList<>(List.of(line.look(), line.arrow()));
        Point from = line.route().start();
        for (Route.Step step : line.route().steps()) {
            if ((sidesBeyond(from) & sidesBeyond(step)) == 0) {
                boolean upright = step.straight() && from.x() == step.end().x();
                for (Point point : List.of(from, step.first(), step.second(), step.end())) {
                    double y = upright ? Math.max(area.y(), Math.min(area.bottom(), point.y())) : point.y();
                    trace.add(new Point(Math.rint(point.x() / GRAIN), Math.rint(y / GRAIN)));
                }
            }
            from = step.end();
        }
        return trace;
    }

    /** A route lies within the hull of its control points, so it is unseen if they are all beyond one side. */
    private boolean sees(Route route) {
        int beyond = sidesBeyond(route.start());
        for (Route.Step step : route.steps()) {
            beyond &= sidesBeyond(step);
        }
        return beyond == 0;
    }

    private int sidesBeyond(Route.Step step) {
        return sidesBeyond(step.first()) & sidesBeyond(step.second()) & sidesBeyond(step.end());
    }

    private int sidesBeyond(Point point) {
        return (point.x() < area.x() ? 1 : point.x() > area.right() ? 2 : 0)
                | (point.y() < area.y() ? 4 : point.y() > area.bottom() ? 8 : 0);
    }
}
