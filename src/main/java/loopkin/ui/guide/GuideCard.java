package loopkin.ui.guide;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ScrollPane.ScrollBarPolicy;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.teaching.guide.Explanation;
import loopkin.teaching.guide.GuideWords;
import loopkin.teaching.guide.Stop;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Formulas;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The steps, and what the guide says at its stop. It takes no room while the guide is closed. */
public final class GuideCard extends VBox {
    /** Characters. A label is laid out whole, and nobody reads more on a card. */
    private static final int MOST_SHOWN = 3_000;

    private final Desk desk;
    private final GuideViewModel model;
    private final Label title = Widgets.text("", "title");
    private final Label text = Widgets.growing(Widgets.text(""));
    private final Label code = Widgets.optional(Widgets.word("", "code"));
    private final Button next;
    private final List<Node> parts;

    public GuideCard(Desk desk, GuideViewModel model) {
        this.desk = desk;
        this.model = model;
        title.setId("guide-title");
        text.setId("guide-text");
        title.setMinWidth(USE_PREF_SIZE);
        title.setMaxWidth(240 * desk.appearance().scale());
        Button back = Widgets.iconButton(Feather.CHEVRON_LEFT, desk.say("teach.guide.back"), model::back);
        next = Widgets.styled(
                Widgets.button("guide-forward", desk.say("teach.guide.forward"), model::forward), "primary");
        next.setGraphic(new FontIcon(Feather.CHEVRON_RIGHT));
        next.setMinWidth(USE_PREF_SIZE);
        back.setId("guide-back");

        ScrollPane listing = new ScrollPane(code);
        listing.setMaxHeight(110 * desk.appearance().scale());
        listing.setMinWidth(USE_PREF_SIZE);
        double widest = 600 * desk.appearance().scale();
        code.widthProperty().subscribe(width -> {
            // At 0 it would ask for the whole of a long line, and the window would be laid out that wide for a frame.
            listing.setPrefViewportWidth(Math.max(1, Math.min(width.doubleValue(), widest)));
            // A bar that comes only as needed gets no room of its own, and covers the last line.
            listing.setHbarPolicy(width.doubleValue() > widest ? ScrollBarPolicy.ALWAYS : ScrollBarPolicy.NEVER);
        });
        code.visibleProperty().subscribe(shown -> Widgets.reveal(listing, shown));
        getStyleClass().add("guide");
        Button close = Widgets.iconButton(Feather.X, desk.say("teach.guide.close"), model::close);
        HBox steps = Widgets.strip(Widgets.growing(new Stepper(desk, model)), back, next, close);
        HBox explanation = Widgets.styled(new HBox(title, text, listing), "explanation");
        parts = List.of(Widgets.styled(steps, "tight"), explanation);
        desk.watch(desk.session().work(), work -> show());
        desk.watch(model.stop(), stop -> show());
    }

    private void show() {
        Optional<Stop> stop = model.stop().getValue();
        model.guideAtStop().ifPresent(guide -> {
            Explanation said = new GuideWords(guide, desk.words()).of(stop.orElseThrow());
            title.setText(said.title());
            text.setText(Formulas.shortened(Formulas.withShortNames(said.text()), MOST_SHOWN));
            code.setText(Formulas.shortened(Formulas.withShortNames(said.code()), MOST_SHOWN));
            next.setDisable(!model.canGoForward());
        });
        // Hidden parts are styled too, so they join the scene only when they are first needed.
        if (stop.isPresent() && getChildren().isEmpty()) {
            getChildren().addAll(parts);
        }
        Widgets.reveal(this, stop.isPresent());
    }
}
