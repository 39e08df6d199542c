package loopkin.ui.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.run.Cell;
import loopkin.ui.look.Fonts;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.TextTable;
import loopkin.ui.parts.Widgets;
import org.jspecify.annotations.Nullable;

/** One side of a run, as the classic table. */
final class TraceTable extends VBox {
    private static final int MOST_COLUMNS = 400;

    private final Desk desk;
    private final RunViewModel model;
    private final boolean parallel;
    private final Label count = Widgets.word("", "muted");
    private final Label code = Widgets.styled(new Label(), "code", "step-code");

    /** Its items are the rows' places: 0 is the entry, then come the steps, and then the exit. */
    private final TableView<Integer> table = Widgets.growing(new TableView<>());

    private final Map<Cell, TableColumn<Integer, String>> columns = new HashMap<>();
    private List<RunTable.Row> rows = List.of();
    private List<Cell> differing = List.of();

    TraceTable(Desk desk, RunViewModel model, boolean parallel) {
        this.desk = desk;
        this.model = model;
        this.parallel = parallel;
        String name = desk.say(parallel ? "teach.run.parallel" : "teach.run.serial");
        count.setId(parallel ? "parallel-steps" : "serial-steps");
        table.setId(parallel ? "parallel-trace" : "serial-trace");
        table.setAccessibleText(name);
        table.getStyleClass().add("trace");
        table.setFixedCellSize(Math.rint(21 * desk.appearance().scale()));
        table.setPlaceholder(new Label());
        table.getSelectionModel().selectedIndexProperty().addListener((value, old, row) -> {
            if (row.intValue() >= 0 && !(row.intValue() == 0 && takesEdits())) {
                model.playing.set(false);
                model.jump(row.intValue() > rows.size() ? Integer.MAX_VALUE : row.intValue(), parallel);
            }
        });
        getChildren()
                .addAll(
                        Widgets.styled(
                                Widgets.strip(Widgets.word(name, "title"), count, Widgets.spring(), code), "heading"),
                        table);
        desk.watch(model.shown, shown -> fill());
        desk.watch(model.outcome, outcome -> fill());
        desk.watch(model.position, position -> follow());
    }

    private boolean takesEdits() {
        return !parallel && !model.onSymbols.get();
    }

    private void fill() {
        rows = model.rows(parallel);
        differing = model.pair()
                .filter(SideBySide.Pair::finished)
                .map(SideBySide.Pair::differing)
                .orElse(List.of());
        columns.clear();
        table.getItems().clear();
        table.getColumns().clear();
        model.shown.get().ifPresent(shown -> {
            RunTable run = shown.table();
            SideBySide.Pair pair = model.pair().orElseThrow();
            table.getItems()
                    .setAll(IntStream.rangeClosed(0, rows.size() + 1).boxed().toList());
            String entry = desk.say("check.table.entry");
            String exit = desk.say("check.table.exit");
            column("", null, row -> row == 0 ? entry : row > rows.size() ? exit : label(rows.get(row - 1)));
            // Equally wide on both sides, so that stacked tables line up.
            Stream<String> labels = Stream.of(false, true)
                    .flatMap(side -> model.rows(side).stream())
                    .map(TraceTable::label);
            table.getColumns().get(0).setPrefWidth(width(Stream.concat(Stream.of("entry"), labels), desk));
            // The cells that differ are shown however many come before them.
            List<Cell> all = parallel ? run.columnsWithTemporaries() : run.columns();
            Stream.concat(all.stream().limit(MOST_COLUMNS), differing.stream().limit(1))
                    .distinct()
                    .forEach(cell -> column(
                            desk.words().code().element(cell.toString()),
                            cell,
                            row -> row == 0
                                    ? run.entry(cell)
                                    : row > rows.size()
                                            ? run.exit(parallel ? pair.parallel() : pair.serial(), cell)
                                            : rows.get(row - 1).values().getOrDefault(cell, "")));
            differing.stream()
                    .limit(1)
                    .map(columns::get)
                    .forEach(column -> Platform.runLater(() -> table.scrollToColumn(column)));
        });
        follow();
    }

    private static String label(RunTable.Row row) {
        return (row.label() + " " + RunTable.outcomes(row.event().outcomes()).replace(" ", "")).strip();
    }

    private void column(String head, @Nullable Cell cell, Function<Integer, String> text) {
        TableColumn<Integer, String> column = TextTable.column(head, text);
        column.setCellFactory(unused -> new Entry(cell));
        column.setPrefWidth(
                width(Stream.concat(Stream.of(head), table.getItems().stream().map(text)), desk));
        table.getColumns().add(column);
        if (cell != null) {
            columns.put(cell, column);
        }
    }

    /** Of a column that holds these texts in the table's fixed-width font. */
    static double width(Stream<String> texts, Desk desk) {
        int longest = texts.mapToInt(Fonts::columns).max().orElse(0);
        return Math.ceil((7.1 * Math.max(4, Math.min(RunTable.LONG_TERM, longest)) + 7)
                * desk.appearance().scale());
    }

    private int steps() {
        return model.position.get().steps();
    }

    private Optional<RunTable.Row> current() {
        return steps() > 0 && steps() <= rows.size() ? Optional.of(rows.get(steps() - 1)) : Optional.empty();
    }

    private void follow() {
        count.setText(
                steps() <= rows.size()
                        ? desk.say("teach.run.steps-of", steps(), rows.size())
                        : desk.say("teach.run.steps", rows.size()));
        code.setText(current()
                .map(row -> row.label() + "  "
                        + desk.words()
                                .code()
                                .respelled(row.code(), List.of(row.event().statement())))
                .orElse(""));
        // The cells themselves may have scrolled out of sight.
        columns.forEach((cell, column) -> {
            String use = current()
                    .map(row -> row.values().containsKey(cell)
                            ? "writing"
                            : row.event().read().contains(cell) ? "reading" : "idle")
                    .orElse("idle");
            column.getStyleClass().setAll("table-column", use);
        });
        table.refresh();
        if (!table.isFocused()) {
            table.getSelectionModel().clearSelection();
            int inSight = (int) (table.getHeight() / table.getFixedCellSize()) - 3;
            current().ifPresent(row -> {
                table.scrollTo(Math.max(0, steps() - inSight));
                row.values().keySet().stream()
                        .limit(1)
                        .map(columns::get)
                        .filter(Objects::nonNull)
                        .forEach(table::scrollToColumn);
            });
        }
    }

    /** The row that holds the value which the current step reads from a cell. */
    private int source(Cell cell) {
        int row = steps() - 1;
        while (row > 0 && !rows.get(row - 1).values().containsKey(cell)) {
            row--;
        }
        return row;
    }

    private final class Entry extends TableCell<Integer, String> {
        private final @Nullable Cell cell;

        Entry(@Nullable Cell cell) {
            this.cell = cell;
        }

        @Override
        protected void updateItem(@Nullable String value, boolean empty) {
            super.updateItem(value, empty);
            int row = getIndex();
            boolean reached = row <= steps();
            // The words for entry and exit need the font of the language.
            getStyleClass()
                    .setAll("cell", "table-cell", cell == null && (row == 0 || row > rows.size()) ? "word" : "code");
            setGraphic(null);
            setText(empty || value == null || (cell != null && !reached) ? "" : value);
            setTooltip(getText().length() > RunTable.LONG_TERM ? Widgets.tooltip(getText()) : null);
            if (empty || value == null) {
                return;
            }
            getStyleClass().add(row == 0 || row > rows.size() ? "end" : reached ? "taken" : "coming");
            if (cell == null) {
                getStyleClass().add(row == steps() ? "now" : "step");
            } else if (row == 0 && takesEdits()) {
                setText("");
                setGraphic(field(cell, value));
            }
            if (cell != null && current().isPresent()) {
                boolean read = current().get().event().read().contains(cell) && source(cell) == row;
                getStyleClass().add(read ? "read" : row == steps() && !value.isEmpty() ? "written" : "idle");
            }
            if (row > rows.size() && reached && differing.contains(cell)) {
                getStyleClass().add("differs");
            }
        }

        private TextField field(Cell edited, String value) {
            TextField field = new TextField(value);
            field.setAccessibleText(desk.say("teach.run.entry-of", edited));
            field.setOnAction(event -> {
                if (!model.edit(edited, field.getText())) {
                    desk.attention().tell(words -> words.say("teach.run.no-number", field.getText()));
                }
            });
            field.focusedProperty().addListener((focus, had, has) -> {
                if (!has && !field.getText().equals(value) && !model.edit(edited, field.getText())) {
                    field.setText(value);
                }
            });
            return field;
        }
    }
}
