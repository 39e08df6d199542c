package loopkin.ui;

import java.nio.file.Path;
import java.util.Optional;
import loopkin.lesson.wording.Words;

/** Opens the window. */
public final class Launcher {
    private Launcher() {}

    public static void open(Optional<Path> file, Words words) {
        javafx.application.Platform.startup(() -> new javafx.stage.Stage().show());
    }
}
