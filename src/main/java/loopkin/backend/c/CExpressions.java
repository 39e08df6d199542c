package loopkin.backend.c;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Definitions;
import loopkin.backend.lower.Spelling;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/** Writes expressions in C99, with the brackets that {@code -Wall} asks for. */
final class CExpressions implements Expr.Visitor<Code> {
    private static final int SELECT = 1;
    private static final int LOGIC = 2;
    private static final int BITS = 3;
    private static final int COMPARISON = 4;
    private static final int SUM = 5;
    private static final int PRODUCT = 6;
    private static final int UNARY = 7;
    private static final int MOST_FACTORS = 4;

    private final Spelling spelling;
    private final UnaryOperator<Expr.Ref> stored;
    private final SortedSet<String> headers = new TreeSet<>();

    CExpressions(Spelling spelling, UnaryOperator<Expr.Ref> stored) {
        this.spelling = spelling;
        this.stored = stored;
    }

    static String type(Type type) {
        return switch (type) {
            case LOGICAL, INTEGER -> "int";
            case BYTE -> "signed char";
            case UNSIGNED_BYTE -> "unsigned char";
            case SHORT -> "short";
            case UNSIGNED_SHORT -> "unsigned short";
            case UNSIGNED -> "unsigned";
            case LONG, SIZE -> "long long";
            case UNSIGNED_LONG -> "unsigned long long";
            case SINGLE -> "float";
            case DOUBLE -> "double";
        };
    }

    /** Those that the text so far needs. */
    SortedSet<String> headers() {
        return headers;
    }

    /** Where a variable hides the function, only the compiler's own name for it is left. */
    String library(String function, String header) {
        headers.add("<" + header + ".h>");
        return spelling.hides(function) ? "__builtin_" + function : function;
    }

    String of(Expr expr) {
        return expr.accept(this).text();
    }

    /** As one side of a comparison. */
    String side(Expr expr) {
        return code(expr).within(SUM);
    }

    /** Whether the text of this operation holds an operand twice. */
    static boolean repeatsOperands(Expr expr) {
        return expr instanceof Expr.Binary binary
                ? Set.of(Operator.MODULO, Operator.FLOOR_DIVIDE, Operator.POWER).contains(binary.operator())
                : expr instanceof Expr.Call call
                        && call.type().isInteger()
                        && call.parts().size() > 1;
    }

    /** As an operand. The caller's {@code size_t} is unsigned, and the IR computes with it as if it were not. */
    private Code code(Expr expr) {
        return (expr.type() == Type.SIZE ? new Expr.Cast(Type.LONG, expr) : expr).accept(this);
    }

    @Override
    public Code ref(Expr.Ref ref) {
        return Code.primary(stored.apply(ref).subscripts().stream()
                .map(subscript -> "[" + of(Code.unwidened(subscript)) + "]")
                .collect(Collectors.joining("", spelling.of(ref.name()), "")));
    }

    @Override
    public Code intLiteral(Expr.IntLiteral literal) {
        return integer(literal.value(), "");
    }

    @Override
    public Code logicalLiteral(Expr.LogicalLiteral literal) {
        return Code.primary(literal.value() ? "1" : "0");
    }

    @Override
    public Code negate(Expr.Negate negate) {
        return new Code("-" + code(negate.operand()).within(UNARY + 1), UNARY);
    }

    @Override
    public Code not(Expr.Not not) {
        return new Code("!" + code(not.operand()).within(UNARY), COMPARISON);
    }

    @Override
    public Code cast(Expr.Cast cast) {
        Type type = cast.type();
        if (type == Type.LOGICAL) {
            return code(Code.as(type, cast.operand()));
        } else if (cast.operand() instanceof Expr.IntLiteral literal && type.isModular()) {
            return Code.primary(
                    Long.toUnsignedString(type.wrap(literal.value())) + (type == Type.UNSIGNED ? "u" : "ULL"));
        } else if (cast.operand() instanceof Expr.IntLiteral literal && type == Type.LONG) {
            return integer(literal.value(), "LL");
        }
        return new Code("(" + type(type) + ")" + cast.operand().accept(this).within(UNARY), UNARY);
    }

    @Override
    public Code select(Expr.Select select) {
        return new Code(
                code(select.condition()).within(LOGIC) + " ? "
                        + code(select.whenTrue()).within(LOGIC) + " : "
                        + code(select.whenFalse()).within(LOGIC),
                SELECT);
    }

    @Override
    public Code apply(Expr.Apply apply) {
        return call(spelling.of(apply.name()), apply.parts());
    }

    /** The least value of a type has no literal, since its size does not fit. */
    private static Code integer(long value, String suffix) {
        return value == Integer.MIN_VALUE || value == Long.MIN_VALUE
                ? new Code((value + 1) + suffix + " - 1", SUM)
                : new Code(value + suffix, value < 0 ? UNARY : UNARY + 1);
    }

    @Override
    public Code realLiteral(Expr.RealLiteral literal) {
        double size = Math.abs(literal.value());
        String digits = literal.type() == Type.SINGLE ? (float) size + "f" : Double.toString(size);
        String text = Double.isFinite(literal.type() == Type.SINGLE ? (float) size : size)
                ? digits.replace('E', 'e')
                : library(Double.isNaN(size) ? "NAN" : "INFINITY", "math");
        return Math.copySign(1, literal.value()) < 0 ? new Code("-" + text, UNARY) : Code.primary(text);
    }

    private Code call(String function, List<Expr> arguments) {
        return Code.call(function, arguments.stream().map(this::of).toArray(String[]::new));
    }

    private Code math(String function, Type type, List<Expr> arguments) {
        return call(library(function + (type == Type.SINGLE ? "f" : ""), "math"), arguments);
    }

    @Override
    public Code binary(Expr.Binary written) {
        Expr.Binary binary = Code.balanced(written);
        Operator operator = binary.operator();
        Expr left = binary.left();
        Expr right = binary.right();
        String symbol = Code.symbol(operator);
        boolean real = binary.type().isReal();
        return switch (operator) {
            case ADD, SUBTRACT -> Code.infix(code(left), symbol, code(right), SUM);
            case MULTIPLY, DIVIDE -> Code.infix(code(left), symbol, code(right), PRODUCT);
            case REMAINDER ->
                real
                        ? math("fmod", binary.type(), binary.parts())
                        : Code.infix(code(left), symbol, code(right), PRODUCT);
            case FLOOR_DIVIDE -> {
                Expr quotient = new Expr.Binary(Operator.DIVIDE, left, right);
                Expr lowered = new Expr.Binary(Operator.SUBTRACT, quotient, signsDiffer(left, right));
                yield code(real ? Definitions.floorDivide(binary) : lowered);
            }
            case MODULO ->
                code(new Expr.Binary(
                        Operator.ADD,
                        new Expr.Binary(Operator.REMAINDER, left, right),
                        new Expr.Select(signsDiffer(left, right), right, Exprs.ZERO)));
            case POWER -> power(binary);
            case SHIFT_LEFT, SHIFT_RIGHT, BIT_AND, BIT_OR, BIT_XOR -> bits(binary);
            case AND, OR -> {
                boolean chained = left instanceof Expr.Binary same && same.operator() == operator;
                String first = code(left).within(chained ? LOGIC : COMPARISON);
                yield new Code(first + " " + symbol + symbol + " " + code(right).within(COMPARISON), LOGIC);
            }
            case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL -> comparison(binary);
        };
    }

    private Code comparison(Expr.Binary binary) {
        if (binary.left().equals(binary.right()) && binary.left().type().isInteger()) {
            return code(Exprs.compare(binary.operator(), binary.left(), binary.right()));
        }
        return Code.infix(code(binary.left()), Code.symbol(binary.operator()), code(binary.right()), COMPARISON, SUM);
    }

    /** In C the count of a shift has no say in its type. */
    private Code bits(Expr.Binary binary) {
        Expr left = Code.number(binary.left());
        boolean narrower = binary.operator().isShift() && left.type().promoted() != binary.type();
        Code first = code(narrower ? Code.as(binary.type(), left) : left);
        return Code.infix(first, Code.symbol(binary.operator()), code(Code.number(binary.right())), BITS, UNARY);
    }

    /** Where the remainder and the divisor differ in sign, rounding down and rounding toward zero part ways. */
    private static Expr signsDiffer(Expr dividend, Expr divisor) {
        Expr remainder = new Expr.Binary(Operator.REMAINDER, dividend, divisor);
        Expr below = new Expr.Binary(Operator.LESS, remainder, Exprs.ZERO);
        if (Exprs.constant(divisor).orElse(0) > 0) {
            return below;
        }
        return new Expr.Select(
                new Expr.Binary(Operator.LESS, divisor, Exprs.ZERO),
                new Expr.Binary(Operator.GREATER, remainder, Exprs.ZERO),
                below);
    }

    private Code power(Expr.Binary power) {
        long exponent = Exprs.constant(power.right()).orElse(0);
        if (exponent >= 1
                && exponent <= (power.type().isReal() ? 2 : MOST_FACTORS)
                && power.left().parts().size() <= 2) {
            return code(Collections.nCopies((int) exponent, Code.as(power.type(), power.left())).stream()
                    .reduce((x, y) -> new Expr.Binary(Operator.MULTIPLY, x, y))
                    .orElseThrow());
        }
        if (power.type().isReal()) {
            return math("pow", power.type(), power.parts());
        }
        // Exact wherever the result fits its type, and a negative exponent rounds toward zero as it should.
        Code real = call(library(power.type() == Type.LONG ? "powl" : "pow", "math"), power.parts());
        return new Code("(" + type(power.type()) + ")" + real.text(), UNARY);
    }

    @Override
    public Code call(Expr.Call call) {
        Intrinsic function = call.function();
        Expr first = call.parts().get(0);
        Expr last = call.parts().get(call.parts().size() - 1);
        if (call.type().isReal()) {
            String name = function.name().toLowerCase(Locale.ROOT);
            String inC = switch (function) {
                case ABS, MIN, MAX -> "f" + name;
                case SIGN -> "copysign";
                case CEILING -> "ceil";
                case AINT -> "trunc";
                case ANINT -> "round";
                default -> name;
            };
            return math(inC, call.type(), call.parts());
        }

        return switch (function) {
            case MIN, MAX -> code(pick(function == Intrinsic.MAX, first, last));
            case SIGN -> code(Definitions.withSign(call));
            case ISHFT -> code(Definitions.shiftBits(call));
            default ->
                call.type().isModular()
                        ? code(first)
                        : call(library(call.type() == Type.LONG ? "llabs" : "abs", "stdlib"), call.parts());
        };
    }

    /** The greater or the lesser, and the second where they do not compare. */
    static Expr pick(boolean greater, Expr first, Expr second) {
        return new Expr.Select(
                new Expr.Binary(greater ? Operator.GREATER : Operator.LESS, first, second), first, second);
    }
}
