package loopkin.figure.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Room;
import loopkin.figure.marks.Wrapping;
import loopkin.wording.Words;

/** Draws the tables of a run. Those that are too wide for the figure are split by columns. */
public final class RunLayout {
    private static final double SIZE = 12;
    private static final double LINE = 19;
    private static final double GAP = 14;
    private static final double LETTER = 0.6;
    private static final double OVERHANG = 4;
    private static final double LEAST_POINTS = 7;
    private static final double LEAST_PROSE = 420;

    private final List<Shape> shapes = new ArrayList<>();
    private final double size;
    private double y;

    private RunLayout(double size) {
        this.size = size;
    }

    public static Drawing of(String title, Derivation derivation, ExportSettings settings, Words words) {
        boolean fixed = settings.type().isFixed();
        RunLayout layout = new RunLayout(fixed ? Drawing.LABEL_SIZE : SIZE);
        double room = (fixed || settings.widthMm() == 0
                        ? Room.of(settings).width()
                        : settings.widthMm() * 72 / 25.4 * SIZE / LEAST_POINTS)
                - 2 * (OVERHANG + Drawing.MARGIN);
        int letters = (int) (room / (LETTER * layout.size));
        List<Content> contents = RunTables.of(derivation, words);
        List<CellTable> tables = contents.stream()
                .filter(CellTable.class::isInstance)
                .flatMap(table -> ((CellTable) table).split(letters).stream())
                .toList();
        double prose = Math.min(room, tables.stream().mapToDouble(layout::width).reduce(LEAST_PROSE, Math::max));
        for (Content content : contents) {
            if (content instanceof CellTable table) {
                table.split(letters).forEach(layout::table);
            } else if (content instanceof Content.Paragraph note && (settings.hasNotes() || tables.isEmpty())) {
                layout.note(note.text(), prose);
            }
        }
        return Drawing.cropped(title, layout.shapes);
    }

    /** A term has no spaces, so it breaks after an operator. */
    private void note(String text, double width) {
        for (String line : text.contains("=") && !text.contains(" ")
                ? CodeText.lines(text, (int) (width / (LETTER * size)), "  ")
                : Wrapping.lines(
                        text,
                        width,
                        part -> RichText.of(part, Typeface.SANS, size).width())) {
            text(RichText.of(line, Typeface.SANS, size), 0);
            y += LINE;
        }
        y += 4;
    }

    private double left(CellTable table, int column) {
        return IntStream.range(0, column)
                        .map(before -> table.letters(before) + CellTable.GAP)
                        .sum()
                * LETTER
                * size;
    }

    private double width(CellTable table) {
        return table.letters() * LETTER * size;
    }

    private void table(CellTable table) {
        double[] lefts = IntStream.range(0, table.columns())
                .mapToDouble(column -> left(table, column))
                .toArray();
        double width = width(table);
        for (int row = 0; row < table.rows().size(); row++) {
            if (row % 2 == 1) {
                Rect band = new Rect(-OVERHANG, y, width + 2 * OVERHANG, LINE);
                shapes.add(FigurePage.blank("band-" + shapes.size(), band, 0, Look.Role.BAND));
            }
            if (row == 1) {
                rule(width);
            }
            for (int column = 0; column < lefts.length; column++) {
                String cell = table.rows().get(row).get(column).stripTrailing();
                if (!cell.isEmpty()) {
                    text(RichText.of(cell, Typeface.MONO, size), lefts[column]);
                }
            }
            y += LINE;
        }
        rule(width);
        y += GAP;
    }

    private void rule(double width) {
        shapes.add(FigurePage.rule("rule-" + shapes.size(), new Point(-OVERHANG, y), new Point(width + OVERHANG, y)));
    }

    private void text(RichText text, double x) {
        shapes.add(FigurePage.text("text-" + shapes.size(), x, y + LINE / 2, Shape.Anchor.START, text, Look.Role.TEXT));
    }
}
