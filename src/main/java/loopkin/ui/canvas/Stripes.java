package loopkin.ui.canvas;

import java.util.List;
import java.util.function.Predicate;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Palette;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.Shape;

/** Bands of a drawing, stretched across the whole view at any zoom. */
public final class Stripes extends Group {
    private final DrawingView view;
    private final Palette palette;
    private List<Shape> bands = List.of();

    /** It puts itself behind the view's drawing. */
    public Stripes(DrawingView view, Palette palette) {
        this.view = view;
        this.palette = palette;
        setManaged(false);
        view.getChildren().add(0, this);
        view.camera().watch(this::place);
    }

    /** Takes over the drawing's bands, and returns the rest of it. */
    public Drawing takeFrom(Drawing drawing) {
        Predicate<Shape> isBand = shape -> shape.look().role() == Look.Role.BAND;
        bands = drawing.shapes().stream().filter(isBand).toList();
        getChildren()
                .setAll(bands.stream()
                        .map(band -> new Rectangle(
                                0, 0, Sprite.colour(palette.pen(band.look()).fill())))
                        .toList());
        place();
        return new Drawing(
                drawing.title(),
                drawing.width(),
                drawing.height(),
                drawing.shapes().stream().filter(isBand.negate()).toList());
    }

    private void place() {
        for (int i = 0; i < bands.size(); i++) {
            Rect band = view.camera().toView(bands.get(i).bounds());
            Sprites.outline((Rectangle) getChildren().get(i), new Rect(0, band.y(), view.getWidth(), band.height()), 0);
        }
    }
}
