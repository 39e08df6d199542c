package loopkin.ui.program;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.lesson.wording.MethodWords;
import loopkin.method.rewrite.Stage;
import loopkin.program.emit.Listing;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Listings;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The parallel program, at any stage. */
public final class ProgramView extends VBox {
    private final Desk desk;
    private final Rows rows;
    private final VBox remarks = Widgets.styled(new VBox(), "remarks");
    private String text = "";

    public ProgramView(Desk desk) {
        this.desk = desk;
        rows = new Rows(desk);
        rows.setId("program");
        Button copy = Widgets.iconButton(Feather.COPY, desk.say("ui.program.copy"), () -> {
            Widgets.copy(text + "\n");
            desk.attention().tell(words -> words.say("ui.program.copied"));
        });
        getStyleClass().add("pane");
        getChildren()
                .addAll(
                        Widgets.heading(desk.say("ui.program.title"), copy),
                        Widgets.styled(new VBox(stages()), "controls"),
                        desk.dimmedWhenBroken(Widgets.scrolling(new VBox(rows, remarks))));
        desk.watch(desk.session().derivation(), derivation -> show());
        desk.watch(desk.attention().stage(), stage -> show());
    }

    private HBox stages() {
        MethodWords method = new MethodWords(desk.words());
        ObjectProperty<Stage> stage = desk.attention().stage();
        List<Stage> all = List.of(Stage.values());
        ChoiceBox<Stage> choice = Widgets.growing(Widgets.choice(
                desk.say("ui.program.stages"),
                all,
                each -> desk.say("ui.program.stage", each.ordinal() + 1, all.size(), method.of(each))));
        choice.setId("stage");
        Button back = Widgets.iconButton(
                Feather.CHEVRON_LEFT,
                desk.say("ui.program.earlier"),
                () -> stage.set(all.get(stage.get().ordinal() - 1)));
        Button on = Widgets.iconButton(
                Feather.CHEVRON_RIGHT,
                desk.say("ui.program.later"),
                () -> stage.set(all.get(stage.get().ordinal() + 1)));
        desk.watch(stage, now -> {
            choice.setValue(now);
            back.setDisable(now.ordinal() == 0);
            on.setDisable(now.ordinal() == all.size() - 1);
        });
        choice.valueProperty().subscribe(stage::set);
        return Widgets.styled(Widgets.strip(choice, back, on), "tight");
    }

    private void show() {
        rows.clear();
        remarks.getChildren().clear();
        text = "";
        desk.session().derivation().getValue().ifPresent(derivation -> {
            ProgramViewModel model =
                    new ProgramViewModel(derivation, desk.attention().stage().get(), desk.words());
            Listing listing = model.listing();
            text = listing.text();
            Listings.fill(rows, listing, desk);
            model.caveat().ifPresent(caveat -> remarks.getChildren().add(Widgets.text(caveat, "costly")));
            model.steps().forEach(step -> remarks.getChildren().add(Widgets.text(step)));
            if (model.isForecast()) {
                remarks.getChildren().add(Widgets.text(desk.say("ui.program.forecast"), "muted"));
            }
        });
    }
}
