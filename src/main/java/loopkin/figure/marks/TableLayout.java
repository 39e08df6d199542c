package loopkin.figure.marks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Shape;
import loopkin.wording.Formulas;

/** A table under a row of headings. Where it is too wide for its page, the widest columns wrap their cells. */
final class TableLayout {
    private static final int MOST_LETTERS = 40;
    private static final double LEAST_COLUMN = 20;
    private static final int MOST_CRUSHED = 6;
    /** The share of the page that the longest words of the columns may take. */
    private static final double CRUSHED = 0.85;

    private final FigurePage page;
    private final List<List<String>> rows;
    private final double gap;

    private TableLayout(FigurePage page, List<List<String>> rows) {
        this.page = page;
        this.rows = rows;
        gap = page.density() == Density.ROOMY ? 16 : 9;
    }

    /** One table, or where its many columns would be crushed, two that share the first. */
    static List<Drawing> parts(FigurePage page, List<String> headings, List<List<String>> body) {
        int letters = Double.isFinite(page.mostWidth()) ? 3 * MOST_LETTERS : MOST_LETTERS;
        List<List<String>> rows = Stream.concat(Stream.of(headings), body.stream())
                .map(row -> row.stream()
                        .map(cell -> Formulas.shortened(cell, letters))
                        .toList())
                .toList();
        TableLayout whole = new TableLayout(page, rows);
        int count = headings.size();
        if (count <= MOST_CRUSHED || whole.width(whole.measure(column -> 0)) <= CRUSHED * page.mostWidth()) {
            return List.of(whole.draw(""));
        }
        int half = (count + 1) / 2;
        UnaryOperator<List<String>> left = row -> row.subList(0, half);
        UnaryOperator<List<String>> right = row ->
                Stream.concat(row.stream().limit(1), row.stream().skip(half)).toList();
        return List.of(whole.part(left).draw(""), whole.part(right).draw("more-"));
    }

    private TableLayout part(UnaryOperator<List<String>> columns) {
        return new TableLayout(page, rows.stream().map(columns).toList());
    }

    private Drawing draw(String prefix) {
        double[] widths = widths();
        List<Shape> shapes = new ArrayList<>();
        double width = width(widths);
        double y = 0;
        for (int row = 0; row < rows.size(); row++) {
            double x = 0;
            int height = 1;
            Look.Role role = row == 0 ? Look.Role.NOTE : Look.Role.TEXT;
            for (int column = 0; column < widths.length; column++) {
                List<String> lines = lines(row, column, widths[column]);
                for (int line = 0; line < lines.size(); line++) {
                    String key = "cell-" + row + "-" + column + (line == 0 ? "" : "-" + line);
                    double middle = y + FigurePage.LINE * (line + 0.5);
                    shapes.add(FigurePage.text(key, x, middle, Shape.Anchor.START, page.small(lines.get(line)), role));
                }
                height = Math.max(height, lines.size());
                x += widths[column] + gap;
            }
            y += FigurePage.LINE * height;
            if (row == 0) {
                shapes.add(FigurePage.rule("table-rule", new Point(0, y + 2), new Point(width, y + 2)));
                y += 6;
            }
        }
        return new Drawing(
                "",
                width,
                y,
                shapes.stream().map(shape -> shape.prefixed(prefix)).toList());
    }

    /** Headings wrap before cells do, since that lengthens only one row. */
    private double[] widths() {
        double[] widths = measure(column -> Double.POSITIVE_INFINITY);
        double[] cells = IntStream.range(0, widths.length)
                .mapToDouble(column -> rows.stream()
                        .skip(1)
                        .mapToDouble(row -> page.small(row.get(column)).width())
                        .max()
                        .orElse(0))
                .toArray();
        double widest = Arrays.stream(widths).max().orElse(0);
        for (boolean wrapsCells : List.of(false, true)) {
            for (double most = widest; most >= LEAST_COLUMN && width(widths) > page.mostWidth(); most *= 0.92) {
                double limit = most;
                widths =
                        measure(column -> wrapsCells ? Math.min(limit, cells[column]) : Math.max(limit, cells[column]));
            }
        }
        return widths;
    }

    /** A word that is longer than its column's limit widens it. */
    private double[] measure(IntToDoubleFunction limits) {
        return IntStream.range(0, rows.get(0).size())
                .mapToDouble(column -> IntStream.range(0, rows.size())
                        .boxed()
                        .flatMap(row -> lines(row, column, limits.applyAsDouble(column)).stream())
                        .mapToDouble(line -> page.small(line).width())
                        .max()
                        .orElse(0))
                .toArray();
    }

    private double width(double[] widths) {
        return Arrays.stream(widths).sum() + gap * (widths.length - 1);
    }

    private List<String> lines(int row, int column, double width) {
        String cell = rows.get(row).get(column);
        return cell.isEmpty()
                ? List.of()
                : Wrapping.lines(cell, width, part -> page.small(part).width());
    }
}
