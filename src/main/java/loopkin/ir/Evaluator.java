package loopkin.ir;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Evaluates expressions over some store. */
@FunctionalInterface
public interface Evaluator {
    /** The value of a reference, whose subscripts have these values. */
    Value load(Expr.Ref ref, List<Long> subscripts);

    /** A stand-in for a function of the user's: any fixed function of the arguments serves to compare two programs. */
    default Value apply(Expr.Apply function, List<Value> arguments) {
        double mix = function.name().hashCode() % 7;
        for (Value argument : arguments) {
            mix = mix * 3 + argument.asDouble();
        }
        return new Value.Real(mix / 2).as(function.type());
    }

    default List<Long> subscripts(Expr.Ref ref) {
        return Lists.map(ref.subscripts(), subscript -> evaluate(subscript).asLong());
    }

    default Value evaluate(Expr expr) {
        return expr.accept(new Evaluation(this));
    }

    /** The value over these integer scalars, with true as 1; empty where it needs anything else, or traps. */
    static OptionalLong integer(Expr expr, Map<String, Long> scalars) {
        if (Exprs.anyPart(
                expr,
                part -> part instanceof Expr.Apply
                        || (part instanceof Expr.Ref ref && !(ref.isScalar() && scalars.containsKey(ref.name()))))) {
            return OptionalLong.empty();
        }
        Evaluator known = (ref, subscripts) -> new Value.Int(scalars.getOrDefault(ref.name(), 0L)).as(ref.type());
        try {
            return OptionalLong.of(known.evaluate(expr).asLong());
        } catch (ArithmeticException trap) {
            return OptionalLong.empty();
        }
    }
}
