package loopkin.ui.exercise;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javafx.beans.property.StringProperty;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.Mark;
import loopkin.teaching.exercise.Question;
import loopkin.teaching.exercise.TypedAnswers;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.LongColumn;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Formulas;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** The questions, the student's answers and, in practice, their marks. */
public final class AnswerView extends VBox {
    private static final int PICKS_IN_A_FRAME = 25;
    private static final double ECHO_HEIGHT = 40;

    private final Desk desk;
    private final Sitting sitting;
    private final ScrollPane scroll;

    public AnswerView(Desk desk, Sitting sitting) {
        this.desk = desk;
        this.sitting = sitting;
        Exercise exercise = sitting.exercise;
        TextField name = student("student-name", "teach.exercise.name", sitting.homework().name);
        TextField id = student("student-id", "teach.exercise.id", sitting.homework().id);
        // The loops follow from the ID, so it must stay.
        id.setEditable(!sitting.homework().assignment.varied());
        VBox form = new VBox(
                Widgets.text(exercise.title(), "exercise-title"),
                Widgets.optional(Widgets.text(exercise.instructions())),
                Widgets.strip(name, id));
        form.getStyleClass().add("answers");
        scroll = Widgets.scrolling(form);
        List<Question> asked = List.copyOf(exercise.points().keySet());
        desk.inTurns(asked, 2, question -> form.getChildren().add(question(question, asked.indexOf(question) + 1)));
        Label total = fading(Widgets.withId("total", Widgets.word("", "pill")));
        getChildren().addAll(Widgets.heading(desk.say("teach.exercise.answers"), total), scroll);
        desk.watch(sitting.marks, marks -> {
            double earned = exercise.earned(marks);
            total.setText(marks.isEmpty() ? "" : Mark.text(earned) + " / " + exercise.total());
            total.getStyleClass().setAll("label", "pill", shade(earned / exercise.total()));
        });
    }

    private TextField student(String id, String key, StringProperty text) {
        return bound(Widgets.growing(Widgets.field(id, desk.say(key))), text);
    }

    private Label fading(Label mark) {
        desk.watch(sitting.stale, stale -> mark.setOpacity(stale ? 0.55 : 1));
        return Widgets.optional(mark);
    }

    private static String shade(double credit) {
        return credit >= 1 ? "full" : credit > 0 ? "part" : "none";
    }

    private VBox question(Question question, int number) {
        int points = sitting.exercise.points().getOrDefault(question, 0);
        String name = desk.words().sayOf("exercise.question", question);
        Label score = fading(Widgets.word(""));
        Label prompt = Widgets.text("", "remark");
        Label remarks = fading(Widgets.text("", "feedback"));
        remarks.setId("remarks-" + Words.slug(question));
        remarks.setMaxWidth(Double.MAX_VALUE);

        desk.watch(
                desk.session().derivation(),
                derivation -> derivation.ifPresent(known -> prompt.setText(
                        Formulas.withShortNames(sitting.exercise.prompt(question, known, desk.words())))));
        desk.watch(sitting.marks, marks -> {
            Optional<Mark> mark = Optional.ofNullable(marks.get(question));
            score.setText(mark.map(known -> Mark.text(known.earned(points)) + " / " + points)
                    .orElse(""));
            score.getStyleClass()
                    .setAll("label", "pill", shade(mark.map(Mark::credit).orElse(0.0)));
            remarks.setText(
                    mark.map(known -> String.join("\n", known.remarks())).orElse(""));
        });
        Label title = Widgets.text(desk.say("exercise.sheet.question", number, name, points), "title");
        Node head = Widgets.strip(title, Widgets.spring(), score);
        Node answer = question == Question.FORM ? form() : input(question, name);
        return Widgets.styled(new VBox(head, prompt, statements(question), answer, echo(question), remarks), "asked");
    }

    private Node statements(Question question) {
        LongColumn lines = Widgets.styled(new LongColumn(desk), "well");
        lines.setId("statements-" + Words.slug(question));
        Widgets.reveal(lines, false);
        Words words = desk.words();
        Follower follower = new Follower(desk);
        desk.watch(desk.session().derivation().map(Optional::isPresent), analysed -> {
            if (analysed) {
                follower.prepare(() -> sitting.exercise.listed(question, sitting.start, words), listed -> {
                    lines.clear();
                    lines.addEach(listed, line -> Widgets.text(line, "code"));
                    Widgets.reveal(lines, !listed.isEmpty());
                });
            }
        });
        return lines;
    }

    /** How the answer is understood, as it is typed. */
    private Label echo(Question question) {
        Label echo = Widgets.optional(Widgets.text(""));
        echo.setId("echo-" + Words.slug(question));
        if (question != Question.FORM) {
            desk.watch(sitting.text(question), typed -> {
                TypedAnswers.Echo read =
                        TypedAnswers.echo(sitting.exercise, question, typed, sitting.start, desk.words());
                echo.setText(read.text());
                echo.getStyleClass().setAll("label", "echo", read.warns() ? "costly" : "muted");
            });
        }
        return echo;
    }

    private static TextInputControl field(Question question) {
        if (question == Question.ORDER || question == Question.TRIPLES || question == Question.TRANSFORMATION) {
            return Widgets.styled(new TextField(), "code");
        }
        TextArea area = Widgets.styled(new TextArea(), "code");
        area.setPrefRowCount(question == Question.PROGRAM ? 7 : 4);
        area.setMinHeight(USE_PREF_SIZE);
        // Tab goes on to the next answer, as in any form; a text area would keep it, and leaves on Ctrl+Tab.
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown() && !event.isShiftDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
            }
        });
        return area;
    }

    private Node input(Question question, String name) {
        TextInputControl field = Widgets.withId("answer-" + Words.slug(question), field(question));
        field.setAccessibleText(name);
        field.addEventHandler(KeyEvent.KEY_TYPED, event -> scrollTo(field));
        return bound(field, sitting.text(question));
    }

    /** A click can give the focus to a field that is half hidden. The line beneath it says how the answer is read. */
    private void scrollTo(Node field) {
        Bounds place = scroll.getContent().sceneToLocal(field.localToScene(field.getLayoutBounds()));
        double view = scroll.getViewportBounds().getHeight();
        double hidden = scroll.getContent().getLayoutBounds().getHeight() - view;
        if (hidden > 0) {
            double top = Math.max(scroll.getVvalue() * hidden, place.getMaxY() + ECHO_HEIGHT - view);
            scroll.setVvalue(Math.min(1, Math.min(top, place.getMinY()) / hidden));
        }
    }

    private <T extends TextInputControl> T bound(T field, StringProperty text) {
        field.textProperty().bindBidirectional(text);
        desk.onClose(() -> field.textProperty().unbindBidirectional(text));
        return field;
    }

    private VBox form() {
        CheckBox none = new CheckBox(desk.say("teach.exercise.no-form"));
        none.setId("no-form");
        none.setWrapText(true);
        none.setOnAction(event -> sitting.noForm.set(none.isSelected()));
        FlowPane cycle = Widgets.styled(new FlowPane(), "cycle");
        desk.watch(sitting.noForm, said -> {
            none.setSelected(said);
            Widgets.reveal(cycle, said);
            if (said && cycle.getChildren().isEmpty()) {
                cycle.getChildren().add(Widgets.word(desk.say("teach.exercise.cycle"), "muted"));
                desk.inTurns(
                        sitting.start.board().orElseThrow().piece().body().statements(),
                        PICKS_IN_A_FRAME,
                        statement -> cycle.getChildren().add(pick(statement.number())));
            }
        });
        return Widgets.styled(new VBox(none, cycle), "asked");
    }

    private ToggleButton pick(int statement) {
        ToggleButton button = new ToggleButton(MethodWords.name(statement));
        button.setId("cycle-" + statement);
        button.setSelected(TypedAnswers.numbers(sitting.cycle.get()).contains(statement));
        button.setOnAction(event -> {
            Set<Integer> picked = new TreeSet<>(TypedAnswers.numbers(sitting.cycle.get()));
            if (!picked.add(statement)) {
                picked.remove(statement);
            }
            sitting.cycle.set(picked.stream().map(String::valueOf).collect(Collectors.joining(",")));
        });
        return button;
    }
}
