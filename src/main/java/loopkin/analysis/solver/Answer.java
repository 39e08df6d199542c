package loopkin.analysis.solver;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;

/** Whether some integers meet a set of conditions. */
public sealed interface Answer {
    /** These values do, which evaluating the conditions has confirmed. */
    record Possible(Map<String, Long> values) implements Answer {}

    record Impossible() implements Answer {}

    /** The conditions are not linear, or the solver ran out of steps. */
    record Unknown() implements Answer {}

    /** A solver sees products and other non-linear parts only loosely, so its values may not be a real solution. */
    static Answer checked(List<Expr> conditions, ToLongFunction<Expr.Ref> value) {
        Map<String, Long> values = new LinkedHashMap<>();
        Lists.flatMap(conditions, Exprs::refs)
                .forEach(ref -> values.computeIfAbsent(ref.name(), name -> value.applyAsLong(ref)));
        return Lists.all(
                        conditions,
                        condition -> Evaluator.integer(condition, values).orElse(0) != 0)
                ? new Possible(Collections.unmodifiableMap(values))
                : new Unknown();
    }
}
