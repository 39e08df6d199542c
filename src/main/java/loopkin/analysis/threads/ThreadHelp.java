package loopkin.analysis.threads;

/**
 * A loop that can take threads in place of one that cannot.
 *
 * @param steps the transformations that it needs first, as {@code --apply} takes them; or empty
 */
public record ThreadHelp(Kind kind, String index, int line, String steps) {
    public enum Kind {
        OUTER,
        INNER,
        STEPS,
        /** Steps that cut the loop in two, of which only one can. */
        PART
    }
}
