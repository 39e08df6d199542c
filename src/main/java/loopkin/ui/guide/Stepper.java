package loopkin.ui.guide;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import loopkin.teaching.guide.Stop;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** The steps of the method by name, in a row that wraps rather than lose one. Pressing one takes the guide there. */
public final class Stepper extends FlowPane {
    private final GuideViewModel model;
    private final Map<Stop.Phase, Button> buttons = new EnumMap<>(Stop.Phase.class);

    public Stepper(Desk desk, GuideViewModel model) {
        this.model = model;
        setId("stepper");
        getStyleClass().add("stepper");
        for (Stop.Phase phase : Stop.Phase.values()) {
            Button button = new Button(desk.words().sayOf("teach.phase", phase), Widgets.word("", "badge"));
            button.setId("phase-" + Words.slug(phase));
            button.setFocusTraversable(false);
            button.setOnAction(event -> model.goTo(phase));
            buttons.put(phase, button);
        }
        desk.watch(desk.session().work(), work -> show());
        desk.watch(model.stop(), stop -> show());
    }

    private void show() {
        Optional<Stop> now = model.stop().getValue();
        now.flatMap(unused -> model.guide()).ifPresent(guide -> {
            // In a nest the steps come round more than once, and not always in their own order.
            List<Stop.Phase> passed = guide.stops().stream()
                    .limit(Math.max(0, guide.stops().indexOf(now.get())))
                    .map(Stop::phase)
                    .toList();
            List<Button> row = new ArrayList<>();
            for (Stop.Phase phase : guide.phases()) {
                Button button = Objects.requireNonNull(buttons.get(phase));
                row.add(button);
                String state = now.get().phase() == phase ? "current" : passed.contains(phase) ? "done" : "ahead";
                button.getStyleClass().setAll("button", "quiet", "phase", state);
                ((Label) button.getGraphic()).setText(Integer.toString(row.size()));
            }
            if (!row.equals(getChildren())) {
                getChildren().setAll(row);
            }
        });
        Widgets.reveal(this, now.isPresent());
    }
}
