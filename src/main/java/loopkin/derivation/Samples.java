package loopkin.derivation;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The loops that ship with the product, in teaching order. */
public final class Samples {
    /** The one that the window opens on. */
    public static final String FIRST = "reorder";

    private static final String FOLDER = "/loopkin/samples/";

    /**
     * A sample's file starts with two comments: its title, and what it teaches.
     *
     * @param name its file's name without {@code .loop}
     */
    public record Sample(String name, Topic topic, String source) {
        public String title() {
            return comment(0);
        }

        public String lesson() {
            return comment(1);
        }

        private String comment(int line) {
            return source.lines().toList().get(line).replaceFirst("^(//|#|!)\\s*", "");
        }
    }

    public enum Topic {
        CLASSIC,
        DEPENDENCE,
        GUARDS,
        KNOTS,
        SCALARS,
        REDUCTIONS,
        SUBSCRIPTS,
        NESTS,
        PROGRAMS,
        THREADS
    }

    private Samples() {}

    public static List<Sample> all() {
        return index().map(Samples::read).toList();
    }

    public static Sample named(String name) {
        return read(index().filter(row -> row[0].equals(name)).findFirst().orElseThrow());
    }

    /** Each line of the index has a name and a topic, and then the expected result, which the tests check. */
    private static Stream<String[]> index() {
        return text("index.tsv").lines().skip(1).map(line -> line.split("\t"));
    }

    private static Sample read(String[] row) {
        return new Sample(row[0], Topic.valueOf(row[1].toUpperCase(Locale.ROOT)), text(row[0] + ".loop"));
    }

    /** A file of the shipped folder of samples. */
    public static String text(String file) {
        try (InputStream in = Objects.requireNonNull(Samples.class.getResourceAsStream(FOLDER + file), file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
