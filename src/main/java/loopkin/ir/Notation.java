package loopkin.ir;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes expressions in paper notation, with no more brackets than they need. */
public final class Notation implements Expr.Visitor<String> {
    private static final Set<String> FUNCTIONS = Stream.concat(
                    Stream.of(Intrinsic.values()).map(Intrinsic::name),
                    Stream.of(Type.values()).map(Notation::castName))
            .collect(Collectors.toUnmodifiableSet());

    private static final int OR = 1;
    private static final int AND = 2;
    private static final int NOT = 3;
    private static final int COMPARISON = 4;
    private static final int SUM = 5;
    private static final int PRODUCT = 6;
    private static final int POWER = 7;
    private static final int PRIMARY = 8;

    private final Function<Expr.Ref, Optional<String>> special;

    private Notation(Function<Expr.Ref, Optional<String>> special) {
        this.special = special;
    }

    public static String of(Expr expr) {
        return of(expr, ref -> Optional.empty());
    }

    /** Lets the caller write some references itself, as sections for example. */
    public static String of(Expr expr, Function<Expr.Ref, Optional<String>> special) {
        return new Notation(special).write(expr, OR);
    }

    private String write(Expr expr, int least) {
        Expr shown = shown(expr);
        String text = shown.accept(this);
        return binding(shown) < least ? "(" + text + ")" : text;
    }

    /** Integers have no width on paper, so a cast that only sets one is left out. */
    private static Expr shown(Expr expr) {
        if (!(expr instanceof Expr.Cast cast
                && cast.type().isInteger()
                && cast.operand().type().isInteger())) {
            return expr;
        }
        boolean same = cast.type().promoted() == Type.LONG
                || !cast.dropsBits()
                || (cast.operand() instanceof Expr.IntLiteral literal
                        && literal.value() >= 0
                        && cast.type().wrap(literal.value()) == literal.value());
        return same ? shown(cast.operand()) : expr;
    }

    @Override
    public String ref(Expr.Ref ref) {
        return special.apply(ref).orElseGet(() -> ref.isScalar() ? ref.name() : call(ref.name(), ref.parts()));
    }

    @Override
    public String intLiteral(Expr.IntLiteral literal) {
        return Long.toString(literal.value());
    }

    @Override
    public String realLiteral(Expr.RealLiteral literal) {
        return Double.toString(literal.value());
    }

    @Override
    public String logicalLiteral(Expr.LogicalLiteral literal) {
        return literal.value() ? ".TRUE." : ".FALSE.";
    }

    @Override
    public String negate(Expr.Negate negate) {
        return "-" + write(negate.operand(), PRODUCT);
    }

    @Override
    public String not(Expr.Not not) {
        return ".NOT." + write(not.operand(), PRIMARY);
    }

    @Override
    public String select(Expr.Select select) {
        return call("MERGE", List.of(select.whenTrue(), select.whenFalse(), select.condition()));
    }

    @Override
    public String cast(Expr.Cast cast) {
        return call(castName(cast.type()), cast.parts());
    }

    @Override
    public String apply(Expr.Apply apply) {
        return call(apply.name(), apply.parts());
    }

    @Override
    public String binary(Expr.Binary binary) {
        int binding = binding(binary);
        String symbol = symbol(binary.operator());
        if (binding == PRIMARY) {
            return call(symbol, binary.parts());
        }
        boolean groupsLeft = binding != POWER && binding != COMPARISON;
        return write(binary.left(), groupsLeft ? binding : binding + 1) + symbol + write(binary.right(), binding + 1);
    }

    @Override
    public String call(Expr.Call call) {
        return call(call.function().name(), call.parts());
    }

    private String call(String name, List<Expr> arguments) {
        return arguments.stream()
                .map(argument -> write(argument, OR))
                .collect(Collectors.joining(",", name + "(", ")"));
    }

    private static int binding(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return switch (binary.operator()) {
                case OR -> OR;
                case AND -> AND;
                case ADD, SUBTRACT -> SUM;
                case MULTIPLY, DIVIDE -> PRODUCT;
                case POWER -> POWER;
                default -> binary.operator().isComparison() ? COMPARISON : PRIMARY;
            };
        }
        boolean negative = expr instanceof Expr.Negate
                || (expr instanceof Expr.IntLiteral integer && integer.value() < 0)
                || (expr instanceof Expr.RealLiteral real && Math.copySign(1, real.value()) < 0);
        if (negative) {
            return SUM;
        }
        return expr instanceof Expr.Not ? NOT : PRIMARY;
    }

    /** Whether it names a built-in function or a conversion. */
    public static boolean isFunction(String name) {
        return FUNCTIONS.contains(name);
    }

    private static String castName(Type type) {
        return switch (type) {
            case LOGICAL -> "LOGICAL";
            case INTEGER, LONG, SIZE -> "INT";
            case BYTE, SHORT -> "INT" + type.bits();
            case UNSIGNED_BYTE, UNSIGNED_SHORT, UNSIGNED, UNSIGNED_LONG -> "UINT" + type.bits();
            case SINGLE -> "REAL";
            case DOUBLE -> "DBLE";
        };
    }

    private static String symbol(Operator operator) {
        return switch (operator) {
            case ADD -> "+";
            case SUBTRACT -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            case POWER -> "**";
            case FLOOR_DIVIDE -> "FLOORDIV";
            case REMAINDER -> "MOD";
            case MODULO -> "MODULO";
            case SHIFT_LEFT -> "SHIFTL";
            case SHIFT_RIGHT -> "SHIFTA";
            case BIT_AND -> "IAND";
            case BIT_OR -> "IOR";
            case BIT_XOR -> "IEOR";
            case LESS -> ".LT.";
            case LESS_EQUAL -> ".LE.";
            case GREATER -> ".GT.";
            case GREATER_EQUAL -> ".GE.";
            case EQUAL -> ".EQ.";
            case NOT_EQUAL -> ".NE.";
            case AND -> ".AND.";
            case OR -> ".OR.";
        };
    }
}
