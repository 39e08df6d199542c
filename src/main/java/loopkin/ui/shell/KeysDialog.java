package loopkin.ui.shell;

import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Sheet;
import loopkin.ui.parts.Widgets;

/** The list of what the mouse and the keys do in the hierarchy. */
final class KeysDialog extends Sheet {
    private enum Gesture {
        DRAG,
        STATEMENT,
        DESCENDANTS,
        SELECT,
        PAIR,
        ZOOM,
        ARROWS,
        SPACE,
        HELD,
        OTHER_KEYS
    }

    KeysDialog(Desk desk, Window owner) {
        super(owner, desk.say("ui.keys.title"));
        GridPane grid = Widgets.styled(new GridPane(), "form");
        for (Gesture gesture : Gesture.values()) {
            grid.addRow(
                    gesture.ordinal(),
                    Widgets.word(desk.words().sayOf("ui.keys.do", gesture), "title"),
                    Widgets.word(desk.words().sayOf("ui.keys.to", gesture)));
        }

        fill(grid, closeButton(desk.words()));
    }
}
