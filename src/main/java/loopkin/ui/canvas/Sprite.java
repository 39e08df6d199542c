package loopkin.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;
import loopkin.figure.drawing.Palette;
import loopkin.figure.drawing.Pen;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Typeface;
import loopkin.lesson.wording.Words;
import loopkin.ui.look.Fonts;
import org.jspecify.annotations.Nullable;

/** One shape on the screen. */
final class Sprite extends Group {
    private final Palette palette;
    private final Group label = new Group();
    private final Rectangle box = new Rectangle();
    private final javafx.scene.shape.Path shaft = new javafx.scene.shape.Path();
    private final Polygon head = new Polygon();
    private javafx.scene.shape.@Nullable Shape halo;
    private @Nullable Emphasis emphasis;
    private RichText written = RichText.NONE;
    private Shape shape;

    Sprite(Shape shape, Palette palette) {
        this.palette = palette;
        this.shape = shape;
        setId(shape.key());
        setMouseTransparent(true);
        if (shape instanceof Shape.Line) {
            getChildren().addAll(shaft, head);
        } else if (shape instanceof Shape.Box) {
            getChildren().addAll(box, label);
        } else {
            getChildren().add(label);
        }
        paint();
        place();
    }

    /** As it stands on the screen now. */
    Shape shape() {
        return shape;
    }

    void show(Shape next) {
        Shape old = shape;
        shape = next;
        if (!next.look().equals(old.look()) || !textOf(next).equals(written)) {
            paint();
        }
        if (!next.equals(old)) {
            place();
        }
    }

    void emphasize(@Nullable Emphasis wanted) {
        if (wanted == emphasis) {
            return;
        }
        emphasis = wanted;
        getChildren().remove(halo);
        halo = null;
        if (wanted != null && !(shape instanceof Shape.Text)) {
            boolean solid = shape instanceof Shape.Box own && own.isNode();
            halo = shape instanceof Shape.Line ? new javafx.scene.shape.Path() : new Rectangle();
            halo.getStyleClass().addAll(solid ? "halo" : "glow", Words.slug(wanted));
            getChildren().add(0, halo);
            placeHalo();
        }
    }

    private static RichText textOf(Shape shape) {
        if (shape instanceof Shape.Box box) {
            return box.text();
        }
        return shape instanceof Shape.Text text ? text.text() : RichText.NONE;
    }

    private void paint() {
        Pen pen = palette.pen(shape.look());
        javafx.scene.shape.Shape outline = shape instanceof Shape.Line ? shaft : box;
        outline.setFill(shape instanceof Shape.Line ? null : colour(pen.fill()));
        outline.setStroke(colour(pen.stroke()));
        outline.setStrokeWidth(pen.width());
        outline.setStrokeLineCap(StrokeLineCap.BUTT);
        outline.getStrokeDashArray().setAll(pen.dashes());
        head.setFill(colour(pen.stroke()));
        written = textOf(shape);
        label.getChildren().clear();
        for (RichText.Piece piece : written.pieces()) {
            Text text = new Text(piece.dx(), piece.dy(), piece.text());
            text.setFont(Fonts.of(piece.face(), piece.size()));
            text.setFill(colour(pen.text()));
            if (piece.face() == Typeface.SERIF) {
                text.getTransforms().add(new Scale(piece.scaleX(), piece.scaleY(), piece.dx(), piece.dy()));
            }
            label.getChildren().add(text);
        }
        if (!written.isEmpty()) {
            setAccessibleRole(AccessibleRole.TEXT);
            setAccessibleText(written.plain());
        }
    }

    private void place() {
        if (shape instanceof Shape.Line line) {
            shaft.getElements().setAll(elements(line.shaft()));
            head.getPoints()
                    .setAll(line.head().stream()
                            .flatMap(corner -> Stream.of(corner.x(), corner.y()))
                            .toList());
        } else if (shape instanceof Shape.Box own) {
            Sprites.outline(box, own.bounds(), own.radius());
            placeLabel(own.label());
        } else {
            placeLabel((Shape.Text) shape);
        }
        placeHalo();
    }

    private void placeLabel(Shape.Text text) {
        label.setTranslateX(text.bounds().x());
        label.setTranslateY(text.at().y());
    }

    private void placeHalo() {
        if (halo instanceof Rectangle ring && shape instanceof Shape.Box own) {
            double margin = own.isNode() ? 2.5 : 0;
            Sprites.outline(ring, own.bounds().grown(margin), own.radius() + margin);
        } else if (halo instanceof javafx.scene.shape.Path glow && shape instanceof Shape.Line line) {
            glow.getElements().setAll(elements(line.route()));
        }
    }

    private static List<PathElement> elements(Route route) {
        List<PathElement> elements = new ArrayList<>(
                List.of(new MoveTo(route.start().x(), route.start().y())));
        for (Route.Step step : route.steps()) {
            Point end = step.end();
            elements.add(
                    step.straight()
                            ? new LineTo(end.x(), end.y())
                            : new CubicCurveTo(
                                    step.first().x(),
                                    step.first().y(),
                                    step.second().x(),
                                    step.second().y(),
                                    end.x(),
                                    end.y()));
        }
        return elements;
    }

    static @Nullable Color colour(int rgb) {
        return rgb == Pen.NONE ? null : Color.rgb(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }
}
