package loopkin.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps one window's unsaved work in a file of its own, never the user's, so that a kill loses nothing. The file is
 * named for its process, which is how another Loopkin tells work in progress from work left behind.
 */
public final class RecoveryStore {
    private static final Pattern NAME = Pattern.compile("(\\d{1,18})-[0-9a-f-]+\\.loopkin");

    /** @param original the file that the work was opened from or last saved to */
    public record Recovered(Document document, Optional<Path> original, Instant time, Path file) {
        /** Call it once the work is kept anew, or the user has declined it. */
        public void discard() throws IOException {
            Files.deleteIfExists(file);
        }
    }

    private final Path folder;
    private final Path own;

    public RecoveryStore(Path folder) {
        this.folder = folder;
        // A process's number comes round again. A UUID would tell them apart too, but is slow to start.
        String mark = Long.toHexString(ThreadLocalRandom.current().nextLong());
        this.own = folder.resolve(ProcessHandle.current().pid() + "-" + mark + DocumentFiles.EXTENSION);
    }

    /** Replaces what this store kept before. It waits for the disk, so keep it off the window's thread. */
    public synchronized void keep(Document document, Optional<Path> original) throws IOException {
        ObjectNode tree = DocumentJson.tree(document);
        original.ifPresent(path -> tree.put("original", path.toAbsolutePath().toString()));
        Files.createDirectories(folder);
        AtomicFiles.write(own, DocumentJson.text(tree).getBytes(StandardCharsets.UTF_8));
    }

    /** For when the work has been saved, or dropped on purpose. */
    public synchronized void clear() throws IOException {
        Files.deleteIfExists(own);
    }

    /** The work of processes that have ended, newest first. A file that cannot be read is passed over and left. */
    public List<Recovered> abandoned() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.flatMap(file -> recover(file).stream())
                    .sorted(Comparator.comparing(Recovered::time).reversed())
                    .toList();
        }
    }

    private static Optional<Recovered> recover(Path file) {
        Matcher name = NAME.matcher(file.getFileName().toString());
        try {
            Instant written = Files.getLastModifiedTime(file).toInstant();
            if (!name.matches() || isRunning(Long.parseLong(name.group(1)), written)) {
                return Optional.empty();
            }
            JsonNode tree = DocumentJson.parse(Files.readString(file));
            return Optional.of(new Recovered(
                    DocumentJson.read(tree),
                    Optional.ofNullable(tree.path("original").textValue()).map(Path::of),
                    written,
                    file));
        } catch (IOException | DocumentException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }

    /** A process that started after the file was written has only been given the same number. */
    public static boolean isRunning(long pid, Instant written) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().startInstant())
                .filter(start -> !start.isAfter(written))
                .isPresent();
    }
}
