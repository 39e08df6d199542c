package loopkin.method.hierarchy;

import java.util.Locale;

/**
 * A link between two nodes, by id. A p link and an arrow run from the operand to the result. An r link runs from the
 * first occurrence of the replaced value; a picture may start it at any other.
 */
public record Link(Kind kind, String from, String to, Force force) {
    public enum Kind {
        P,
        R,
        M,
        S,
        /** A flow dependence that no p link shows. It is not counted as a link. */
        ARROW;

        private final String slug = name().toLowerCase(Locale.ROOT);

        public String slug() {
            return slug;
        }
    }

    public enum Force {
        BINDS,
        /** Joins exclusive branches of one iteration: drawn grey, and it binds no move. */
        EXCLUSIVE,
        /** Joins elements that may or may not be the same: drawn dashed, and not counted. */
        ASSUMED
    }

    public String id() {
        return String.join("", kind.slug, ":", from, ">", to);
    }
}
