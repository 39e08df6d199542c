package loopkin.program.emit;

import java.util.Map;

/** The languages that a target program can be written in. */
public enum Backend {
    PAPER("txt"),
    FORTRAN("f90"),
    C("c"),
    NUMPY("py");

    private final String extension;

    Backend(String extension) {
        this.extension = extension;
    }

    /** Without its dot. */
    public String extension() {
        return extension;
    }

    /** Code that takes the place of the original loop. Throws {@link Untranslatable}. */
    public Listing dropIn(Translation translation) {
        return Paper.of(translation.target().body());
    }

    /**
     * A whole program that runs both versions, compares them and prints their times. Throws {@link Untranslatable}.
     *
     * @param values those that the user has given to symbols; the driver chooses the others
     */
    public Listing standalone(Translation translation, Map<String, Long> values) {
        return dropIn(translation);
    }
}
