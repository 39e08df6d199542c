package loopkin.backend.c;

import java.util.List;
import loopkin.analysis.body.Accumulation;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.LoopOrder;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Passes between the two forms of an innermost loop: array statements, which get vector lanes, and a plain loop. */
final class InnerLoops {
    private InnerLoops() {}

    /** Whether it is an innermost loop of one range. */
    static boolean isRow(Stmt statement) {
        return Stmts.ranges(statement).size() == 1
                && Lists.all(statement.blocks().get(0), Stmts::isStraight);
    }

    /** Whether array statements and plain loops mean the same here. */
    static boolean runsAsLoops(Stmt.Forall forall, Facts facts) {
        return Lists.none(Conflicts.of(forall, facts).carried(), Conflicts::isBackward);
    }

    /** The plain loop over these statements, as array statements if those mean the same. */
    static Stmt of(Origin origin, Range range, List<Stmt> body, Facts facts) {
        Stmt.Forall row = new Stmt.Forall(
                origin,
                List.of(range),
                Stmts.map(body, statement -> statement instanceof Stmt.Store store ? over(range, store) : statement));
        return runsAsLoops(row, facts) ? row : new Stmt.Loop(origin, range, body);
    }

    /** An accumulation is a reduction over a range that leaves its target where it is. */
    private static Stmt over(Range range, Stmt.Store store) {
        if (Exprs.mentions(store.target(), range.index())) {
            return store instanceof Stmt.Reduce reduce ? reduce.asAssign() : store;
        }
        return Accumulation.of(store, store.target())
                .filter(found -> found.guard().equals(Exprs.TRUE)
                        && Lists.all(store.target().subscripts(), Exprs::isHarmless))
                .<Stmt>map(Accumulation::reduce)
                .orElse(store);
    }

    /** Whether the loop around would walk through memory better than this one does. */
    static boolean goesDownColumns(Stmt row, Range outer) {
        List<Stmt> body = row.blocks().get(0);
        return LoopOrder.jumps(body, outer, true)
                < LoopOrder.jumps(body, Stmts.ranges(row).get(0), true);
    }
}
