package loopkin.teaching.marking;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.document.AtomicFiles;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Mark;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** What a student gets back: a text file of their own, or Gradescope's results. */
public final class Feedback {
    private static final int LONGEST_NAME = 60;

    private Feedback() {}

    /** One file for each row. Where a course system named the sender, the file's name starts as that system's did. */
    public static void write(Gradebook book, Path folder, Words words) throws IOException {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        for (Marked row : book.rows()) {
            String stem = row.sender()
                    .map(Sender::prefix)
                    .orElseGet(() -> Formulas.shortened(row.who().replaceFirst(".*[/\\\\](?=.)", ""), LONGEST_NAME))
                    .replaceAll("[^\\p{L}\\p{N} _-]", "-");
            String name = Stream.iterate(1, count -> count + 1)
                    .map(count -> stem + "_feedback" + (count == 1 ? "" : "-" + count) + ".txt")
                    .filter(each -> taken.add(each.toLowerCase(Locale.ROOT)))
                    .findFirst()
                    .orElseThrow();
            files.put(folder.resolve(name), text(book, row, words).getBytes(StandardCharsets.UTF_8));
        }
        Files.createDirectories(folder);
        AtomicFiles.write(files);
    }

    public static String text(Gradebook book, Marked row, Words words) {
        Assignment assignment = book.assignment();
        List<String> lines = new ArrayList<>(List.of(assignment.title() + " · " + row.who()
                + (row.hasMarks() ? " · " + Mark.text(row.total()) + " / " + assignment.total() : "")));
        row.problem().ifPresent(lines::add);
        row.marksIn(assignment).forEach((item, mark) -> {
            lines.addAll(List.of("", assignment.name(item, words) + "  " + row.points(item) + " / " + item.points()));
            mark.remarks().forEach(remark -> lines.add("  " + remark));
        });
        return String.join("\n", lines) + "\n";
    }

    /** The results.json of an autograder, with a test for each question. An answer that cannot be marked scores 0, and says why. */
    public static String gradescope(Gradebook book, Marked row, Words words) {
        ObjectNode results =
                JsonNodeFactory.instance.objectNode().put("score", Double.parseDouble(Mark.text(row.total())));
        // Gradescope may show this member as HTML.
        row.problem().ifPresent(problem -> results.put("output", Formulas.markup(problem)));
        ArrayNode tests = results.putArray("tests");
        row.marksIn(book.assignment())
                .forEach((item, mark) -> tests.addObject()
                        .put("name", book.assignment().name(item, words))
                        .put("score", mark.earned(item.points()))
                        .put("max_score", item.points())
                        .put("output", String.join("\n", mark.remarks())));
        return results.toPrettyString();
    }
}
