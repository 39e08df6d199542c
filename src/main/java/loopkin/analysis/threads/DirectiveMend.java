package loopkin.analysis.threads;

/**
 * A change that mends a faulty directive.
 *
 * @param detail the new directive, or the line that becomes atomic; else empty
 * @param text the whole text after it
 */
public record DirectiveMend(Kind kind, String detail, String text) {
    public enum Kind {
        CLAUSES,
        WAIT,
        MASTER,
        ATOMIC,
        SINGLE,
        REMOVE,
        RANGE
    }
}
