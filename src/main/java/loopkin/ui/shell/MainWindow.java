package loopkin.ui.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import loopkin.lesson.document.RecoveryStore;
import loopkin.lesson.wording.Words;
import loopkin.ui.files.FilesViewModel;
import loopkin.ui.files.FxPrompts;
import loopkin.ui.files.Settings;
import loopkin.ui.look.Appearance;
import loopkin.ui.look.Fonts;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.ui.session.FxScheduler;
import loopkin.ui.session.Session;

/** The window: one session, and panes that are built anew for each language, theme and size. */
public final class MainWindow {
    /** From this width on, a first start has larger text. */
    private static final double LARGE_SCREEN = 1800;

    private final Stage stage;
    private final Scene scene;
    private final Session session = new Session(new FxScheduler());
    private final Settings settings;
    private final FilesViewModel files;
    private final Map<String, double[]> dividers = new HashMap<>();
    private Desk desk;

    /** @param home the folder for settings and recovery files */
    public MainWindow(Stage stage, Words words, Path home) {
        this.stage = stage;
        settings = new Settings(home.resolve("window.properties"));
        desk = new Desk(
                session,
                settings.appearance(words, Screen.getPrimary().getBounds().getWidth() < LARGE_SCREEN ? 1 : 1.2));
        files = new FilesViewModel(
                session,
                new FxPrompts(stage, () -> appearance().words()),
                settings,
                new RecoveryStore(home.resolve("recovery")));

        scene = new Scene(new Pane());

        scene.addEventFilter(DragEvent.ANY, this::dragFile);
        stage.setScene(scene);

        stage.setOnCloseRequest(event -> {
            event.consume();
            requestClose();
        });
        build();
    }

    public Session session() {
        return session;
    }

    public FilesViewModel files() {
        return files;
    }

    Stage stage() {
        return stage;
    }

    public Appearance appearance() {
        return desk.appearance();
    }

    public void appear(Appearance appearance) {
        if (!appearance.equals(appearance())) {
            desk.close();
            desk = new Desk(session, appearance);
            settings.remember(appearance);
            build();
        }
    }

    void requestClose() {
        if (files.close()) {
            stage.close();
        }
    }

    private void build() {
        desk.watch(
                session.work().map(work -> Fonts.needsChinese(work.text())),
                chinese -> scene.getStylesheets().setAll(appearance().styleSheets(chinese)));
        Commands commands = new Commands(desk, files, stage);
        Panes panes = new Panes(desk, dividers);
        BorderPane root = new BorderPane(panes);
        root.setTop(Widgets.styled(
                new VBox(new Menus(desk, commands, this, panes).bar(), new Toolbar(desk, commands)), "top"));
        root.setBottom(new StatusBar(desk));
        scene.setRoot(root);
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), session::redo);
        desk.watch(
                files.title(),
                title -> stage.setTitle((title.unsaved() ? "• " : "")
                        + (title.name().isEmpty() ? desk.say("ui.file.untitled") : title.name()) + " — Loopkin"));
        desk.watch(session.work(), work -> {
            if (work.text().isEmpty() && work.opened().isPresent()) {
                Platform.runLater(panes::focusEditor);
            }
        });
        Platform.runLater(() -> {
            // A tab has no content in the scene until its pane has a skin.
            root.applyCss();
            panes.focusPicture();
        });
    }

    private void dragFile(DragEvent event) {
        if (event.getDragboard().hasFiles()) {
            if (event.getEventType() == DragEvent.DRAG_OVER) {
                event.acceptTransferModes(TransferMode.COPY);
            } else if (event.getEventType() == DragEvent.DRAG_DROPPED) {
                Optional<Path> dropped =
                        event.getDragboard().getFiles().stream().findFirst().map(java.io.File::toPath);
                event.setDropCompleted(true);
                // A question asked during the drop would leave the file manager waiting.
                Platform.runLater(() -> dropped.ifPresent(files::open));
            }
            event.consume();
        }
    }
}
