package loopkin.ui;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Board;
import loopkin.derivation.Carryover;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.Samples;
import loopkin.derivation.ViewSettings;
import loopkin.document.ExportSettings;
import loopkin.figure.hierarchy.HierarchyLayout;
import loopkin.figure.marks.Room;
import loopkin.ui.shell.CrashDialog;
import loopkin.ui.shell.MainWindow;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** Opens the window. It is no {@code Application}, so that it also starts from a plain jar. */
public final class Launcher {
    /** Held, since a logger that nothing refers to forgets its level. */
    private static final java.util.logging.Logger JAVAFX = java.util.logging.Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns when the window closes. With no display it throws UnsupportedOperationException. */
    @SuppressWarnings("ThreadPriorityCheck")
    public static void open(Optional<Path> file, Optional<Words> words) {
        // JavaFX warns whenever it is loaded from the class path, as it is from the jar.
        JAVAFX.setLevel(java.util.logging.Level.SEVERE);
        chooseRendering();
        // PNG comes from Java2D, which must not start a second toolkit.
        System.setProperty("java.awt.headless", "true");
        // The toolkit starts on one core, so the other can load the reader and the engine meanwhile.
        Thread warmUp = new Thread(Launcher::rehearse);
        warmUp.setDaemon(true);
        warmUp.setPriority(Thread.MIN_PRIORITY);
        warmUp.start();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            try {
                Stage stage = new Stage();
                stage.setOnHidden(event -> closed.complete(null));
                show(stage, file, words);
            } catch (RuntimeException | Error failure) {
                closed.completeExceptionally(failure);
            }
        });
        closed.join();
    }

    /** Call it before the toolkit starts. In software, stretching a background's cached image takes longer than painting it. */
    public static void chooseRendering() {
        System.setProperty("prism.lcdtext", "false");
        System.setProperty("prism.disableRegionCaching", "true");
    }

    /** Does once, unseen, what the first picture needs. It touches no view: JavaFX is setting its classes up meanwhile. */
    private static void rehearse() {
        if (Analysis.of(Samples.named(Samples.FIRST).source(), Options.DEFAULT) instanceof Attempt.Done done) {
            Derivation derivation = Carryover.fresh(done.analysis(), ViewSettings.DEFAULT);
            Board board = derivation.board().orElseThrow();
            Words words = Words.ENGLISH;
            new HierarchyLayout(board.rules(), false, ExportSettings.DEFAULT, Room.WINDOW, words)
                    .of(board.arrangement());
            words.code()
                    .arrayProgram(derivation
                            .program(loopkin.method.rewrite.Stage.OPTIMIZED)
                            .body());
            new MethodWords(words).on(board).status();
        }
    }

    private static void show(Stage stage, Optional<Path> file, Optional<Words> words) {
        MainWindow window =
                new MainWindow(stage, words, Path.of(System.getProperty("user.home"), ".loopkin"), Optional.empty());
        Thread.currentThread().setUncaughtExceptionHandler(new CrashDialog(window));
        OpenDocumentEvents documents = OpenDocumentEvents.listen(file);
        fillScreen(stage);
        window.start(documents.start(window.files()::open));
    }

    /** Three columns want the whole screen. Under GTK a first size can be lost, so the least size stands behind it. */
    private static void fillScreen(Stage stage) {
        javafx.geometry.Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(960, screen.getWidth()));
        stage.setMinHeight(Math.min(600, screen.getHeight()));
        stage.setWidth(Math.min(1920, screen.getWidth()));
        stage.setHeight(Math.min(1080, screen.getHeight()));
        stage.getIcons().add(new Image(Objects.requireNonNull(Launcher.class.getResourceAsStream("icon.png"))));
        stage.setOnShown(event -> stage.setMaximized(true));
    }
}
