package loopkin.ui.schedule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.Spinner;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import loopkin.derivation.ProgramSchedule;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.schedule.ScheduleFigure;
import loopkin.figure.view.FigureView;
import loopkin.schedule.BlockSplit;
import loopkin.schedule.Timetable;
import loopkin.ui.canvas.PicturePane;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.TableLine;
import loopkin.ui.parts.TextTable;
import loopkin.ui.parts.Widgets;
import loopkin.wording.ScheduleWords;
import loopkin.wording.Words;

/** The jobs of the whole program, their best split over some processors, and the blocks of its parallel loops. */
public final class ScheduleView extends SplitPane {
    private static final int MOST_SYMBOLS = 5;
    private static final int TYPING_PAUSE_MS = 500;

    private record Shown(ProgramSchedule schedule, Drawing drawing, List<TableLine> lines) {}

    private final Desk desk;
    private final Follower follower;
    private final Spinner<Integer> processors = new Spinner<>(1, Timetable.MOST_PROCESSORS, ProgramSchedule.PROCESSORS);
    private final HBox symbols = Widgets.strip();
    private final Map<String, TextField> fields = new HashMap<>();
    private final PicturePane picture;
    private final TextTable table;
    private final VBox remarks = Widgets.styled(new VBox(), "remarks");
    private Subscription typing = Subscription.EMPTY;

    public ScheduleView(Desk desk, ObservableValue<Boolean> seen) {
        this.desk = desk;
        follower = new Follower(desk);
        processors.setId("processors");
        processors.setAccessibleText(desk.say("analysis.ui.processors"));
        processors.setPrefWidth(66 * desk.appearance().scale());
        picture = new PicturePane(
                desk,
                () -> desk.export(FigureView.SCHEDULE, false),
                Widgets.word(desk.say("analysis.ui.processors"), "muted"),
                processors,
                symbols);
        table = desk.dimmedWhenBroken(new TextTable(desk, "schedule-table"));
        remarks.setId("schedule-remarks");
        table.setStyle("-fx-background-color: -paper; -fx-background-insets: 0; -fx-background-radius: 0");
        setOrientation(Orientation.VERTICAL);
        getItems().addAll(picture, table, desk.dimmedWhenBroken(Widgets.scrolling(remarks)));
        setDividerPositions(0.42, 0.7);
        processors
                .valueProperty()
                .addListener((value, old, now) -> desk.session().adjust(view -> view.withProcessors(now)));
        desk.shows(seen, () -> FigureView.SCHEDULE, () -> false);
        follower.start(seen, () -> draw(follower.isSameLoop()));
    }

    private void draw(boolean glides) {
        follower.study()
                .ifPresent(study ->
                        processors.getValueFactory().setValue(study.view().processors()));
        Words words = desk.words();
        follower.study()
                .ifPresentOrElse(
                        study -> follower.compute(
                                () -> {
                                    ProgramSchedule schedule = ProgramSchedule.of(study);
                                    ScheduleWords wording = new ScheduleWords(words, schedule);
                                    return new Shown(
                                            schedule,
                                            ScheduleFigure.of(schedule, false, ExportSettings.DEFAULT, words),
                                            IntStream.range(0, schedule.jobs().size())
                                                    .mapToObj(job -> new TableLine(
                                                            wording.row(job),
                                                            ScheduleFigure.tags(schedule.jobs()
                                                                    .get(job))))
                                                    .toList());
                                },
                                shown -> fill(shown, glides),
                                this::clear),
                        () -> clear(desk.say("analysis.schedule.empty")));
    }

    private void clear(String reason) {
        picture.say(reason);
        desk.afterTurns(table.getItems()::clear);
        remarks.getChildren().clear();
    }

    private void fill(Shown shown, boolean glides) {
        ProgramSchedule schedule = shown.schedule;
        ScheduleWords wording = new ScheduleWords(desk.words(), schedule);
        picture.show(shown.drawing, glides);
        desk.inTurn(() -> table.fill(wording.headings(), Set.of(2, 3), shown.lines, ""));
        List<String> names =
                schedule.values().keySet().stream().limit(MOST_SYMBOLS).toList();
        if (!fields.keySet().equals(Set.copyOf(names))) {
            fields.clear();
            symbols.getChildren().clear();
            names.forEach(this::addField);
        }
        fields.forEach((name, field) -> {
            String value = String.valueOf(schedule.values().get(name));
            if (!field.getText().equals(value)) {
                field.setText(value);
            }
        });
        remarks.getChildren().setAll(Widgets.text(String.join(" ", wording.summary())));
        for (BlockSplit split : schedule.splits()) {
            remarks.getChildren()
                    .addAll(
                            Widgets.text(wording.title(split), "title"),
                            Widgets.text(String.join("\n", wording.lines(split))));
        }
    }

    /** A value counts once the typing pauses, so that it is one step to undo. */
    private void addField(String name) {
        TextField field = new TextField();
        fields.put(name, field);
        field.setId("schedule-value-" + name);
        field.setAccessibleText(name);
        field.setPrefColumnCount(5);
        field.setTextFormatter(new javafx.scene.control.TextFormatter<>(
                change -> change.getControlNewText().matches("-?[0-9]{0,9}") ? change : null));
        Runnable enter = () -> {
            if (field.getText().matches("-?[0-9]+")) {
                desk.session().adjust(view -> view.withValue(name, Long.parseLong(field.getText())));
            }
        };
        field.setOnAction(event -> enter.run());
        field.setOnKeyTyped(event -> {
            typing.unsubscribe();
            typing = desk.session().scheduler().after(TYPING_PAUSE_MS, enter);
        });
        symbols.getChildren().addAll(Widgets.word(name + " =", "code"), field);
    }
}
