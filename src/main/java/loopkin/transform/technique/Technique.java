package loopkin.transform.technique;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The techniques beyond the classic method. Each can be switched off. */
public enum Technique {
    CONSTANTS,
    INDUCTION,
    REDUCTION,
    EXPANSION,
    EXCLUSIVE_BRANCHES,
    RENAMING,
    SPLITTING,
    RUN_TIME_TEST,
    INTERCHANGE,
    STRIPS,
    WAVEFRONT,
    SCAN,
    PACK,
    SEARCH,
    HISTOGRAM,
    EXTENDED_INDUCTION,
    EXTENDED_RENAMING;

    /** The ten that a first course meets, and that format 1 of the saved files knows. */
    public static Set<Technique> basic() {
        return Collections.unmodifiableSet(EnumSet.range(CONSTANTS, STRIPS));
    }

    /** An extension is off while the technique that it extends is. */
    public boolean isOnAmong(Set<Technique> chosen) {
        Technique base = this == EXTENDED_INDUCTION ? INDUCTION : this == EXTENDED_RENAMING ? RENAMING : this;
        return chosen.contains(this) && chosen.contains(base);
    }

    public static Set<Technique> all() {
        return Collections.unmodifiableSet(EnumSet.allOf(Technique.class));
    }
}
