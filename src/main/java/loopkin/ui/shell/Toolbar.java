package loopkin.ui.shell;

import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import loopkin.ui.guide.GuideViewModel;
import loopkin.ui.guide.Stepper;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The commands that a derivation needs most, and the steps of the method. */
final class Toolbar extends HBox {
    Toolbar(Desk desk, Commands commands, TeachCommands teach, GuideViewModel guide) {
        Button next = teach.nextMove.button(desk, Feather.CHEVRON_RIGHT);
        next.getStyleClass().setAll("button", "primary");
        getStyleClass().addAll("strip", "toolbar");
        getChildren()
                .addAll(
                        commands.open.iconButton(desk, Feather.FOLDER),
                        commands.save.iconButton(desk, Feather.SAVE),
                        new Separator(Orientation.VERTICAL),
                        commands.undo.iconButton(desk, Feather.CORNER_UP_LEFT),
                        commands.redo.iconButton(desk, Feather.CORNER_UP_RIGHT),
                        new Separator(Orientation.VERTICAL),
                        teach.hint.button(desk, Feather.COMPASS),
                        next,
                        commands.solve.button(desk, Feather.PLAY),
                        commands.reset.button(desk, Feather.ROTATE_CCW),
                        new Separator(Orientation.VERTICAL),
                        commands.export.iconButton(desk, Feather.SHARE),
                        teach.present.button(desk, Feather.MONITOR),
                        Widgets.spring(),
                        new Stepper(desk, guide, false));
    }
}
