package loopkin.backend.c;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Direction;
import loopkin.backend.lower.Conflicts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Unrolls a loop whose iterations all update the same rows, and joins the updates of each element in one statement:
 * {@code c[j] = c[j] + x0 + x1}. The element stays in a register, and its terms keep their order.
 */
final class ChainedUpdates {
    private static final int COPIES = 8;

    private ChainedUpdates() {}

    static Optional<List<Stmt>> rewrite(Stmt.Loop loop, Surroundings around) {
        Range range = loop.range();
        boolean suits = loop.body().stream().anyMatch(Stmt.Forall.class::isInstance)
                && loop.body().stream()
                        .allMatch(row -> InnerLoops.isRow(row)
                                && !Stmts.evaluates(row, Set.of(range.index()))
                                && row.blocks().get(0).stream().allMatch(statement -> isUpdate(statement, range)))
                && around.legality(loop)
                        .filter(known -> known.dependences().all().stream().allMatch(ChainedUpdates::joinsUpdates))
                        .isPresent();
        if (!suits) {
            return Optional.empty();
        }
        List<Stmt> body = Stmts.map(
                loop.body(), statement -> statement instanceof Stmt.Assign update ? chained(update, range) : statement);
        return Optional.of(Unrolled.withRemainder(loop, COPIES, body, false));
    }

    private static boolean isUpdate(Stmt statement, Range range) {
        return statement instanceof Stmt.Assign update
                && Collections.frequency(Stmts.reads(List.of(update)), update.target()) == 1
                && !Exprs.mentions(update.target(), range.index())
                && update.value().type() == update.target().type()
                && !Exprs.anyPart(update.value(), part -> Exprs.isLazy(part) || CExpressions.repeatsOperands(part));
    }

    /** Whether it only leads from one update of an element to the next, by the same statement. */
    private static boolean joinsUpdates(Dependence dependence) {
        return Conflicts.joinsLikeReferences(dependence)
                && dependence.directions().get(1) == Direction.SAME;
    }

    private static Stmt chained(Stmt.Assign update, Range range) {
        Expr value = update.value();
        for (int copy = 1; copy < COPIES; copy++) {
            Expr before = value;
            value = later(update.value(), update.target(), before, range.ahead(copy));
        }
        return update.with(update.origin(), update.target(), value);
    }

    private static Expr later(Expr expr, Expr.Ref target, Expr before, Map<String, Expr> ahead) {
        if (expr.equals(target)) {
            return before;
        }
        return Exprs.refs(expr).contains(target)
                ? Exprs.mapParts(expr, part -> later(part, target, before, ahead))
                : Exprs.substitute(expr, ahead);
    }
}
