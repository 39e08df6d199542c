package loopkin.teaching.marking;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.Mark;
import loopkin.wording.Formulas;
import loopkin.wording.Words;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A copy of a course system's own sheet, with the marks filled in: Moodle's offline grading worksheet, or a gradebook
 * exported from Canvas. Marks are scaled to the sheet's maximum, and every other cell stays as it is.
 *
 * @param unplaced the marked answers whose student is not in the sheet
 */
public record Worksheet(String csv, List<Marked> unplaced) {
    /** Canvas ends the head of an assignment's column with its number. */
    private static final Pattern ASSIGNMENT = Pattern.compile("(.*) \\(\\d+\\)");

    /** Where a sheet keeps what. A column that it lacks is -1. */
    private record Layout(int number, int grade, int comments, ToDoubleFunction<List<String>> maximum) {}

    /** @param column the head of Canvas's column, or empty for the assignment's title */
    public static Worksheet fill(Path file, Gradebook book, String column, Words words) throws ExerciseException {
        List<List<String>> sheet = read(file);
        List<String> heads = sheet.get(0);
        Layout layout = heads.contains("Identifier") && heads.contains("Grade")
                ? moodle(heads)
                : canvas(sheet, column.isEmpty() ? book.assignment().title() : column, column.isEmpty());
        List<Marked> unplaced =
                new ArrayList<>(book.rows().stream().filter(Marked::hasMarks).toList());
        List<Integer> ids = Stream.of("ID number", "SIS User ID", "SIS Login ID")
                .map(heads::indexOf)
                .filter(at -> at >= 0)
                .toList();
        for (List<String> line : sheet.subList(1, sheet.size())) {
            String number = line.get(layout.number).replaceFirst("^\\D*", "");
            List<Marked> own = unplaced.stream()
                    .filter(row -> row.sender()
                            .map(sender -> sender.number().equals(number))
                            .orElseGet(() -> !row.id().isBlank()
                                    && ids.stream()
                                            .anyMatch(at -> Assignment.plainId(line.get(at))
                                                    .equals(Assignment.plainId(row.id())))))
                    .toList();
            unplaced.removeAll(own);
            own.stream().max(Comparator.comparingDouble(Marked::total)).ifPresent(best -> {
                double maximum = layout.maximum.applyAsDouble(line);
                line.set(
                        layout.grade,
                        Mark.text(
                                maximum > 0
                                        ? best.total()
                                                * maximum
                                                / book.assignment().total()
                                        : best.total()));
                if (layout.comments >= 0) {
                    line.set(layout.comments, MarksTable.safe(Formulas.markup(book.remarks(best, words))));
                }
            });
        }
        return new Worksheet(sheet.stream().map(MarksTable::line).collect(Collectors.joining()), unplaced);
    }

    private static Layout moodle(List<String> heads) {
        int maximum = heads.stream()
                .map(head -> head.toLowerCase(Locale.ROOT))
                .toList()
                .indexOf("maximum grade");
        return new Layout(
                heads.indexOf("Identifier"),
                heads.indexOf("Grade"),
                heads.indexOf("Feedback comments"),
                line -> maximum < 0 ? 0 : number(line.get(maximum)));
    }

    /** @param guess whether a sheet's only assignment will do, whatever it is called */
    private static Layout canvas(List<List<String>> sheet, String title, boolean guess) throws ExerciseException {
        List<String> heads = sheet.get(0);
        if (!heads.contains("ID") || !heads.contains("Section")) {
            throw new ExerciseException(ExerciseException.Reason.NO_WORKSHEET);
        }
        List<String> assignments = heads.stream()
                .filter(head -> ASSIGNMENT.matcher(head).matches())
                .toList();
        List<String> named = assignments.stream()
                .filter(head -> head.equals(title)
                        || ASSIGNMENT.matcher(head).replaceFirst("$1").equalsIgnoreCase(title))
                .toList();
        List<String> meant = named.isEmpty() && guess ? assignments : named;
        if (meant.size() != 1) {
            throw new ExerciseException(ExerciseException.Reason.WHICH_COLUMN, String.join("; ", assignments));
        }
        int grade = heads.indexOf(meant.get(0));
        double maximum = sheet.stream()
                .filter(line -> line.get(0).strip().equals("Points Possible"))
                .mapToDouble(line -> number(line.get(grade)))
                .findFirst()
                .orElse(0);
        return new Layout(heads.indexOf("ID"), grade, -1, line -> maximum);
    }

    /** With a decimal point or a decimal comma; 0 where the cell holds none. */
    private static double number(String cell) {
        return cell.strip().matches("\\d{1,9}(?:[.,]\\d+)?") ? Double.parseDouble(cell.replace(',', '.')) : 0;
    }

    /** Short lines are padded, so that every line has every column. */
    private static List<List<String>> read(Path file) throws ExerciseException {
        ByteBuffer bytes = ByteBuffer.wrap(ExerciseFiles.read(file));
        try (CSVParser parser = CSVParser.parse(
                StandardCharsets.UTF_8.newDecoder().decode(bytes).toString().replaceFirst("^\uFEFF", ""),
                CSVFormat.DEFAULT)) {
            List<List<String>> sheet = parser.stream()
                    .<List<String>>map(line -> new ArrayList<>(line.toList()))
                    .toList();
            if (sheet.isEmpty()) {
                throw new ExerciseException(ExerciseException.Reason.NO_WORKSHEET);
            }
            sheet.forEach(line ->
                    line.addAll(Collections.nCopies(Math.max(0, sheet.get(0).size() - line.size()), "")));
            return sheet;
        } catch (IOException | UncheckedIOException e) {
            throw new ExerciseException(ExerciseException.Reason.NO_WORKSHEET);
        }
    }
}
