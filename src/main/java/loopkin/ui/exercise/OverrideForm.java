package loopkin.ui.exercise;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.marking.Marked;
import loopkin.teaching.marking.Overrides;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;

/** Sets one mark of the selected answer, or gives it back to Loopkin. */
final class OverrideForm extends HBox {
    interface Change {
        void set(Assignment.Item item, Optional<Overrides.Entry> entry);
    }

    private final ChoiceBox<Assignment.Item> question;
    private final TextField points = new TextField();
    private final TextField comment;
    private final Button unset;
    private Optional<GradeViewModel> model = Optional.empty();
    private Optional<Marked> row = Optional.empty();

    OverrideForm(Desk desk, Change change, Consumer<String> complaint) {
        question = Widgets.choice(
                desk.say("marking.question"),
                List.of(),
                item -> model.map(now -> now.automatic().assignment().name(item, desk.words()))
                        .orElse(""));
        question.setId("override-question");
        points.setId("override-points");
        points.setPrefColumnCount(4);
        points.setAccessibleText(desk.say("marking.points"));
        comment = Widgets.growing(Widgets.field("override-comment", desk.say("marking.comment")));
        Button set = Widgets.button("override", desk.say("marking.set"), () -> {
            Assignment.Item item = question.getValue();
            Optional<Overrides.Entry> entry = GradeViewModel.entry(points.getText(), comment.getText(), item);
            if (entry.isPresent()) {
                change.set(item, entry);
            } else {
                complaint.accept(desk.say("marking.bad-points", item.points()));
            }
        });
        unset = Widgets.button(
                "override-unset", desk.say("marking.unset"), () -> change.set(question.getValue(), Optional.empty()));
        // Enter would otherwise reach the dialog's default button, and mark the class again.
        List.of(points, comment)
                .forEach(field -> field.setOnAction(event -> {
                    event.consume();
                    set.fire();
                }));

        question.valueProperty().subscribe(this::fill);
        getStyleClass().add("strip");
        getChildren().addAll(question, points, comment, set, unset);
        setDisable(true);
    }

    void show(Optional<GradeViewModel> marked, Optional<Marked> selected) {
        model = marked;
        row = selected;
        List<Assignment.Item> items =
                marked.map(now -> now.automatic().assignment().items()).orElse(List.of());
        if (!items.equals(question.getItems())) {
            question.getItems().setAll(items);
            question.getSelectionModel().selectFirst();
        }
        setDisable(selected.isEmpty());
        fill();
    }

    private void fill() {
        Optional<Assignment.Item> item = Optional.ofNullable(question.getValue());
        Optional<Overrides.Entry> entry = model.flatMap(now ->
                row.flatMap(selected -> item.flatMap(asked -> now.overrides().of(selected, asked))));
        points.setText(row.flatMap(selected -> item.map(selected::points)).orElse(""));
        comment.setText(entry.map(Overrides.Entry::comment).orElse(""));
        unset.setDisable(entry.isEmpty());
    }
}
