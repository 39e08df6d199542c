package loopkin.ui.exercise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.document.RecoveryStore;
import loopkin.teaching.exercise.AnswerSheet;
import loopkin.teaching.exercise.ExerciseFiles;

/** Unsaved answers, one file for each window. A file is named for its process, and for more, since numbers come round again. */
final class Drafts {
    private static final Pattern NAME = Pattern.compile("(\\d{1,18})(?:-[0-9a-f-]+)?\\" + ExerciseFiles.ANSWER);

    private final Path folder;
    private final Path own;

    Drafts(Path folder) {
        this.folder = folder;
        own = folder.resolve(ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ExerciseFiles.ANSWER);
    }

    /** With no answer, removes this window's draft. */
    void keep(Optional<AnswerSheet> answer) throws IOException {
        if (answer.isPresent()) {
            Files.createDirectories(folder);
            ExerciseFiles.save(answer.get(), own);
        } else {
            Files.deleteIfExists(own);
        }
    }

    /** The first whose process has ended. */
    Optional<Path> abandoned() throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.sorted().toList()) {
                    Matcher name = NAME.matcher(file.getFileName().toString());
                    if (name.matches()
                            && !RecoveryStore.isRunning(
                                    Long.parseLong(name.group(1)),
                                    Files.getLastModifiedTime(file).toInstant())) {
                        return Optional.of(file);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Its file goes only once ours is written. */
    void adopt(Path draft, AnswerSheet answer) throws IOException {
        keep(Optional.of(answer));
        Files.delete(draft);
    }
}
