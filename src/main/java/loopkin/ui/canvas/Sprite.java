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
import loopkin.ui.look.Fonts;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** One shape on the screen. */
final class Sprite extends Group {
    private final Palette palette;

    /** A line's shaft or a box's rectangle. Each part is made only where it shows: a picture has thousands. */
    private final javafx.scene.shape.@Nullable Shape outline;

    private @Nullable Polygon head;
    private List<Text> label = List.of();
    private javafx.scene.shape.@Nullable Shape halo;
    private @Nullable Emphasis emphasis;
    private RichText written = RichText.NONE;
    private Shape shape;

    Sprite(Shape shape, Palette palette) {
        this.palette = palette;
        this.shape = shape;
        // JavaFX goes through its style sheets anew for each id, so the many links and labels have none.
        setId(shape instanceof Shape.Box ? shape.key() : null);
        setUserData(shape.key());
        setMouseTransparent(true);
        setAutoSizeChildren(false);
        outline = shape instanceof Shape.Line
                ? new javafx.scene.shape.Path()
                : shape instanceof Shape.Box ? new Rectangle() : null;
        if (outline != null) {
            outline.setStrokeLineCap(StrokeLineCap.BUTT);
            getChildren().add(outline);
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
        if (outline != null) {
            outline.setFill(shape instanceof Shape.Line ? null : colour(pen.fill()));
            outline.setStroke(colour(pen.stroke()));
            outline.setStrokeWidth(pen.width());
            outline.getStrokeDashArray().setAll(pen.dashes());
        }
        written = textOf(shape);
        getChildren().removeAll(label);
        label = written.fragments().stream()
                .map(fragment -> text(fragment, pen))
                .toList();
        getChildren().addAll(label);
        if (!written.isEmpty()) {
            setAccessibleRole(AccessibleRole.TEXT);
            setAccessibleText(written.plain());
        }
    }

    private static Text text(RichText.Fragment fragment, Pen pen) {
        Text text = new Text(fragment.dx(), fragment.dy(), fragment.text());
        text.setFont(Fonts.of(fragment.face(), fragment.size()));
        text.setFill(colour(pen.text()));
        if (fragment.scaleY() != 1) {
            text.getTransforms().add(new Scale(fragment.scaleX(), fragment.scaleY(), fragment.dx(), fragment.dy()));
        }
        return text;
    }

    private void place() {
        if (shape instanceof Shape.Line line && outline instanceof javafx.scene.shape.Path shaft) {
            shaft.getElements().setAll(elements(line.shaft()));
            placeHead(line.head(), shaft);
        } else if (shape instanceof Shape.Box own && outline instanceof Rectangle box) {
            Sprites.outline(box, own.bounds(), own.radius());
            placeLabel(own.label());
        } else {
            placeLabel((Shape.Text) shape);
        }
        placeHalo();
    }

    private void placeHead(List<Point> corners, javafx.scene.shape.Path shaft) {
        if (head == null && !corners.isEmpty()) {
            head = new Polygon();
            head.fillProperty().bind(shaft.strokeProperty());
            getChildren().add(head);
        }
        if (head != null) {
            head.getPoints()
                    .setAll(corners.stream()
                            .flatMap(corner -> Stream.of(corner.x(), corner.y()))
                            .toList());
        }
    }

    private void placeLabel(Shape.Text text) {
        double left = text.bounds().x();
        for (Text fragment : label) {
            fragment.setTranslateX(left);
            fragment.setTranslateY(text.at().y());
        }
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
