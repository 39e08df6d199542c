package loopkin.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import loopkin.document.RecoveryStore;
import loopkin.ui.files.Prompts;
import loopkin.wording.Words;

/** Answers every question without a dialog, and chooses no file. */
class QuietPrompts implements Prompts {
    private final Unsaved aboutUnsaved;

    QuietPrompts(Unsaved aboutUnsaved) {
        this.aboutUnsaved = aboutUnsaved;
    }

    @Override
    public Unsaved aboutUnsaved(String name) {
        return aboutUnsaved;
    }

    @Override
    public Optional<Boolean> whetherToRecover(RecoveryStore.Recovered work) {
        return Optional.empty();
    }

    @Override
    public Optional<String> studentId(String assignment, String known) {
        return Optional.of("00123");
    }

    @Override
    public Optional<Path> fileToOpen(Optional<Path> near) {
        return Optional.empty();
    }

    @Override
    public Optional<Path> fileToSave(Optional<Path> near, String name) {
        return Optional.empty();
    }

    @Override
    public void complain(Function<Words, String> message) {
        throw new AssertionError(message.apply(Words.ENGLISH));
    }
}
