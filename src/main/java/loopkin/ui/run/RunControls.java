package loopkin.ui.run;

import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.Property;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.Variant;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.teaching.exercise.Mark;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Mode;
import loopkin.ui.parts.Player;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Formulas;

/** What to run, and the buttons that step through it. */
final class RunControls extends FlowPane {
    private static final int LONG_ORDER = 40;

    private final Desk desk;
    private final RunViewModel model;
    private boolean following;

    RunControls(Desk desk, RunViewModel model) {
        this.desk = desk;
        this.model = model;
        getStyleClass().add("run-controls");
        getChildren().addAll(RunSwitch.buttons(desk, model, "run-kind"), player(), values(), variants());
        if (desk.mode() != Mode.PRESENT) {
            CheckBox book = new CheckBox(desk.say("teach.run.book"));
            book.setId("book-numbering");
            Widgets.tip(book, desk.say("teach.run.book-help"));
            book.setOnAction(event -> model.bookNumbering.set(book.isSelected()));
            desk.watch(model.bookNumbering, book::setSelected);
            desk.watch(
                    desk.piece(),
                    piece -> Widgets.reveal(
                            book,
                            piece.filter(focus -> Stmts.has(focus.body().loop().body(), Stmt.If.class))
                                    .isPresent()));
            getChildren().add(book);
        }
    }

    private HBox player() {
        Runnable toggle = () -> model.playing.set(!model.playing.get());
        Player player = new Player(desk, "run", model.playing, toggle, model::step, steps -> model.jump(steps, false));
        ChoiceBox<Double> speed = Widgets.choice(
                desk.say("teach.run.speed"), List.of(0.5, 1.0, 2.0, 4.0, 8.0), times -> Mark.text(times) + "×");
        speed.setValue(model.speed.get());
        speed.valueProperty().subscribe(model.speed::set);
        Widgets.reveal(speed, desk.mode() != Mode.PRESENT);
        player.getChildren().add(speed);
        return Widgets.styled(player, "tight");
    }

    private HBox values() {
        HBox segments = Widgets.styled(new HBox(), "segments", "roomy");
        for (boolean symbols : List.of(true, false)) {
            ToggleButton button = new ToggleButton(desk.say(symbols ? "teach.run.symbols" : "teach.run.numbers"));
            button.setId(symbols ? "on-symbols" : "on-numbers");
            button.setOnAction(event -> {
                button.setSelected(true);
                model.chooseValues(symbols);
            });
            desk.watch(model.onSymbols, now -> button.setSelected(now == symbols));
            segments.getChildren().add(button);
        }
        ComboBox<Integer> outcomes = Widgets.longChoice(desk.say("check.table.outcomes"), 1, this::outcome);
        outcomes.setId("outcomes");
        outcomes.setMaxWidth(170 * desk.appearance().scale());
        outcomes.valueProperty().subscribe(row -> {
            if (row != null && !following) {
                model.jump(Integer.MAX_VALUE, false);
                model.outcome.set(row);
            }
        });
        desk.watch(model.shown, shown -> {
            int rows = shown.map(now -> now.table().run().pairs().size()).orElse(0);
            follow(
                    outcomes.getItems(),
                    outcomes.valueProperty(),
                    IntStream.range(0, rows).boxed().toList(),
                    model.outcome.get());
            Widgets.reveal(outcomes, rows > 1);
        });
        desk.watch(model.outcome, row -> outcomes.setValue(row.intValue()));
        return Widgets.strip(segments, outcomes);
    }

    private String outcome(int row) {
        return model.shown
                .get()
                .map(now -> now.table().run().outcomes().rows())
                .filter(rows -> row < rows.size())
                .map(rows -> RunTable.outcomes(rows.get(row)))
                .orElse("");
    }

    private HBox variants() {
        ChoiceBox<Variant> choice = Widgets.choice(desk.say("teach.run.what-if"), List.of(), this::name);
        choice.setId("variant");
        choice.valueProperty().subscribe(variant -> {
            if (variant != null && !following) {
                Platform.runLater(() -> model.tryAnyway(variant));
            }
        });
        desk.watch(
                model.shown,
                shown -> follow(choice.getItems(), choice.valueProperty(), model.variants(), model.variant.get()));
        TextField order = Widgets.field("any-order", desk.say("teach.run.any-order"));
        order.setPrefColumnCount(9);
        order.setOnAction(event -> model.tryOrder(order.getText(), desk.words())
                .ifPresent(why -> desk.attention().tell(words -> why)));
        Widgets.reveal(order, desk.mode() != Mode.PRESENT);
        return Widgets.strip(choice, order);
    }

    private String name(Variant variant) {
        String plain = variant.equals(Variant.DERIVED) ? "teach.run.variant-derived" : "teach.run.variant-bare";
        return variant.order()
                .map(order -> desk.say("teach.run.variant-order", Formulas.shortened(model.written(order), LONG_ORDER)))
                .orElse(desk.say(plain));
    }

    private <T> void follow(ObservableList<T> offered, Property<T> chosen, List<T> items, T value) {
        following = true;
        chosen.setValue(null);
        offered.setAll(items);
        chosen.setValue(value);
        following = false;
    }
}
