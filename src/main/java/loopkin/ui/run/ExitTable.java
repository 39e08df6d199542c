package loopkin.ui.run;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.run.Cell;
import loopkin.ui.look.Fonts;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;

/** The results of the serial run under every outcome of the conditions. A click on one shows its steps. */
final class ExitTable extends StackPane {
    private final Desk desk;
    private final RunViewModel model;

    ExitTable(Desk desk, RunViewModel model) {
        this.desk = desk;
        this.model = model;
        CellGrid grid = new CellGrid(desk, desk.say("teach.run.exits"), row -> {
            model.jump(Integer.MAX_VALUE, false);
            model.outcome.set(row - 1);
        });
        grid.setId("exits");
        Label none = Widgets.text(desk.say("teach.run.no-outcomes"), "placeholder");
        getChildren().addAll(grid, none);
        desk.watch(model.shown, shown -> {
            Optional<RunTable> table = shown.map(RunViewModel.Shown::table)
                    .filter(now -> now.run().outcomes().vary());
            grid.show(table.map(Exits::new));
            none.setVisible(table.isEmpty());
        });
        desk.watch(model.outcome, outcome -> grid.reveal(outcome.intValue() + 1, 0));
    }

    private final class Exits implements Cells {
        private final RunTable table;
        private final List<Cell> columns;

        Exits(RunTable table) {
            this.table = table;
            columns = table.columns();
        }

        @Override
        public int rows() {
            return table.run().pairs().size() + 1;
        }

        @Override
        public int columns() {
            return columns.size() + 1;
        }

        @Override
        public int longest(int column) {
            return IntStream.range(0, rows())
                    .map(row -> Fonts.columns(text(row, column)))
                    .max()
                    .orElse(0);
        }

        @Override
        public String text(int row, int column) {
            if (row == 0) {
                return column == 0
                        ? ""
                        : desk.words().code().element(columns.get(column - 1).toString());
            }
            SideBySide.Pair pair = table.run().pairs().get(row - 1);
            return column == 0
                    ? RunTable.outcomes(pair.conditions().values())
                    : table.exit(pair.serial(), columns.get(column - 1));
        }

        @Override
        public int current() {
            return model.outcome.get() + 1;
        }

        @Override
        public String rowStyle(int row) {
            return row == current() ? "now" : Cells.super.rowStyle(row);
        }
    }
}
