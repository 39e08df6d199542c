package loopkin.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import loopkin.ir.Expr.Ref;

/** Builds, searches and rewrites expressions. */
public final class Exprs {
    public static final Expr ZERO = of(0);
    public static final Expr ONE = of(1);
    public static final Expr TRUE = new Expr.LogicalLiteral(true);
    public static final Expr FALSE = new Expr.LogicalLiteral(false);

    private Exprs() {}

    public static Expr of(long value) {
        return new Expr.IntLiteral(value);
    }

    /** The same number in a type whose arithmetic does not wrap round, as that of bounds and subscripts must not. */
    public static Expr signed(Expr value) {
        return value.type().isModular() ? new Expr.Cast(Type.LONG, value) : value;
    }

    public static Expr plus(Expr left, Expr right) {
        return simplify(new Expr.Binary(Operator.ADD, signed(left), signed(right)));
    }

    public static Expr minus(Expr left, Expr right) {
        return simplify(new Expr.Binary(Operator.SUBTRACT, signed(left), signed(right)));
    }

    public static Expr times(Expr left, Expr right) {
        return simplify(new Expr.Binary(Operator.MULTIPLY, signed(left), signed(right)));
    }

    public static Expr min(Expr left, Expr right) {
        return extreme(Intrinsic.MIN, left, right);
    }

    public static Expr max(Expr left, Expr right) {
        return extreme(Intrinsic.MAX, left, right);
    }

    private static Expr extreme(Intrinsic which, Expr left, Expr right) {
        OptionalLong gap = constant(minus(left, right));
        if (gap.isEmpty()) {
            return new Expr.Call(which, List.of(signed(left), signed(right)));
        }
        return (gap.getAsLong() > 0) == (which == Intrinsic.MAX) ? left : right;
    }

    /** A comparison, or its outcome where two integers differ by a constant. */
    public static Expr compare(Operator operator, Expr left, Expr right) {
        OptionalLong gap = constant(minus(left, right));
        if (gap.isEmpty()) {
            return new Expr.Binary(operator, signed(left), signed(right));
        }
        Value outcome = Arithmetic.binary(operator, Type.LONG, new Value.Int(gap.getAsLong()), new Value.Int(0));
        return new Expr.LogicalLiteral(outcome.isTrue());
    }

    public static Expr and(Expr left, Expr right) {
        if (left.equals(TRUE) || left.equals(right)) {
            return right;
        }
        return right.equals(TRUE) || left.equals(FALSE) ? left : new Expr.Binary(Operator.AND, left, right);
    }

    public static Expr not(Expr condition) {
        if (condition instanceof Expr.LogicalLiteral literal) {
            return new Expr.LogicalLiteral(!literal.value());
        }
        return condition instanceof Expr.Not not ? not.operand() : new Expr.Not(condition);
    }

    /** Converts as an assignment does, which takes a signed value to fit an INTEGER or a LONG. */
    public static Expr cast(Type type, Expr value) {
        Type from = value.type();
        boolean same = from == type || (type.isInteger() && !type.wraps() && from.isInteger() && !from.isModular());
        return same ? value : new Expr.Cast(type, value);
    }

    /** The value of an integer expression that holds no variable. */
    public static OptionalLong constant(Expr expr) {
        if (expr instanceof Expr.IntLiteral literal) {
            return OptionalLong.of(literal.value());
        }

        return expr.type().isInteger() ? Polynomial.of(expr).constant() : OptionalLong.empty();
    }

    /** Collects the terms of every integer part. Arithmetic that rounds or wraps round is left as written. */
    public static Expr simplify(Expr expr) {
        if (expr instanceof Expr.IntLiteral || (expr instanceof Ref ref && ref.isScalar())) {
            return expr;
        }
        Type type = expr.type();
        return type.isInteger() && !type.isModular() ? Polynomial.of(expr).toExpr() : mapParts(expr, Exprs::simplify);
    }

    /** An operation keeps its width: with {@code n} put in for a LONG {@code i}, {@code i*i} is still a LONG product. */
    public static Expr mapParts(Expr expr, UnaryOperator<Expr> change) {
        List<Expr> parts = expr.parts();
        return parts.isEmpty() ? expr : withParts(expr, Lists.map(parts, change));
    }

    /** As {@link Expr#withParts}, but an operation on integers keeps its width and its signedness. */
    public static Expr withParts(Expr expr, List<Expr> parts) {
        Expr changed = expr.withParts(parts);
        Type was = operandType(expr);
        Type now = was.isInteger() ? operandType(changed) : was;
        if (now == was || !now.isInteger()) {
            return changed;
        }
        List<Expr> converted = new ArrayList<>(parts);
        if (was.isModular() || now.isModular()) {
            converted
                    .subList(expr instanceof Expr.Select ? 1 : 0, parts.size())
                    .replaceAll(part -> part.type() == was ? part : new Expr.Cast(was, part));
        } else if (was == Type.LONG && mayOverflow(expr)) {
            converted.set(0, new Expr.Cast(was, parts.get(0)));
        }
        return expr.withParts(converted);
    }

    /** LOGICAL for what is no arithmetic. */
    private static Type operandType(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return binary.operandType();
        }
        return expr instanceof Expr.Negate || expr instanceof Expr.Call || expr instanceof Expr.Select
                ? expr.type()
                : Type.LOGICAL;
    }

    private static boolean mayOverflow(Expr expr) {
        return expr instanceof Expr.Binary binary
                ? binary.operator().isPolynomial() || binary.operator().isShift() || binary.operator() == Operator.POWER
                : expr instanceof Expr.Call call && call.function() == Intrinsic.ISHFT;
    }

    /** Replaces references from the inside out, so that {@code change} sees subscripts already replaced. */
    public static Expr mapRefs(Expr expr, Function<Ref, Expr> change) {
        Expr inner = mapParts(expr, part -> mapRefs(part, change));
        return inner instanceof Ref ref ? change.apply(ref) : inner;
    }

    /** Puts values in for scalars, and tidies the integer parts that they land in. */
    public static Expr substitute(Expr expr, Map<String, ? extends Expr> values) {
        if (!mentionsAny(expr, values.keySet())) {
            return expr;
        }
        if (expr instanceof Ref ref && ref.isScalar()) {
            return Objects.requireNonNull(values.get(ref.name()));
        }
        Expr replaced = mapParts(expr, part -> substitute(part, values));
        return replaced.type().isInteger() && !(replaced instanceof Ref) ? simplify(replaced) : replaced;
    }

    /** The expression and all its parts, left to right, each before its own parts. */
    public static List<Expr> all(Expr expr) {
        List<Expr> found = new ArrayList<>();
        anyPart(expr, part -> !found.add(part));
        return found;
    }

    /** How many parts it has at any depth, itself included. */
    public static int size(Expr expr) {
        return 1 + size(expr.parts());
    }

    public static int size(List<? extends Expr> exprs) {
        int size = 0;
        for (int at = 0; at < exprs.size(); at++) {
            size += size(exprs.get(at));
        }
        return size;
    }

    /** Whether the expression itself, or a part at any depth, passes a test. */
    public static boolean anyPart(Expr expr, Predicate<Expr> test) {
        if (test.test(expr)) {
            return true;
        }
        // Every search of an expression comes here, so the commonest kinds make no list of their parts.
        if (expr instanceof Expr.Binary binary) {
            return anyPart(binary.left(), test) || anyPart(binary.right(), test);
        }
        if (expr instanceof Expr.IntLiteral) {
            return false;
        }
        List<Expr> parts = expr instanceof Ref ref ? ref.subscripts() : expr.parts();
        for (int at = 0, size = parts.size(); at < size; at++) {
            if (anyPart(parts.get(at), test)) {
                return true;
            }
        }
        return false;
    }

    public static List<Ref> refs(Expr expr) {
        List<Ref> refs = new ArrayList<>();
        addRefs(expr, refs);
        return List.copyOf(refs);
    }

    static void addRefs(Expr expr, List<Ref> refs) {
        if (expr instanceof Ref ref) {
            refs.add(ref);
        }
        if (expr instanceof Expr.Binary binary) {
            addRefs(binary.left(), refs);
            addRefs(binary.right(), refs);
        } else if (!(expr instanceof Expr.IntLiteral)) {
            List<Expr> parts = expr.parts();
            for (int at = 0, size = parts.size(); at < size; at++) {
                addRefs(parts.get(at), refs);
            }
        }
    }

    public static boolean mentions(Expr expr, String name) {
        return anyPart(expr, part -> part instanceof Ref ref && ref.name().equals(name));
    }

    public static boolean mentionsAny(Expr expr, Set<String> names) {
        return anyPart(expr, part -> part instanceof Ref ref && names.contains(ref.name()));
    }

    /** Whether it can be evaluated anywhere: it reads no array, calls nothing unknown and cannot divide by zero. */
    public static boolean isHarmless(Expr expr) {
        return !anyPart(expr, Exprs::mayTrap);
    }

    private static boolean mayTrap(Expr expr) {
        if (expr instanceof Expr.Binary binary && binary.type().isInteger()) {
            return switch (binary.operator()) {
                case DIVIDE, FLOOR_DIVIDE, REMAINDER, MODULO ->
                    constant(binary.right()).orElse(0) == 0;
                case POWER, SHIFT_LEFT, SHIFT_RIGHT -> constant(binary.right()).orElse(-1) < 0;
                default -> false;
            };
        }
        return expr instanceof Expr.Apply || (expr instanceof Ref ref && !ref.isScalar());
    }

    /** Whether the reference names the same element while these names change. */
    public static boolean staysPut(Ref ref, Set<String> changing) {
        return Lists.none(ref.subscripts(), subscript -> mentionsAny(subscript, changing));
    }

    /** Whether the first part decides which of the others are evaluated, as in {@code &&}, {@code ||} and {@code ?:}. */
    public static boolean isLazy(Expr expr) {
        return expr instanceof Expr.Select
                || (expr instanceof Expr.Binary binary && binary.operator().isLogical());
    }

    /** The parts that no short circuit can skip, each after its own parts. The expression itself is the last. */
    public static Stream<Expr> surelyEvaluated(Expr expr) {
        Stream<Expr> parts = expr.parts().stream().limit(isLazy(expr) ? 1 : Long.MAX_VALUE);
        return Stream.concat(parts.flatMap(Exprs::surelyEvaluated), Stream.of(expr));
    }
}
