package loopkin.ui.parts;

/** What the window is being used for. Its contents are built anew for each. */
public enum Mode {
    DERIVE,
    PRESENT,
    /** Whatever would give an answer away is off. */
    EXERCISE
}
