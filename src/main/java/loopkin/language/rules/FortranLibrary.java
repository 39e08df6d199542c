package loopkin.language.rules;

import static loopkin.language.rules.Builders.*;
import static loopkin.language.rules.Conversions.convert;
import static loopkin.language.rules.LibraryKind.*;
import static loopkin.language.rules.ResultKind.*;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/** The intrinsic procedures of Fortran 2008, in lower case. */
final class FortranLibrary {
    static final Library ALL = new Library();

    static {
        ELEMENTARY.forEach(function ->
                ALL.translate(name(function) + " d" + name(function), parameters(function), REAL, of(function)));
        ALL.translate("atan", "y x?", REAL, x -> call(x.size() == 1 ? Intrinsic.ATAN : Intrinsic.ATAN2, x));
        ALL.translate("alog", "x", REAL, of(Intrinsic.LOG));
        ALL.translate("alog10", "x", REAL, of(Intrinsic.LOG10));
        ALL.translate("abs iabs dabs", "a", ALIKE, of(Intrinsic.ABS));
        ALL.translate("sign isign dsign", "a b", ALIKE, of(Intrinsic.SIGN));
        ALL.translate("dim idim ddim", "x y", ALIKE, Builders::excess);
        ALL.translate("min min0 amin1 dmin1", "a1 a2 ...", ALIKE, x -> fold(Intrinsic.MIN, x));
        ALL.translate("max max0 amax1 dmax1", "a1 a2 ...", ALIKE, x -> fold(Intrinsic.MAX, x));
        ALL.translate("amin0", "a1 a2 ...", REAL, x -> convert(Type.SINGLE, fold(Intrinsic.MIN, x)));
        ALL.translate("amax0", "a1 a2 ...", REAL, x -> convert(Type.SINGLE, fold(Intrinsic.MAX, x)));
        ALL.translate("mod amod dmod", "a p", ALIKE, of(Operator.REMAINDER));
        ALL.translate("modulo", "a p", ALIKE, of(Operator.MODULO));
        ALL.translate("dprod", "x y", REAL, in(Type.DOUBLE, of(Operator.MULTIPLY)));
        ALL.translate("merge", "tsource fsource mask", OTHER, x -> Conversions.choice(x.get(2), x.get(0), x.get(1)));
        ALL.translate("isnan ieee_is_nan", "x", OTHER, Builders::isNan);
        ALL.translate("ieee_is_finite", "x", OTHER, sizeIs(Operator.LESS));
        conversions();
        bits();
        inquiries();
        ALL.name(
                PURE_UNKNOWN,
                REAL,
                "asinh acosh atanh erf erfc erfc_scaled derf derfc gamma log_gamma dgamma bessel_j0 bessel_j1 bessel_jn bessel_y0 bessel_y1 bessel_yn"
                        + " fraction nearest rrspacing scale set_exponent spacing aimag conjg cmplx dcmplx ieee_value");
        ALL.name(
                PURE_UNKNOWN,
                "exponent ishftc dshiftl dshiftr maskl maskr merge_bits leadz trailz popcnt poppar bge bgt ble blt min1 max1"
                        + " achar char iachar ichar len_trim adjustl adjustr trim repeat scan verify lge lgt lle llt transfer");
        ALL.name(
                WHOLE_ARRAY,
                "all any count iall iany parity norm2 maxloc minloc findloc matmul transpose reshape spread pack unpack cshift eoshift"
                        + " lbound ubound shape allocated associated present");
        ALL.name(
                STATEFUL,
                "random_number random_seed rand irand srand ran ranf cpu_time system_clock date_and_time etime dtime mvbits move_alloc"
                        + " get_command_argument command_argument_count get_environment_variable execute_command_line getarg iargc flush exit abort");
    }

    private FortranLibrary() {}

    private static void conversions() {
        ALL.translate("int ifix idint", "a kind?", OTHER, x -> convert(integerKind(x), x.get(0)));
        ALL.translate("nint idnint", "a kind?", OTHER, x -> whole(integerKind(x), Intrinsic.ANINT, x.get(0)));
        ALL.translate("floor", "a kind?", ROUNDED, x -> whole(integerKind(x), Intrinsic.FLOOR, x.get(0)));
        ALL.translate("ceiling", "a kind?", ROUNDED, x -> whole(integerKind(x), Intrinsic.CEILING, x.get(0)));
        ALL.translate(
                "real", "a kind?", REAL, x -> x.size() == 1 ? convert(Type.SINGLE, x.get(0)) : inKind(x, x.get(0)));
        ALL.translate("aint dint", "a kind?", REAL, x -> inKind(x, call(Intrinsic.AINT, x.get(0))));
        ALL.translate("anint dnint", "a kind?", REAL, x -> inKind(x, call(Intrinsic.ANINT, x.get(0))));
        ALL.translate("float sngl", "a", REAL, of(Type.SINGLE));
        ALL.translate("dble dfloat", "a", REAL, of(Type.DOUBLE));
        ALL.translate("logical", "l kind?", OTHER, of(Type.LOGICAL));
    }

    private static Type integerKind(List<Expr> x) {
        return x.size() == 1 ? Type.INTEGER : Kinds.integer(x.get(1));
    }

    private static Expr inKind(List<Expr> x, Expr value) {
        return x.size() == 1 ? value : convert(Kinds.real(x.get(1)), value);
    }

    private static void bits() {
        ALL.translate("iand", "i j", BITS, sameKind(of(Operator.BIT_AND)));
        ALL.translate("ior", "i j", BITS, sameKind(of(Operator.BIT_OR)));
        ALL.translate("ieor", "i j", BITS, sameKind(of(Operator.BIT_XOR)));
        ALL.translate("not", "i", BITS, sameKind(x -> complement(x.get(0))));
        ALL.translate("shifta rshift", "i shift", BITS, sameKind(of(Operator.SHIFT_RIGHT)));
        ALL.translate("ishft shiftl lshift", "i shift", BITS, x -> shift(x.get(0), x.get(1)));
        ALL.translate("shiftr", "i shift", BITS, x -> shift(x.get(0), Exprs.minus(Exprs.ZERO, x.get(1))));
        ALL.translate(
                "btest",
                "i pos",
                BITS,
                x -> Conversions.truth(new Expr.Binary(
                        Operator.BIT_AND, Conversions.binary(Operator.SHIFT_RIGHT, x.get(0), x.get(1)), Exprs.ONE)));
        ALL.translate(
                "ibset",
                "i pos",
                BITS,
                sameKind(x -> new Expr.Binary(Operator.BIT_OR, x.get(0), shifted(1, x.get(0), x.get(1)))));
        ALL.translate(
                "ibclr",
                "i pos",
                BITS,
                sameKind(x -> new Expr.Binary(Operator.BIT_AND, x.get(0), complement(shifted(1, x.get(0), x.get(1))))));
        ALL.translate(
                "ibits",
                "i pos len",
                BITS,
                sameKind(x -> new Expr.Binary(
                        Operator.BIT_AND,
                        shift(x.get(0), Exprs.minus(Exprs.ZERO, x.get(1))),
                        complement(shifted(-1, x.get(0), x.get(2))))));
    }

    /** The IR promotes a narrow integer, and a shift of the result would then see too many bits. */
    private static Library.Builder sameKind(Library.Builder builder) {
        return x -> {
            Expr result = builder.build(x);
            return result != null && x.get(0).type().wraps() ? convert(x.get(0).type(), result) : result;
        };
    }

    private static Expr complement(Expr x) {
        return new Expr.Binary(Operator.BIT_XOR, x, Exprs.of(-1));
    }

    private static Expr shifted(long bits, Expr like, Expr places) {
        return shift(convert(like.type().promoted(), Exprs.of(bits)), places);
    }

    private static Expr shift(Expr x, Expr places) {
        Type type = x.type();
        Expr bits = type.bits() < Integer.SIZE ? convert(Type.integer(type.bits(), true), x) : x;
        Expr count = places.type().promoted() == Type.INTEGER ? places : convert(Type.INTEGER, places);
        return convert(type, new Expr.Call(Intrinsic.ISHFT, List.of(bits, count)));
    }

    private static void inquiries() {
        ALL.inquire("huge", ALIKE, type -> type == Type.LOGICAL ? null : largest(type));
        ALL.inquire("tiny", REAL, type -> type.isReal() ? smallest(type) : null);
        ALL.inquire("epsilon", REAL, type -> type.isReal() ? epsilon(type) : null);
        ALL.inquire("kind", OTHER, type -> Exprs.of(Kinds.of(type)));
        ALL.inquire("bit_size storage_size", OTHER, type -> Exprs.of(Kinds.of(type) * Byte.SIZE));
        ALL.inquire("radix", OTHER, type -> Exprs.of(2));
        ALL.inquire("digits", OTHER, type -> Exprs.of(type.isReal() ? ofReal(type, 24, 53) : type.bits() - 1));
        ALL.inquire("precision", OTHER, type -> Exprs.of(ofReal(type, 6, 15)));
        ALL.inquire("maxexponent", OTHER, type -> Exprs.of(ofReal(type, 128, 1024)));
        ALL.inquire("minexponent", OTHER, type -> Exprs.of(ofReal(type, -125, -1021)));
        ALL.inquire(
                "range",
                OTHER,
                type -> Exprs.of(type.isReal() ? ofReal(type, 37, 307) : (long) ((type.bits() - 1) * Math.log10(2))));
        ALL.translate("selected_real_kind", "p? r?", OTHER, Kinds::selectedReal);
        ALL.translate("selected_int_kind", "r", OTHER, x -> Kinds.selectedInteger(x.get(0)));
        ALL.define("int8 c_int8_t c_signed_char", Exprs.of(1));
        ALL.define("int16 c_int16_t c_short", Exprs.of(2));
        ALL.define("int32 real32 c_int32_t c_int c_float", Exprs.of(4));
        ALL.define("int64 real64 c_int64_t c_long c_long_long c_size_t c_double", Exprs.of(8));
        ALL.define("real128", Exprs.of(16));
    }

    private static long ofReal(Type type, long single, long other) {
        return type == Type.SINGLE ? single : other;
    }
}
