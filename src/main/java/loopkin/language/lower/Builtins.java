package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Type;
import loopkin.language.Problem;
import loopkin.language.syntax.Dialect;
import loopkin.language.syntax.Limits;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Unreadable;

/** The functions that C, Fortran, Python and paper notation have built in, under all their names. */
final class Builtins {
    private enum Result {
        /** An integer where its arguments are. */
        ALIKE,
        REAL,
        INTEGER,
        /** An integer made of integers. */
        BITS
    }

    private interface Builder {
        Expr build(List<Expr> arguments, Dialect dialect);
    }

    private record Builtin(int least, int most, Result result, Builder builder) {}

    private static final int MANY = Limits.EXPRESSION_DEPTH;
    private static final Map<String, Builtin> TABLE = new HashMap<>();

    static {
        for (Intrinsic function : Intrinsic.values()) {
            String name = function.name().toLowerCase(Locale.ROOT);
            if (!function.keepsIntegers()) {
                String fortran = name.startsWith("log") ? " a" + name : "";
                String numpy = name.matches("a(sin|cos|tan).?") ? " arc" + name.substring(1) : "";
                add(
                        name + " " + name + "f " + name + "l d" + name + fortran + numpy,
                        function.arity(),
                        Result.REAL,
                        call(function));
            }
        }
        add("abs iabs dabs labs llabs absolute", 1, Result.ALIKE, call(Intrinsic.ABS));
        add("fabs fabsf fabsl", 1, Result.REAL, onReals(call(Intrinsic.ABS)));
        add("sign isign dsign", 2, Result.ALIKE, call(Intrinsic.SIGN));
        add("copysign copysignf", 2, Result.REAL, onReals(call(Intrinsic.SIGN)));
        add("fmin fminf fminl", 2, Result.REAL, onReals(call(Intrinsic.MIN)));
        add("fmax fmaxf fmaxl", 2, Result.REAL, onReals(call(Intrinsic.MAX)));
        add("min min0 amin1 dmin1 minimum", 2, MANY, Result.ALIKE, fold(Intrinsic.MIN));
        add("max max0 amax1 dmax1 maximum", 2, MANY, Result.ALIKE, fold(Intrinsic.MAX));
        add("ln", 1, Result.REAL, call(Intrinsic.LOG));
        add("floor", 1, Result.INTEGER, whole(Intrinsic.FLOOR));
        add("ceil ceiling", 1, Result.INTEGER, whole(Intrinsic.CEILING));
        add("ceilf", 1, Result.REAL, call(Intrinsic.CEILING));
        add("round roundf dnint", 1, Result.REAL, call(Intrinsic.ANINT));
        add(
                "nint idnint lround",
                1,
                Result.INTEGER,
                (x, dialect) -> new Expr.Cast(Type.INTEGER, new Expr.Call(Intrinsic.ANINT, x)));
        add("int ifix idint", 1, 2, Result.INTEGER, cast(Type.INTEGER));
        add("dble dfloat double float64", 1, Result.REAL, cast(Type.DOUBLE));
        add("sngl float32", 1, Result.REAL, cast(Type.SINGLE));
        add(
                "float",
                1,
                Result.REAL,
                (x, dialect) -> Expressions.convert(dialect == Dialect.PYTHON ? Type.DOUBLE : Type.SINGLE, x.get(0)));
        add(
                "real",
                1,
                2,
                Result.REAL,
                (x, dialect) -> Expressions.convert(x.size() == 1 ? Type.SINGLE : Type.DOUBLE, x.get(0)));
        add("logical bool", 1, Result.INTEGER, cast(Type.LOGICAL));
        add("pow powf powl", 2, Result.REAL, onReals(binary(Operator.POWER)));
        add("power", 2, Result.ALIKE, binary(Operator.POWER));
        add(
                "mod amod dmod",
                2,
                Result.ALIKE,
                (x, dialect) -> binary(dialect == Dialect.PYTHON ? Operator.MODULO : Operator.REMAINDER)
                        .build(x, dialect));
        add("fmod fmodf", 2, Result.REAL, onReals(binary(Operator.REMAINDER)));
        add("modulo", 2, Result.ALIKE, binary(Operator.MODULO));
        add("floordiv", 2, Result.ALIKE, binary(Operator.FLOOR_DIVIDE));
        add("shiftl lshift", 2, Result.BITS, binary(Operator.SHIFT_LEFT));
        add("shifta rshift", 2, Result.BITS, binary(Operator.SHIFT_RIGHT));
        add("iand", 2, Result.BITS, binary(Operator.BIT_AND));
        add("ior", 2, Result.BITS, binary(Operator.BIT_OR));
        add("ieor", 2, Result.BITS, binary(Operator.BIT_XOR));
        add(
                "merge",
                3,
                Result.INTEGER,
                (x, dialect) -> new Expr.Select(Expressions.truth(x.get(2)), x.get(0), x.get(1)));
    }

    private Builtins() {}

    private static void add(String names, int arity, Result result, Builder builder) {
        add(names, arity, arity, result, builder);
    }

    private static void add(String names, int least, int most, Result result, Builder builder) {
        Stream.of(names.split(" ")).forEach(name -> TABLE.put(name, new Builtin(least, most, result, builder)));
    }

    private static Builder call(Intrinsic function) {
        return (arguments, dialect) -> new Expr.Call(function, arguments);
    }

    private static Builder binary(Operator operator) {
        return (arguments, dialect) -> new Expr.Binary(operator, arguments.get(0), arguments.get(1));
    }

    private static Builder cast(Type type) {
        return (arguments, dialect) -> Expressions.convert(type, arguments.get(0));
    }

    private static Builder fold(Intrinsic function) {
        return (arguments, dialect) -> arguments.stream()
                .reduce((left, right) -> new Expr.Call(function, List.of(left, right)))
                .orElseThrow();
    }

    /** Fortran and Python round to an integer, and C to a real. */
    private static Builder whole(Intrinsic function) {
        return (arguments, dialect) -> {
            Expr rounded = new Expr.Call(function, arguments);
            return dialect == Dialect.FORTRAN || dialect == Dialect.PYTHON
                    ? new Expr.Cast(Type.INTEGER, rounded)
                    : rounded;
        };
    }

    private static Builder onReals(Builder builder) {
        return (arguments, dialect) -> {
            List<Expr> converted = new ArrayList<>(arguments);
            if (arguments.stream().noneMatch(argument -> argument.type().isReal())) {
                converted.set(0, Expressions.convert(Type.DOUBLE, arguments.get(0)));
            }
            return builder.build(converted, dialect);
        };
    }

    /** A name without its module, in lower case. */
    static String bare(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf(':')) + 1)
                .toLowerCase(Locale.ROOT);
    }

    private static Optional<Result> result(String name) {
        return Optional.ofNullable(TABLE.get(bare(name))).map(Builtin::result);
    }

    /** Also true of the functions of whole arrays, which are not built here. */
    static boolean isName(String name) {
        return TABLE.containsKey(bare(name)) || Reductions.isName(name) || Calls.isLength(name);
    }

    static boolean givesReal(String name) {
        return result(name).equals(Optional.of(Result.REAL));
    }

    static boolean keepsIntegers(String name) {
        return result(name).equals(Optional.of(Result.ALIKE)) || bare(name).matches("floor|ceil(ing)?");
    }

    static boolean takesIntegers(String name) {
        return result(name).equals(Optional.of(Result.BITS));
    }

    /** Empty where no such function is built in. Python's own {@code round} and {@code sign} mean something else. */
    static Optional<Expr> call(Term call, List<Expr> arguments, Dialect dialect) {
        String name = bare(call.text());
        Builtin builtin = TABLE.get(name);
        if (builtin == null || (dialect == Dialect.PYTHON && name.matches("round|sign"))) {
            return Optional.empty();
        } else if (arguments.size() < builtin.least() || arguments.size() > builtin.most()) {
            throw new Unreadable(call.span(), Problem.ARGUMENTS, call.text(), builtin.least());
        } else if (builtin.result() == Result.BITS
                && arguments.stream().anyMatch(argument -> argument.type().isReal())) {
            throw new Unreadable(call.span(), Problem.NOT_INTEGER);
        }
        // NumPy rounds as C does.
        boolean numpy = call.text().startsWith("n") && call.text().contains(".") && name.matches("floor|ceil");
        // C's sinf and its kin take floats, whatever they are given.
        boolean single = name.endsWith("f") && builtin.result() == Result.REAL;
        List<Expr> given = single
                ? arguments.stream()
                        .map(argument -> Expressions.convert(Type.SINGLE, argument))
                        .toList()
                : arguments;
        return Optional.of(builtin.builder().build(given, numpy ? Dialect.C : dialect));
    }
}
