package loopkin.ui.canvas;

import java.util.stream.Stream;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;

/** Where a drawing lies in its view, and how large. It keeps the drawing fitted until the user zooms or pans. */
public final class Camera {
    private static final double MARGIN = 12;
    private static final double LEAST = 0.02;
    private static final double MOST = 6;
    /** Smaller than this, labels cannot be read, so a picture runs off the edge unless it is fitted on request. */
    private static final double READABLE = 0.6;

    private final Region view;
    private final double natural;
    private final Translate shift = new Translate();
    private final Scale scale = new Scale();
    private final Timeline flight = new Timeline();
    private double largestFit = 1.4;
    private double smallestFit = READABLE;
    private boolean following = true;
    private double width = 1;
    private double height = 1;

    Camera(Region view, Node world, double natural) {
        this.view = view;
        this.natural = natural;
        scale.yProperty().bind(scale.xProperty());
        world.getTransforms().addAll(shift, scale);
        view.layoutBoundsProperty().subscribe(bounds -> follow(false));
    }

    /** Calls back whenever the drawing may lie elsewhere. */
    void watch(Runnable follower) {
        Stream.of(
                        shift.xProperty(),
                        shift.yProperty(),
                        scale.xProperty(),
                        flight.statusProperty(),
                        view.layoutBoundsProperty())
                .forEach(value -> value.addListener((changed, old, now) -> follower.run()));
    }

    /** The whole drawing with its margin, in the view's coordinates. */
    Rect whole() {
        return toView(new Rect(0, 0, width, height)).grown(MARGIN - 1);
    }

    /** The view, in the drawing's coordinates. */
    Rect seen() {
        Point corner = toDrawing(0, 0);
        return new Rect(corner.x(), corner.y(), view.getWidth() / scale.getX(), view.getHeight() / scale.getX());
    }

    public DoubleProperty zoom() {
        return scale.xProperty();
    }

    public boolean isAtRest() {
        return flight.getStatus() != javafx.animation.Animation.Status.RUNNING;
    }

    public Point toDrawing(double x, double y) {
        return new Point((x - shift.getX()) / scale.getX(), (y - shift.getY()) / scale.getX());
    }

    public Rect toView(Rect rect) {
        double zoom = scale.getX();
        return new Rect(
                rect.x() * zoom + shift.getX(),
                rect.y() * zoom + shift.getY(),
                rect.width() * zoom,
                rect.height() * zoom);
    }

    /** Where a part of the drawing will lie once the camera has come to rest. */
    public Rect toViewAtRest(Rect rect) {
        if (!following) {
            return toView(rect);
        }
        double zoom = fittingZoom();
        return new Rect(
                rect.x() * zoom + fittingX(zoom),
                rect.y() * zoom + fittingY(zoom),
                rect.width() * zoom,
                rect.height() * zoom);
    }

    /** Shows the whole drawing, however small. */
    public void fit() {
        following = true;
        smallestFit = LEAST;
        follow(true);
    }

    /** For a small view that always shows all, and never larger than life. */
    public void fitAlways() {
        largestFit = 1;
        fit();
    }

    public void zoomBy(double factor) {
        zoomBy(factor, view.getWidth() / 2, view.getHeight() / 2);
    }

    void zoomBy(double factor, double x, double y) {
        Point fixed = toDrawing(x, y);
        flight.stop();
        following = false;
        scale.setX(Math.max(LEAST, Math.min(MOST, scale.getX() * factor)));
        place(x - fixed.x() * scale.getX(), y - fixed.y() * scale.getX());
    }

    public void pan(double dx, double dy) {
        flight.stop();
        following = false;
        place(shift.getX() + dx, shift.getY() + dy);
    }

    /** Zooms out about a point of the drawing, which stays where it is, until a part is in view or the zoom is at its least. */
    public void makeRoom(Rect part, Point fixed, double leastZoom) {
        Rect seen = toView(part);
        Rect at = toView(new Rect(fixed.x(), fixed.y(), 0, 0));
        double factor =
                Math.min(share(at.x(), seen.right(), view.getWidth()), share(at.y(), seen.bottom(), view.getHeight()));
        factor = Math.min(factor, Math.min(share(-at.x(), -seen.x(), 0), share(-at.y(), -seen.y(), 0)));
        factor = Math.max(factor, leastZoom / scale.getX());
        if (factor < 1) {
            zoomBy(factor, at.x(), at.y());
        }
    }

    /** How much of the way from a point to an end lies before an edge. */
    private static double share(double point, double end, double edge) {
        return end > edge && end > point ? (edge - point) / (end - point) : 1;
    }

    /** Whether any of a part of the drawing is in view. */
    public boolean sees(Rect part) {
        return toView(part).overlaps(new Rect(0, 0, view.getWidth(), view.getHeight()));
    }

    /** Pans just enough to bring a part of the drawing into view, but at most so far. */
    public void reveal(Rect part, double most) {
        Rect seen = toView(part);
        Rect all = whole();
        double dx = overhang(Math.max(seen.x(), all.x()), Math.min(seen.right(), all.right()), view.getWidth());
        double dy = overhang(Math.max(seen.y(), all.y()), Math.min(seen.bottom(), all.bottom()), view.getHeight());
        if (isAtRest() && (dx != 0 || dy != 0)) {
            pan(Math.max(-most, Math.min(most, dx)), Math.max(-most, Math.min(most, dy)));
        }
    }

    private static double overhang(double from, double to, double room) {
        return from < 0 ? -from : Math.min(0, room - to);
    }

    /** @param afresh whether it is another picture, rather than the same one rearranged */
    void frame(Drawing drawing, boolean afresh, boolean animated) {
        width = Math.max(1, drawing.width());
        height = Math.max(1, drawing.height());
        if (afresh) {
            following = true;
            smallestFit = largestFit > 1 ? READABLE : LEAST;
        }
        follow(animated);
    }

    /** Some of the drawing always stays in view. */
    private void place(double x, double y) {
        double keep = 80;
        shift.setX(Math.max(keep - width * scale.getX(), Math.min(view.getWidth() - keep, x)));
        shift.setY(Math.max(keep - height * scale.getX(), Math.min(view.getHeight() - keep, y)));
    }

    private double fittingZoom() {
        double whole = Math.min((view.getWidth() - 2 * MARGIN) / width, (view.getHeight() - 2 * MARGIN) / height);
        return Math.max(smallestFit * natural, Math.min(largestFit * natural, whole));
    }

    private double fittingX(double zoom) {
        return Math.max(MARGIN, (view.getWidth() - width * zoom) / 2);
    }

    private double fittingY(double zoom) {
        return Math.max(MARGIN, (view.getHeight() - height * zoom) / 3);
    }

    private void follow(boolean animated) {
        if (!following) {
            return;
        }
        flight.stop();
        double zoom = fittingZoom();
        if (animated && (zoom != scale.getX() || fittingX(zoom) != shift.getX() || fittingY(zoom) != shift.getY())) {
            flight.getKeyFrames()
                    .setAll(new KeyFrame(
                            Sprites.GLIDE,
                            new KeyValue(scale.xProperty(), zoom, Sprites.EASE),
                            new KeyValue(shift.xProperty(), fittingX(zoom), Sprites.EASE),
                            new KeyValue(shift.yProperty(), fittingY(zoom), Sprites.EASE)));
            flight.playFromStart();
        } else {
            scale.setX(zoom);
            shift.setX(fittingX(zoom));
            shift.setY(fittingY(zoom));
        }
    }
}
