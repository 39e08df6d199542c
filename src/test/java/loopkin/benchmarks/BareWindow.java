package loopkin.benchmarks;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The yardstick for starting: one label, in a window of the size that Loopkin takes. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Label label = new Label("A bare window");
            label.setAlignment(javafx.geometry.Pos.TOP_LEFT);
            javafx.geometry.Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            Stage stage = new Stage();
            stage.setScene(new Scene(label, screen.getWidth(), screen.getHeight()));
            stage.setX(0);
            stage.setY(0);
            stage.show();
        });
    }
}
