package loopkin.language.rules;

import java.util.List;
import java.util.function.Function;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/** Builds operations with the conversions that the IR does not make by itself. */
final class Conversions {
    private Conversions() {}

    static Expr truth(Expr value) {
        if (value instanceof Expr.IntLiteral literal) {
            return new Expr.LogicalLiteral(literal.value() != 0);
        }
        return value.type() == Type.LOGICAL ? value : new Expr.Binary(Operator.NOT_EQUAL, value, Exprs.ZERO);
    }

    /** A cast, which a literal takes into itself where that keeps its value. */
    static Expr convert(Type type, Expr value) {
        if (type == value.type()) {
            return value;
        } else if (value instanceof Expr.IntLiteral literal && type.isReal()) {
            return new Expr.RealLiteral((double) literal.value(), type);
        } else if (value instanceof Expr.IntLiteral literal && type == Type.INTEGER) {
            return Exprs.of(type.wrap(literal.value()));
        } else if (value instanceof Expr.RealLiteral literal
                && (type == Type.SINGLE || (type == Type.DOUBLE && (float) literal.value() == literal.value()))) {
            return new Expr.RealLiteral(literal.value(), type);
        }
        return new Expr.Cast(type == Type.SIZE ? Type.LONG : type, value);
    }

    /** Without a cast from single to double precision, for a place where only the value counts. */
    static Expr unwidened(Expr value) {
        return value instanceof Expr.Cast cast
                        && cast.type() == Type.DOUBLE
                        && cast.operand().type() == Type.SINGLE
                ? cast.operand()
                : value;
    }

    /** The operands of one operation, with a cast on each that changes its value on the way to their common type. */
    static List<Expr> unified(List<Expr> operands) {
        Type common = common(operands);
        return Lists.map(operands, operand -> changes(operand, common) ? convert(common, operand) : operand);
    }

    static Type common(List<Expr> operands) {
        return operands.stream().map(Expr::type).reduce(Type.INTEGER, Type::join);
    }

    private static boolean changes(Expr operand, Type common) {
        if (operand instanceof Expr.IntLiteral literal) {
            return common.isModular() && literal.value() < 0;
        }
        return common.isModular()
                ? !common.holds(operand.type())
                : common.isReal() && operand.type() == Type.UNSIGNED_LONG;
    }

    static Expr binary(Operator operator, Expr left, Expr right) {
        Type common = left.type().join(right.type());
        if (operator.isShift()) {
            // The count has no say in the type of the result.
            return new Expr.Binary(
                    operator, left, right.type().promoted() == Type.INTEGER ? right : convert(Type.INTEGER, right));
        } else if (operator.isComparison()
                && left.type().isReal()
                && right.type().isReal()) {
            return new Expr.Binary(operator, unwidened(left), unwidened(right));
        } else if (operator.isComparison() && common.isModular()) {
            // A cast would hide the index in the test of a loop.
            return new Expr.Binary(operator, left, right);
        }
        List<Expr> operands = unified(List.of(left, right));
        return new Expr.Binary(operator, operands.get(0), operands.get(1));
    }

    /**
     * An operation that does not round, such as a maximum. Its precision makes no difference, so a cast to double
     * precision moves to its result, and {@code m = fmax(m, a[i])} on floats is still seen as a reduction.
     */
    static Expr exact(List<Expr> operands, Function<List<Expr>, Expr> operation) {
        if (!Lists.all(operands, operand -> operand.type().isReal())) {
            return operation.apply(unified(operands));
        }
        return convert(common(operands), operation.apply(Lists.map(operands, Conversions::unwidened)));
    }

    static Expr choice(Expr condition, Expr whenTrue, Expr whenFalse) {
        return exact(
                List.of(whenTrue, whenFalse), sides -> new Expr.Select(truth(condition), sides.get(0), sides.get(1)));
    }

    /**
     * The same sums and products in arithmetic that does not wrap round. That gives the same result wherever the
     * result is small, as a subscript is, and lets the dependence tests see {@code a[n-1-i]} with an unsigned n.
     */
    static Expr unwrapped(Expr value) {
        if (value instanceof Expr.Negate
                || (value instanceof Expr.Binary binary && binary.operator().isPolynomial())) {
            return value.withParts(Lists.map(value.parts(), Conversions::unwrapped));
        } else if (value instanceof Expr.Cast cast
                && cast.type().isModular()
                && cast.operand().type().isInteger()
                && cast.operand().type().bits() <= cast.type().bits()) {
            return convert(Type.LONG, cast.operand());
        } else if (value instanceof Expr.Cast cast
                && cast.type() == Type.INTEGER
                && cast.operand() instanceof Expr.Ref ref
                && ref.type().promoted() == Type.LONG) {
            return ref;
        } else if (value instanceof Expr.Call call
                && call.function() == Intrinsic.ISHFT
                && Exprs.constant(call.parts().get(1)).orElse(-1) >= 0) {
            return new Expr.Binary(
                    Operator.SHIFT_LEFT, call.parts().get(0), call.parts().get(1));
        }
        return Exprs.signed(value);
    }
}
