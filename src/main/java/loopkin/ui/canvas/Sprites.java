package loopkin.ui.canvas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.animation.Interpolator;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.collections.FXCollections;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Palette;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Lists;

/** The shapes of a drawing on the screen. A new drawing updates them by key, and they glide to their new places. */
public final class Sprites extends Group {
    /** Fast at first and gentle at the end, so that the picture answers at once. */
    static final Interpolator EASE = Interpolator.SPLINE(0.2, 0.7, 0.3, 1);

    static final Duration GLIDE = Duration.millis(320);
    /** With more shapes than this on the move, a frame takes longer than a glide is worth. */
    private static final int MOST_GLIDING = 600;

    /** Each shape that fades in is drawn on an image of its own. */
    private static final int MOST_FADING = 300;

    /** Of a drawing with more shapes than this, only those in sight get sprites. */
    private static final int MOST_UNSEEN = 600;

    /** A few held boxes keep all their edges, wherever they are carried. */
    private static final int FEW_HELD = 24;

    private final Palette palette;
    private final Map<String, Sprite> sprites = new HashMap<>();
    private final Map<String, Shape> resting = new HashMap<>();
    private final Map<String, DoubleFunction<Shape>> gliding = new HashMap<>();
    private final List<Sprite> arriving = new ArrayList<>();
    private final Map<Emphasis, Set<Tag>> emphases = new EnumMap<>(Emphasis.class);
    private final DoubleProperty progress = new SimpleDoubleProperty(1);
    private final Timeline glide = new Timeline(
            new KeyFrame(Duration.ZERO, new KeyValue(progress, 0)),
            new KeyFrame(GLIDE, new KeyValue(progress, 1, EASE)));
    private Map<String, Point> held = Map.of();
    private List<Sprite> tied = List.of();
    private List<Shape> shapes = List.of();
    private VisibleArea visible = VisibleArea.around(new Rect(0, 0, 0, 0), 1);

    Sprites(Palette palette) {
        this.palette = palette;
        setAutoSizeChildren(false);
        progress.subscribe(this::frame);
    }

    void show(Drawing drawing, boolean animated) {
        shapes = drawing.shapes();
        stock(animated);
    }

    /** @param view the part of the drawing that is on the screen */
    void look(Rect view, double zoom) {
        if (!visible.serves(view, zoom)) {
            visible = VisibleArea.around(view, zoom);
            restock();
        }
    }

    private boolean isLarge() {
        return shapes.size() > MOST_UNSEEN;
    }

    private void restock() {
        if (isLarge()) {
            stock(!isAtRest());
        }
    }

    /** The shapes to put on the screen: those in sight, those gliding out of it, and those in the hand. In a crowd, one line stands for those that it covers. */
    private List<Shape> wanted(Map<String, Shape> from, boolean animated) {
        if (!isLarge()) {
            return shapes;
        }
        Nudge hand = new Nudge(held);
        List<Shape> wanted = new ArrayList<>();
        for (Shape shape : shapes) {
            Shape start = animated ? from.get(shape.key()) : null;
            if (visible.sees(shape)
                    || (start != null && visible.sees(start))
                    || (!held.isEmpty()
                            && hand.touches(shape)
                            && (held.size() <= FEW_HELD || shape instanceof Shape.Box))) {
                wanted.add(visible.simplified(shape));
            }
        }
        if (wanted.size() > MOST_UNSEEN && held.isEmpty()) {
            Set<List<Object>> traces = new HashSet<>();
            wanted.removeIf(shape ->
                    shape instanceof Shape.Line line && visible.sees(line) && !traces.add(visible.trace(line)));
        }
        return wanted;
    }

    private void stock(boolean animated) {
        glide.stop();
        arriving.forEach(sprite -> sprite.setOpacity(1));
        arriving.clear();
        Map<String, Sprite> old = new HashMap<>(sprites);
        Map<String, Shape> from = new HashMap<>();
        old.forEach((key, sprite) -> from.put(key, held.isEmpty() ? sprite.shape() : underway(key)));
        sprites.clear();
        resting.clear();
        gliding.clear();
        List<Shape> wanted = wanted(from, animated);
        boolean glides = animated && Lists.count(wanted, shape -> !shape.equals(from.get(shape.key()))) <= MOST_GLIDING;
        List<Sprite> ordered = new ArrayList<>();
        for (Shape shape : glides == animated ? wanted : wanted(from, false)) {
            Sprite sprite = old.get(shape.key());
            Shape start = from.get(shape.key());
            if (sprite == null || start == null || start.getClass() != shape.getClass()) {
                sprite = new Sprite(shape, palette);
                arriving.add(sprite);
            } else if (!start.equals(shape)) {
                gliding.put(shape.key(), Tween.between(start, shape));
            }
            sprites.put(shape.key(), sprite);
            resting.put(shape.key(), shape);
            ordered.add(sprite);
        }
        stack(ordered);
        if (arriving.size() > MOST_FADING) {
            arriving.clear();
        }
        tie();
        emphasize();
        boolean moves = glides && !(gliding.isEmpty() && arriving.isEmpty());
        progress.set(moves ? 0 : 1);
        frame();
        if (moves) {
            glide.playFromStart();
        }
    }

    /** Holds boxes, by key, with their centres at these points; their edges follow. Once let go, the next drawing takes them from there. */
    public void hold(Map<String, Point> centres) {
        boolean others = !centres.keySet().equals(held.keySet());
        held = centres;
        if (others && !held.isEmpty()) {
            restock();
        }
        if (others) {
            tie();
        }
        showHeld();
    }

    public void emphasize(Emphasis emphasis, Set<Tag> tags) {
        if (!tags.equals(emphases.put(emphasis, tags))) {
            emphasize();
        }
    }

    /** Gives a rectangle of the scene the place of one of a drawing. */
    public static Rectangle outline(Rectangle rectangle, Rect bounds, double radius) {
        rectangle.setX(bounds.x());
        rectangle.setY(bounds.y());
        rectangle.setWidth(bounds.width());
        rectangle.setHeight(bounds.height());
        rectangle.setArcWidth(2 * radius);
        rectangle.setArcHeight(2 * radius);
        return rectangle;
    }

    public boolean isAtRest() {
        return progress.get() == 1;
    }

    /** The tagged shape under a point: a node before a text, and that before a line or the edge of a ring. */
    public Optional<Shape> at(Point point, double tolerance) {
        return sprites.values().stream()
                .map(Sprite::shape)
                .filter(shape -> !shape.tags().isEmpty()
                        && shape.bounds().grown(tolerance).contains(point))
                .filter(shape -> distance(shape, point) <= tolerance)
                .min(Comparator.comparingDouble(shape -> distance(shape, point)));
    }

    private static double distance(Shape shape, Point point) {
        if (shape instanceof Shape.Line line) {
            List<Point> corners = line.route().flattened(12);
            return IntStream.range(1, corners.size())
                    .mapToDouble(i -> java.awt.geom.Line2D.ptSegDist(
                            corners.get(i - 1).x(),
                            corners.get(i - 1).y(),
                            corners.get(i).x(),
                            corners.get(i).y(),
                            point.x(),
                            point.y()))
                    .min()
                    .orElse(Double.MAX_VALUE);
        }
        Rect bounds = shape.bounds();
        double inside = Math.min(
                Math.min(point.x() - bounds.x(), bounds.right() - point.x()),
                Math.min(point.y() - bounds.y(), bounds.bottom() - point.y()));
        boolean ring = shape.look().role() == Look.Role.OUTLINE || shape.look().role() == Look.Role.KNOT;
        return ring && shape instanceof Shape.Box ? Math.abs(inside) : -inside;
    }

    /** Sprites that stay are not taken out of the scene, since putting one back is dear. */
    private void stack(List<Sprite> ordered) {
        if (arriving.size() == ordered.size()) {
            getChildren().setAll(ordered);
            return;
        }
        getChildren().retainAll(new HashSet<>(ordered));
        getChildren().addAll(arriving);
        if (!getChildren().equals(ordered)) {
            Map<Node, Integer> places = new HashMap<>();
            ordered.forEach(sprite -> places.put(sprite, places.size()));
            FXCollections.sort(getChildren(), Comparator.comparingInt(sprite -> places.getOrDefault(sprite, 0)));
        }
    }

    private Shape underway(String key) {
        DoubleFunction<Shape> tween = gliding.get(key);
        return tween == null || isAtRest() ? Objects.requireNonNull(resting.get(key)) : tween.apply(progress.get());
    }

    private void frame() {
        gliding.keySet().forEach(key -> Objects.requireNonNull(sprites.get(key)).show(underway(key)));
        arriving.forEach(sprite -> sprite.setOpacity(progress.get() * progress.get()));
        showHeld();
    }

    private void tie() {
        tied.forEach(sprite -> {
            sprite.setViewOrder(0);
            sprite.setOpacity(1);
        });
        Nudge nudge = new Nudge(held);
        tied = sprites.values().stream()
                .filter(sprite -> nudge.touches(sprite.shape()))
                .toList();
        for (Sprite sprite : tied) {
            boolean box = held.containsKey(sprite.shape().key());
            sprite.setViewOrder(box ? -1 : 0);
            // The edges of many held boxes would hide the rest of the picture.
            sprite.setOpacity(box || held.size() < 3 ? 1 : 0.4);
        }
    }

    private void showHeld() {
        Map<String, Point> offsets = new HashMap<>();
        held.forEach((key, centre) -> {
            Point home = underway(key).bounds().centre();
            offsets.put(key, centre.moved(-home.x(), -home.y()));
        });
        Nudge nudge = new Nudge(offsets);
        tied.forEach(sprite -> sprite.show(nudge.apply(underway(sprite.shape().key()))));
    }

    private void emphasize() {
        for (Sprite sprite : sprites.values()) {
            Emphasis strongest = null;
            for (Map.Entry<Emphasis, Set<Tag>> entry : emphases.entrySet()) {
                if (!Collections.disjoint(entry.getValue(), sprite.shape().tags())) {
                    strongest = entry.getKey();
                }
            }
            sprite.emphasize(strongest);
        }
    }
}
