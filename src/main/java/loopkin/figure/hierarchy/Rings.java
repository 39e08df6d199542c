package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.ir.Lists;

/** Draws the outlines of gathered statements and knots. */
final class Rings {
    private static final Pattern GIST = Pattern.compile("✓|\\[.*]");

    private Rings() {}

    /** Makes room for each ring at the ends of its runs. */
    static void pad(Scene scene) {
        for (Scene.Ring ring : scene.rings()) {
            for (List<NodeGroup> run : runs(ring)) {
                run.get(0).padLeft = Dimensions.RING;
                run.get(run.size() - 1).padRight = Dimensions.RING;
            }
        }
    }

    /** One box round the whole ring, or one for each row where that would take in a stranger. */
    static List<Shape.Box> boxes(Scene.Ring ring, Scene scene, Dimensions sizes) {
        List<Rect> parts = runs(ring).stream()
                .map(run -> run.get(0)
                        .first()
                        .box(sizes)
                        .union(run.get(run.size() - 1).last().box(sizes))
                        .grown(ring.distance()))
                .toList();
        Rect whole = parts.stream().reduce(Rect::union).orElseThrow();
        List<Rect> drawn = parts.size() == 1 || holdsStranger(whole, ring, scene, sizes) ? parts : List.of(whole);
        return IntStream.range(0, drawn.size())
                .mapToObj(i -> new Shape.Box(
                        i == 0 ? ring.key() : ring.key() + "-" + i,
                        drawn.get(i),
                        ring.distance()
                                + ring.groups().get(0).first().label.radius()
                                        * (ring.distance() > 0 || !sizes.book() ? 1 : 0.5),
                        RichText.NONE,
                        ring.look(),
                        ring.tags()))
                .toList();
    }

    /** Where a link would cross the caption wherever it stood, just its tick or its numbers may find a clear place. */
    static Optional<Shape.Text> caption(
            Scene.Ring ring, Rect box, boolean lowest, LabelPlacer labels, Dimensions sizes) {
        RichText whole = sizes.small(ring.caption());
        RichText text = Stream.concat(
                        Stream.of(whole),
                        GIST.matcher(ring.caption()).results().limit(1).map(gist -> sizes.small(gist.group())))
                .filter(each -> Lists.any(places(each, box, lowest, sizes), middle -> labels.isClear(each, middle)))
                .findFirst()
                .orElse(whole);
        List<Point> middles = places(text, box, lowest, sizes);
        return labels.place(text, middles.size(), middles::get)
                .map(at -> new Shape.Text(
                        ring.key() + "-caption", at, Shape.Anchor.MIDDLE, text, ring.look(), ring.tags()));
    }

    /** Under the ring, or else beside it, over it or in one of its corners. */
    private static List<Point> places(RichText text, Rect box, boolean lowest, Dimensions sizes) {
        double width = text.width();
        int stops = (int) Math.max(1, Math.min(80, (box.width() - width) / 4));
        double dy = 0.6 * text.size() + 2.5;
        List<Point> middles = new ArrayList<>();
        if (!lowest && box.height() > 2 * sizes.nodeHeight()) {
            // Under a tall ring it could be taken for that of the next.
            middles.add(new Point(box.right() + 7 + width / 2, box.bottom() - dy));
        }
        IntStream.range(0, stops)
                .forEach(stop -> middles.add(new Point(box.x() + 2 + width / 2 + 4 * stop, box.bottom() + dy)));
        for (double y : new double[] {box.centre().y(), box.bottom() - dy, box.y() + dy}) {
            middles.addAll(List.of(new Point(box.right() + 7 + width / 2, y), new Point(box.x() - 7 - width / 2, y)));
        }
        IntStream.range(0, stops)
                .forEach(stop -> middles.add(new Point(box.x() + 2 + width / 2 + 4 * stop, box.y() - dy)));
        for (double y : new double[] {box.bottom() - dy, box.y() + dy}) {
            middles.addAll(List.of(new Point(box.x() + 8 + width / 2, y), new Point(box.right() - 8 - width / 2, y)));
        }
        return middles;
    }

    static Route edge(Rect box) {
        return Route.from(box.x(), box.y())
                .lineTo(box.right(), box.y())
                .lineTo(box.right(), box.bottom())
                .lineTo(box.x(), box.bottom())
                .lineTo(box.x(), box.y())
                .build();
    }

    private static boolean holdsStranger(Rect box, Scene.Ring ring, Scene scene, Dimensions sizes) {
        Set<NodeGroup> own = new HashSet<>(ring.groups());
        return scene
                .rows()
                .subList(
                        ring.groups().get(0).row,
                        ring.groups().get(ring.groups().size() - 1).row + 1)
                .stream()
                .flatMap(List::stream)
                .filter(group -> !own.contains(group))
                .anyMatch(group -> group.first()
                        .box(sizes)
                        .union(group.last().box(sizes))
                        .grown(Dimensions.RING)
                        .overlaps(box));
    }

    /** A ring lists its groups by seniority. */
    private static Collection<List<NodeGroup>> runs(Scene.Ring ring) {
        return ring.groups().stream()
                .collect(Collectors.groupingBy(group -> group.row, TreeMap::new, Collectors.toList()))
                .values();
    }
}
