package loopkin.method.rewrite;

/** The stages of the rewriting. The program is correct from GUARDED on. */
public enum Stage {
    CLOSED,
    ORDERED,
    TEMPORARIES,
    GUARDED,
    OPTIMIZED;

    public boolean hasReached(Stage other) {
        return compareTo(other) >= 0;
    }
}
