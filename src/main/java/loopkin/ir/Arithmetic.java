package loopkin.ir;

import java.math.BigInteger;
import java.util.List;

/** The meaning of operators and intrinsics. Integer overflow and division by zero throw ArithmeticException. */
final class Arithmetic {
    private Arithmetic() {}

    public static Value binary(Operator operator, Value left, Value right) {
        if (operator.isLogical()) {
            boolean both = left.isTrue() && right.isTrue();
            return new Value.Logical(operator == Operator.AND ? both : left.isTrue() || right.isTrue());
        }
        boolean real = left instanceof Value.Real || right instanceof Value.Real;
        if (operator.isComparison()) {
            return new Value.Logical(
                    real
                            ? holds(operator, left.asDouble(), right.asDouble())
                            : holds(operator, Long.compare(left.asLong(), right.asLong()), 0));
        }
        return real
                ? new Value.Real(onReals(operator, left.asDouble(), right.asDouble()))
                : new Value.Int(onIntegers(operator, left.asLong(), right.asLong()));
    }

    private static boolean holds(Operator comparison, double x, double y) {
        return switch (comparison) {
            case LESS -> x < y;
            case LESS_EQUAL -> x <= y;
            case GREATER -> x > y;
            case GREATER_EQUAL -> x >= y;
            case EQUAL -> x == y;
            default -> x != y;
        };
    }

    private static double onReals(Operator operator, double x, double y) {
        return switch (operator) {
            case ADD -> x + y;
            case SUBTRACT -> x - y;
            case MULTIPLY -> x * y;
            case DIVIDE -> x / y;
            case FLOOR_DIVIDE -> Math.floor(x / y);
            case REMAINDER -> x % y;
            case MODULO -> x % y != 0 && (x % y < 0) != (y < 0) ? x % y + y : x % y;
            case POWER -> StrictMath.pow(x, y);
            default -> (double) onIntegers(operator, (long) x, (long) y);
        };
    }

    private static long onIntegers(Operator operator, long x, long y) {
        return switch (operator) {
            case ADD -> Math.addExact(x, y);
            case SUBTRACT -> Math.subtractExact(x, y);
            case MULTIPLY -> Math.multiplyExact(x, y);
            case DIVIDE -> y == -1 ? Math.negateExact(x) : x / y;
            case FLOOR_DIVIDE -> y == -1 ? Math.negateExact(x) : Math.floorDiv(x, y);
            case REMAINDER -> x % y;
            case MODULO -> Math.floorMod(x, y);
            case POWER -> power(x, y);
            case SHIFT_LEFT -> Math.multiplyExact(x, power(2, shift(y)));
            case SHIFT_RIGHT -> x >> shift(y);
            case BIT_AND -> x & y;
            case BIT_OR -> x | y;
            case BIT_XOR -> x ^ y;
            default -> throw new IllegalArgumentException(operator + " gives no number");
        };
    }

    private static int shift(long places) {
        if (places < 0 || places >= Long.SIZE) {
            throw new ArithmeticException("shift out of range");
        }
        return (int) places;
    }

    private static long power(long base, long exponent) {
        if (base == 1 || base == -1) {
            return exponent % 2 == 0 ? 1 : base;
        }
        if (exponent < 0) {
            return 1 / base;
        }
        // Any other base but 0 overflows by the 64th power.
        return BigInteger.valueOf(base).pow((int) Math.min(exponent, Long.SIZE)).longValueExact();
    }

    public static Value call(Intrinsic function, List<Value> arguments) {
        Value first = arguments.get(0);
        Value last = arguments.get(arguments.size() - 1);
        if (function.keepsIntegers() && !(first instanceof Value.Real) && !(last instanceof Value.Real)) {
            long x = first.asLong();
            long y = last.asLong();
            return new Value.Int(
                    switch (function) {
                        case MIN -> Math.min(x, y);
                        case MAX -> Math.max(x, y);
                        case SIGN -> y < 0 ? -Math.absExact(x) : Math.absExact(x);
                        default -> Math.absExact(x);
                    });
        }
        double x = first.asDouble();
        double y = last.asDouble();
        return new Value.Real(
                switch (function) {
                    case ABS -> Math.abs(x);
                    // As C's fmin and fmax, these pass over a NaN.
                    case MIN -> y < x || Double.isNaN(x) ? y : x;
                    case MAX -> y > x || Double.isNaN(x) ? y : x;
                    case SIGN -> Math.copySign(x, y);
                    case SQRT -> Math.sqrt(x);
                    case EXP -> StrictMath.exp(x);
                    case LOG -> StrictMath.log(x);
                    case LOG10 -> StrictMath.log10(x);
                    case SIN -> StrictMath.sin(x);
                    case COS -> StrictMath.cos(x);
                    case TAN -> StrictMath.tan(x);
                    case ASIN -> StrictMath.asin(x);
                    case ACOS -> StrictMath.acos(x);
                    case ATAN -> StrictMath.atan(x);
                    case ATAN2 -> StrictMath.atan2(x, y);
                    case SINH -> StrictMath.sinh(x);
                    case COSH -> StrictMath.cosh(x);
                    case TANH -> StrictMath.tanh(x);
                    case FLOOR -> Math.floor(x);
                    case CEILING -> Math.ceil(x);
                    case ANINT -> Math.copySign(Math.floor(Math.abs(x) + 0.5), x);
                });
    }
}
