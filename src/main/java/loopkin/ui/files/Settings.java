package loopkin.ui.files;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.document.AtomicFiles;
import loopkin.ui.look.Appearance;
import loopkin.ui.look.Theme;
import loopkin.wording.Words;

/** What the window remembers from one start to the next. Losing it loses no work, so a failure is only logged. */
public final class Settings {
    private static final System.Logger LOG = System.getLogger(Settings.class.getName());
    private static final int MOST_RECENT = 8;

    /** Each is off at first. */
    public enum Switch {
        LESSONS_DECLINED,
        HIDE_ANSWER
    }

    private final Path file;
    private final Properties values = new Properties();

    public Settings(Path file) {
        this.file = file;
        if (Files.exists(file)) {
            try (Reader reader = Files.newBufferedReader(file)) {
                values.load(reader);
            } catch (IOException | IllegalArgumentException e) {
                LOG.log(System.Logger.Level.WARNING, "Cannot read {0}: {1}", file, e);
            }
        }
    }

    public Appearance appearance(Words words, double firstScale) {
        String scale = values.getProperty("percent", "");
        return new Appearance(
                words,
                Stream.of(Theme.values())
                        .filter(theme -> theme.name().equals(values.getProperty("theme")))
                        .findFirst()
                        .orElse(Theme.LIGHT),
                scale.matches("\\d{1,3}") ? Integer.parseInt(scale) / 100.0 : firstScale);
    }

    public void remember(Appearance appearance) {
        values.setProperty("language", appearance.words().equals(Words.CHINESE) ? "zh" : "en");
        values.setProperty("theme", appearance.theme().name());
        store("percent", Long.toString(Math.round(100 * appearance.scale())));
    }

    /** The language that the user last chose in the window. */
    public Words language() {
        return values.getProperty("language", "").equals("zh") ? Words.CHINESE : Words.ENGLISH;
    }

    public boolean isOn(Switch which) {
        return Boolean.parseBoolean(values.getProperty(Words.slug(which)));
    }

    public void set(Switch which, boolean on) {
        store(Words.slug(which), Boolean.toString(on));
    }

    /** The names of those that have been finished. */
    public List<String> lessons() {
        return values.getProperty("lessons", "").lines().toList();
    }

    public void finishLesson(String name) {
        Stream<String> finished = Stream.concat(lessons().stream(), Stream.of(name));
        store("lessons", finished.distinct().collect(Collectors.joining("\n")));
    }

    /** Newest first. */
    public List<Path> recent() {
        return values.getProperty("recent", "").lines().flatMap(Settings::path).toList();
    }

    /** Nothing for a name that this system cannot have, as after damage or a move from another system. */
    private static Stream<Path> path(String name) {
        try {
            return name.isBlank() ? Stream.empty() : Stream.of(Path.of(name));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }

    void remember(Path used) {
        Stream<Path> all = Stream.concat(Stream.of(used.toAbsolutePath().normalize()), recent().stream());
        store("recent", all.distinct().limit(MOST_RECENT).map(Path::toString).collect(Collectors.joining("\n")));
    }

    private void store(String key, String value) {
        values.setProperty(key, value);
        try {
            StringWriter text = new StringWriter();
            values.store(text, null);
            Files.createDirectories(file.toAbsolutePath().getParent());
            AtomicFiles.write(file, text.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Cannot write {0}: {1}", file, e);
        }
    }
}
