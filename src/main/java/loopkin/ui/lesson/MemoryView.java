package loopkin.ui.lesson;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import loopkin.run.Cell;
import loopkin.run.Trace;
import loopkin.teaching.lesson.LessonRun;
import loopkin.ui.parts.Widgets;

/** The variables of a lesson's run as boxes with numbers: a row for each array, or a grid. It marks what a step reads and writes. */
final class MemoryView extends GridPane {
    private final LessonRun run;
    private final Map<Cell, Label> boxes = new HashMap<>();

    MemoryView(LessonRun run) {
        this(run, run.trace().types().keySet());
    }

    /** @param cells those to show, which a run that is not over may not have reached */
    MemoryView(LessonRun run, Set<Cell> cells) {
        this.run = run;
        getStyleClass().add("memory");
        Map<String, List<Cell>> rows = cells.stream()
                .sorted(Comparator.comparing(MemoryView::rank).thenComparing(MemoryView::row))
                .collect(Collectors.groupingBy(MemoryView::row, LinkedHashMap::new, Collectors.toList()));
        cells.stream()
                .filter(cell -> !cell.subscripts().isEmpty())
                .map(MemoryView::column)
                .distinct()
                .forEach(column -> add(Widgets.word("[" + column + "]", "code", "subscript"), 1 + column, 0));
        rows.forEach((name, own) -> {
            int row = getRowCount();
            add(Widgets.word(name, "code", "array-name"), 0, row);
            IntSummaryStatistics reach =
                    own.stream().mapToInt(MemoryView::column).summaryStatistics();
            // An element that the run passes over is there all the same.
            IntStream.rangeClosed(reach.getMin(), reach.getMax())
                    .filter(column -> own.stream().noneMatch(cell -> column(cell) == column))
                    .forEach(column -> add(Widgets.styled(new Label(), "code", "element", "old"), 1 + column, row));
            for (Cell cell : own) {
                boxes.put(cell, new Label());
                add(boxes.get(cell), 1 + column(cell), row);
            }
        });
    }

    /** The input comes first, and what the program has added last. */
    private static int rank(Cell cell) {
        return cell.name().equals("x")
                ? 0
                : cell.name().startsWith("#") || cell.subscripts().isEmpty() ? 2 : 1;
    }

    private static String row(Cell cell) {
        return cell.name()
                + (cell.subscripts().size() == 2 ? "[" + cell.subscripts().get(0) + "]" : "");
    }

    private static int column(Cell cell) {
        return cell.subscripts().isEmpty()
                ? 1
                : cell.subscripts().get(cell.subscripts().size() - 1).intValue();
    }

    /** After so many steps. Past the last, it marks what has ended wrong. */
    void show(int steps) {
        Set<Cell> written = run.step(steps).map(step -> step.written().keySet()).orElse(Set.of());
        Set<Cell> read = run.step(steps).map(Trace.Event::read).orElse(Set.of());
        Set<Cell> changed = run.trace().steps().stream()
                .limit(steps)
                .flatMap(earlier -> earlier.written().keySet().stream())
                .collect(Collectors.toSet());
        boxes.forEach((cell, box) -> {
            box.setText(run.value(cell, steps));
            String rest = steps > run.length() && run.wrong().contains(cell)
                    ? "differs"
                    : changed.contains(cell) ? "changed" : "old";
            String state = written.contains(cell) ? "written" : read.contains(cell) ? "read" : rest;
            box.getStyleClass().setAll("label", "code", "element", state);
        });
    }
}
