package loopkin.method.hierarchy;

import loopkin.method.order.Triple;

/**
 * What the links demand of two instances: in the serial loop the senior one runs first.
 *
 * @param occurrence the node through which they touch: the one that is read, or for REPLACED the senior itself
 * @param position γ of that read; 0 for REPLACED
 * @param link the link that shows it
 */
public record Bond(Kind kind, Instance senior, Instance junior, String occurrence, int position, Link link) {
    public enum Kind {
        /** The junior reads the senior's value. */
        PARENT,
        /** The junior replaces the senior's value. */
        REPLACED,
        /** A p-r pair: the senior reads a value that the junior replaces. */
        PAIR
    }

    public boolean isWithinStatement() {
        return senior.statement() == junior.statement();
    }

    /** Whether the junior must stand in a lower generation, and not merely after the senior. */
    boolean needsLowerGeneration() {
        return kind == Kind.PARENT || (kind == Kind.REPLACED && !isWithinStatement());
    }

    /** The triple of a p-r pair. */
    public Triple triple() {
        return new Triple(junior.statement(), senior.statement(), position);
    }
}
