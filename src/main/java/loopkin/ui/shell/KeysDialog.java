package loopkin.ui.shell;

import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;

/** The list of what the mouse and the keys do in the hierarchy. */
final class KeysDialog extends Dialog<ButtonType> {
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
        GridPane grid = Widgets.styled(new GridPane(), "form", "sheet");
        for (Gesture gesture : Gesture.values()) {
            grid.addRow(
                    gesture.ordinal(),
                    Widgets.word(desk.words().sayOf("ui.keys.do", gesture), "title"),
                    Widgets.word(desk.words().sayOf("ui.keys.to", gesture)));
        }
        initOwner(owner);
        setTitle(desk.say("ui.keys.title"));
        getDialogPane().setContent(grid);
        getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(desk.say("ui.dialog.close"), ButtonBar.ButtonData.CANCEL_CLOSE));
    }
}
