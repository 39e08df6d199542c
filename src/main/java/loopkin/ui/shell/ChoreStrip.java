package loopkin.ui.shell;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.ui.session.Chores;

/** Shows that long work is going on, with a button to stop it. Nothing in it moves: each frame would take time from that work. */
final class ChoreStrip extends HBox {
    /** Work that ends sooner would only make the strip flicker. */
    private static final Duration NOTICEABLE = Duration.millis(400);

    private final Desk desk;
    private final Label name = Widgets.word("", "muted");
    private final Button toggle = Widgets.styled(new Button(), "quiet");
    private final PauseTransition delay = new PauseTransition(NOTICEABLE);

    ChoreStrip(Desk desk) {
        this.desk = desk;
        setId("chore");
        getStyleClass().add("strip");
        setMinWidth(USE_PREF_SIZE);
        toggle.setId("chore-toggle");
        toggle.setStyle("-fx-padding: 0 0.6em");
        getChildren().addAll(name, toggle);
        Widgets.reveal(this, false);
        delay.setOnFinished(event -> show(desk.session().chores().latest().getValue()));
        desk.watch(desk.session().chores().latest(), progress -> {
            delay.stop();
            if (isVisible()) {
                show(progress);
            } else if (progress.isPresent()) {
                delay.playFromStart();
            }
        });
        desk.onClose(delay::stop);
    }

    private void show(Optional<Chores.Progress> progress) {
        boolean running = progress.filter(now -> !now.stopped()).isPresent();
        Widgets.reveal(this, progress.isPresent());
        progress.ifPresent(now -> {
            String what = now.name().apply(desk.words());
            name.setText(running ? what : desk.say("chore.stopped", what));
            toggle.setText(desk.say(running ? "ui.dialog.cancel" : "chore.resume"));
            toggle.setOnAction(event -> now.toggle().run());
        });
    }
}
