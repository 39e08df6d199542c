package loopkin.figure.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table whose first row holds the headings. */
public record CellTable(List<List<String>> rows, Setting setting) implements Content {
    /** Which cells are code. */
    public enum Setting {
        PROSE,
        LABELLED_CODE,
        CODE
    }

    /** Between two columns, in letters. */
    public static final int GAP = 2;

    public static CellTable of(List<String> headings, List<List<String>> body, Setting setting) {
        return new CellTable(Stream.concat(Stream.of(headings), body.stream()).toList(), setting);
    }

    @Override
    public <T> T accept(Visitor<T> visitor) {
        return visitor.table(this);
    }

    public boolean isCode(int row, int column) {
        return setting == Setting.CODE || (setting == Setting.LABELLED_CODE && row > 0 && column > 0);
    }

    public int columns() {
        return rows.get(0).size();
    }

    /** Of a whole line. */
    int letters() {
        return IntStream.range(0, columns())
                        .map(column -> letters(column) + GAP)
                        .sum()
                - GAP;
    }

    public int letters(int column) {
        return rows.stream().mapToInt(row -> letters(row.get(column))).max().orElse(0);
    }

    /** A Chinese character takes the room of two letters. */
    public static int letters(String text) {
        return text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
    }

    /** Tables of at most this many letters a line. Each repeats the first column, and leaves out the rows in which it is empty. */
    public List<CellTable> split(int most) {
        if (letters() <= most || columns() == 1) {
            return List.of(this);
        }
        CellTable table = wrapped(Math.max(most / 2, most - letters(0) - GAP));
        List<CellTable> parts = new ArrayList<>();
        List<Integer> taken = new ArrayList<>(List.of(0));
        int width = table.letters(0);
        for (int column = 1; column < columns(); column++) {
            int more = GAP + table.letters(column);
            if (taken.size() > 1 && width + more > most) {
                parts.add(table.only(taken));
                taken = new ArrayList<>(List.of(0));
                width = table.letters(0);
            }
            taken.add(column);
            width += more;
        }
        parts.add(table.only(taken));
        return parts;
    }

    CellTable only(List<Integer> columns) {
        return new CellTable(
                rows.stream()
                        .map(row -> columns.stream().map(row::get).toList())
                        .filter(row -> row.stream().skip(1).anyMatch(cell -> !cell.isEmpty()))
                        .toList(),
                setting);
    }

    /** A longer cell goes on in the rows below. */
    private CellTable wrapped(int letters) {
        return of(
                rows.get(0).stream()
                        .map(heading -> heading.substring(
                                0, Math.max(heading.stripTrailing().length(), Math.min(letters, heading.length()))))
                        .toList(),
                rows.stream()
                        .skip(1)
                        .flatMap(row -> {
                            List<List<String>> cells = row.stream()
                                    .map(cell -> CodeText.lines(cell, letters, " "))
                                    .toList();
                            return IntStream.range(
                                            0,
                                            cells.stream()
                                                    .mapToInt(List::size)
                                                    .max()
                                                    .orElse(0))
                                    .mapToObj(line -> cells.stream()
                                            .map(cell -> line < cell.size() ? cell.get(line) : "")
                                            .toList());
                        })
                        .toList(),
                setting);
    }
}
