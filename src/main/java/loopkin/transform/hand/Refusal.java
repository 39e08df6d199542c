package loopkin.transform.hand;

import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.legality.Violation;

/** Why a step was not made. */
public sealed interface Refusal {
    /** It would, or may, turn a dependence of this closed body round. */
    record Illegal(ClosedBody body, Violation violation) implements Refusal {}

    /** @param subject the name of the loop or the statement, where the reason has one */
    record Unfit(Reason reason, String subject) implements Refusal {}

    enum Reason {
        NO_STEP,
        NO_LOOP,
        SEVERAL_LOOPS,
        NO_STATEMENT,
        NOT_NESTED,
        NOT_NEIGHBOURS,
        AFTER_REFUSAL,
        NOT_COUNTED,
        UNSEEN_ACCESS,
        NO_BOUNDS,
        NO_CUT,
        GUARDED,
        OWN_ARRAY,
        NO_NEXT_LOOP,
        UNLIKE_LOOPS,
        INDEX_TAKEN,
        TOO_LARGE
    }
}
