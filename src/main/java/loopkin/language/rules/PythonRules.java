package loopkin.language.rules;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.ir.Type;

/** Python with NumPy. An int has no limit, so a product is worked out in the widest type that there is. */
final class PythonRules extends LanguageRules {
    static final LanguageRules INSTANCE = new PythonRules();

    private static final Pattern NUMBER = Pattern.compile("(?i)['\"] *([-+]?)(inf|infinity|nan) *['\"]");
    private static final long SMALL_FACTOR = 1024;

    private PythonRules() {}

    /** As after {@code from math import *}. Of NumPy's names, only those that no program would use for its own. */
    @Override
    Optional<Library.Entry> own(String function) {
        return PythonLibrary.ALL
                .function(function)
                .or(() -> PythonLibrary.ALL.function("math." + function))
                .or(() -> function.equals("sign") ? PythonLibrary.ALL.function("np.sign") : Optional.empty());
    }

    @Override
    public EvaluationOrder evaluationOrder() {
        return EvaluationOrder.VALUE_FIRST;
    }

    @Override
    public Optional<Type> type(String words, Lookup lookup) {
        String name = words.replaceAll("['\" ]", "").replaceFirst("^(?:np|numpy|nb|numba|types)\\.", "");
        return switch (name) {
            case "int", "int_", "intp" -> Optional.of(Type.LONG);
            case "intc" -> Optional.of(Type.INTEGER);
            case "float", "float_" -> Optional.of(Type.DOUBLE);
            case "single" -> Optional.of(Type.SINGLE);
            case "bool_" -> Optional.of(Type.LOGICAL);
            default -> super.type(name, lookup);
        };
    }

    @Override
    public Expr binary(Operator operator, Expr left, Expr right, Span span) {
        Type common = left.type().join(right.type());
        if (common.isReal() || operator == Operator.DIVIDE || (operator == Operator.POWER && isNegative(right))) {
            Expr first = withRealPowers(left);
            Expr second = withRealPowers(right);
            return super.binary(
                    operator,
                    first.type().join(second.type()).isReal() ? first : cast(Type.DOUBLE, first),
                    second,
                    span);
        }
        boolean grows = operator == Operator.MULTIPLY || operator == Operator.POWER || operator == Operator.SHIFT_LEFT;
        if (left.type().wraps() && left.type() == right.type()) {
            // Two values of one NumPy type give that type.
            Expr result = super.binary(operator, left, right, span);
            return operator.isComparison() ? result : cast(left.type(), result);
        }
        boolean widens = common == Type.UNSIGNED
                || (grows
                        && left.type().join(operator.isShift() ? Type.INTEGER : common) == Type.INTEGER
                        && !staysSmall(operator, left, right));
        return super.binary(operator, widens ? cast(Type.LONG, left) : left, right, span);
    }

    private static boolean isNegative(Expr exponent) {
        return exponent instanceof Expr.Negate || Exprs.constant(exponent).orElse(0) < 0;
    }

    /** Such as {@code 2*i}, which is taken to fit where {@code i} does. */
    private static boolean staysSmall(Operator operator, Expr left, Expr right) {
        Expr other = left instanceof Expr.IntLiteral ? right : left;
        long factor =
                Exprs.constant(left instanceof Expr.IntLiteral ? left : right).orElse(Long.MAX_VALUE);
        return operator == Operator.MULTIPLY
                && Math.abs(factor) <= SMALL_FACTOR
                && other instanceof Expr.Ref ref
                && ref.isScalar();
    }

    /** An int to a negative power is a float. Where a real is wanted, any power that may be negative is made one. */
    private static Expr withRealPowers(Expr value) {
        if (!value.type().isInteger()) {
            return value;
        } else if (value instanceof Expr.Binary power
                && power.operator() == Operator.POWER
                && Exprs.constant(power.right()).isEmpty()) {
            Expr base = power.left() instanceof Expr.Cast widened
                            && widened.operand().type().isInteger()
                            && !widened.dropsBits()
                    ? widened.operand()
                    : power.left();
            return new Expr.Binary(Operator.POWER, Conversions.convert(Type.DOUBLE, base), power.right());
        }
        boolean opens = value instanceof Expr.Negate
                || (value instanceof Expr.Binary binary && binary.operator().isPolynomial());
        return opens ? Exprs.mapParts(value, PythonRules::withRealPowers) : value;
    }

    @Override
    public Expr assigned(Type target, Expr value) {
        return super.assigned(target, target.isReal() ? withRealPowers(value) : value);
    }

    @Override
    public Optional<Expr> call(String function, List<Argument> arguments, Span span) {
        if (function.equals("float") && arguments.size() == 1 && arguments.get(0) instanceof Argument.Text text) {
            Matcher number = NUMBER.matcher(text.text());
            if (number.matches()) {
                double size = number.group(2).equalsIgnoreCase("nan") ? Double.NaN : Double.POSITIVE_INFINITY;
                return Optional.of(new Expr.RealLiteral(number.group(1).equals("-") ? -size : size, Type.DOUBLE));
            }
        }
        return super.call(function, arguments, span);
    }
}
