package loopkin.backend.fortran;

import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Definitions;
import loopkin.backend.lower.Spelling;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Type;

/**
 * Writes expressions in Fortran 2008, with every conversion that its intrinsics need. Fortran has no unsigned types, so
 * such a value is held in an integer of twice its width, and each result is cut to its low bits.
 */
final class FortranExpressions implements Expr.Visitor<Code> {
    private static final int OR = 1;
    private static final int AND = 2;
    private static final int NOT = 3;
    private static final int COMPARISON = 4;
    private static final int SUM = 5;
    private static final int PRODUCT = 6;
    private static final int POWER = 7;

    private final Spelling spelling;
    private final UnaryOperator<Expr.Ref> stored;
    private final SortedSet<String> intrinsics;
    private final List<Range> sections;

    FortranExpressions(Spelling spelling, UnaryOperator<Expr.Ref> stored) {
        this(spelling, stored, new TreeSet<>(), List.of());
    }

    private FortranExpressions(
            Spelling spelling, UnaryOperator<Expr.Ref> stored, SortedSet<String> intrinsics, List<Range> sections) {
        this.spelling = spelling;
        this.stored = stored;
        this.intrinsics = intrinsics;
        this.sections = sections;
    }

    /** Writes the subscripts that follow these indices as triplets. */
    FortranExpressions over(List<Range> ranges) {
        return new FortranExpressions(spelling, stored, intrinsics, ranges);
    }

    static String type(Type type) {
        if (type.isInteger()) {
            return kind(type) == Integer.BYTES ? "integer" : "integer(" + kind(type) + ")";
        }
        return type == Type.LOGICAL ? "logical" : type == Type.SINGLE ? "real" : "double precision";
    }

    /** The bytes of the integer that holds it. */
    static int kind(Type type) {
        return type.bits() / Byte.SIZE * (type.isUnsigned() ? 2 : 1);
    }

    /** Whether the text of this operation holds an operand twice. */
    static boolean repeatsOperands(Expr expr) {
        return expr instanceof Expr.Call call
                ? call.function().rounds()
                : expr instanceof Expr.Binary binary && binary.operator() == Operator.FLOOR_DIVIDE;
    }

    /** Those that the text so far calls. */
    SortedSet<String> intrinsics() {
        return intrinsics;
    }

    Code intrinsic(String name, String... arguments) {
        intrinsics.add(name);
        return Code.call(name, arguments);
    }

    String of(Expr expr) {
        return code(expr).text();
    }

    /** The right side of an assignment, which widens by itself. */
    String as(Type type, Expr value) {
        Type from = value.type();
        boolean widens = type == Type.DOUBLE ? from == Type.SINGLE || Type.INTEGER.holds(from) : type.holds(from);
        return widens && from != Type.LOGICAL && !Code.isInfiniteOrNan(value) ? of(value) : exactly(type, value);
    }

    /** Without blanks, as subscripts are usually written. */
    String tight(Expr expr) {
        return of(expr).replaceAll(" ([-+*/]) ", "$1");
    }

    String triplet(Expr first, Expr last, Expr step) {
        return tight(first) + ":" + tight(last) + (step.equals(Exprs.ONE) ? "" : ":" + tight(step));
    }

    private String subscript(Expr subscript) {
        for (Range range : sections) {
            long stride = Ranges.stride(subscript, range.index()).orElse(0);
            if (stride != 0) {
                return triplet(
                        Ranges.at(subscript, range, range.first()),
                        Ranges.at(subscript, range, range.last()),
                        Exprs.times(Exprs.of(stride), range.step()));
            }
        }
        return tight(Code.subscript(subscript));
    }

    private Code code(Expr expr) {
        return expr.accept(this);
    }

    @Override
    public Code ref(Expr.Ref ref) {
        String[] subscripts =
                stored.apply(ref).subscripts().stream().map(this::subscript).toArray(String[]::new);
        return subscripts.length == 0
                ? Code.primary(spelling.of(ref.name()))
                : Code.call(spelling.of(ref.name()), subscripts);
    }

    @Override
    public Code intLiteral(Expr.IntLiteral literal) {
        return integer(literal.value(), literal.type());
    }

    @Override
    public Code logicalLiteral(Expr.LogicalLiteral literal) {
        return Code.primary(literal.value() ? ".true." : ".false.");
    }

    @Override
    public Code negate(Expr.Negate negate) {
        return wrapped(negate.type(), new Code("-" + number(negate.operand()).within(PRODUCT), SUM));
    }

    @Override
    public Code not(Expr.Not not) {
        return new Code(".not. " + code(not.operand()).within(SUM), NOT);
    }

    @Override
    public Code select(Expr.Select select) {
        return intrinsic(
                "merge",
                exactly(select.type(), select.whenTrue()),
                exactly(select.type(), select.whenFalse()),
                of(select.condition()));
    }

    @Override
    public Code apply(Expr.Apply apply) {
        return Code.call(spelling.of(apply.name()), apply.parts().stream().map(this::code));
    }

    /** The least value of a kind has no literal. */
    private Code integer(long value, Type type) {
        String suffix = kind(type) == Integer.BYTES ? "" : "_" + kind(type);
        if (value == Long.MIN_VALUE >> (Long.SIZE - type.bits()) && !type.isUnsigned()) {
            return intrinsic("not", ~value + suffix);
        }
        return signed((type.isUnsigned() ? Long.toUnsignedString(value) : Long.toString(value)) + suffix);
    }

    private static Code signed(String digits) {
        return digits.startsWith("-") ? new Code(digits, SUM) : Code.primary(digits);
    }

    @Override
    public Code realLiteral(Expr.RealLiteral literal) {
        if (!Double.isFinite(literal.value())) {
            // A constant expression may not overflow, so this is the bit pattern.
            return literal.type() == Type.SINGLE
                    ? intrinsic("transfer", Integer.toString(Float.floatToIntBits((float) literal.value())), "1.0")
                    : intrinsic("transfer", Double.doubleToLongBits(literal.value()) + "_8", "1d0");
        }
        if (literal.type() == Type.SINGLE) {
            return signed(Float.toString((float) literal.value()).replace('E', 'e'));
        }
        String digits = Double.toString(literal.value());
        return signed(digits.contains("E") ? digits.replace('E', 'd') : digits + "d0");
    }

    /** Fortran does not promote a narrow integer by itself. */
    private Code number(Expr expr) {
        return converted(expr.type().promoted(), expr);
    }

    private String exactly(Type type, Expr value) {
        return converted(type, value).text();
    }

    /** As an assignment converts, which takes a signed value to fit an INTEGER. */
    private Code converted(Type type, Expr value) {
        boolean fits = !(value instanceof Expr.IntLiteral)
                && value.type().isInteger()
                && Exprs.cast(type, value).equals(value);
        return fits ? ofKind(kind(type), kind(value.type()), code(value)) : code(Code.as(type, value));
    }

    private Code ofKind(int wanted, int kind, Code value) {
        if (wanted == kind) {
            return value;
        }
        return wanted == Integer.BYTES
                ? intrinsic("int", value.text())
                : intrinsic("int", value.text(), Integer.toString(wanted));
    }

    private Code wrapped(Type type, Code result) {
        return type.isUnsigned() ? intrinsic("ibits", result.text(), "0", Integer.toString(type.bits())) : result;
    }

    /** The low bits of a value of this kind, with the highest of them as the sign. */
    private Code withSign(int bits, int kind, Code value) {
        String dropped = Integer.toString(kind * Byte.SIZE - bits);
        return intrinsic("shifta", intrinsic("shiftl", value.text(), dropped).text(), dropped);
    }

    private Code typed(String name, Type type, List<Expr> arguments) {
        return intrinsic(
                name,
                arguments.stream().map(argument -> exactly(type, argument)).toArray(String[]::new));
    }

    @Override
    public Code cast(Expr.Cast cast) {
        Type type = cast.type();
        Expr value = cast.operand();
        if (type == Type.LOGICAL || (type == value.type() && !type.isReal())) {
            return code(Code.as(type, value));
        } else if (value.type() == Type.LOGICAL) {
            return intrinsic("merge", exactly(type, Exprs.ONE), exactly(type, Exprs.ZERO), of(value));
        } else if (type.isReal()) {
            return intrinsic(type == Type.SINGLE ? "real" : "dble", of(value));
        } else if (value.type().isReal()) {
            return whole(type, value);
        } else if (value instanceof Expr.IntLiteral literal) {
            return integer(type.wrap(literal.value()), type);
        }
        int kind = kind(value.type());
        if (!cast.dropsBits()) {
            return ofKind(kind(type), kind, code(value));
        }
        int wider = Math.max(kind, kind(type));
        Code bits = ofKind(wider, kind, code(value));
        return ofKind(kind(type), wider, type.isUnsigned() ? wrapped(type, bits) : withSign(type.bits(), wider, bits));
    }

    /** A real as an integer, with the intrinsic that rounds and converts at once where there is one. */
    private Code whole(Type type, Expr value) {
        String function = "int";
        String argument;
        if (value instanceof Expr.Call call && call.function().rounds() && call.function() != Intrinsic.RINT) {
            function = call.function() == Intrinsic.ANINT
                    ? "nint"
                    : call.function() == Intrinsic.AINT ? "int" : name(call.function());
            argument = exactly(call.type(), call.parts().get(0));
        } else {
            argument = of(value);
        }
        return kind(type) == Integer.BYTES
                ? intrinsic(function, argument)
                : intrinsic(function, argument, Integer.toString(kind(type)));
    }

    private static String name(Intrinsic function) {
        return function.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Code call(Expr.Call call) {
        return switch (call.function()) {
            case FLOOR, CEILING -> floorOrCeiling(call);
            case RINT -> code(Definitions.roundEven(call));
            // Quadruple precision makes it exact at the powers of two.
            case LOG2 -> {
                Code wide = intrinsic("real", of(Code.number(call.parts().get(0))), "16");
                String quotient = intrinsic("log", wide.text()).text() + " / log(2.0_16)";
                yield intrinsic("real", quotient, Integer.toString(kind(call.type())));
            }
            default -> typed(name(call.function()), call.type(), call.parts());
        };
    }

    /** Fortran's own FLOOR and CEILING give an integer, which may be too narrow. */
    private Code floorOrCeiling(Expr.Call call) {
        Type type = call.type();
        boolean down = call.function() == Intrinsic.FLOOR;
        String whole = typed("aint", type, call.parts()).text();
        String passed =
                whole + (down ? " > " : " < ") + exactly(type, call.parts().get(0));
        return new Code(
                whole
                        + (down ? " - " : " + ")
                        + intrinsic("merge", "1", "0", passed).text(),
                SUM);
    }

    @Override
    public Code binary(Expr.Binary written) {
        // gfortran refuses to convert an infinite constant.
        List<Expr> sides = written.parts().stream()
                .map(side -> Code.isInfiniteOrNan(side) ? Code.as(written.operandType(), side) : side)
                .toList();
        Expr.Binary binary = Code.balanced(new Expr.Binary(written.operator(), sides.get(0), sides.get(1)));
        Operator operator = binary.operator();
        Expr left = binary.left();
        Expr right = binary.right();
        Type type = binary.type();
        String symbol = Code.symbol(operator);
        return switch (operator) {
            case ADD, SUBTRACT -> wrapped(type, Code.infix(number(left), symbol, number(right), SUM));
            case MULTIPLY -> product(binary);
            case DIVIDE ->
                Exprs.constant(binary).isPresent() && Exprs.refs(binary).isEmpty()
                        ? converted(type, Exprs.of(Exprs.constant(binary).getAsLong()))
                        : Code.infix(number(left), symbol, number(right), PRODUCT);
            case POWER -> {
                String base = number(left).within(POWER + 1);
                yield wrapped(type, new Code(base + "**" + number(right).within(POWER + 1), POWER));
            }
            case FLOOR_DIVIDE -> code(Definitions.floorDivide(binary));
            case REMAINDER -> typed("mod", type, binary.parts());
            case MODULO -> typed("modulo", type, binary.parts());
            case SHIFT_LEFT ->
                wrapped(
                        type,
                        intrinsic("shiftl", exactly(type, left), number(right).text()));
            case SHIFT_RIGHT ->
                intrinsic("shifta", exactly(type, left), number(right).text());
            case BIT_AND -> typed("iand", type, binary.parts());
            case BIT_OR -> typed("ior", type, binary.parts());
            case BIT_XOR -> typed("ieor", type, binary.parts());
            case AND -> Code.infix(code(left), ".and.", code(right), AND);
            case OR -> Code.infix(code(left), ".or.", code(right), OR);
            case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL ->
                Code.infix(compared(binary, left), symbol.replace("!=", "/="), compared(binary, right), COMPARISON);
        };
    }

    private Code compared(Expr.Binary comparison, Expr side) {
        return comparison.operandType().isModular()
                ? converted(comparison.operandType(), side)
                : code(Code.number(side));
    }

    /** Two large unsigned factors would overflow even the wider kind. With one of them signed they do not, and the low bits are the same. */
    private Code product(Expr.Binary product) {
        Type type = product.type();
        boolean large = type.isModular() && product.parts().stream().allMatch(factor -> factor.type() == type);
        Code left = number(product.left());
        Code first = large ? withSign(type.bits(), kind(type), left) : left;
        return wrapped(type, Code.infix(first, "*", number(product.right()), PRODUCT));
    }
}
