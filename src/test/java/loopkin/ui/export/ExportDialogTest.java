package loopkin.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Point;
import loopkin.figure.view.FigureView;
import loopkin.ui.WindowDriver;
import loopkin.ui.look.Appearance;
import loopkin.ui.look.Theme;
import loopkin.ui.parts.Desk;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class ExportDialogTest extends WindowDriver {
    @Test
    void aNodeIsMarkedByClickingAndNudgedByDragging() {
        openSample("temporary");
        openDialog();
        Drawing drawing = read(() -> ExportViewModel.ofScreen(
                                new Desk(window.session(), new Appearance(Words.ENGLISH, Theme.LIGHT, 1)))
                        .orElseThrow())
                .drawings()
                .get(0);
        Point node = drawing.shapes().stream()
                .filter(shape -> shape.key().equals("S3-2"))
                .findFirst()
                .orElseThrow()
                .bounds()
                .centre();
        double zoom = MarkingPane.zoom(drawing);
        Point2D at = read(() -> preview().localToScreen(node.x() * zoom, node.y() * zoom));
        clickOn(at).clickOn("#mark-highlight");
        awaitPreview();
        clickOn(at).clickOn("#mark-note");
        await(() -> lookup("#note-text").tryQuery().isPresent());
        interact(() -> {
            lookup("#note-text").<TextField>query().setText("too late");
            lookup("Pin").queryButton().fire();
        });
        assertThat(marks()).containsExactly("Highlight S3@2", "Note S3@2");
        clickOn("Note S3@2");
        awaitPreview();
        moveTo(at).press(MouseButton.PRIMARY).moveBy(20, 0).release(MouseButton.PRIMARY);
        assertThat(marks()).containsExactly("Highlight S3@2", "Nudge S3@2");

        choose(FigureView.STATEMENTS);
        assertThat(marks()).isEmpty();
        choose(FigureView.HIERARCHY);
        assertThat(marks()).hasSize(2);
        interact(() -> lookup("Cancel").queryButton().fire());
    }

    @Test
    void itStartsFromTheScreenAndTakesAnySize() {
        openSample("knot");
        show("statements");
        openDialog();
        assertThat(read(() -> lookup("#export-view").<ChoiceBox<?>>query().getValue()))
                .isEqualTo(FigureView.STATEMENTS);
        assertThat(read(() -> Stream.of("letters", "boundary", "subscripts")
                        .filter(id -> lookup("#export-" + id).query().isVisible())
                        .toList()))
                .containsExactly("subscripts");
        typeWidth("6,3 CM");
        await(() -> lookup((Node node) ->
                        node instanceof Label label && label.getText().startsWith("63 × "))
                .tryQuery()
                .isPresent());
        typeWidth("wide");
        assertThat(lookup((Node node) ->
                                node instanceof Label label && label.getText().startsWith("“wide” is no length"))
                        .tryQuery())
                .isPresent();
        interact(() -> lookup("Cancel").queryButton().fire());
    }

    private void typeWidth(String text) {
        interact(() ->
                lookup("#export-width").<ComboBox<String>>query().getEditor().setText(text));
    }

    private void choose(FigureView view) {
        interact(() -> lookup("#export-view").<ChoiceBox<FigureView>>query().setValue(view));
    }

    private List<String> marks() {
        return read(() -> lookup("#export-marks .button").<Button>queryAll().stream()
                .map(Button::getText)
                .sorted()
                .toList());
    }

    private ImageView preview() {
        return lookup("#export-preview").query();
    }

    private void openDialog() {
        clickOn("#export");
        awaitPreview();
        settle();
    }

    private void awaitPreview() {
        await(() -> preview().getImage() != null
                && !lookup("#export-progress").query().isVisible());
        // The dialog finds its place, and the picture its own, a moment later.
        sleep(300);
    }
}
