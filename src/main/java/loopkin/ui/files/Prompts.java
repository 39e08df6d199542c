package loopkin.ui.files;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import loopkin.document.RecoveryStore;
import loopkin.wording.Words;

/** The questions that work on files must ask. */
public interface Prompts {
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    Unsaved aboutUnsaved(String name);

    /** Asks about unsaved work, and saves it if that is the answer. */
    default boolean mayDrop(String name, BooleanSupplier save) {
        return switch (aboutUnsaved(name)) {
            case SAVE -> save.getAsBoolean();
            case DISCARD -> true;
            case CANCEL -> false;
        };
    }

    /** Empty where the user puts the question off. */
    Optional<Boolean> whetherToRecover(RecoveryStore.Recovered work);

    /** Empty where the student gives none. */
    Optional<String> studentId(String assignment, String known);

    Optional<Path> fileToOpen(Optional<Path> near);

    Optional<Path> fileToSave(Optional<Path> near, String name);

    void complain(Function<Words, String> message);
}
