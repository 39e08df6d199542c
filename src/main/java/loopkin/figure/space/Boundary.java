package loopkin.figure.space;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import loopkin.analysis.space.AffineForm;
import loopkin.analysis.space.Inequality;
import loopkin.analysis.space.IterationSpace;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.marks.FigurePage;

/** The sides of a plane iteration space, each a little outside the points that meet its inequality exactly. A side beyond the picture stays open. */
final class Boundary {
    static final Look LOOK = Look.of(Look.Role.NOTE);

    /** @param inside the distance from the side, which is positive towards the points */
    private record Side(AffineForm inside, RichText label) {}

    private final List<Side> sides = new ArrayList<>();
    private final Rect reach;
    private final double pitch;

    /** @param margin from the sides to the points on them */
    Boundary(IterationSpace space, Map<Inequality, RichText> inequalities, Lattice lattice, double margin) {
        List<IterationSpace.Iteration> points = space.points();
        pitch = lattice.pitch();
        reach = points.stream()
                .map(lattice::centre)
                .map(centre -> Rect.centred(centre.x(), centre.y(), 0, 0))
                .reduce(Rect::union)
                .orElse(new Rect(0, 0, 0, 0))
                .grown(2.5 * margin);
        inequalities.forEach((inequality, label) -> {
            List<AffineForm.Value> slacks = new ArrayList<>();
            for (IterationSpace.Iteration point : points) {
                Point centre = lattice.centre(point);
                OptionalLong slack = inequality.slack(space, point);
                slacks.add(new AffineForm.Value(
                        centre.x(), centre.y(), slack.isPresent() ? (double) slack.getAsLong() : Double.NaN));
            }
            AffineForm.through(slacks).ifPresent(form -> {
                double slope = Math.hypot(form.a(), form.b());
                double least = slacks.stream()
                        .mapToDouble(AffineForm.Value::value)
                        .min()
                        .orElseThrow();
                if (least < 0.99 * slope * pitch) {
                    sides.add(new Side(
                            new AffineForm(form.a() / slope, form.b() / slope, (form.c() - least) / slope + margin),
                            label));
                }
            });
        });
    }

    /** @param taken what the labels must not cover */
    List<Shape> shapes(List<Shape> taken) {
        List<Shape> shapes = new ArrayList<>();
        for (Side side : sides) {
            extent(side).ifPresent(route -> {
                String key = "side-" + shapes.size() / 2;
                shapes.add(new Shape.Line(key, route, false, null, LOOK, List.of()));
                List<Shape> covered = Stream.concat(taken.stream(), shapes.stream())
                        .filter(shape -> !(shape instanceof Shape.Line))
                        .toList();
                shapes.add(label(key + "-text", side, route, covered));
            });
        }
        return shapes;
    }

    /** The part of its line that the other sides leave. */
    private Optional<Route> extent(Side side) {
        AffineForm form = side.inside;
        Point foot = new Point(-form.a() * form.c(), -form.b() * form.c());
        Point ahead = foot.moved(-form.b(), form.a());
        double from = Double.NEGATIVE_INFINITY;
        double to = Double.POSITIVE_INFINITY;
        List<AffineForm> others =
                new ArrayList<>(sides.stream().map(Side::inside).toList());
        others.addAll(List.of(new AffineForm(1, 0, -reach.x()), new AffineForm(-1, 0, reach.right())));
        others.addAll(List.of(new AffineForm(0, 1, -reach.y()), new AffineForm(0, -1, reach.bottom())));
        for (AffineForm other : others) {
            double depth = other.at(foot.x(), foot.y());
            double rise = other.at(ahead.x(), ahead.y()) - depth;
            if (rise > 1e-9) {
                from = Math.max(from, -depth / rise);
            } else if (rise < -1e-9) {
                to = Math.min(to, -depth / rise);
            } else if (depth < -1e-6) {
                return Optional.empty();
            }
        }
        return to - from > 1
                ? Optional.of(Route.straight(foot.towards(ahead, from), foot.towards(ahead, to)))
                : Optional.empty();
    }

    /** Outside the middle of its side, and further out where that is taken. */
    private Shape.Text label(String key, Side side, Route route, List<Shape> taken) {
        Point middle = route.start().towards(route.end(), 0.5);
        double a = side.inside.a();
        double b = side.inside.b();
        double clear = 6 + (Math.abs(a) * side.label.width() + Math.abs(b) * side.label.size()) / 2;
        return DoubleStream.iterate(clear, out -> out + pitch / 8)
                .mapToObj(out -> FigurePage.text(
                        key,
                        middle.x() - a * out,
                        middle.y() - b * out,
                        Shape.Anchor.MIDDLE,
                        side.label,
                        Look.Role.TEXT))
                .filter(text -> taken.stream()
                        .noneMatch(
                                shape -> shape.bounds().overlaps(text.bounds().grown(2))))
                .findFirst()
                .orElseThrow();
    }
}
