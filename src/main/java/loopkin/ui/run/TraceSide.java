package loopkin.ui.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.run.Cell;
import loopkin.run.Trace;
import loopkin.ui.look.Fonts;

/** One side of a run under one outcome of the conditions, with all that takes a pass over its steps. */
final class TraceSide {
    private final RunTable table;
    private final Trace trace;
    private final List<RunTable.Row> rows;
    private final List<Cell> columns;
    private final List<Cell> differing;
    private final Map<Cell, Integer> longestWritten = new HashMap<>();
    private final int longestLabel;

    private TraceSide(RunTable table, SideBySide.Pair pair, Trace trace, List<RunTable.Row> rows, List<Cell> columns) {
        this.table = table;
        this.trace = trace;
        this.rows = rows;
        this.columns = columns;
        differing = pair.finished() ? pair.differing() : List.of();
        rows.forEach(row ->
                row.values().forEach((cell, value) -> longestWritten.merge(cell, Fonts.columns(value), Math::max)));
        longestLabel = rows.stream().mapToInt(row -> label(row).length()).max().orElse(0);
    }

    static TraceSide serial(RunTable table, SideBySide.Pair pair) {
        return new TraceSide(table, pair, pair.serial(), table.serial(pair), table.columns());
    }

    static TraceSide parallel(RunTable table, SideBySide.Pair pair) {
        return new TraceSide(table, pair, pair.parallel(), table.parallel(pair), table.columnsWithTemporaries());
    }

    static String label(RunTable.Row row) {
        return (row.label() + " " + RunTable.outcomes(row.event().outcomes()).replace(" ", "")).strip();
    }

    List<RunTable.Row> rows() {
        return rows;
    }

    List<Cell> columns() {
        return columns;
    }

    Optional<Cell> firstWrittenColumn() {
        return columns.stream().filter(longestWritten::containsKey).findFirst();
    }

    /** The cells on whose last values the two sides differ. */
    List<Cell> differing() {
        return differing;
    }

    int longestLabel() {
        return longestLabel;
    }

    int longestValue(Cell cell) {
        return Math.max(longestWritten.getOrDefault(cell, 0), Fonts.columns(table.entry(cell)));
    }

    /** Step 0 is the entry, and the one after the last is the exit. Empty where a step does not write the cell. */
    String value(int step, Cell cell) {
        return step == 0
                ? table.entry(cell)
                : step > rows.size()
                        ? table.exit(trace, cell)
                        : rows.get(step - 1).values().getOrDefault(cell, "");
    }

    /** The step that wrote the value which this one reads from a cell. */
    int source(int step, Cell cell) {
        int earlier = step - 1;
        while (earlier > 0 && !rows.get(earlier - 1).values().containsKey(cell)) {
            earlier--;
        }
        return earlier;
    }
}
