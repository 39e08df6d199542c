package loopkin.ui.parts;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Typeface;

/** A table of text whose rows take part in linked highlighting. */
public final class TextTable extends TableView<TableLine> {
    private static final int MOST_MEASURED = 200;

    private final Desk desk;

    public TextTable(Desk desk, String id) {
        this.desk = desk;
        setId(id);
        setMinSize(0, 0);
        setPrefSize(200, 100);
        setPlaceholder(Widgets.text(""));
        getColumns().add(new TableColumn<TableLine, String>());
        setRowFactory(table -> {
            TableRow<TableLine> row = new TableRow<>();
            Supplier<Optional<TableLine>> line = () -> Optional.ofNullable(row.getItem());
            Runnable relight =
                    () -> desk.light(row, line.get().map(TableLine::own).orElse(List.of()));
            row.itemProperty().addListener((value, old, now) -> relight.run());
            desk.watch(desk.attention().pointed(), unused -> relight.run());
            desk.pointsAt(row, () -> line.get().map(TableLine::counterparts).orElse(List.of()));
            return row;
        });
    }

    /** @param code the places of the columns that hold code */
    public void fill(List<String> headings, Set<Integer> code, List<TableLine> lines, String whenEmpty) {
        getColumns().clear();
        for (int at = 0; at < headings.size(); at++) {
            int place = at;
            Typeface face = code.contains(place) ? Typeface.MONO : Typeface.SANS;
            double widest = lines.stream()
                    .limit(MOST_MEASURED)
                    .mapToDouble(line ->
                            RichText.of(line.cells().get(place), face, 13).width())
                    .reduce(RichText.of(headings.get(place), Typeface.SANS, 12).width(), Math::max);
            TableColumn<TableLine, String> column =
                    column(headings.get(place), line -> line.cells().get(place));
            column.setPrefWidth((widest + 18) * desk.appearance().scale());

            column.getStyleClass().add(code.contains(place) ? "code" : "plain");
            getColumns().add(column);
        }
        getItems().setAll(lines);
        setPlaceholder(Widgets.text(whenEmpty, "muted"));
    }

    /** One that can be neither sorted nor moved. */
    private static TableColumn<TableLine, String> column(String heading, Function<TableLine, String> text) {
        TableColumn<TableLine, String> column = new TableColumn<>(heading);
        column.setCellValueFactory(cell -> new SimpleStringProperty(text.apply(cell.getValue())));
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }
}
