package loopkin.ui.exercise;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.Modality;
import javafx.stage.Window;
import javafx.util.Subscription;
import loopkin.document.AtomicFiles;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.Mark;
import loopkin.teaching.marking.Feedback;
import loopkin.teaching.marking.Flags;
import loopkin.teaching.marking.Gradebook;
import loopkin.teaching.marking.Marked;
import loopkin.teaching.marking.MarksTable;
import loopkin.teaching.marking.Overrides;
import loopkin.teaching.marking.Worksheet;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.OwnedDialog;
import loopkin.ui.parts.TableLine;
import loopkin.ui.parts.TextTable;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Formulas;
import loopkin.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** Marks a class against the teacher's own copy of the exercise. It stays open while an answer is looked at. */
public final class GradeDialog extends OwnedDialog {
    private final Desk desk;
    private final Words words;
    private final Exercises exercises;
    private final TextField exercise = Widgets.growing(new TextField());
    private final TextField answers = Widgets.growing(new TextField());
    private final TextTable table;
    private final TextArea remarks = new TextArea();
    private final Label summary = Widgets.growing(Widgets.styled(new Label(), "muted"));
    private final Button look;
    private final OverrideForm override;
    private final List<Node> outputs;
    private Optional<GradeViewModel> model = Optional.empty();
    private Subscription marking = Subscription.EMPTY;

    public GradeDialog(Desk parent, Exercises exercises, Window owner) {
        super(owner, parent.say("teach.grade.title"));
        desk = new Desk(parent.session(), parent.appearance());
        words = desk.appearance().words();
        this.exercises = exercises;
        initModality(Modality.NONE);
        GridPane grid = Widgets.styled(new GridPane(), "form");
        String set = words.say("teach.grade.exercise");
        String handedIn = words.say("teach.grade.answers");
        Button file = browse(Feather.FILE, words.say("teach.grade.browse", set), exercise, exercises::fileToOpen);
        Button archive = browse(Feather.ARCHIVE, words.say("marking.archive"), answers, exercises::fileToOpen);
        Button folder = browse(Feather.FOLDER, words.say("teach.grade.browse", handedIn), answers, this::folder);
        row(grid, "grade-exercise", set, exercise, file);
        row(grid, "grade-answers", handedIn, answers, archive, folder);
        table = new TextTable(desk, "marks");
        table.setAccessibleText(words.say("teach.grade.title"));
        table.setPrefSize(
                Math.min(1080 * desk.appearance().scale(), 0.9 * owner.getWidth()),
                220 * desk.appearance().scale());
        table.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        table.getSelectionModel().selectedIndexProperty().subscribe(this::select);
        remarks.setId("grade-remarks");
        remarks.setAccessibleText(words.say("teach.grade.remarks"));
        remarks.setEditable(false);
        remarks.setWrapText(true);
        remarks.setPrefRowCount(6);
        remarks.setMinHeight(Region.USE_PREF_SIZE);
        summary.setId("grade-summary");
        summary.setPrefWidth(0);
        Widgets.tip(summary, summary::getText);
        Runnable open = () -> selected().flatMap(Marked::answer).ifPresent(exercises::look);
        look = Widgets.button("open-answer", words.say("marking.open"), open);
        override = new OverrideForm(desk, this::override, summary::setText);
        ButtonType mark = new ButtonType(words.say("teach.grade.mark"), ButtonBar.ButtonData.OK_DONE);
        ButtonType csv = new ButtonType(words.say("teach.grade.csv"), ButtonBar.ButtonData.LEFT);
        ButtonType feedback = new ButtonType(words.say("marking.feedback"), ButtonBar.ButtonData.LEFT);
        ButtonType sheet = new ButtonType(words.say("marking.worksheet"), ButtonBar.ButtonData.LEFT);
        fill(
                new VBox(grid, table, Widgets.strip(summary, look), remarks, override),
                csv,
                feedback,
                sheet,
                closeButton(words),
                mark);
        stay(mark, "grade", this::mark);
        outputs = List.of(
                stay(csv, "save-csv", this::saveForExcel),
                stay(feedback, "save-feedback", this::writeFeedback),
                stay(sheet, "fill-worksheet", this::fillWorksheet));
        clear(words.say("teach.grade.empty"));
        setOnShown(event -> Platform.runLater(exercise::requestFocus));
        setOnHidden(event -> {
            marking.unsubscribe();
            desk.close();
        });
    }

    private Optional<Path> folder() {
        return Optional.ofNullable(new DirectoryChooser()
                        .showDialog(getDialogPane().getScene().getWindow()))
                .map(File::toPath);
    }

    private static Button browse(Feather icon, String name, TextField field, Supplier<Optional<Path>> chooser) {
        return Widgets.iconButton(icon, name, () -> chooser.get().ifPresent(path -> field.setText(path.toString())));
    }

    private static void row(GridPane grid, String id, String name, TextField field, Button... choosers) {
        Label label = Widgets.labelFor(name, field);
        field.setId(id);
        GridPane.setHgrow(field, Priority.ALWAYS);
        grid.addRow(grid.getRowCount(), label, field, Widgets.styled(Widgets.strip(choosers), "tight"));
    }

    private Node stay(ButtonType type, String id, Runnable action) {
        return act(type, id, () -> {
            action.run();
            return false;
        });
    }

    private void clear(String reason) {
        model = Optional.empty();
        table.fill(List.of(), Set.of(), List.of(), reason);
        summary.setText("");
        outputs.forEach(button -> button.setDisable(true));
        select();
    }

    private void mark() {
        String set = exercise.getText().strip();
        String handedIn = answers.getText().strip();
        marking.unsubscribe();
        boolean ready = !set.isEmpty() && !handedIn.isEmpty();
        clear(words.say(ready ? "teach.grade.marking" : "teach.grade.empty"));
        if (ready) {
            marking = desk.session().scheduler().compute(() -> marked(set, handedIn), Runnable::run);
        }
    }

    /** Marks on any thread, and returns what is left for the window's. */
    private Runnable marked(String set, String handedIn) {
        try {
            GradeViewModel marked = GradeViewModel.of(Path.of(set), Path.of(handedIn), words);
            return () -> show(marked, 0);
        } catch (ExerciseException e) {
            return () -> clear(words.say("ui.file.unreadable", set, e.say(words)));
        } catch (InvalidPathException e) {
            return () -> clear(words.say("ui.file.unreadable", e.getInput(), e.getReason()));
        }
    }

    private void show(GradeViewModel marked, int selected) {
        model = Optional.of(marked);
        Gradebook book = marked.book();
        Assignment set = book.assignment();
        Map<String, List<String>> flags = Flags.of(book, words);
        List<String> heads =
                new ArrayList<>(words.each("teach.exercise.name", "teach.exercise.id", "teach.grade.total"));
        set.items().forEach(item -> heads.add(set.name(item, words)));
        heads.addAll(words.each("marking.flags", "teach.grade.file"));
        List<TableLine> lines = new ArrayList<>();
        for (Marked row : book.rows()) {
            String total =
                    row.hasMarks() ? Mark.text(row.total()) + " / " + set.total() : words.say("teach.grade.unmarked");
            List<String> cells = new ArrayList<>(List.of(row.name(), row.id(), total));
            set.items()
                    .forEach(item -> cells.add(
                            row.points(item) + (marked.overrides().of(row, item).isPresent() ? " *" : "")));
            cells.add(Formulas.shortened(words.sentences(flags.getOrDefault(row.file(), List.of())), 40));
            cells.add(GradeViewModel.shortName(row.file()));
            lines.add(new TableLine(cells, List.of()));
        }
        table.fill(heads, Set.of(), lines, words.say("exercise.no-answers"));
        summary.setText(marked.summary());
        outputs.forEach(button -> button.setDisable(book.rows().isEmpty()));
        table.getSelectionModel().clearAndSelect(selected);
        table.scrollTo(Math.max(0, selected - 3));
        select();
    }

    private Optional<Marked> selected() {
        int at = table.getSelectionModel().getSelectedIndex();
        return model.map(now -> now.book().rows())
                .filter(rows -> at >= 0 && at < rows.size())
                .map(rows -> rows.get(at));
    }

    private void select() {
        remarks.setText(selected().map(row -> model.orElseThrow().remarks(row)).orElse(""));
        look.setDisable(selected().flatMap(Marked::answer).isEmpty());
        override.show(model, selected());
    }

    /** A mark is changed only once it is on the disk. */
    private void override(Assignment.Item item, Optional<Overrides.Entry> entry) {
        GradeViewModel next = model.orElseThrow().with(selected().orElseThrow(), item, entry);
        if (exercises.write(next.file(), next.overrides()::save)) {
            show(next, table.getSelectionModel().getSelectedIndex());
        }
    }

    private void saveForExcel() {
        Gradebook book = model.orElseThrow().book();
        exercises.ask(
                book.assignment().title(), ".csv", file -> AtomicFiles.write(file, MarksTable.forExcel(book, words)));
    }

    private void writeFeedback() {
        Gradebook book = model.orElseThrow().book();
        folder().filter(folder -> exercises.write(folder, same -> Feedback.write(book, folder, words)))
                .ifPresent(folder ->
                        summary.setText(words.say("marking.written", book.rows().size(), folder)));
    }

    private void fillWorksheet() {
        Gradebook book = model.orElseThrow().book();
        exercises
                .fileToOpen()
                .ifPresent(blank -> exercises.write(blank, same -> {
                    Worksheet filled = Worksheet.fill(blank, book, "", words);
                    byte[] csv = filled.csv().getBytes(StandardCharsets.UTF_8);
                    exercises.ask(book.assignment().title() + " filled", ".csv", file -> AtomicFiles.write(file, csv));
                    if (!filled.unplaced().isEmpty()) {
                        summary.setText(words.say("marking.unplaced-all", words.list(filled.unplaced(), Marked::who)));
                    }
                }));
    }
}
