package loopkin.analysis.solver;

import java.util.Map;

/** Whether some integers meet a set of conditions. */
public sealed interface Answer {
    /** These values do, which evaluating the conditions has confirmed. */
    record Possible(Map<String, Long> values) implements Answer {}

    record Impossible() implements Answer {}

    /** The conditions are not linear, or the solver ran out of steps. */
    record Unknown() implements Answer {}
}
