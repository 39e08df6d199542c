package loopkin.ui.run;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import loopkin.derivation.check.RunTable;
import loopkin.run.Cell;
import loopkin.ui.look.Fonts;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;

/** One side of a run, as the classic table. */
final class TraceTable extends VBox {
    private final Desk desk;
    private final RunViewModel model;
    private final boolean parallel;
    private final Label count = Widgets.word("", "muted");
    private final Label code = Widgets.styled(new Label(), "code", "step-code");
    private final CellGrid grid;

    /** They outlive the run that an edit starts, so that the keyboard stays in the next. */
    private final Map<Cell, EntryField> fields = new HashMap<>();

    private List<Cell> columns = List.of();

    TraceTable(Desk desk, RunViewModel model, boolean parallel) {
        this.desk = desk;
        this.model = model;
        this.parallel = parallel;
        String name = desk.say(parallel ? "teach.run.parallel" : "teach.run.serial");
        count.setId(parallel ? "parallel-steps" : "serial-steps");
        grid = Widgets.growing(new CellGrid(desk, name, this::jump));
        grid.setId(parallel ? "parallel-trace" : "serial-trace");
        getChildren()
                .addAll(
                        Widgets.styled(
                                Widgets.strip(Widgets.word(name, "title"), count, Widgets.spring(), code), "heading"),
                        grid);
        desk.watch(model.shown, shown -> fill());
        desk.watch(model.outcome, outcome -> fill());
        desk.watch(model.position, position -> follow());
        desk.onClose(model.position.subscribe((old, now) -> {
            if (now.steps() > model.rows(parallel).size()) {
                grid.reveal(model.rows(parallel).size() + 2, 0);
            }
        }));
    }

    /** The row of the entry, step 0, comes after the headings. */
    private void jump(int row) {
        model.playing.set(false);
        model.jump(row - 1 > model.rows(parallel).size() ? Integer.MAX_VALUE : row - 1, parallel);
    }

    private void fill() {
        grid.show(model.sides().map(Steps::new));
        List<Cell> now = side().map(TraceSide::columns).orElse(List.of());
        if (!now.equals(columns)) {
            columns = now;
            fields.clear();
            grid.reveal(1, 1);
            // The first columns may be only read, which would make the table look empty.
            side().flatMap(TraceSide::firstWrittenColumn).ifPresent(cell -> reveal(0, List.of(cell)));
        }
        follow();
        side().ifPresent(side -> reveal(0, side.differing()));
    }

    private Optional<TraceSide> side() {
        return model.sides().map(both -> both.get(parallel));
    }

    private int steps() {
        return model.position.get().steps();
    }

    private Optional<RunTable.Row> currentStep() {
        List<RunTable.Row> rows = model.rows(parallel);
        return steps() > 0 && steps() <= rows.size() ? Optional.of(rows.get(steps() - 1)) : Optional.empty();
    }

    private void follow() {
        int length = model.rows(parallel).size();
        count.setText(
                steps() <= length
                        ? desk.say("teach.run.steps-of", steps(), length)
                        : desk.say("teach.run.steps", length));
        code.setText(currentStep()
                .map(row -> row.label() + "  "
                        + desk.words()
                                .code()
                                .respelled(row.code(), List.of(row.event().statement())))
                .orElse(""));
        grid.refresh();
        currentStep().ifPresent(row -> reveal(steps() + 1, row.values().keySet()));
    }

    /** As many of the cells as fit, and at least the first. */
    private void reveal(int row, Collection<Cell> cells) {
        Set<Cell> wanted = Set.copyOf(cells);
        int last = IntStream.range(0, columns.size())
                .filter(at -> wanted.contains(columns.get(at)))
                .max()
                .orElse(-1);
        grid.reveal(row, last + 1);
        cells.stream().findFirst().ifPresent(cell -> grid.reveal(row, columns.indexOf(cell) + 1));
    }

    private EntryField field(Cell cell) {
        EntryField field = new EntryField(desk, model, cell);
        // Tab can go on only to a field that is in view.
        field.focusedProperty().subscribe((had, has) -> grid.reveal(0, has ? columns.indexOf(cell) + 2 : 0));
        return field;
    }

    private final class Steps implements Cells {
        private final RunViewModel.Sides both;
        private final TraceSide side;
        private final int exit;
        private final boolean takesEdits = !parallel && !model.onSymbols.get();

        Steps(RunViewModel.Sides both) {
            this.both = both;
            side = both.get(parallel);
            exit = side.rows().size() + 1;
        }

        @Override
        public int rows() {
            return exit + 2;
        }

        @Override
        public int columns() {
            return side.columns().size() + 1;
        }

        /** The labels are equally wide on both sides, so that stacked tables line up. */
        @Override
        public int longest(int column) {
            return column == 0
                    ? Math.max(
                            Fonts.columns(text(1, 0)),
                            Math.max(
                                    both.serial().longestLabel(),
                                    both.parallel().longestLabel()))
                    : Math.max(Fonts.columns(text(0, column)), side.longestValue(cell(column)));
        }

        @Override
        public String text(int row, int column) {
            int step = row - 1;
            if (row == 0) {
                return column == 0
                        ? ""
                        : desk.words().code().element(cell(column).toString());
            } else if (column > 0) {
                return step <= steps() ? side.value(step, cell(column)) : "";
            }
            return isEnd(step)
                    ? desk.say(step == 0 ? "check.table.entry" : "check.table.exit")
                    : TraceSide.label(side.rows().get(step - 1));
        }

        @Override
        public int current() {
            return Math.min(steps(), exit) + 1;
        }

        @Override
        public String rowStyle(int row) {
            return isEnd(row - 1) ? "end" : Cells.super.rowStyle(row);
        }

        @Override
        public String style(int row, int column) {
            int step = row - 1;
            if (column == 0) {
                return (step == steps() ? "now" : "step") + (isEnd(step) ? " word" : step > steps() ? " coming" : "");
            }
            Cell cell = cell(column);
            if (step == exit) {
                return step <= steps() && side.differing().contains(cell) ? "differs" : "";
            }
            boolean writes =
                    currentStep().filter(now -> now.values().containsKey(cell)).isPresent();
            boolean reads = currentStep()
                    .filter(now -> now.event().read().contains(cell))
                    .isPresent();
            // The heading is marked too, since the cells themselves may be out of sight.
            if (row == 0) {
                return writes ? "writing" : reads ? "reading" : "";
            }
            return reads && side.source(steps(), cell) == step ? "read" : writes && step == steps() ? "written" : "";
        }

        @Override
        public Optional<Region> control(int row, int column) {
            return takesEdits && row == 1 && column > 0
                    ? Optional.of(fields.computeIfAbsent(cell(column), TraceTable.this::field)
                            .showing(side.value(0, cell(column))))
                    : Optional.empty();
        }

        private Cell cell(int column) {
            return side.columns().get(column - 1);
        }

        private boolean isEnd(int step) {
            return step == 0 || step == exit;
        }
    }
}
