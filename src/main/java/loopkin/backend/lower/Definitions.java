package loopkin.backend.lower;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Type;

/** Operations that some language lacks, in terms of those that it has. */
public final class Definitions {
    private Definitions() {}

    /** Python's {@code //}, from its {@code %}. On reals it is not the floor of the quotient: {@code 1 // 0.1} is 9. */
    public static Expr floorDivide(Expr.Binary division) {
        Expr rest = new Expr.Binary(Operator.MODULO, division.left(), division.right());
        Expr exact = new Expr.Binary(
                Operator.DIVIDE, new Expr.Binary(Operator.SUBTRACT, division.left(), rest), division.right());
        return division.type().isReal() ? new Expr.Call(Intrinsic.ANINT, List.of(exact)) : exact;
    }

    /** ISHFT, as shifts of an unsigned value. */
    public static Expr shiftBits(Expr.Call call) {
        Type type = call.type();
        Expr count = call.parts().get(1);
        Expr bits = Code.as(
                Type.integer(type.bits(), true), Code.as(type, call.parts().get(0)));
        bits = shift(Operator.SHIFT_LEFT, bits, count);
        bits = shift(Operator.SHIFT_RIGHT, bits, Exprs.minus(Exprs.ZERO, count));
        Expr stays = Exprs.compare(
                Operator.LESS, Exprs.simplify(new Expr.Call(Intrinsic.ABS, List.of(count))), Exprs.of(type.bits()));
        Expr shifted = Code.as(type, bits);
        return stays.equals(Exprs.TRUE)
                ? shifted
                : stays.equals(Exprs.FALSE) ? Code.as(type, Exprs.ZERO) : new Expr.Select(stays, shifted, Exprs.ZERO);
    }

    private static Expr shift(Operator direction, Expr bits, Expr count) {
        Expr places = Exprs.max(count, Exprs.ZERO);
        return places.equals(Exprs.ZERO) ? bits : new Expr.Binary(direction, bits, Exprs.cast(Type.INTEGER, places));
    }

    /** ANINT, by adding the largest real below a half. A half itself would round 0.49999999999999994 up. */
    public static Expr roundAway(Expr.Call call) {
        Expr x = Code.as(call.type(), call.parts().get(0));
        Expr nearHalf = new Expr.RealLiteral(
                call.type() == Type.SINGLE ? Math.nextDown(0.5f) : Math.nextDown(0.5), call.type());
        Expr away = new Expr.Call(Intrinsic.SIGN, List.of(nearHalf, x));
        return new Expr.Call(Intrinsic.AINT, List.of(new Expr.Binary(Operator.ADD, x, away)));
    }

    /** RINT, from ANINT: the even neighbour of a half is twice the whole number nearest to half of it. */
    public static Expr roundEven(Expr.Call call) {
        Expr x = Code.as(call.type(), call.parts().get(0));
        Expr fraction = new Expr.Call(Intrinsic.ABS, List.of(new Expr.Binary(Operator.REMAINDER, x, Exprs.ONE)));
        Expr half = new Expr.Call(Intrinsic.ANINT, List.of(new Expr.Binary(Operator.DIVIDE, x, Exprs.of(2))));
        return new Expr.Select(
                new Expr.Binary(Operator.EQUAL, fraction, new Expr.RealLiteral(0.5, call.type())),
                new Expr.Binary(Operator.MULTIPLY, Exprs.of(2), half),
                new Expr.Call(Intrinsic.ANINT, List.of(x)));
    }

    /** SIGN on integers. */
    public static Expr withSign(Expr.Call call) {
        Expr size = new Expr.Call(Intrinsic.ABS, call.parts().subList(0, 1));
        return new Expr.Select(
                new Expr.Binary(Operator.LESS, call.parts().get(1), Exprs.ZERO), new Expr.Negate(size), size);
    }
}
