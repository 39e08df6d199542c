package loopkin.figure.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.Derivation;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.derivation.check.Variant;
import loopkin.run.Outcomes;
import loopkin.run.Trace;
import loopkin.wording.CheckWords;
import loopkin.wording.Words;

/** The classic tables of a run: the serial steps, the parallel steps, and the results under each outcome. */
public final class RunTables {
    private static final int MOST_OUTCOMES = 32;
    private static final int MOST_STEPS = 200;
    private static final int MOST_CELLS = 100;

    private RunTables() {}

    /** The steps are those of the first row of outcomes. */
    public static List<Content> of(Derivation derivation, Words words) {
        return shortened(derivation, Integer.MAX_VALUE, words);
    }

    /** Tables with longer lines than this keep only the first of the cells that are written. */
    public static List<Content> shortened(Derivation derivation, int letters, Words words) {
        CheckWords say = new CheckWords(words);
        Trace serial = SideBySide.firstSerial(derivation);
        if (serial.steps().size() > MOST_STEPS) {
            return List.of(tooLarge(serial, serial.types().size(), words));
        }
        SideBySide run = SideBySide.of(derivation, Variant.DERIVED, true);
        RunTable table = new RunTable(
                run.agrees() ? run : run.onNumbers(), derivation.analysis(), RunTable.Numbering.WITH_MASKS);
        SideBySide.Pair first = table.run().pairs().get(0);
        List<Content> all = new ArrayList<>(List.of(new Content.Paragraph(say.setting(table))));
        if (first.serial().steps().size() > MOST_STEPS || table.columns().size() > MOST_CELLS) {
            all.add(tooLarge(first.serial(), table.columns().size(), words));
            return all;
        }
        Outcomes outcomes = table.run().outcomes();
        boolean exits = outcomes.vary() && outcomes.rows().size() <= MOST_OUTCOMES;
        List<CellTable> tables = linedUp(Stream.concat(
                        Stream.of(say.steps(table, first, false), say.steps(table, first, true)),
                        exits ? Stream.of(say.exits(table)) : Stream.empty())
                .map(rows -> new CellTable(rows, CellTable.Setting.CODE))
                .toList());
        if (tables.get(1).letters() > letters && written(tables.get(0), letters).size() > 1) {
            List<Integer> kept = written(tables.get(0), letters);
            all.add(new Content.Paragraph(words.say(
                    "figure.solution.some-cells",
                    kept.size() - 1,
                    table.columns().size())));
            tables = tables.stream().map(whole -> whole.only(kept)).toList();
        }
        all.addAll(tables.subList(0, 2));
        table.abbreviations(first).forEach(term -> all.add(new Content.Paragraph(term)));
        all.add(new Content.Paragraph(say.of(table, first, false)));
        if (exits) {
            all.add(new Content.Paragraph(words.say("check.table.exits", say.outcomes(outcomes))));
            all.add(tables.get(2));
        }
        return all;
    }

    private static Content tooLarge(Trace serial, int cells, Words words) {
        return new Content.Paragraph(
                words.say("check.table.too-large", serial.steps().size(), cells));
    }

    /** The column of labels, and at least one more. The steps lie between the rows of the entry and the exit. */
    private static List<Integer> written(CellTable serial, int letters) {
        List<Integer> kept = new ArrayList<>(List.of(0));
        int width = serial.letters(0);
        for (int column = 1; column < serial.columns(); column++) {
            int at = column;
            boolean written = serial.rows().subList(2, serial.rows().size() - 1).stream()
                    .anyMatch(row -> !row.get(at).isEmpty());
            width += written ? CellTable.GAP + serial.letters(column) : 0;
            if (written && (kept.size() == 1 || width <= letters)) {
                kept.add(column);
            }
        }
        return kept;
    }

    /** Pads the headings, so that a cell's column stands at one place in all the tables. */
    private static List<CellTable> linedUp(List<CellTable> tables) {
        return tables.stream()
                .map(table -> CellTable.of(
                        IntStream.range(0, table.columns())
                                .mapToObj(column -> {
                                    String heading = table.rows().get(0).get(column);
                                    int widest = tables.stream()
                                            .filter(other -> column < other.columns())
                                            .mapToInt(other -> other.letters(column))
                                            .max()
                                            .orElseThrow();
                                    return heading + " ".repeat(widest - CellTable.letters(heading));
                                })
                                .toList(),
                        table.rows().subList(1, table.rows().size()),
                        table.setting()))
                .toList();
    }
}
