package loopkin.backend.lower;

import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/**
 * The text of an expression.
 *
 * @param binding how tightly its outermost operator binds, on the scale of one language
 */
public record Code(String text, int binding) {
    private static final int PRIMARY = Integer.MAX_VALUE;

    public static Code primary(String text) {
        return new Code(text, PRIMARY);
    }

    public static Code call(String function, String... arguments) {
        return primary(function + "(" + String.join(", ", arguments) + ")");
    }

    public static Code call(String function, Stream<Code> arguments) {
        return call(function, arguments.map(Code::text).toArray(String[]::new));
    }

    /** An operator that groups to the left. */
    public static Code infix(Code left, String symbol, Code right, int binding) {
        return new Code(left.within(binding) + " " + symbol + " " + right.within(binding + 1), binding);
    }

    /** An operator whose operands are in brackets unless they bind as tightly as {@code operands}. */
    public static Code infix(Code left, String symbol, Code right, int binding, int operands) {
        return new Code(left.within(operands) + " " + symbol + " " + right.within(operands), binding);
    }

    /** In brackets if it binds less tightly than this. */
    public String within(int least) {
        return binding < least ? "(" + text + ")" : text;
    }

    /** The symbol that C, Python and, but for {@code !=}, Fortran share. */
    public static String symbol(Operator operator) {
        return switch (operator) {
            case ADD -> "+";
            case SUBTRACT -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            case FLOOR_DIVIDE -> "//";
            case REMAINDER, MODULO -> "%";
            case POWER -> "**";
            case SHIFT_LEFT -> "<<";
            case SHIFT_RIGHT -> ">>";
            case BIT_AND, AND -> "&";
            case BIT_OR, OR -> "|";
            case BIT_XOR -> "^";
            case LESS -> "<";
            case LESS_EQUAL -> "<=";
            case GREATER -> ">";
            case GREATER_EQUAL -> ">=";
            case EQUAL -> "==";
            case NOT_EQUAL -> "!=";
        };
    }

    /** The value in another type, with a literal converted at once. */
    public static Expr as(Type type, Expr value) {
        if (value.type() == type) {
            return value;
        } else if (type == Type.LOGICAL) {
            return new Expr.Binary(Operator.NOT_EQUAL, value, Exprs.ZERO);
        } else if (value instanceof Expr.IntLiteral literal && type.isReal()) {
            return new Expr.RealLiteral((double) literal.value(), type);
        } else if (isInfiniteOrNan(value) && type.isReal() && value instanceof Expr.RealLiteral literal) {
            return new Expr.RealLiteral(literal.value(), type);
        }
        return new Expr.Cast(type, value);
    }

    public static boolean isInfiniteOrNan(Expr value) {
        return value instanceof Expr.RealLiteral literal && !Double.isFinite(literal.value());
    }

    /** Without a cast that only widens an integer, for a place that takes any width. */
    public static Expr unwidened(Expr value) {
        return value instanceof Expr.Cast cast
                        && cast.type() == Type.LONG
                        && cast.operand().type().isInteger()
                ? cast.operand()
                : value;
    }

    /** A subscript of any type as an integer. */
    public static Expr subscript(Expr value) {
        return value.type().isInteger() ? value : as(Type.INTEGER, value);
    }

    /** A logical as the number 0 or 1. */
    public static Expr number(Expr value) {
        return value.type() == Type.LOGICAL ? as(Type.INTEGER, value) : value;
    }

    /** Writes {@code n - 1 >= 0} as {@code n >= 1}, which reads better. */
    public static Expr.Binary balanced(Expr.Binary binary) {
        if (binary.operator().isComparison()
                && binary.left() instanceof Expr.Binary left
                && left.operator() == Operator.SUBTRACT
                && left.type().isInteger()
                && !left.type().isModular()
                && left.right() instanceof Expr.IntLiteral
                && binary.right() instanceof Expr.IntLiteral) {
            return new Expr.Binary(binary.operator(), left.left(), Exprs.plus(binary.right(), left.right()));
        }
        return binary;
    }
}
