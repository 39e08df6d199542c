package loopkin.ui.canvas;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The zoom buttons of a drawing. */
public final class ZoomBar extends HBox {
    public static final double STEP = 1.25;

    public ZoomBar(Desk desk, Camera camera) {
        Label percent = Widgets.word("", "muted", "percent");
        percent.textProperty()
                .bind(camera.zoom()
                        .map(zoom -> Math.round(100
                                        * zoom.doubleValue()
                                        / desk.appearance().scale()) + "%"));
        getStyleClass().addAll("strip", "tight");
        getChildren()
                .addAll(
                        Widgets.iconButton(Feather.ZOOM_OUT, desk.say("ui.zoom.out"), () -> camera.zoomBy(1 / STEP)),
                        percent,
                        Widgets.iconButton(Feather.ZOOM_IN, desk.say("ui.zoom.in"), () -> camera.zoomBy(STEP)),
                        Widgets.iconButton(Feather.MAXIMIZE, desk.say("ui.zoom.fit"), camera::fit));
    }
}
