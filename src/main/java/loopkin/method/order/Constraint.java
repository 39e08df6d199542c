package loopkin.method.order;

import loopkin.analysis.dependence.Dependence;

/** One statement must come before another in every target order. */
public record Constraint(int before, int after, Reason reason, Dependence dependence) {
    public enum Reason {
        /** A flow or output dependence. */
        DEPENDENCE,
        /** A mask and what it governs. It is no part of a family; re-recognition checks it. */
        MASK,
        /** An anti-dependence whose operand cannot be copied. */
        NO_COPY,
        /** The first computes what the dependence's sink reads, and the second replaces it, so a copy must fit between. */
        ROOM_FOR_COPY
    }
}
