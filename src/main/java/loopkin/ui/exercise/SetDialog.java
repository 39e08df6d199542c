package loopkin.ui.exercise;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import loopkin.derivation.Derivation;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.Question;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.OwnedDialog;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** Turns the loop in focus into an exercise. */
public final class SetDialog extends OwnedDialog {
    private final Derivation derivation;
    private final TextField title = new TextField();
    private final TextArea instructions = new TextArea();
    private final Map<Question, CheckBox> asked = new EnumMap<>(Question.class);
    private final Map<Question, Spinner<Integer>> points = new EnumMap<>(Question.class);
    private final TextField chains;
    private final Label problem = Widgets.optional(Widgets.text("", "bad"));
    private final Words words;
    private final CheckBox practice;
    private final CheckBox bare;
    private final CheckBox varied;

    public SetDialog(Desk desk, Exercises exercises, Derivation derivation, String name, Window owner) {
        super(owner, desk.say("teach.set.title"));
        this.derivation = derivation;
        words = desk.words();
        title.setId("exercise-title");
        title.setText(name);
        instructions.setPrefRowCount(2);
        instructions.setPrefColumnCount(26);
        instructions.setWrapText(true);
        GridPane grid = Widgets.styled(new GridPane(), "form");
        grid.addRow(0, Widgets.labelFor(desk.say("teach.set.name"), title), title);
        grid.addRow(1, Widgets.labelFor(desk.say("teach.set.instructions"), instructions), instructions);
        for (Question question : Question.values()) {
            asked.put(question, new CheckBox(desk.words().sayOf("exercise.question", question)));
            points.put(question, new Spinner<>(1, Exercise.MOST_POINTS, Exercise.USUAL_POINTS));
        }
        chains = Widgets.field("exercise-chains", desk.say("teach.set.chains"));
        chains.setPrefColumnCount(20);
        problem.setId("exercise-problem");
        problem.setMaxWidth(480 * desk.appearance().scale());
        asked.forEach((question, box) -> {
            Spinner<Integer> worth = Objects.requireNonNull(points.get(question));
            box.setId("ask-" + Words.slug(question));
            box.setSelected(question.isClassic());
            worth.setEditable(true);
            worth.getEditor()
                    .setTextFormatter(new TextFormatter<>(
                            change -> change.getControlNewText().matches("\\d{0,4}") ? change : null));
            worth.setPrefWidth(80 * desk.appearance().scale());
            worth.setAccessibleText(desk.say("teach.set.points-of", box.getText()));
            worth.disableProperty().bind(box.selectedProperty().not());
            HBox row = Widgets.strip(worth, Widgets.word(desk.say("teach.set.points"), "muted"));
            if (question == Question.LEGALITY) {
                chains.disableProperty().bind(worth.disableProperty());
                row.getChildren().add(Widgets.growing(chains));
            }
            grid.addRow(grid.getRowCount(), box, row);
        });
        practice = Widgets.withId("practice", new CheckBox(desk.say("teach.set.practice")));
        bare = new CheckBox(desk.say("teach.set.bare"));
        bare.setSelected(true);
        varied = Widgets.withId("variants", new CheckBox(desk.say("marking.variants")));
        ButtonType add = new ButtonType(desk.say("marking.add"), ButtonBar.ButtonData.OTHER);
        ButtonType save = new ButtonType(desk.say("teach.set.save"), ButtonBar.ButtonData.OK_DONE);
        ButtonType sheet = new ButtonType(desk.say("teach.exercise.sheet"), ButtonBar.ButtonData.LEFT);
        ButtonType attempt = new ButtonType(desk.say("teach.set.try"), ButtonBar.ButtonData.LEFT);
        fill(new VBox(grid, practice, bare, varied, problem), sheet, attempt, add, cancelButton(desk.words()), save);
        setOnShown(event -> Platform.runLater(title::requestFocus));
        act(save, "save-exercise", exercise -> exercises.save(assignment(exercise)));
        act(add, "add-exercise", exercise -> exercises.addTo(exercise, varied.isSelected()));
        act(sheet, "print-exercise", exercise -> {
            exercises.print(
                    exercise.title(), List.of(exercise), desk.appearance().words());
            return false;
        });
        act(attempt, "try-exercise", exercise -> {
            Platform.runLater(() -> exercises.open(assignment(exercise)));
            return true;
        });
    }

    /** @param action returns whether the dialog is done with */
    private void act(ButtonType type, String id, Predicate<Exercise> action) {
        Node button = act(type, id, () -> {
            try {
                return action.test(exercise());
            } catch (ExerciseException unanswerable) {
                problem.setText(unanswerable.say(words));
                getDialogPane().getScene().getWindow().sizeToScene();
                return false;
            }
        });
        asked.values()
                .forEach(box -> box.selectedProperty()
                        .subscribe(
                                () -> button.setDisable(asked.values().stream().noneMatch(CheckBox::isSelected))));
    }

    private Assignment assignment(Exercise exercise) {
        return new Assignment(exercise.title(), List.of(exercise), varied.isSelected());
    }

    private Exercise exercise() throws ExerciseException {
        Map<Question, Integer> chosen = new EnumMap<>(Question.class);
        points.forEach((question, worth) -> {
            if (Objects.requireNonNull(asked.get(question)).isSelected()) {
                chosen.put(question, Objects.requireNonNullElse(worth.getValue(), 1));
            }
        });
        Exercise exercise = Exercise.of(
                        title.getText().strip(), instructions.getText().strip(), derivation, chosen)
                .forPractice(practice.isSelected())
                .posing(new Exercise.Tasks(
                        Stream.of(chains.getText().split("\\|"))
                                .filter(chain -> !chain.isBlank())
                                .toList(),
                        0));
        return bare.isSelected() ? exercise.withoutComments() : exercise;
    }
}
