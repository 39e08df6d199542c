package loopkin.method.hierarchy;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;

/** Names the element that a reference touches in an instance of a slice. */
final class Elements {
    private Elements() {}

    /** Such as {@code E(0)}; a subscript that depends on data stays symbolic, as in {@code A(IX(2))}. */
    static String label(Expr.Ref ref, Map<String, Long> values) {
        if (ref.isScalar()) {
            return ref.name();
        }
        StringBuilder label = new StringBuilder(ref.name());
        for (Expr subscript : ref.subscripts()) {
            label.append(label.length() == ref.name().length() ? '(' : ',');
            OptionalLong value = Evaluator.integer(subscript, values);
            if (value.isPresent()) {
                label.append(value.getAsLong());
            } else {
                Map<String, Expr> known = new HashMap<>();
                values.forEach((name, number) -> known.put(name, Exprs.of(number)));
                label.append(Notation.of(Exprs.substitute(subscript, known)));
            }
        }
        return label.append(')').toString();
    }
}
