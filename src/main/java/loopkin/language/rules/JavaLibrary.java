package loopkin.language.rules;

import static loopkin.language.rules.Builders.*;
import static loopkin.language.rules.Conversions.convert;
import static loopkin.language.rules.Library.prefixed;
import static loopkin.language.rules.LibraryKind.*;
import static loopkin.language.rules.ResultKind.*;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/** Java's {@code Math}, and the static members of its number classes. */
final class JavaLibrary {
    static final Library ALL = new Library();

    static {
        ELEMENTARY.forEach(function -> inDouble(name(function), parameters(function), of(function)));
        inDouble("pow", "a b", of(Operator.POWER));
        inDouble("floor", "a", of(Intrinsic.FLOOR));
        inDouble("ceil", "a", of(Intrinsic.CEILING));
        inDouble("rint", "a", of(Intrinsic.RINT));
        inDouble("toRadians", "a", times(Math.PI / 180));
        inDouble("toDegrees", "a", times(180 / Math.PI));
        ALL.translate("Math.abs", "a", ALIKE, of(Intrinsic.ABS));
        ALL.translate("Math.min Integer.min Long.min Float.min Double.min", "a b", ALIKE, of(Intrinsic.MIN));
        ALL.translate("Math.max Integer.max Long.max Float.max Double.max", "a b", ALIKE, of(Intrinsic.MAX));
        ALL.translate("Math.clamp", "a low high", ALIKE, Builders::clamp);
        ALL.translate("Math.copySign", "a b", REAL, onReals(of(Intrinsic.SIGN)));
        ALL.translate("Math.signum", "a", REAL, onReals(Builders::signum));
        ALL.translate("Integer.signum", "a", ALIKE, Builders::signum);
        ALL.translate("Math.floorDiv", "a b", BITS, of(Operator.FLOOR_DIVIDE));
        ALL.translate("Math.floorMod", "a b", BITS, of(Operator.MODULO));
        ALL.translate("Math.round", "a", OTHER, JavaLibrary::round);
        ALL.translate("Float.isNaN Double.isNaN", "a", OTHER, Builders::isNan);
        ALL.translate("Float.isInfinite Double.isInfinite", "a", OTHER, sizeIs(Operator.EQUAL));
        ALL.translate("Float.isFinite Double.isFinite", "a", OTHER, sizeIs(Operator.LESS));
        ALL.name(
                PURE_UNKNOWN,
                REAL,
                prefixed("Math.", "cbrt expm1 log1p fma IEEEremainder ulp scalb nextUp nextDown nextAfter"));
        String bits =
                "bitCount compare highestOneBit lowestOneBit numberOfLeadingZeros numberOfTrailingZeros reverse rotateLeft rotateRight";
        ALL.name(
                PURE_UNKNOWN,
                BITS,
                prefixed("Math.", "addExact subtractExact multiplyExact negateExact absExact toIntExact"),
                prefixed("Integer.", bits),
                prefixed("Long.", bits));
        ALL.name(PURE_UNKNOWN, "Math.getExponent Double.compare Float.compare");
        ALL.name(
                WHOLE_ARRAY,
                prefixed("Arrays.", "equals toString copyOf copyOfRange binarySearch stream"),
                "Integer.parseInt Long.parseLong Double.parseDouble");
        ALL.name(STATEFUL, "Math.random Arrays.fill Arrays.sort Arrays.setAll Thread.sleep");
        ALL.define("Math.PI", Math.PI);
        ALL.define("Math.E", Math.E);
        integers("Byte", Type.BYTE);
        integers("Short", Type.SHORT);
        integers("Integer", Type.INTEGER);
        integers("Long", Type.LONG);
        reals("Float", Type.SINGLE, Float.MIN_VALUE);
        reals("Double", Type.DOUBLE, Double.MIN_VALUE);
    }

    private JavaLibrary() {}

    private static void inDouble(String name, String parameters, Library.Builder builder) {
        ALL.translate("Math." + name, parameters, REAL, in(Type.DOUBLE, builder));
    }

    /** Halves go up, so -2.5 gives -2. */
    private static Expr round(List<Expr> x) {
        Expr raised = Conversions.binary(
                Operator.ADD, convert(Type.DOUBLE, x.get(0)), new Expr.RealLiteral(0.5, Type.DOUBLE));
        return whole(x.get(0).type() == Type.DOUBLE ? Type.LONG : Type.INTEGER, Intrinsic.FLOOR, raised);
    }

    private static void integers(String box, Type type) {
        ALL.define(box + ".MAX_VALUE", largest(type));
        ALL.define(box + ".MIN_VALUE", smallest(type));
    }

    private static void reals(String box, Type type, double least) {
        ALL.define(box + ".MAX_VALUE", largest(type));
        ALL.define(box + ".MIN_NORMAL", smallest(type));
        ALL.define(box + ".MIN_VALUE", new Expr.RealLiteral(least, type));
        ALL.define(box + ".POSITIVE_INFINITY", new Expr.RealLiteral(Double.POSITIVE_INFINITY, type));
        ALL.define(box + ".NEGATIVE_INFINITY", new Expr.RealLiteral(Double.NEGATIVE_INFINITY, type));
        ALL.define(box + ".NaN", new Expr.RealLiteral(Double.NaN, type));
    }
}
