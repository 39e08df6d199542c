package loopkin.ir;

import java.util.List;

/** The ways to fold a section into one value, under their names in paper notation. */
public enum Reduction {
    SUM,
    PRODUCT,
    MINVAL,
    MAXVAL;

    public Expr combine(Expr soFar, Expr next) {
        return switch (this) {
            case SUM -> new Expr.Binary(Operator.ADD, soFar, next);
            case PRODUCT -> new Expr.Binary(Operator.MULTIPLY, soFar, next);
            case MINVAL -> new Expr.Call(Intrinsic.MIN, List.of(soFar, next));
            case MAXVAL -> new Expr.Call(Intrinsic.MAX, List.of(soFar, next));
        };
    }
}
