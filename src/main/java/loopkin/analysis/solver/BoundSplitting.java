package loopkin.analysis.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;

/**
 * Writes {@code i ≤ MIN(a,b)} as {@code i ≤ a} and {@code i ≤ b}, and likewise for MAX and for either written with
 * {@code ?:}. The solver would try each choice in turn, and the bounds of tiles have many.
 */
final class BoundSplitting {
    private record Extreme(boolean least, List<Expr> of) {}

    /** Each extreme in a sum doubles them. */
    private static final int MOST_SIDES = 16;

    private BoundSplitting() {}

    /** Conditions that hold exactly where this one does. */
    static List<Expr> split(Expr condition) {
        List<Expr> settled = new ArrayList<>();
        Deque<Expr> open = new ArrayDeque<>(List.of(condition));
        while (!open.isEmpty() && settled.size() + open.size() <= MOST_SIDES) {
            Expr next = open.remove();
            sides(next).ifPresentOrElse(open::addAll, () -> settled.add(next));
        }
        return open.isEmpty() ? settled : List.of(condition);
    }

    private static Optional<List<Expr>> sides(Expr condition) {
        if (!(condition instanceof Expr.Binary test) || !isOrdering(test)) {
            return Optional.empty();
        }
        Polynomial slack = slack(test);
        for (var term : slack.terms().entrySet()) {
            Optional<Extreme> extreme = Optional.of(term.getKey())
                    .filter(factors -> factors.size() == 1)
                    .flatMap(factors -> extreme(factors.get(0)))
                    .filter(found -> found.least == (term.getValue().signum() > 0));
            if (extreme.isPresent()) {
                Polynomial rest = slack.minus(Polynomial.term(term.getKey(), term.getValue()));
                Polynomial factor = Polynomial.term(List.of(), term.getValue());
                Operator above = isStrict(test) ? Operator.GREATER : Operator.GREATER_EQUAL;
                return Optional.of(extreme.get().of.stream()
                        .map(part -> rest.plus(factor.times(Polynomial.of(part))))
                        .<Expr>map(side -> new Expr.Binary(above, side.toExpr(), Exprs.ZERO))
                        .toList());
            }
        }
        return Optional.empty();
    }

    private static Optional<Extreme> extreme(Expr expr) {
        if (expr instanceof Expr.Call call && call.isExtreme()) {
            return Optional.of(new Extreme(call.function() == Intrinsic.MIN, call.parts()))
                    .filter(unused -> isExact(call));
        }
        if (expr instanceof Expr.Select select
                && isExact(select)
                && select.condition() instanceof Expr.Binary test
                && isOrdering(test)) {
            Polynomial gain = Polynomial.of(select.whenTrue()).minus(Polynomial.of(select.whenFalse()));
            Polynomial slack = slack(test);
            if (slack.equals(gain) || slack.plus(gain).isZero()) {
                return Optional.of(new Extreme(!slack.equals(gain), List.of(select.whenTrue(), select.whenFalse())));
            }
        }
        return Optional.empty();
    }

    /** Whether no operand is rounded or wraps round. */
    private static boolean isExact(Expr expr) {
        return expr.type().isInteger() && !expr.type().isModular();
    }

    private static boolean isOrdering(Expr.Binary test) {
        return test.operator().isComparison()
                && test.operator() != Operator.EQUAL
                && test.operator() != Operator.NOT_EQUAL
                && isExact(test.left())
                && isExact(test.right());
    }

    private static boolean isStrict(Expr.Binary test) {
        return test.operator() == Operator.LESS || test.operator() == Operator.GREATER;
    }

    /** The side that should be the larger, less the other. */
    private static Polynomial slack(Expr.Binary test) {
        Polynomial gap = Polynomial.of(test.left()).minus(Polynomial.of(test.right()));
        return test.operator() == Operator.GREATER || test.operator() == Operator.GREATER_EQUAL ? gap : gap.times(-1);
    }
}
