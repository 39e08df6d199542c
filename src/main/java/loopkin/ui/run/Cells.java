package loopkin.ui.run;

import java.util.Optional;
import javafx.scene.layout.Region;

/** What a {@link CellGrid} shows. Row 0 holds the headings, and column 0 the rows' labels. */
interface Cells {
    int rows();

    int columns();

    /** The characters of a column's longest text. */
    int longest(int column);

    String text(int row, int column);

    /** The row from which the arrow keys step. */
    int current();

    /** A style class for the band behind a row. */
    default String rowStyle(int row) {
        return row == 0 ? "heads" : row % 2 == 0 ? "odd" : "even";
    }

    /** Style classes with spaces between them; none for most cells. A text is set as code unless it is a {@code word}. */
    default String style(int row, int column) {
        return "";
    }

    /** A control in place of the text. It is asked for at each layout. */
    default Optional<Region> control(int row, int column) {
        return Optional.empty();
    }
}
