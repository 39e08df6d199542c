package loopkin.analysis.body;

import java.util.List;
import java.util.function.Predicate;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Which reads of a cell can see the value that it had before a block. */
public record CellUses(Expr.Ref cell) {
    public boolean isWrittenIn(List<Stmt> block) {
        return Stmts.targets(block).anyMatch(cell::equals);
    }

    /** Whether every path writes it. An inner loop may not run at all. */
    public boolean isSurelyWrittenBy(Stmt statement) {
        if (statement instanceof Stmt.Store store) {
            return store.target().equals(cell);
        }
        return statement instanceof Stmt.If
                && statement.blocks().stream().allMatch(block -> block.stream().anyMatch(this::isSurelyWrittenBy));
    }

    public boolean isExposedIn(List<Stmt> block) {
        return beforeWrite(
                block,
                statement -> Stmts.evaluated(statement).stream()
                        .anyMatch(expr -> Exprs.refs(expr).contains(cell)));
    }

    /** Whether an inner loop writes it before anything else has. */
    public boolean isFirstWrittenInInnerLoop(List<Stmt> block) {
        return beforeWrite(block, statement -> statement instanceof Stmt.Loop loop && isWrittenIn(loop.body()));
    }

    private boolean beforeWrite(List<Stmt> block, Predicate<Stmt> sought) {
        for (Stmt statement : block) {
            if (sought.test(statement) || statement.blocks().stream().anyMatch(inner -> beforeWrite(inner, sought))) {
                return true;
            }
            if (isSurelyWrittenBy(statement)) {
                return false;
            }
        }
        return false;
    }
}
