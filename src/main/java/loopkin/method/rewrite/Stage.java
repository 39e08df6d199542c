package loopkin.method.rewrite;

import java.util.List;

/** The stages of the rewriting. The program is correct from GUARDED on. */
public enum Stage {
    CLOSED,
    ORDERED,
    TEMPORARIES,
    GUARDED,
    OPTIMIZED;

    /** In the order in which the rewriting passes through them. */
    public static final List<Stage> SEQUENCE = List.of(values());

    /** Counts from 1. */
    public int number() {
        return SEQUENCE.indexOf(this) + 1;
    }

    public boolean hasReached(Stage other) {
        return number() >= other.number();
    }
}
