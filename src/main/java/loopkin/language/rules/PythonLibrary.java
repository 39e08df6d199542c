package loopkin.language.rules;

import static loopkin.language.rules.Builders.*;
import static loopkin.language.rules.Library.prefixed;
import static loopkin.language.rules.LibraryKind.*;
import static loopkin.language.rules.ResultKind.*;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.ir.Type;

/** Python's built-in functions, its module {@code math}, and NumPy as {@code np}. */
final class PythonLibrary {
    static final Library ALL = new Library();

    static {
        for (Intrinsic function : ELEMENTARY) {
            both(name(function), name(function).replaceFirst("^a", "arc"), parameters(function), of(function));
        }
        both("log2", "log2", "x", of(Intrinsic.LOG2));
        both("exp2", "exp2", "x", Builders::powerOfTwo);
        both("fabs", "fabs", "x", of(Intrinsic.ABS));
        both("copysign", "copysign", "x y", of(Intrinsic.SIGN));
        both("pow", "float_power", "x y", of(Operator.POWER));
        both("radians", "radians deg2rad", "x", times(Math.PI / 180));
        both("degrees", "degrees rad2deg", "x", times(180 / Math.PI));
        ALL.translate("math.log", "x base?", REAL, in(Type.DOUBLE, PythonLibrary::logarithm));
        ALL.translate("math.hypot", "x y ...", REAL, in(Type.DOUBLE, x -> fold(Intrinsic.HYPOT, x)));
        ALL.translate("math.fmod", "x y", REAL, in(Type.DOUBLE, of(Operator.REMAINDER)));
        ALL.translate("math.floor", "x", ROUNDED, x -> whole(Type.LONG, Intrinsic.FLOOR, x.get(0)));
        ALL.translate("math.ceil", "x", ROUNDED, x -> whole(Type.LONG, Intrinsic.CEILING, x.get(0)));
        ALL.translate("math.isnan np.isnan", "x", OTHER, Builders::isNan);
        ALL.translate("math.isinf np.isinf", "x", OTHER, sizeIs(Operator.EQUAL));
        ALL.translate("math.isfinite np.isfinite", "x", OTHER, sizeIs(Operator.LESS));
        builtIns();
        numpy();
        untranslated();
        ALL.define("math.pi np.pi", Math.PI);
        ALL.define("math.tau", 2 * Math.PI);
        ALL.define("math.e np.e", Math.E);
        ALL.define("math.inf np.inf np.Inf np.infty", Double.POSITIVE_INFINITY);
        ALL.define("math.nan np.nan np.NaN", Double.NaN);
        ALL.define("sys.maxsize", largest(Type.LONG));
        ALL.define("sys.float_info.max", largest(Type.DOUBLE));
        ALL.define("sys.float_info.min", smallest(Type.DOUBLE));
        ALL.define("sys.float_info.epsilon", epsilon(Type.DOUBLE));
    }

    private PythonLibrary() {}

    /** The module math works in double precision, and NumPy in that of its arguments. */
    private static void both(String math, String numpy, String parameters, Library.Builder builder) {
        ALL.translate("math." + math, parameters, REAL, in(Type.DOUBLE, builder));
        ALL.translate(prefixed("np.", numpy), parameters, REAL, onReals(builder));
    }

    private static Library.Builder operator(Operator operator) {
        return x -> PythonRules.INSTANCE.binary(operator, x.get(0), x.get(1), Span.NONE);
    }

    private static Expr logarithm(List<Expr> x) {
        Expr natural = call(Intrinsic.LOG, x.get(0));
        return x.size() == 1 ? natural : new Expr.Binary(Operator.DIVIDE, natural, call(Intrinsic.LOG, x.get(1)));
    }

    private static void builtIns() {
        ALL.translate("abs np.abs np.absolute", "x", ALIKE, of(Intrinsic.ABS));
        ALL.translate("min", "a b ...", ALIKE, x -> fold(Intrinsic.MIN, x));
        ALL.translate("max", "a b ...", ALIKE, x -> fold(Intrinsic.MAX, x));
        ALL.translate("int math.trunc", "x", OTHER, of(Type.LONG));
        ALL.translate("float", "x", REAL, of(Type.DOUBLE));
        ALL.translate("bool np.bool_", "x", OTHER, of(Type.LOGICAL));
        ALL.translate(
                "round",
                "number ndigits?",
                ROUNDED,
                x -> x.size() == 1 ? whole(Type.LONG, Intrinsic.RINT, x.get(0)) : null);
        ALL.translate(
                "pow",
                "base exp mod?",
                ALIKE,
                x -> x.size() == 2 ? operator(Operator.POWER).build(x) : null);
    }

    private static void numpy() {
        ALL.translate("np.add", "x1 x2", ALIKE, operator(Operator.ADD));
        ALL.translate("np.subtract", "x1 x2", ALIKE, operator(Operator.SUBTRACT));
        ALL.translate("np.multiply", "x1 x2", ALIKE, operator(Operator.MULTIPLY));
        ALL.translate("np.floor_divide", "x1 x2", ALIKE, operator(Operator.FLOOR_DIVIDE));
        ALL.translate("np.mod np.remainder", "x1 x2", ALIKE, operator(Operator.MODULO));
        ALL.translate("np.fmod", "x1 x2", ALIKE, operator(Operator.REMAINDER));
        ALL.translate("np.power", "x1 x2", ALIKE, operator(Operator.POWER));
        ALL.translate("np.divide np.true_divide", "x1 x2", REAL, operator(Operator.DIVIDE));
        ALL.translate("np.square", "x", ALIKE, x -> operator(Operator.POWER).build(List.of(x.get(0), Exprs.of(2))));
        ALL.translate("np.minimum np.fmin", "x1 x2", ALIKE, of(Intrinsic.MIN));
        ALL.translate("np.maximum np.fmax", "x1 x2", ALIKE, of(Intrinsic.MAX));
        ALL.translate("np.clip", "a a_min a_max", ALIKE, Builders::clamp);
        ALL.translate("np.sign", "x", ALIKE, Builders::signum);
        ALL.translate("np.where", "condition x y", OTHER, x -> Conversions.choice(x.get(0), x.get(1), x.get(2)));
        ALL.translate("np.floor", "x", ROUNDED, of(Intrinsic.FLOOR));
        ALL.translate("np.ceil", "x", ROUNDED, of(Intrinsic.CEILING));
        ALL.translate("np.trunc np.fix", "x", REAL, of(Intrinsic.AINT));
        ALL.translate("np.rint", "x", REAL, of(Intrinsic.RINT));
        ALL.translate(
                "np.round np.around",
                "a decimals?",
                ALIKE,
                x -> x.size() > 1 ? null : x.get(0).type().isReal() ? call(Intrinsic.RINT, x) : x.get(0));
        ALL.translate("np.float32 np.single", "x", REAL, of(Type.SINGLE));
        ALL.translate("np.float64 np.double", "x", REAL, of(Type.DOUBLE));
        for (int bits = Byte.SIZE; bits <= Long.SIZE; bits *= 2) {
            ALL.translate("np.int" + bits, "x", OTHER, of(Type.integer(bits, false)));
            ALL.translate("np.uint" + bits, "x", OTHER, of(Type.integer(bits, true)));
        }
    }

    private static void untranslated() {
        ALL.name(
                PURE_UNKNOWN,
                REAL,
                prefixed(
                        "math.",
                        "asinh acosh atanh cbrt expm1 log1p erf erfc gamma lgamma ldexp remainder nextafter ulp fma"),
                prefixed(
                        "np.",
                        "arcsinh arccosh arctanh cbrt expm1 log1p logaddexp logaddexp2 ldexp nextafter spacing sinc heaviside i0"));
        ALL.name(
                PURE_UNKNOWN,
                "ord chr complex divmod hash",
                prefixed("math.", "factorial gcd lcm isqrt comb perm isclose frexp modf"),
                prefixed(
                        "np.",
                        "gcd lcm isclose signbit negative reciprocal real imag conj angle nan_to_num logical_and logical_or logical_not logical_xor"
                                + " bitwise_and bitwise_or bitwise_xor invert left_shift right_shift"));
        ALL.name(
                WHOLE_ARRAY,
                "any all sorted reversed list tuple set dict zip map filter math.fsum math.prod math.dist",
                prefixed(
                        "np.",
                        "sum prod min max amin amax argmin argmax mean median std var average nansum nanmean dot vdot inner outer cross matmul einsum tensordot trace"
                                + " any all allclose array_equal count_nonzero nonzero cumsum cumprod diff gradient convolve interp sort argsort searchsorted unique bincount histogram roll flip"
                                + " array asarray copy zeros ones empty full zeros_like ones_like empty_like full_like arange linspace eye identity diag meshgrid"
                                + " reshape ravel transpose concatenate stack hstack vstack append tile repeat pad"));
        ALL.name(
                STATEFUL,
                "print input open next exit quit random randint uniform gauss time perf_counter",
                prefixed("np.", "save savez savetxt load loadtxt copyto put putmask place fill_diagonal"));
    }
}
