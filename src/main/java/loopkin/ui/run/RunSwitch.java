package loopkin.ui.run;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import loopkin.ir.Lazy;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Segments;

/** The two things that the Run view plays, of which one is shown. */
public final class RunSwitch extends StackPane {
    public RunSwitch(Desk desk, RunViewModel model) {
        Supplier<Node> array = new Lazy<>(() -> new RunView(desk, model));
        Supplier<Node> threads = new Lazy<>(() -> new TwoThreadsView(desk, model));
        desk.watch(model.onThreads, chosen -> getChildren().setAll((chosen ? threads : array).get()));
    }

    /** The buttons that choose, for the controls of either. */
    static Segments buttons(Desk desk, RunViewModel model, String id) {
        Segments buttons = new Segments(id, desk.say("threads.run.array"), desk.say("threads.run.threads"));
        buttons.onChange(() -> model.onThreads.set(buttons.chosen() == 1));
        desk.watch(model.onThreads, chosen -> buttons.choose(chosen ? 1 : 0));
        return buttons;
    }
}
