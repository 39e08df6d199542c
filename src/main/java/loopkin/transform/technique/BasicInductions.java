package loopkin.transform.technique;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Finds the scalars that carry themselves from one iteration to the next, changed by the same amount each time. */
final class BasicInductions {
    private BasicInductions() {}

    /** The numeric scalars that the loop writes. */
    static List<Expr.Ref> scalars(Stmt loop) {
        return Lists.filter(Loops.cells(loop), cell -> cell.isScalar() && cell.type() != Type.LOGICAL);
    }

    /** Each with its step. */
    static Map<Expr.Ref, Expr> of(Stmt loop) {
        List<Expr.Ref> scalars = scalars(loop);
        Set<String> variant = Stmts.changed(List.of(loop));
        Map<String, Expr> values = ScalarValues.after(loop.blocks().get(0), scalars, Stmts.written(List.of(loop)));
        Map<Expr.Ref, Expr> steps = new LinkedHashMap<>();
        for (Expr.Ref scalar : scalars) {
            Expr end = values.get(scalar.name());
            if (end != null && (scalar.type().isInteger() || !decidesOnReals(loop))) {
                Polynomial step = ScalarValues.polynomial(end).minus(Polynomial.of(scalar));
                if (!step.mentionsAny(variant)) {
                    steps.put(scalar, step.toExpr());
                }
            }
        }
        return steps;
    }

    /** A real's closed form rounds differently, which must not tip a comparison or a conversion to an integer. */
    static boolean decidesOnReals(Stmt loop) {
        return Lists.any(
                Stmts.all(List.of(loop)),
                statement -> (statement instanceof Stmt.Store store
                                && !store.target().type().isReal()
                                && store.value().type().isReal())
                        || Stmts.ownParts(statement).anyMatch(BasicInductions::isAbrupt));
    }

    private static boolean isAbrupt(Expr expr) {
        boolean rounds = (expr instanceof Expr.Call call
                        && List.of(Intrinsic.FLOOR, Intrinsic.CEILING, Intrinsic.ANINT, Intrinsic.SIGN)
                                .contains(call.function()))
                || (expr instanceof Expr.Binary binary
                        && List.of(Operator.FLOOR_DIVIDE, Operator.REMAINDER, Operator.MODULO)
                                .contains(binary.operator()));
        return (rounds || !expr.type().isReal())
                && Lists.any(expr.parts(), part -> part.type().isReal());
    }
}
