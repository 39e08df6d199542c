package loopkin.ui.guide;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import loopkin.lesson.guide.Guide;
import loopkin.lesson.guide.Stop;
import loopkin.lesson.wording.Words;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;

/** The steps of the method, in a row. Pressing one opens the guide there. */
public final class Stepper extends HBox {
    private final Desk desk;
    private final GuideViewModel model;
    private final Map<Stop.Phase, Button> buttons = new LinkedHashMap<>();
    private final boolean compact;

    /** @param compact whether to name only the current step, even where there is room for all */
    public Stepper(Desk desk, GuideViewModel model, boolean compact) {
        this.desk = desk;
        this.model = model;
        this.compact = compact;
        setId("stepper");
        getStyleClass().addAll("strip", "tight");
        setMinWidth(compact ? USE_PREF_SIZE : 0);
        desk.watch(desk.session().work().map(work -> model.guide().map(Guide::stops)), stops -> show());
        desk.watch(model.stop(), stop -> show());
        // Later, since a scene tells of itself before its root has the styles that measuring needs.
        desk.watch(sceneProperty().flatMap(Scene::widthProperty), width -> Platform.runLater(this::show));
    }

    private void show() {
        Optional<Guide> guide = model.guide();
        List<Stop.Phase> phases = guide.map(Guide::phases).orElse(List.copyOf(buttons.keySet()));
        setDisable(guide.isEmpty());
        if (!phases.equals(List.copyOf(buttons.keySet()))) {
            buttons.clear();
            phases.forEach(phase -> buttons.put(phase, button(phase, buttons.size() + 1)));
            getChildren().setAll(buttons.values());
        }
        Optional<Stop.Phase> now = model.stop().getValue().map(Stop::phase);
        // In a nest the steps come round more than once, and not always in their own order.
        List<Stop> stops = guide.map(Guide::stops).orElse(List.of());
        List<Stop.Phase> passed = stops.stream()
                .limit(Math.max(0, model.stop().getValue().map(stops::indexOf).orElse(0)))
                .map(Stop::phase)
                .toList();
        buttons.forEach((phase, button) -> {
            int place = now.equals(Optional.of(phase)) ? 0 : passed.contains(phase) ? -1 : 1;
            button.getStyleClass()
                    .setAll("button", "quiet", "phase", place == 0 ? "current" : place < 0 ? "done" : "ahead");
            button.setText(desk.words().sayOf("teach.phase", phase));
        });
        if (compact || isCramped()) {
            buttons.forEach((phase, button) -> button.setText(now.equals(Optional.of(phase)) ? button.getText() : ""));
        }
    }

    private boolean isCramped() {
        if (getScene() == null) {
            return false;
        }
        getScene().getRoot().applyCss();
        return getParent().prefWidth(-1) > getScene().getWidth();
    }

    private Button button(Stop.Phase phase, int number) {
        String name = desk.words().sayOf("teach.phase", phase);
        Button button = new Button(name, Widgets.word(Integer.toString(number), "badge"));
        button.setId("phase-" + Words.slug(phase));
        button.setAccessibleText(name);
        button.setTooltip(new Tooltip(name));
        button.setMinWidth(USE_PREF_SIZE);
        button.setFocusTraversable(false);
        button.setOnAction(event -> model.goTo(phase));
        return button;
    }
}
