package loopkin.backend.numpy;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Definitions;
import loopkin.backend.lower.Spelling;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Type;

/**
 * Writes expressions in Python, over single values or over all the iterations of a space. NumPy promotes otherwise than
 * C, and otherwise in version 2 than in 1, so an operand is converted wherever that could show. A single unsigned
 * value is one of Python's ints, cut to its low bits after each operation.
 */
final class NumpyExpressions implements Expr.Visitor<Code> {
    private static final int CONDITIONAL = 1;
    private static final int OR = 2;
    private static final int AND = 3;
    private static final int NOT = 4;
    private static final int COMPARISON = 5;
    private static final int BITS = 6;
    private static final int SUM = 7;
    private static final int PRODUCT = 8;
    private static final int UNARY = 9;
    private static final int POWER = 10;

    private final Spelling spelling;
    private final UnaryOperator<Expr.Ref> stored;
    private final Space space;
    private final Set<String> written;

    /** @param written the names that the program stores in, which may come to hold NumPy's own scalars */
    NumpyExpressions(Spelling spelling, UnaryOperator<Expr.Ref> stored, Space space, Set<String> written) {
        this.written = written;
        this.spelling = spelling;
        this.stored = stored;
        this.space = space;
    }

    static String dtype(Type type) {
        return switch (type) {
            case LOGICAL -> "np.bool_";
            case INTEGER, LONG, SIZE -> "np.int64";
            case BYTE, SHORT -> "np.int" + type.bits();
            case UNSIGNED_BYTE, UNSIGNED_SHORT, UNSIGNED, UNSIGNED_LONG -> "np.uint" + type.bits();
            case SINGLE -> "np.float32";
            case DOUBLE -> "np.float64";
        };
    }

    /** Whether the text of this operation holds an operand twice. */
    static boolean repeatsOperands(Expr expr) {
        return expr instanceof Expr.Call call
                ? Set.of(Intrinsic.SIGN, Intrinsic.ISHFT, Intrinsic.ANINT).contains(call.function())
                : expr instanceof Expr.Binary binary
                        && binary.type().isInteger()
                        && (binary.operator() == Operator.DIVIDE || binary.operator() == Operator.POWER);
    }

    /** The right side of an assignment. An array converts what fits it, and a Python variable converts nothing. */
    String assigned(Type type, boolean toArray, Expr value) {
        Type from = value.type();
        if (toArray && type != Type.LOGICAL && !type.wraps()) {
            return of(value);
        }
        boolean fits = type == Type.INTEGER && from.promoted() == Type.LONG;
        return (fits
                        ? code(value)
                        : type.isReal() && from.isReal() ? operand(type, value, List.of()) : code(Code.as(type, value)))
                .text();
    }

    String of(Expr expr) {
        return code(expr).text();
    }

    /** Python's own function, unless a variable hides it. */
    String builtin(String name, String otherwise) {
        return spelling.hides(name) ? otherwise : name;
    }

    /** The arguments of {@code range} and of {@code np.arange}. */
    String limits(Range range) {
        long step = range.constantStep().orElse(0);
        Expr beyond = step != 0
                ? Exprs.of(Long.signum(step))
                : new Expr.Select(new Expr.Binary(Operator.GREATER, range.step(), Exprs.ZERO), Exprs.ONE, Exprs.of(-1));
        return of(range.first()) + ", " + of(Exprs.plus(range.last(), beyond))
                + (step == 1 ? "" : ", " + of(range.step()));
    }

    private Code code(Expr expr) {
        return expr.accept(this);
    }

    @Override
    public Code ref(Expr.Ref ref) {
        return Code.primary(reference(ref));
    }

    @Override
    public Code intLiteral(Expr.IntLiteral literal) {
        return signed(Long.toString(literal.value()));
    }

    @Override
    public Code realLiteral(Expr.RealLiteral literal) {
        boolean exact = literal.type() == Type.DOUBLE || (float) literal.value() == literal.value();
        return exact
                ? digits(literal)
                : Code.call(dtype(Type.SINGLE), digits(literal).text());
    }

    @Override
    public Code logicalLiteral(Expr.LogicalLiteral literal) {
        return Code.primary(literal.value() ? "True" : "False");
    }

    @Override
    public Code negate(Expr.Negate negate) {
        return wrapped(negate, new Code("-" + operands(negate).get(0).within(UNARY + 1), UNARY));
    }

    @Override
    public Code not(Expr.Not not) {
        return space.moves(not)
                ? new Code("~" + code(not.operand()).within(UNARY), UNARY)
                : new Code("not " + code(not.operand()).within(BITS), NOT);
    }

    @Override
    public Code apply(Expr.Apply apply) {
        String function = spelling.of(apply.name());
        return Code.call(
                space.moves(apply) ? "np.vectorize(" + function + ", otypes=[" + dtype(apply.type()) + "])" : function,
                apply.parts().stream().map(this::code));
    }

    private static Code digits(Expr.RealLiteral literal) {
        return signed(Double.toString(literal.value())
                .replace("Infinity", "np.inf")
                .replace("NaN", "np.nan")
                .replace('E', 'e'));
    }

    private String reference(Expr.Ref source) {
        Expr.Ref ref = stored.apply(source);
        String name = spelling.of(ref.name());
        if (ref.isScalar()) {
            return space.isGrid() && space.moves(ref)
                    ? Slices.values(ref.name(), space, this)
                    : space.points().getOrDefault(ref.name(), name);
        }
        Stream<String> subscripts = ref.subscripts().stream()
                .map(part -> of(part.type().isInteger() ? Code.unwidened(part) : Code.subscript(part)));
        return name
                + Slices.of(ref, space, this).orElseGet(() -> subscripts.collect(Collectors.joining(", ", "[", "]")));
    }

    private static Code signed(String digits) {
        return new Code(digits, digits.startsWith("-") ? UNARY : POWER + 1);
    }

    private Code numpy(String function, Expr operation) {
        return Code.call("np." + function, operands(operation).stream());
    }

    private List<Code> operands(Expr operation) {
        return operands(operation.type(), operation.parts());
    }

    private List<Code> operands(Type type, List<Expr> values) {
        return values.stream().map(value -> operand(type, value, values)).toList();
    }

    /** @param all the operands of its operation; where one is an array, a single value takes that array's type */
    private Code operand(Type type, Expr value, List<Expr> all) {
        Type from = value.type();
        boolean besideArray = all.stream().anyMatch(space::moves);
        if (type == Type.SINGLE && Code.as(type, value) instanceof Expr.RealLiteral literal) {
            return besideArray
                    ? digits(literal)
                    : Code.call(dtype(type), digits(literal).text());
        } else if ((value instanceof Expr.IntLiteral literal && (literal.value() >= 0 || !type.isModular()))
                || (value instanceof Expr.RealLiteral real
                        && (float) real.value() == real.value()
                        && type != Type.SINGLE)) {
            return code(value);
        } else if (type.isModular() && !space.moves(value)) {
            Code number = from == type && !(value instanceof Expr.Binary || value instanceof Expr.Cast)
                    ? integer(value)
                    : code(Code.as(type, value));
            return besideArray ? Code.call(dtype(type), number.text()) : number;
        }
        boolean converts = switch (type) {
            case DOUBLE -> from == Type.SINGLE || from.wraps() || from == Type.LOGICAL;
            case INTEGER, LONG -> from.wraps() || from == Type.LOGICAL || (from != type && mayBeNarrow(value));
            default -> true;
        };
        return code(converts ? Code.as(type, value) : value);
    }

    /** Whether it may be one of NumPy's integers of fewer than 64 bits. */
    private boolean mayBeNarrow(Expr value) {
        return Exprs.anyPart(
                value,
                part -> (part instanceof Expr.Ref ref && !ref.isScalar())
                        || (space.moves(part)
                                && ((part instanceof Expr.Cast cast && cast.dropsBits())
                                        || (part instanceof Expr.Call call && call.function() == Intrinsic.ISHFT))));
    }

    /** A single value as one of Python's ints. */
    private Code integer(Expr value) {
        return Code.call(builtin("int", "type(0)"), of(value));
    }

    private Code wrapped(Expr operation, Code result) {
        return operation.type().isModular() && !space.moves(operation) ? lowBits(operation.type(), result) : result;
    }

    private static Code lowBits(Type type, Code value) {
        Code modulus = new Code("2**" + type.bits(), POWER);
        Code half = new Code("2**" + (type.bits() - 1), POWER);
        return type.isUnsigned()
                ? Code.infix(value, "%", modulus, PRODUCT)
                : Code.infix(Code.infix(Code.infix(value, "+", half, SUM), "%", modulus, PRODUCT), "-", half, SUM);
    }

    @Override
    public Code cast(Expr.Cast cast) {
        Type type = cast.type();
        Expr value = cast.operand();
        if (type == Type.LOGICAL) {
            return code(Code.as(type, value));
        } else if (value instanceof Expr.IntLiteral literal && type.isInteger()) {
            long bits = type.wrap(literal.value());
            return signed(type.isUnsigned() ? Long.toUnsignedString(bits) : Long.toString(bits));
        } else if (type == Type.LONG && isWideAlready(value)) {
            return code(value);
        } else if (space.moves(value)) {
            String dtype = type == Type.INTEGER && cast.dropsBits() ? "np.int32" : dtype(type);
            return Code.primary(code(value).within(POWER + 1) + ".astype(" + dtype + ")");
        } else if (type.isReal()) {
            return Code.call(type == Type.DOUBLE ? builtin("float", dtype(type)) : dtype(type), of(value));
        }
        return cast.dropsBits() ? lowBits(type, integer(value)) : integer(value);
    }

    /** Indices have 64 bits, and the caller's single integers are Python's own. */
    private boolean isWideAlready(Expr value) {
        return Exprs.all(value).stream()
                        .allMatch(
                                part -> part.type().isInteger() && !part.type().wraps())
                && !mayBeNarrow(value)
                && !Exprs.mentionsAny(value, written);
    }

    @Override
    public Code select(Expr.Select select) {
        Type type = select.type();
        List<Expr> values = select.parts().subList(1, 3);
        List<Code> sides = values.stream()
                .map(side -> !space.moves(select) && type == Type.DOUBLE
                        ? code(Code.as(type, side))
                        : operand(type, side, values))
                .toList();
        if (!space.moves(select)) {
            return new Code(
                    sides.get(0).within(OR) + " if " + code(select.condition()).within(OR) + " else "
                            + sides.get(1).within(OR),
                    CONDITIONAL);
        }
        // Two of Python's ints would give 64 signed bits.
        boolean untyped = type.wraps() && values.stream().noneMatch(space::moves);
        Stream<Code> typed = sides.stream().map(side -> untyped ? Code.call(dtype(type), side.text()) : side);
        return Code.call("np.where", Stream.concat(Stream.of(code(select.condition())), typed));
    }

    @Override
    public Code binary(Expr.Binary written) {
        Expr.Binary binary = Code.balanced(written);
        Operator operator = binary.operator();
        String symbol = Code.symbol(operator);
        return switch (operator) {
            case ADD, SUBTRACT -> wrapped(binary, infix(binary, SUM));
            case MULTIPLY -> wrapped(binary, infix(binary, PRODUCT));
            case FLOOR_DIVIDE, MODULO -> infix(binary, PRODUCT);
            case REMAINDER -> roundsDown(binary) ? infix(binary, PRODUCT) : numpy("fmod", binary);
            case DIVIDE -> binary.type().isReal() ? infix(binary, PRODUCT) : code(quotient(binary));
            case POWER -> wrapped(binary, power(binary));
            case SHIFT_LEFT -> wrapped(binary, bits(operands(binary), symbol));
            case SHIFT_RIGHT, BIT_AND, BIT_OR, BIT_XOR -> bits(operands(binary), symbol);
            case AND, OR -> {
                List<Code> sides = binary.parts().stream().map(this::code).toList();
                String word = operator.name().toLowerCase(Locale.ROOT);
                yield space.moves(binary)
                        ? bits(sides, symbol)
                        : Code.infix(sides.get(0), word, sides.get(1), operator == Operator.AND ? AND : OR);
            }
            case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL -> {
                Type type = binary.operandType();
                List<Code> sides = type.isReal() || type.isModular()
                        ? operands(type, binary.parts())
                        : binary.parts().stream().map(this::code).toList();
                yield Code.infix(sides.get(0), symbol, sides.get(1), COMPARISON, SUM);
            }
        };
    }

    private Code infix(Expr.Binary binary, int binding) {
        List<Code> sides = operands(binary);
        return Code.infix(sides.get(0), Code.symbol(binary.operator()), sides.get(1), binding);
    }

    /** Python's division rounds down, so the remainder goes first where that may differ from rounding toward zero. */
    private Expr quotient(Expr.Binary division) {
        Expr remainder = new Expr.Binary(Operator.REMAINDER, division.left(), division.right());
        Expr dividend =
                roundsDown(division) ? division.left() : new Expr.Binary(Operator.SUBTRACT, division.left(), remainder);
        return new Expr.Binary(Operator.FLOOR_DIVIDE, dividend, division.right());
    }

    private static Code bits(List<Code> sides, String symbol) {
        return Code.infix(sides.get(0), symbol, sides.get(1), BITS, UNARY);
    }

    /** Whether rounding toward zero is rounding down here, so that Python's own operators serve. */
    private boolean roundsDown(Expr.Binary division) {
        return division.type().isInteger()
                && division.parts().stream()
                        .allMatch(part -> division.type().isModular()
                                || part.type().isUnsigned()
                                || space.facts().prove(Exprs.compare(Operator.GREATER_EQUAL, part, Exprs.ZERO)));
    }

    private Code power(Expr.Binary power) {
        Expr base = power.left();
        Expr exponent = power.right();
        Expr rises = Exprs.compare(Operator.GREATER_EQUAL, exponent, Exprs.ZERO);
        if (exponent.type().isReal()) {
            // Python's own operator makes a complex number of a negative base.
            return numpy("power", power);
        }
        if (power.type().isReal() || power.type().isModular() || space.facts().prove(rises)) {
            return raised(power);
        }
        // NumPy refuses a negative exponent, which leaves nothing of a base other than 1 and -1.
        Expr safe = new Expr.Select(rises, exponent, new Expr.Binary(Operator.MODULO, exponent, Exprs.of(2)));
        Expr unit = new Expr.Binary(Operator.EQUAL, new Expr.Call(Intrinsic.ABS, List.of(base)), Exprs.ONE);
        Code raised = raised(new Expr.Binary(Operator.POWER, base, safe));
        return Code.infix(raised, "*", code(new Expr.Binary(Operator.OR, rises, unit)), PRODUCT);
    }

    private Code raised(Expr.Binary power) {
        Expr exponent = power.right();
        List<Code> sides = operands(power);
        Code right = exponent instanceof Expr.IntLiteral && space.moves(power) ? code(exponent) : sides.get(1);
        return Code.infix(sides.get(0), "**", right, POWER, POWER + 1);
    }

    @Override
    public Code call(Expr.Call call) {
        String name = call.function().name().toLowerCase(Locale.ROOT);

        boolean real = call.type().isReal();
        return switch (call.function()) {
            case MIN, MAX ->
                real
                        ? numpy("f" + name, call)
                        : space.moves(call) || spelling.hides(name)
                                ? numpy(name + "imum", call)
                                : Code.call(name, operands(call).stream());
            case SIGN -> real ? numpy("copysign", call) : code(Definitions.withSign(call));
            case ISHFT -> code(Definitions.shiftBits(call));
            case ASIN, ACOS, ATAN, ATAN2 -> numpy("arc" + name.substring(1), call);
            case CEILING -> numpy("ceil", call);
            case AINT -> numpy("trunc", call);
            case ANINT -> code(Definitions.roundAway(call));
            default -> numpy(name, call);
        };
    }
}
