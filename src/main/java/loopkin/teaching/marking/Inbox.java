package loopkin.teaching.marking;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import loopkin.teaching.exercise.ExerciseException;
import loopkin.teaching.exercise.ExerciseException.Reason;
import loopkin.teaching.exercise.ExerciseFiles;

/** Goes through what was handed in: files, folders and ZIP archives. An archive is read in memory, and never unpacked. */
final class Inbox {
    // The message for a large archive states these.
    private static final int MOST_ENTRIES = 5000;
    private static final int MOST_MEGABYTES = 200;

    private final ClassMarker marker;

    Inbox(ClassMarker marker) {
        this.marker = marker;
    }

    /** A file that is named outright is taken as an answer, whatever it is called. */
    void open(Path given) {
        try {
            if (Files.isDirectory(given)) {
                folder(given);
            } else if (given.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
                archive(given);
            } else {
                file(given);
            }
        } catch (NoSuchFileException e) {
            marker.unreadable(given.toString(), Optional.empty(), new ExerciseException(Reason.NO_SUCH_FILE));
        } catch (IOException | UncheckedIOException e) {
            marker.unreadable(given.toString(), Optional.empty(), unreadable(e));
        } catch (ExerciseException e) {
            marker.unreadable(given.toString(), Optional.empty(), e);
        }
    }

    private static ExerciseException unreadable(Exception cause) {
        return new ExerciseException(Reason.UNREADABLE, String.valueOf(cause.getMessage()));
    }

    /** What macOS leaves in archives and folders, which no student meant to hand in. */
    private static boolean isLitter(String path) {
        return ("/" + path.replace('\\', '/')).matches("(?s).*/(?:__MACOSX/.*|\\.DS_Store)");
    }

    private void folder(Path folder) throws IOException {
        try (Stream<Path> within = Files.walk(folder)) {
            for (Path file : within.filter(each -> !Files.isDirectory(each) && !isLitter(each.toString()))
                    .sorted()
                    .toList()) {
                if (ExerciseFiles.isAnswer(file.toString()) && Files.isRegularFile(file)) {
                    file(file);
                } else {
                    marker.other(file.toString(), Sender.of(file.toString()));
                }
            }
        }
    }

    private void file(Path file) {
        Optional<Sender> sender = Sender.of(file.toString());
        try {
            marker.answer(file.toString(), sender, ExerciseFiles.read(file));
        } catch (ExerciseException e) {
            marker.unreadable(file.toString(), sender, e);
        }
    }

    /** The limits are checked on the archive's own directory first, and an entry is never read past its stated size. */
    private void archive(Path file) throws IOException, ExerciseException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.size() > MOST_ENTRIES) {
                throw tooLarge();
            }
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry -> !entry.isDirectory() && !isLitter(entry.getName()))
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .toList();
            if (entries.stream()
                            .filter(entry -> ExerciseFiles.isAnswer(entry.getName()))
                            .mapToDouble(ZipEntry::getSize)
                            .sum()
                    > MOST_MEGABYTES << 20) {
                throw tooLarge();
            }
            for (ZipEntry entry : entries) {
                String name = file + "/" + entry.getName();
                Optional<Sender> sender = Sender.of(entry.getName());
                if (!ExerciseFiles.isAnswer(name)) {
                    marker.other(name, sender);
                    continue;
                }
                try (InputStream in = zip.getInputStream(entry)) {
                    marker.answer(name, sender, ExerciseFiles.read(in, entry.getSize()));
                } catch (IOException e) {
                    marker.unreadable(name, sender, unreadable(e));
                } catch (ExerciseException e) {
                    marker.unreadable(name, sender, e);
                }
            }
        }
    }

    private static ExerciseException tooLarge() {
        return new ExerciseException(Reason.LARGE_ARCHIVE);
    }
}
