package loopkin.language.rules;

import static loopkin.language.rules.Builders.*;
import static loopkin.language.rules.Conversions.convert;
import static loopkin.language.rules.Library.prefixed;
import static loopkin.language.rules.Library.suffixed;
import static loopkin.language.rules.LibraryKind.*;
import static loopkin.language.rules.ResultKind.*;

import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Type;
import org.jspecify.annotations.Nullable;

/** The standard library of C, and that of C++ under {@code std::}. */
final class CLibrary {
    static final Library ALL = new Library();

    static {
        ELEMENTARY.forEach(function -> math(name(function), parameters(function), of(function)));
        math("log2", "x", of(Intrinsic.LOG2));
        math("exp2", "x", Builders::powerOfTwo);
        math("pow", "x y", of(Operator.POWER));
        math("fmod", "x y", of(Operator.REMAINDER));
        math("fabs", "x", of(Intrinsic.ABS));
        math("fmin", "x y", of(Intrinsic.MIN));
        math("fmax", "x y", of(Intrinsic.MAX));
        math("fdim", "x y", Builders::excess);
        math("copysign", "x y", of(Intrinsic.SIGN));
        math("floor", "x", of(Intrinsic.FLOOR));
        math("ceil", "x", of(Intrinsic.CEILING));
        math("trunc", "x", of(Intrinsic.AINT));
        math("round", "x", of(Intrinsic.ANINT));
        math("rint nearbyint", "x", of(Intrinsic.RINT));
        ALL.translate("floor", "x", ROUNDED, in(Type.DOUBLE, of(Intrinsic.FLOOR)));
        ALL.translate("ceil", "x", ROUNDED, in(Type.DOUBLE, of(Intrinsic.CEILING)));
        ALL.translate(spellings("lround llround"), "x", OTHER, x -> whole(Type.LONG, Intrinsic.ANINT, x.get(0)));
        ALL.translate(spellings("lrint llrint"), "x", OTHER, x -> whole(Type.LONG, Intrinsic.RINT, x.get(0)));
        // As in C++. C's own abs would cut a real to an int, which no program means.
        // An unsigned argument compiles only in C, which makes it an int.
        ALL.translate(
                "abs std::abs",
                "x",
                ALIKE,
                x -> call(Intrinsic.ABS, x.get(0).type().isModular() ? convert(Type.INTEGER, x.get(0)) : x.get(0)));
        ALL.translate(
                "labs llabs std::labs std::llabs", "x", ALIKE, x -> call(Intrinsic.ABS, convert(Type.LONG, x.get(0))));
        ALL.translate("std::min", "a b ...", ALIKE, x -> fold(Intrinsic.MIN, x));
        ALL.translate("std::max", "a b ...", ALIKE, x -> fold(Intrinsic.MAX, x));
        ALL.translate("std::clamp", "x low high", ALIKE, Builders::clamp);
        ALL.translate("isnan std::isnan", "x", OTHER, Builders::isNan);
        ALL.translate("isinf std::isinf", "x", OTHER, sizeIs(Operator.EQUAL));
        ALL.translate("isfinite std::isfinite", "x", OTHER, sizeIs(Operator.LESS));
        ALL.name(
                PURE_UNKNOWN,
                REAL,
                spellings(
                        "asinh acosh atanh cbrt expm1 log1p logb erf erfc tgamma lgamma fma remainder ldexp scalbn scalbln nextafter nexttoward"));
        ALL.name(PURE_UNKNOWN, spellings("ilogb"));
        ALL.name(
                PURE_UNKNOWN,
                both(
                        "signbit isnormal fpclassify isgreater isgreaterequal isless islessequal islessgreater isunordered"
                                + " isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit tolower toupper"),
                "std::gcd std::lcm std::midpoint std::lerp std::popcount std::rotl std::rotr");
        ALL.name(
                WHOLE_ARRAY,
                both("strlen strcmp strncmp strchr strrchr strstr memcmp memchr atoi atol atoll atof bsearch"),
                prefixed(
                        "std::",
                        "accumulate reduce inner_product count find min_element max_element equal lower_bound upper_bound binary_search distance"));
        ALL.name(
                STATEFUL,
                both(
                        "printf fprintf sprintf snprintf vprintf vfprintf scanf fscanf sscanf puts fputs gets fgets putc fputc putchar getc fgetc getchar ungetc"
                                + " fopen fclose fflush fread fwrite fseek ftell rewind feof ferror perror rand srand time clock difftime malloc calloc realloc aligned_alloc free"
                                + " memcpy memmove memset strcpy strncpy strcat strncat strtok strtol strtod qsort modf frexp remquo exit abort system getenv getline"),
                "assert random srandom rand_r drand48 lrand48 erand48 srand48 read write sleep usleep gettimeofday clock_gettime posix_memalign",
                prefixed(
                        "std::",
                        "swap sort stable_sort fill fill_n copy copy_n reverse rotate iota transform for_each partial_sum shuffle generate"));
        constants();
    }

    private CLibrary() {}

    /** C's function works in double precision, and the one with an f in single. That of C++ follows its arguments. */
    private static void math(String names, String parameters, Library.Builder builder) {
        ALL.translate(names + " " + both(suffixed(names, "l")), parameters, REAL, in(Type.DOUBLE, builder));
        ALL.translate(both(suffixed(names, "f")), parameters, REAL, in(Type.SINGLE, builder));
        ALL.translate(
                prefixed("std::", names),
                parameters,
                REAL,
                x -> in(x.stream().allMatch(one -> one.type() == Type.SINGLE) ? Type.SINGLE : Type.DOUBLE, builder)
                        .build(x));
    }

    private static String both(String names) {
        return names + " " + prefixed("std::", names);
    }

    private static String spellings(String names) {
        return both(names + " " + suffixed(names, "f") + " " + suffixed(names, "l"));
    }

    private static void constants() {
        ALL.define("M_PI std::numbers::pi", Math.PI);
        ALL.define("M_E std::numbers::e", Math.E);
        ALL.define("M_PI_2", Math.PI / 2);
        ALL.define("M_PI_4", Math.PI / 4);
        ALL.define("M_1_PI", 1 / Math.PI);
        ALL.define("M_2_PI", 2 / Math.PI);
        ALL.define("M_SQRT2 std::numbers::sqrt2", Math.sqrt(2));
        ALL.define("M_SQRT1_2", Math.sqrt(0.5));
        ALL.define("M_LN2", Math.log(2));
        ALL.define("M_LN10", Math.log(10));
        ALL.define("M_LOG2E", 1 / Math.log(2));
        ALL.define("M_LOG10E", Math.log10(Math.E));
        ALL.define("HUGE_VAL", Double.POSITIVE_INFINITY);
        ALL.define("INFINITY HUGE_VALF", new Expr.RealLiteral(Double.POSITIVE_INFINITY, Type.SINGLE));
        ALL.define("NAN", new Expr.RealLiteral(Double.NaN, Type.SINGLE));
        ALL.define("FLT_EPSILON", epsilon(Type.SINGLE));
        ALL.define("DBL_EPSILON", epsilon(Type.DOUBLE));
        ALL.define("CHAR_BIT", Exprs.of(Byte.SIZE));
        limits("FLT", Type.SINGLE);
        limits("DBL", Type.DOUBLE);
        limits("CHAR SCHAR INT8", Type.BYTE);
        limits("UCHAR UINT8", Type.UNSIGNED_BYTE);
        limits("SHRT INT16", Type.SHORT);
        limits("USHRT UINT16", Type.UNSIGNED_SHORT);
        limits("INT INT32", Type.INTEGER);
        limits("UINT UINT32", Type.UNSIGNED);
        limits("LONG LLONG INT64", Type.LONG);
        limits("ULONG ULLONG UINT64 SIZE", Type.UNSIGNED_LONG);
    }

    private static void limits(String prefixes, Type type) {
        ALL.define(suffixed(prefixes, "_MAX"), largest(type));
        ALL.define(suffixed(prefixes, "_MIN"), smallest(type));
    }

    /** A member of {@code std::numeric_limits}; null for one that has no translation. */
    static @Nullable Expr limit(Type type, String member) {
        return switch (member) {
            case "max" -> largest(type);
            case "min" -> smallest(type);
            case "lowest" ->
                largest(type) instanceof Expr.RealLiteral most
                        ? new Expr.RealLiteral(-most.value(), type)
                        : smallest(type);
            case "epsilon" -> type.isReal() ? epsilon(type) : Exprs.ZERO;
            case "infinity" -> type.isReal() ? new Expr.RealLiteral(Double.POSITIVE_INFINITY, type) : Exprs.ZERO;
            case "quiet_NaN" -> type.isReal() ? new Expr.RealLiteral(Double.NaN, type) : Exprs.ZERO;
            default -> null;
        };
    }
}
