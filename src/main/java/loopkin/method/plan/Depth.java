package loopkin.method.plan;

/**
 * How far in the planner is.
 *
 * @param level 1 for an outermost loop
 * @param cuts how often this loop has been split or put under a run-time test
 * @param derived whether a technique made this loop
 * @param interchanged whether this level has just changed places with the next, and must not change back
 */
record Depth(int level, int cuts, boolean derived, boolean interchanged) {
    static final Depth OUTERMOST = new Depth(1, 0, false, false);

    Depth inner() {
        return new Depth(level + 1, 0, false, false);
    }

    Depth beside() {
        return new Depth(level, cuts, true, interchanged);
    }

    Depth cut() {
        return new Depth(level, cuts + 1, true, interchanged);
    }

    Depth swapped() {
        return new Depth(level, cuts, true, true);
    }
}
