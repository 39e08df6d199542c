package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Turns {@code &&}, {@code ||} and {@code ?:} into IFs where they protect something, for languages that evaluate every operand. */
public final class ShortCircuits {
    private final Reach reach;

    /** Inside array statements the reach has their ranges; for single statements it has none. */
    public ShortCircuits(Reach reach) {
        this.reach = reach;
    }

    /** The condition under which a lazy expression evaluates this part. */
    static Expr reaches(Expr lazy, int part) {
        boolean whenTrue = lazy instanceof Expr.Binary binary ? binary.operator() == Operator.AND : part == 1;
        return whenTrue ? lazy.parts().get(0) : Exprs.not(lazy.parts().get(0));
    }

    /** Whether a short circuit in what this statement itself evaluates protects anything. */
    public boolean protects(Stmt statement) {
        Reach here = reach.and(Reach.madeBy(statement));
        return Stmts.ownParts(statement).anyMatch(part -> protects(part, here));
    }

    private static boolean protects(Expr expr, Reach here) {
        return Exprs.isLazy(expr) && !expr.parts().stream().skip(1).allMatch(here::canSpeculate);
    }

    /** Goes into IFs, but not into loops. */
    public List<Stmt> expand(List<Stmt> block) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            if (protects(statement)) {
                result.addAll(expand(split(statement)));
            } else {
                result.add(statement instanceof Stmt.If ? Stmts.mapBlocks(statement, this::expand) : statement);
            }
        }
        return result;
    }

    private List<Stmt> split(Stmt statement) {
        Origin origin = statement.origin();
        Reach here = reach.and(Reach.madeBy(statement));
        if (statement instanceof Stmt.While loop) {
            Stmt leave = new Stmt.If(origin, Exprs.not(loop.condition()), List.of(new Stmt.Break(origin)), List.of());
            return List.of(new Stmt.While(origin, Exprs.TRUE, Lists.concat(List.of(leave), loop.body())));
        }
        if (statement instanceof Stmt.If branch
                && branch.whenFalse().isEmpty()
                && branch.condition() instanceof Expr.Binary both
                && both.operator() == Operator.AND) {
            return Stmts.when(origin, both.left(), Stmts.when(origin, both.right(), branch.whenTrue()));
        }
        if (reach.ranges().isEmpty()
                && statement instanceof Stmt.Assign assign
                && assign.value() instanceof Expr.Select select) {
            return List.of(choose(origin, assign.target(), select));
        }
        List<Stmt> result = new ArrayList<>();
        Stmt rest = Stmts.mapEvaluated(statement, expr -> hoist(expr, origin, here, result));
        result.add(rest);
        return result;
    }

    private Expr hoist(Expr expr, Origin origin, Reach here, List<Stmt> before) {
        if (!protects(expr, here)) {
            return Exprs.mapParts(expr, part -> hoist(part, origin, here, before));
        }
        Expr.Ref result = reach.workspace()
                .temporary(expr.type() == Type.LOGICAL ? "test" : "value", expr.type(), reach.ranges());
        if (expr instanceof Expr.Select select) {
            before.add(choose(origin, result, select));
        } else {
            before.add(new Stmt.Assign(origin, result, expr.parts().get(0)));
            Expr open = reaches(expr.withParts(List.of(result, result)), 1);
            Stmt second = new Stmt.Assign(origin, result, expr.parts().get(1));
            before.addAll(Stmts.when(origin, open, List.of(second)));
        }
        return result;
    }

    private static Stmt choose(Origin origin, Expr.Ref target, Expr.Select select) {
        return new Stmt.If(
                origin,
                select.condition(),
                List.of(new Stmt.Assign(origin, target, Exprs.cast(select.type(), select.whenTrue()))),
                List.of(new Stmt.Assign(origin, target, Exprs.cast(select.type(), select.whenFalse()))));
    }
}
