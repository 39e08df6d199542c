package loopkin.figure.listing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CellTableTest {
    /** The run of a loop that touches no cell has such a table. */
    @Test
    void aTableOfLabelsAloneStaysWholeWhereItIsTooWide() {
        CellTable labels =
                new CellTable(List.of(List.of("serial"), List.of("entry"), List.of("exit")), CellTable.Setting.CODE);

        assertThat(labels.split(3)).containsExactly(labels);
    }
}
