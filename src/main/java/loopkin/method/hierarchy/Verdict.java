package loopkin.method.hierarchy;

import java.util.List;
import loopkin.method.order.Triple;

/** What the rules say of a move. */
public sealed interface Verdict {
    /** Where the nodes would stand, also if that is refused. */
    Arrangement result();

    /** It needs no triple that was not needed before. */
    record Free(Arrangement result) implements Verdict {}

    /** @param pairs the p-r pairs that it inverts and whose triples are new */
    record Costs(Arrangement result, List<Bond> pairs) implements Verdict {
        public List<Triple> triples() {
            return pairs.stream().map(Bond::triple).distinct().sorted().toList();
        }
    }

    /** @param cycle for NO_ROOM_FOR_COPY, statements from β to α, each of which must precede the next */
    record Refused(Arrangement result, Reason reason, Bond bond, List<Integer> cycle) implements Verdict {}

    enum Reason {
        NOT_BELOW_PARENT,
        NOT_BELOW_REPLACED,
        /** Two writes of one statement to one element would swap. */
        OUT_OF_SERIAL_ORDER,
        /** An anti-dependence within a knot takes no temporary. */
        WITHIN_KNOT,
        NO_ROOM_FOR_COPY
    }
}
