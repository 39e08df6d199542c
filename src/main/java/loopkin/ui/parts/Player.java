package loopkin.ui.parts;

import java.util.function.IntConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The buttons that play a run, and step through it. All but the one that plays also pause. */
public final class Player extends HBox {
    private final Button play;

    /** @param jump takes the number of steps made, which at the end is more than any run has */
    public Player(Desk desk, String id, BooleanProperty playing, Runnable toggle, IntConsumer step, IntConsumer jump) {
        play = Widgets.withId(id + "-play", Widgets.iconButton(Feather.PLAY, desk.say("teach.run.play"), toggle));
        desk.watch(playing, now -> play.setGraphic(new FontIcon(now ? Feather.PAUSE : Feather.PLAY)));
        getStyleClass().add("strip");
        add(id + "-start", Feather.SKIP_BACK, desk.say("teach.run.start"), playing, () -> jump.accept(0));
        add(id + "-back", Feather.CHEVRON_LEFT, desk.say("teach.run.back"), playing, () -> step.accept(-1));
        getChildren().add(play);
        add(id + "-forward", Feather.CHEVRON_RIGHT, desk.say("teach.run.forward"), playing, () -> step.accept(1));
        add(
                id + "-end",
                Feather.SKIP_FORWARD,
                desk.say("teach.run.end"),
                playing,
                () -> jump.accept(Integer.MAX_VALUE));
    }

    private void add(String id, Feather icon, String name, BooleanProperty playing, Runnable action) {
        getChildren().add(Widgets.withId(id, Widgets.iconButton(icon, name, () -> {
            playing.set(false);
            action.run();
        })));
    }

    public Button play() {
        return play;
    }
}
