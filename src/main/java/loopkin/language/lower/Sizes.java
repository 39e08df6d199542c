package loopkin.language.lower;

import loopkin.ir.Expr;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.syntax.Limits;

/** Refuses an expression that is past the limits once constants and functions are put in, or its products opened. */
final class Sizes {
    private Sizes() {}

    static Expr checked(Expr expr, Span span) {
        nodes(expr, 1, span);
        terms(expr, span);
        return expr;
    }

    private static int nodes(Expr expr, int depth, Span span) {
        int size = 1;
        for (Expr part : expr.parts()) {
            Limits.checkExpression(depth, size, span);
            size += nodes(part, depth + 1, span);
        }
        Limits.checkExpression(depth, size, span);
        return size;
    }

    /** The most terms that it has as a polynomial. Only integer arithmetic is ever multiplied out. */
    private static int terms(Expr expr, Span span) {
        int sum = 0;
        for (Expr part : expr.parts()) {
            int count = terms(part, span);
            boolean multiplies = sum > 0
                    && count > 1
                    && expr instanceof Expr.Binary binary
                    && binary.operator() == Operator.MULTIPLY
                    && expr.type().isInteger();
            sum = multiplies ? sum * count : sum + count;
        }
        Limits.checkExpression(0, sum, span);
        return expr instanceof Expr.Ref ? 1 : Math.max(sum, 1);
    }
}
