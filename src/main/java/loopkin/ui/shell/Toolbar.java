package loopkin.ui.shell;

import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The commands that a derivation needs most, and the choice of the piece in focus. */
final class Toolbar extends HBox {
    Toolbar(Desk desk, Commands commands) {
        Button solve = commands.solve.button(desk, Feather.PLAY);
        solve.getStyleClass().setAll("button", "primary");
        getStyleClass().addAll("strip", "toolbar");
        getChildren()
                .addAll(
                        commands.open.iconButton(desk, Feather.FOLDER),
                        commands.save.iconButton(desk, Feather.SAVE),
                        new Separator(Orientation.VERTICAL),
                        commands.undo.iconButton(desk, Feather.CORNER_UP_LEFT),
                        commands.redo.iconButton(desk, Feather.CORNER_UP_RIGHT),
                        new Separator(Orientation.VERTICAL),
                        solve,
                        commands.reset.button(desk, Feather.ROTATE_CCW),
                        commands.export.button(desk, Feather.SHARE),
                        Widgets.spring(),
                        new FocusControl(desk));
    }
}
