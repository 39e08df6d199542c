package loopkin.wording;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Type;
import loopkin.language.rules.Dialect;

/**
 * Writes an expression as a user of one language would type it, to be read and not compiled. A conversion that the
 * language makes by itself is left out.
 *
 * @param tight whether it is inside a subscript, where sums take no spaces
 */
record SourceExpressions(Dialect dialect, boolean tight) implements Expr.Visitor<SourceExpressions.Written> {
    /** A text, and how tightly its outermost operator binds. */
    record Written(String text, int binding) {
        String atLeast(int least) {
            return binding < least ? "(" + text + ")" : text;
        }
    }

    private static final int CHOICE = 0;
    private static final int OR = 1;
    private static final int AND = 2;
    private static final int NOT = 3;
    /** C and Python rank these differently among themselves and against comparisons, so they are always bracketed. */
    private static final int BITS = -1;

    private static final int COMPARISON = 4;
    private static final int SUM = 5;
    private static final int PRODUCT = 6;
    private static final int PREFIX = 7;
    private static final int POWER = 8;
    private static final int PRIMARY = 9;

    String write(Expr expr) {
        return expr.accept(this).text;
    }

    private String write(Expr expr, int least) {
        return expr.accept(this).atLeast(least);
    }

    <T> T pick(T c, T fortran, T python) {
        return switch (dialect) {
            case C, JAVA -> c;
            case FORTRAN, PAPER -> fortran;
            case PYTHON -> python;
        };
    }

    private static Written primary(String text) {
        return new Written(text, PRIMARY);
    }

    private static Written number(String text) {
        return new Written(text, text.startsWith("-") ? SUM : PRIMARY);
    }

    private Written function(String name, List<Expr> arguments) {
        return primary(arguments.stream().map(this::write).collect(Collectors.joining(", ", name + "(", ")")));
    }

    @Override
    public Written intLiteral(Expr.IntLiteral literal) {
        return number(Long.toString(literal.value()));
    }

    @Override
    public Written realLiteral(Expr.RealLiteral literal) {
        return number((literal.type() == Type.SINGLE
                        ? Float.toString((float) literal.value())
                        : Double.toString(literal.value()))
                .replace('E', 'e'));
    }

    @Override
    public Written logicalLiteral(Expr.LogicalLiteral literal) {
        return primary(literal.value() ? pick("true", ".true.", "True") : pick("false", ".false.", "False"));
    }

    @Override
    public Written ref(Expr.Ref ref) {
        Stream<String> subscripts = ref.subscripts().stream().map(new SourceExpressions(dialect, true)::write);
        return primary(
                ref.isScalar()
                        ? ref.name()
                        : subscripts.collect(Collectors.joining(
                                pick("][", ",", ", "), ref.name() + pick("[", "(", "["), pick("]", ")", "]"))));
    }

    @Override
    public Written negate(Expr.Negate negate) {
        return new Written("-" + write(negate.operand(), PRODUCT), SUM);
    }

    @Override
    public Written not(Expr.Not not) {
        return new Written(pick("!", ".not. ", "not ") + write(not.operand(), PRIMARY), pick(PREFIX, NOT, NOT));
    }

    @Override
    public Written binary(Expr.Binary binary) {
        boolean fortran = pick(false, true, false);
        boolean python = dialect == Dialect.PYTHON;
        return switch (binary.operator()) {
            case ADD -> infix(binary, tight ? "+" : " + ", SUM);
            case SUBTRACT -> infix(binary, tight ? "-" : " - ", SUM);
            case MULTIPLY -> infix(binary, "*", PRODUCT);
            case DIVIDE -> quotient(binary);
            case FLOOR_DIVIDE -> python ? infix(binary, "//", PRODUCT) : function("floordiv", binary.parts());
            case REMAINDER ->
                fortran || python
                        ? function(python ? "fmod" : "mod", binary.parts())
                        : infix(binary, tight ? "%" : " % ", PRODUCT);
            case MODULO -> python ? infix(binary, tight ? "%" : " % ", PRODUCT) : function("modulo", binary.parts());
            case POWER -> fortran || python ? infix(binary, "**", POWER) : function("pow", binary.parts());
            case SHIFT_LEFT -> fortran ? function("shiftl", binary.parts()) : infix(binary, " << ", BITS);
            case SHIFT_RIGHT -> fortran ? function("shifta", binary.parts()) : infix(binary, " >> ", BITS);
            case BIT_AND -> fortran ? function("iand", binary.parts()) : infix(binary, " & ", BITS);
            case BIT_OR -> fortran ? function("ior", binary.parts()) : infix(binary, " | ", BITS);
            case BIT_XOR -> fortran ? function("ieor", binary.parts()) : infix(binary, " ^ ", BITS);
            case LESS -> infix(binary, " < ", COMPARISON);
            case LESS_EQUAL -> infix(binary, " <= ", COMPARISON);
            case GREATER -> infix(binary, " > ", COMPARISON);
            case GREATER_EQUAL -> infix(binary, " >= ", COMPARISON);
            case EQUAL -> infix(binary, " == ", COMPARISON);
            case NOT_EQUAL -> infix(binary, fortran ? " /= " : " != ", COMPARISON);
            case AND -> infix(binary, pick(" && ", " .and. ", " and "), AND);
            case OR -> infix(binary, pick(" || ", " .or. ", " or "), OR);
        };
    }

    private Written infix(Expr.Binary binary, String sign, int binding) {
        int least = binding == BITS ? PREFIX : binding + 1;
        boolean groupsLeft = binding != BITS && binding != POWER && binding != COMPARISON;
        return new Written(
                write(binary.left(), groupsLeft ? binding : least) + sign + write(binary.right(), least), binding);
    }

    /** Outside Python, a real quotient of two integers must show its conversion. */
    private Written quotient(Expr.Binary binary) {
        boolean ofIntegers = binary.parts().stream()
                .allMatch(part -> unconverted(part).type().isInteger());
        if (dialect == Dialect.PYTHON && binary.type().isInteger()) {
            return primary("int(" + infix(binary, "/", PRODUCT).text + ")");
        } else if (dialect != Dialect.PYTHON && ofIntegers && binary.type().isReal()) {
            return new Written(
                    conversion(binary.type(), unconverted(binary.left())).text + "/" + write(binary.right(), PREFIX),
                    PRODUCT);
        }
        return infix(binary, "/", PRODUCT);
    }

    private static Expr unconverted(Expr expr) {
        return expr instanceof Expr.Cast cast && !isNarrowing(cast) ? unconverted(cast.operand()) : expr;
    }

    private static boolean isNarrowing(Expr.Cast cast) {
        return cast.operand().type().isReal() && !cast.type().isReal();
    }

    @Override
    public Written call(Expr.Call call) {
        String name = call.function().name().toLowerCase(Locale.ROOT);
        String library =
                Map.of("ceiling", "ceil", "anint", "round", "sign", "copysign").getOrDefault(name, name);
        boolean real = dialect == Dialect.C
                && call.type().isReal()
                && Set.of("abs", "min", "max").contains(name);
        return function(
                pick(dialect == Dialect.JAVA ? "Math." + library : real ? "f" + name : library, name, library),
                call.parts());
    }

    @Override
    public Written apply(Expr.Apply apply) {
        return function(apply.name(), apply.parts());
    }

    @Override
    public Written select(Expr.Select select) {
        String test = write(select.condition(), OR);
        String first = write(select.whenTrue(), OR);
        String second = write(select.whenFalse(), CHOICE);
        return pick(
                new Written(test + " ? " + first + " : " + second, CHOICE),
                primary("merge(" + first + ", " + second + ", " + test + ")"),
                new Written(first + " if " + test + " else " + second, CHOICE));
    }

    @Override
    public Written cast(Expr.Cast cast) {
        return isNarrowing(cast)
                ? conversion(cast.type(), cast.operand())
                : cast.operand().accept(this);
    }

    private Written conversion(Type type, Expr operand) {
        String name = !type.isReal()
                ? "int"
                : type == Type.SINGLE ? pick("float", "real", "float") : pick("double", "dble", "float");
        return pick(
                new Written("(" + name + ") " + write(operand, PREFIX), PREFIX),
                function(name, List.of(operand)),
                function(name, List.of(operand)));
    }
}
