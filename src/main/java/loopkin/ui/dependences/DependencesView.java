package loopkin.ui.dependences;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import loopkin.figure.drawing.Tag;
import loopkin.ui.dependences.DependencesViewModel.Row;
import loopkin.ui.look.Fonts;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** The dependence table. It holds for all values of the symbols, whatever the slice shows. */
public final class DependencesView extends TableView<Row> {
    /** The width of a character of the table, in pixels at the normal size, and a cell's padding. */
    private static final double CHARACTER = 7.6;

    private static final double PADDING = 20;
    private static final int MEASURED_ROWS = 500;

    private final Desk desk;
    private final Map<TableColumn<Row, String>, Function<Row, String>> cells = new LinkedHashMap<>();

    public DependencesView(Desk desk) {
        this.desk = desk;
        setId("dependences");
        setAccessibleText(desk.say("ui.dependences.title"));
        column(desk.say("ui.dependences.kind"), Row::kind, "plain");
        column(desk.say("ui.dependences.from"), Row::from, "code");
        column(desk.say("ui.dependences.to"), Row::to, "code");
        column(desk.say("ui.dependences.distance"), Row::distance, "code");
        column(desk.say("ui.dependences.direction"), Row::direction, "code");
        column(desk.say("ui.dependences.why"), Row::why, "plain");
        setRowFactory(table -> row());
        widthProperty().subscribe(width -> fitColumns());
        desk.dimmedWhenBroken(this);
        Follower follower = new Follower(desk);
        desk.watch(desk.piece(), piece -> {
            Words words = desk.words();
            follower.prepare(
                    () -> piece.map(focus -> DependencesViewModel.rows(focus, words))
                            .orElse(List.of()),
                    rows -> {
                        getItems().setAll(rows);
                        setPlaceholder(Widgets.text(piece.isPresent() ? desk.say("ui.dependences.none") : "", "muted"));
                        fitColumns();
                    });
        });
        getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null) {
                desk.attention().pointed().set(Set.copyOf(row.counterparts()));
            }
        });
    }

    private TableRow<Row> row() {
        TableRow<Row> row = new TableRow<>();
        Runnable light = () -> desk.light(
                row,
                row.getItem() == null ? List.of() : List.of(Tag.of(row.getItem().dependence())));
        desk.pointsAt(
                row, () -> row.getItem() == null ? List.of() : row.getItem().counterparts());
        desk.watch(desk.attention().pointed(), pointed -> light.run());
        row.itemProperty().subscribe(item -> light.run());
        return row;
    }

    private void column(String title, Function<Row, String> text, String style) {
        TableColumn<Row, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setReorderable(false);
        column.getStyleClass().add(style);
        cells.put(column, text);
        getColumns().add(column);
    }

    /** Each column as wide as its text, and the last takes what is left. */
    private void fitColumns() {
        double scale = desk.appearance().scale();
        double left = getWidth() - PADDING * scale;
        int remaining = cells.size();
        for (Map.Entry<TableColumn<Row, String>, Function<Row, String>> column : cells.entrySet()) {
            int longest = getItems().stream()
                    .limit(MEASURED_ROWS)
                    .map(column.getValue())
                    .mapToInt(Fonts::columns)
                    .max()
                    .orElse(0);
            boolean last = --remaining == 0;
            double width = (Math.max(
                                            longest * (last ? 0.85 : 1),
                                            Math.max(
                                                            4,
                                                            Fonts.columns(column.getKey()
                                                                    .getText()))
                                                    * 0.85)
                                    * CHARACTER
                            + PADDING)
                    * scale;
            column.getKey().setPrefWidth(last ? Math.max(width, left) : width);
            left -= width;
        }
    }
}
