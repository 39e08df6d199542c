package loopkin.figure.drawing;

import java.util.ArrayList;
import java.util.List;
import loopkin.ir.Lists;

/**
 * What the screen shows and every export writes: shapes from back to front, between (0, 0) and (width, height).
 *
 * @param cautions what its author must be told, since the drawing does not say it
 */
public record Drawing(String title, double width, double height, List<Shape> shapes, List<String> cautions) {
    /** Enough for half the widest stroke. */
    public static final double MARGIN = 2;

    /** The size of the type in a node. A figure is scaled so that this has the size that was asked for. */
    public static final double LABEL_SIZE = 13;

    public Drawing {
        shapes = List.copyOf(shapes);
        cautions = List.copyOf(cautions);
    }

    public Drawing(String title, double width, double height, List<Shape> shapes) {
        this(title, width, height, shapes, List.of());
    }

    public Drawing withCautions(List<String> more) {
        return new Drawing(title, width, height, shapes, Lists.concat(cautions, more));
    }

    public Drawing titled(String newTitle) {
        return new Drawing(newTitle, width, height, shapes, cautions);
    }

    /** Moves the shapes to the corner, and takes just the room that they need. */
    public static Drawing cropped(String title, List<? extends Shape> shapes) {
        Rect all = shapes.stream()
                .map(Shape::bounds)
                .reduce(Rect::union)
                .orElse(new Rect(0, 0, 0, 0))
                .grown(MARGIN);
        return new Drawing(
                title, all.width(), all.height(), Lists.map(shapes, shape -> shape.moved(-all.x(), -all.y())));
    }

    /** Gives frames a common size, each in the top left corner, and takes off the blank top that they share. */
    public static List<Drawing> sameSize(List<Drawing> frames) {
        double width = frames.stream().mapToDouble(Drawing::width).max().orElse(0);
        double height = frames.stream().mapToDouble(Drawing::height).max().orElse(0);
        double blank = frames.stream()
                .flatMap(frame -> frame.shapes.stream())
                .mapToDouble(shape -> Math.max(0, shape.bounds().y() - MARGIN))
                .min()
                .orElse(0);
        return Lists.map(
                frames,
                frame -> new Drawing(
                        frame.title,
                        width,
                        height - blank,
                        Lists.map(
                                frame.shapes,
                                shape -> frame.widened(shape, width).moved(0, -blank)),
                        frame.cautions));
    }

    /** With blank room added at the top. */
    public Drawing lowered(double by) {
        return new Drawing(title, width, height + by, Lists.map(shapes, shape -> shape.moved(0, by)), cautions);
    }

    /** A band that spans the drawing still does when the drawing grows. */
    private Shape widened(Shape shape, double newWidth) {
        if (shape instanceof Shape.Box box
                && box.look().role() == Look.Role.BAND
                && box.bounds().width() >= width) {
            Rect wider = new Rect(0, box.bounds().y(), newWidth, box.bounds().height());
            return new Shape.Box(box.key(), wider, box.radius(), box.text(), box.look(), box.tags());
        }
        return shape;
    }

    /** All text, that of boxes included. */
    public List<Shape.Text> texts() {
        List<Shape.Text> texts = new ArrayList<>();
        for (Shape shape : shapes) {
            if (shape instanceof Shape.Text text) {
                texts.add(text);
            } else if (shape instanceof Shape.Box box && !box.text().isEmpty()) {
                texts.add(box.label());
            }
        }
        return texts;
    }

    public boolean isGraph() {
        return Lists.any(shapes, shape -> shape instanceof Shape.Box box && box.isNode());
    }
}
