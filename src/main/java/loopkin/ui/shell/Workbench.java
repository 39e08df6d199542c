package loopkin.ui.shell;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What the window holds while a loop is derived: menus, toolbar and status bar, and the panes between them. */
final class Workbench extends BorderPane {
    private final Desk desk;
    private final Teaching teaching;
    private final Map<String, double[]> dividers;
    private @Nullable Panes panes;

    Workbench(Desk desk, MainWindow window, Map<String, double[]> dividers, Executor furnishing) {
        this.desk = desk;
        this.teaching = window.teaching();
        this.dividers = dividers;
        Commands commands = new Commands(desk, window.files(), window.stage());
        TeachCommands teach = new TeachCommands(desk, window);
        Button anyway = teach.anyway.button(desk, Feather.ALERT_TRIANGLE);
        desk.watch(desk.attention().refused(), refused -> Widgets.reveal(anyway, refused.isPresent()));
        getStyleClass().add("workbench");
        setTop(Widgets.styled(
                new VBox(
                        new Menus(desk, commands, teach, window, this::panes).bar(),
                        new Toolbar(desk, commands, teach, teaching.guide())),
                "top"));
        setBottom(new StatusBar(desk, List.of(anyway)));
        furnishing.execute(() -> {
            setCenter(panes());
            giveFocus();
        });
    }

    private Panes panes() {
        if (panes == null) {
            panes = new Panes(desk, teaching, dividers);
        }
        return panes;
    }

    private void giveFocus() {
        desk.watch(desk.session().work(), work -> {
            if (work.text().isEmpty() && work.opened().isPresent()) {
                Platform.runLater(panes()::focusEditor);
            }
        });
        Platform.runLater(() -> {
            // A tab has no content in the scene until its pane has a skin.
            applyCss();
            if (getScene() != null && !teaching.run().open().get()) {
                panes().focusPicture();
            }
        });
    }
}
