package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import loopkin.analysis.body.Names;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** A loop evaluates its bounds once, but each of its array statements would do so again. */
public final class FixedBounds {
    private FixedBounds() {}

    public static boolean areNeeded(Stmt.Loop loop) {
        return loop.range().dependsOn(Stmts.changed(List.of(loop)));
    }

    /** Saves the bounds that the body could change. */
    public static Rewrite of(Stmt.Loop loop, Names names) {
        List<Stmt> before = new ArrayList<>();
        Range range = loop.range().map(bound -> {
            if (!Exprs.mentionsAny(bound, Stmts.changed(List.of(loop)))) {
                return bound;
            }
            Expr.Ref saved = Expr.Ref.scalar(names.fresh("bound"), bound.type());
            before.add(new Stmt.Assign(Loops.bookkeeping(loop), saved, bound));
            return saved;
        });
        return new Rewrite(List.of(), before, new Stmt.Loop(loop.origin(), range, loop.body()), List.of());
    }
}
