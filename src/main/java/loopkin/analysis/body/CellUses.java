package loopkin.analysis.body;

import java.util.List;
import java.util.function.Predicate;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Which reads of a cell can see the value that it had before a block. */
public record CellUses(Expr.Ref cell) {
    public boolean isWrittenIn(List<Stmt> block) {
        return Lists.any(
                Stmts.all(block),
                statement ->
                        statement instanceof Stmt.Store store && store.target().equals(cell));
    }

    /** Whether every path writes it. An inner loop may not run at all. */
    public boolean isSurelyWrittenBy(Stmt statement) {
        if (statement instanceof Stmt.Store store) {
            return store.target().equals(cell);
        }
        return statement instanceof Stmt.If
                && Lists.all(statement.blocks(), block -> Lists.any(block, this::isSurelyWrittenBy));
    }

    public boolean isExposedIn(List<Stmt> block) {
        return beforeWrite(
                block, statement -> Lists.any(Stmts.evaluated(statement), expr -> Exprs.anyPart(expr, cell::equals)));
    }

    /** The same, where a loop that counts with it reads its own index and not the cell. */
    public boolean isExposedBesideItsLoops(List<Stmt> block) {
        return isExposedIn(Stmts.flatMap(
                block,
                statement -> List.of(
                        statement instanceof Stmt.Loop loop
                                        && loop.range().indexRef().equals(cell)
                                ? new Stmt.Loop(loop.origin(), loop.range(), List.of())
                                : statement)));
    }

    /** Whether an inner loop writes it before anything else has. */
    public boolean isFirstWrittenInInnerLoop(List<Stmt> block) {
        return beforeWrite(block, statement -> statement instanceof Stmt.Loop loop && isWrittenIn(loop.body()));
    }

    private boolean beforeWrite(List<Stmt> block, Predicate<Stmt> sought) {
        for (Stmt statement : block) {
            if (sought.test(statement) || Lists.any(statement.blocks(), inner -> beforeWrite(inner, sought))) {
                return true;
            }
            if (isSurelyWrittenBy(statement)) {
                return false;
            }
        }
        return false;
    }
}
