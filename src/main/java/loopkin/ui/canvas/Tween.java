package loopkin.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;

/** The shapes on the way from one shape to another with the same key. */
final class Tween {
    private static final int POINTS = 20;

    private Tween() {}

    static DoubleFunction<Shape> between(Shape from, Shape to) {
        if (from instanceof Shape.Box a && to instanceof Shape.Box b) {
            return t ->
                    new Shape.Box(b.key(), rect(a.bounds(), b.bounds(), t), b.radius(), b.text(), b.look(), b.tags());
        }
        if (from instanceof Shape.Text a && to instanceof Shape.Text b) {
            return t -> b.moved((a.at().x() - b.at().x()) * (1 - t), (a.at().y() - b.at().y()) * (1 - t));
        }
        if (from instanceof Shape.Line a && to instanceof Shape.Line b) {
            boolean alike = straights(a.route()).equals(straights(b.route()));
            Route start = alike ? a.route() : polyline(a.route());
            Route end = alike ? b.route() : polyline(b.route());
            return t -> new Shape.Line(b.key(), route(start, end, t), b.arrow(), b.edge(), b.look(), b.tags());
        }
        return t -> to;
    }

    private static Rect rect(Rect a, Rect b, double t) {
        Point corner = new Point(a.x(), a.y()).towards(new Point(b.x(), b.y()), t);
        Point size = new Point(a.width(), a.height()).towards(new Point(b.width(), b.height()), t);
        return new Rect(corner.x(), corner.y(), size.x(), size.y());
    }

    private static List<Boolean> straights(Route route) {
        return route.steps().stream().map(Route.Step::straight).toList();
    }

    private static Route route(Route a, Route b, double t) {
        List<Route.Step> steps = new ArrayList<>();
        for (int i = 0; i < a.steps().size(); i++) {
            Route.Step from = a.steps().get(i);
            Route.Step to = b.steps().get(i);
            steps.add(new Route.Step(
                    from.first().towards(to.first(), t),
                    from.second().towards(to.second(), t),
                    from.end().towards(to.end(), t)));
        }
        return new Route(a.start().towards(b.start(), t), steps);
    }

    /** Evenly spaced corners, so that routes of different builds can be blended. */
    private static Route polyline(Route route) {
        List<Point> points = route.flattened(8);
        double[] reach = new double[points.size()];
        for (int i = 1; i < reach.length; i++) {
            reach[i] = reach[i - 1] + points.get(i).distance(points.get(i - 1));
        }
        List<Route.Step> steps = new ArrayList<>();
        int next = 1;
        for (int k = 1; k <= POINTS; k++) {
            double wanted = reach[reach.length - 1] * k / POINTS;
            while (next < reach.length - 1 && reach[next] < wanted) {
                next++;
            }
            Point at = points.get(next - 1)
                    .towards(
                            points.get(next),
                            (wanted - reach[next - 1]) / Math.max(1e-9, reach[next] - reach[next - 1]));
            steps.add(new Route.Step(at, at, at));
        }
        return new Route(route.start(), steps);
    }
}
