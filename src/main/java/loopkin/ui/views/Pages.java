package loopkin.ui.views;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;

/** The chosen one of some pages. Each is built when it is first seen, which spares every start those that nobody opens. */
public final class Pages<P extends Page> extends StackPane {
    private final Desk desk;
    private final PageChoice<P> choice;
    private final Map<P, Region> built = new HashMap<>();
    private final BiFunction<P, ObservableValue<Boolean>, Region> builder;
    private final ObjectProperty<Optional<P>> seen = new SimpleObjectProperty<>(Optional.empty());

    public Pages(Desk desk, PageChoice<P> choice, BiFunction<P, ObservableValue<Boolean>, Region> builder) {
        this.desk = desk;
        this.choice = choice;
        this.builder = builder;
        desk.watch(choice.chosen(), page -> show());
        desk.watch(visibleProperty(), visible -> show());
    }

    public Region page(P page) {
        return built.computeIfAbsent(page, unused -> {
            Region content = builder.apply(page, seen.map(now -> now.equals(Optional.of(page))));
            content.setMinSize(0, 0);
            return content;
        });
    }

    private void show() {
        seen.set(Optional.of(choice.chosen().getValue()).filter(page -> isVisible()));
        if (getScene() != null
                && seen.get().filter(page -> !built.containsKey(page)).isPresent()) {
            // Building a page and styling it are each enough for a frame.
            seen.get().ifPresent(this::page);
            desk.inTurn(this::show);
            return;
        }
        // A hidden page would still be styled and laid out whenever it changes.
        List<Region> shown = seen.get().map(this::page).stream().toList();
        if (!shown.equals(getChildren())) {
            getChildren().setAll(shown);
        }
    }

    /** A tab for each page that is offered. */
    public HBox tabs(Runnable pressed) {
        HBox tabs = Widgets.styled(new HBox(), "page-tabs");
        tabs.setMinWidth(0);
        Map<P, ToggleButton> buttons = new HashMap<>();
        Runnable follow = () -> {
            List<ToggleButton> wanted = choice.offered().getValue().stream()
                    .map(page -> buttons.computeIfAbsent(page, unused -> tab(page, pressed)))
                    .toList();
            buttons.forEach((page, button) -> {
                button.setText(page.title(desk.session().derivation().getValue(), desk.words()));
                button.setSelected(seen.get().equals(Optional.of(page)));
            });
            if (!wanted.equals(tabs.getChildren())) {
                tabs.getChildren().setAll(wanted);
            }
        };
        Stream.of(choice.offered(), seen, desk.session().derivation())
                .forEach(value -> desk.watch(value, unused -> follow.run()));
        return tabs;
    }

    private ToggleButton tab(P page, Runnable pressed) {
        ToggleButton tab = Widgets.styled(new ToggleButton(), "page-tab");
        tab.setId("tab-" + page.id());
        tab.setOnAction(event -> {
            choice.choose(page);
            pressed.run();
            tab.setSelected(true);
        });
        return tab;
    }
}
