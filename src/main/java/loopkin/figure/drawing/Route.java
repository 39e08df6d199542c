package loopkin.figure.drawing;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import loopkin.ir.Lists;

/** A path of straight lines and cubic curves. */
public record Route(Point start, List<Step> steps) {
    /** A cubic curve from where the route has got to. A straight step has both control points at its end. */
    public record Step(Point first, Point second, Point end) {
        public boolean straight() {
            return first.equals(end) && second.equals(end);
        }

        public Point at(Point from, double t) {
            if (straight()) {
                return from.towards(end, t);
            }
            double u = 1 - t;
            double a = u * u * u;
            double b = 3 * u * u * t;
            double c = 3 * u * t * t;
            double d = t * t * t;
            return new Point(
                    a * from.x() + b * first.x() + c * second.x() + d * end.x(),
                    a * from.y() + b * first.y() + c * second.y() + d * end.y());
        }

        Step moved(double dx, double dy) {
            return new Step(first.moved(dx, dy), second.moved(dx, dy), end.moved(dx, dy));
        }
    }

    public static final class Builder {
        private final Point start;
        private final List<Step> steps = new ArrayList<>(4);

        private Builder(Point start) {
            this.start = start;
        }

        public Point here() {
            return steps.isEmpty() ? start : steps.get(steps.size() - 1).end();
        }

        public Builder lineTo(double x, double y) {
            Point end = new Point(x, y);
            return end.equals(here()) ? this : curveTo(end, end, end);
        }

        public Builder curveTo(Point first, Point second, Point end) {
            steps.add(new Step(first, second, end));
            return this;
        }

        public Route build() {
            return new Route(start, steps);
        }
    }

    public Route {
        steps = List.copyOf(steps);
    }

    public static Builder from(double x, double y) {
        return new Builder(new Point(x, y));
    }

    public static Route straight(Point from, Point to) {
        return new Route(from, List.of(new Step(to, to, to)));
    }

    public Point end() {
        return startOf(steps.size());
    }

    public Point startOf(int step) {
        return step == 0 ? start : steps.get(step - 1).end();
    }

    public Route moved(double dx, double dy) {
        return new Route(start.moved(dx, dy), Lists.map(steps, step -> step.moved(dx, dy)));
    }

    /** The corners of a polyline that follows the route, with each curve cut into the given number of chords. */
    public List<Point> flattened(int chords) {
        List<Point> points = new ArrayList<>();
        points.add(start);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            for (int k = 1; k < chords && !step.straight(); k++) {
                points.add(step.at(startOf(i), (double) k / chords));
            }
            points.add(step.end());
        }
        return points;
    }

    public boolean crosses(Rect box) {
        Rectangle2D area = new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height());
        List<Point> points = flattened(12);
        return IntStream.range(1, points.size())
                .anyMatch(at -> area.intersectsLine(
                        points.get(at - 1).x(),
                        points.get(at - 1).y(),
                        points.get(at).x(),
                        points.get(at).y()));
    }

    public Rect bounds() {
        double left = start.x();
        double right = left;
        double top = start.y();
        double bottom = top;
        // A drag asks this of every link, so it builds no list.
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            for (int k = step.straight() ? 8 : 1; k <= 8; k++) {
                Point point = k == 8 ? step.end() : step.at(startOf(i), k / 8.0);
                left = Math.min(left, point.x());
                right = Math.max(right, point.x());
                top = Math.min(top, point.y());
                bottom = Math.max(bottom, point.y());
            }
        }
        return Rect.between(left, top, right, bottom);
    }

    /** The route with its end drawn back along its last direction, to leave room for an arrowhead. */
    Route shortened(double length) {
        Step last = steps.get(steps.size() - 1);
        Point from = startOf(steps.size() - 1);
        Point back = last.straight() ? from : last.at(from, 0.9);
        Point end = last.end().towards(back, length / Math.max(1e-6, last.end().distance(back)));
        Point second = last.second()
                .moved(end.x() - last.end().x(), end.y() - last.end().y());
        List<Step> shorter = new ArrayList<>(steps);
        shorter.set(steps.size() - 1, last.straight() ? new Step(end, end, end) : new Step(last.first(), second, end));
        return new Route(start, shorter);
    }
}
