package loopkin.ui.parts;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import javafx.animation.PauseTransition;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.Pane;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import loopkin.wording.Words;

/** A dialog over the middle of its owner, whose style sheets it shares. */
public class OwnedDialog extends Dialog<ButtonType> {
    public OwnedDialog(Window owner, String title) {
        initOwner(owner);
        setTitle(title);
        Runnable putBack = WindowPlace.keptMaximized(owner);
        addEventHandler(javafx.scene.control.DialogEvent.DIALOG_HIDDEN, event -> putBack.run());
        // Some window managers under X ignore the place that a window asks for before it is shown.
        addEventHandler(javafx.scene.control.DialogEvent.DIALOG_SHOWN, event -> {
            PauseTransition mapped = new PauseTransition(Duration.millis(60));
            mapped.setOnFinished(done -> {
                setX(Math.floor(owner.getX()
                                + (owner.getWidth() - getDialogPane().prefWidth(-1)) / 2)
                        + 1);
                setY(Math.floor(owner.getY()
                        + Math.max(0, owner.getHeight() - getDialogPane().prefHeight(-1)) / 3));
            });
            mapped.play();
        });
    }

    /** For a dialog that is shown a frame after the press, by when a second press may have opened its twin. */
    public final void showUnlessCovered() {
        if (Window.getWindows().stream()
                .noneMatch(other -> other instanceof Stage stage
                        && Objects.equals(stage.getOwner(), getOwner())
                        && stage.getModality() != Modality.NONE)) {
            show();
        }
    }

    public final void fill(Pane content, ButtonType... buttons) {
        getDialogPane().setContent(Widgets.styled(content, "sheet"));
        getDialogPane().getButtonTypes().setAll(buttons);
    }

    /** The button closes the dialog only where the action returns true. */
    protected final Node act(ButtonType type, String id, BooleanSupplier action) {
        Node button = Widgets.withId(id, getDialogPane().lookupButton(type));
        ButtonBar.setButtonUniformSize(button, false);
        button.addEventFilter(ActionEvent.ACTION, event -> {
            if (!action.getAsBoolean()) {
                event.consume();
            }
        });
        return button;
    }

    public static ButtonType closeButton(Words words) {
        return new ButtonType(words.say("ui.dialog.close"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }

    public static ButtonType cancelButton(Words words) {
        return new ButtonType(words.say("ui.dialog.cancel"), ButtonBar.ButtonData.CANCEL_CLOSE);
    }
}
