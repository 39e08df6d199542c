package loopkin.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Screen;
import javafx.stage.Stage;
import loopkin.lesson.derivation.Analysis;
import loopkin.lesson.derivation.Options;
import loopkin.lesson.derivation.Samples;
import loopkin.lesson.wording.Words;
import loopkin.ui.shell.CrashDialog;
import loopkin.ui.shell.MainWindow;

/** Opens the window. It is no {@code Application}, so that it also starts from a plain jar. */
public final class Launcher {
    /** Held, since a logger that nothing refers to forgets its level. */
    private static final java.util.logging.Logger JAVAFX = java.util.logging.Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns when the window closes. With no display it throws UnsupportedOperationException. */
    public static void open(Optional<Path> file, Optional<Words> words) {
        // JavaFX warns whenever it is loaded from the class path, as it is from the jar.
        JAVAFX.setLevel(java.util.logging.Level.SEVERE);
        System.setProperty("prism.lcdtext", "false");
        // PNG comes from Java2D, which must not start a second toolkit.
        System.setProperty("java.awt.headless", "true");
        // The toolkit starts on one core, so the other can load the reader and the engine meanwhile.
        Thread warmUp = new Thread(() -> Analysis.of(Samples.named("reorder").source(), Options.DEFAULT));
        warmUp.setDaemon(true);
        warmUp.start();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Platform.startup(() -> {
            try {
                show(file, words).setOnHidden(event -> closed.complete(null));
            } catch (RuntimeException | Error failure) {
                closed.completeExceptionally(failure);
            }
        });
        closed.join();
    }

    private static Stage show(Optional<Path> file, Optional<Words> words) {
        Stage stage = new Stage();
        MainWindow window =
                new MainWindow(stage, words, Path.of(System.getProperty("user.home"), ".loopkin"), Optional.empty());
        Thread.currentThread().setUncaughtExceptionHandler(new CrashDialog(window));
        if (file.isEmpty()) {
            window.files().open(Samples.named("reorder"));
        }
        fillScreen(stage);
        Platform.runLater(() -> {
            file.ifPresent(window.files()::open);
            window.files().offerRecovery();
            if (file.isEmpty()) {
                window.welcome();
            }
        });
        return stage;
    }

    /** Three columns want the whole screen. Under GTK a first size can be lost, so the least size stands behind it. */
    private static void fillScreen(Stage stage) {
        javafx.geometry.Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(960, screen.getWidth()));
        stage.setMinHeight(Math.min(600, screen.getHeight()));
        stage.setWidth(Math.min(1920, screen.getWidth()));
        stage.setHeight(Math.min(1080, screen.getHeight()));
        stage.show();
        stage.setMaximized(true);
    }
}
