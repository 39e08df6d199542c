package loopkin.ir;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes expressions in paper notation, with no more brackets than they need. */
public final class Notation {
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
        String text = bare(expr);
        return binding(expr) < least ? "(" + text + ")" : text;
    }

    private String bare(Expr expr) {
        if (expr instanceof Expr.Ref ref) {
            return special.apply(ref).orElseGet(() -> ref.isScalar() ? ref.name() : call(ref.name(), ref.parts()));
        } else if (expr instanceof Expr.IntLiteral literal) {
            return Long.toString(literal.value());
        } else if (expr instanceof Expr.RealLiteral literal) {
            return Double.toString(literal.value());
        } else if (expr instanceof Expr.LogicalLiteral literal) {
            return literal.value() ? ".TRUE." : ".FALSE.";
        } else if (expr instanceof Expr.Negate negate) {
            return "-" + write(negate.operand(), PRODUCT);
        } else if (expr instanceof Expr.Not not) {
            return ".NOT." + write(not.operand(), PRIMARY);
        } else if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Select select) {
            return call("MERGE", List.of(select.whenTrue(), select.whenFalse(), select.condition()));
        } else if (expr instanceof Expr.Cast cast) {
            return call(castName(cast.type()), cast.parts());
        }
        return call(expr instanceof Expr.Call call ? call.function().name() : ((Expr.Apply) expr).name(), expr.parts());
    }

    private String binary(Expr.Binary binary) {
        int binding = binding(binary);
        String symbol = symbol(binary.operator());
        if (binding == PRIMARY) {
            return call(symbol, binary.parts());
        }
        boolean groupsLeft = binding != POWER && binding != COMPARISON;
        return write(binary.left(), groupsLeft ? binding : binding + 1) + symbol + write(binary.right(), binding + 1);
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

    private static String castName(Type type) {
        return switch (type) {
            case LOGICAL -> "LOGICAL";
            case INTEGER, LONG -> "INT";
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
