package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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
        Range range = loop.range().map(bound -> saved(bound, loop, () -> names.fresh("bound"), before));
        return new Rewrite(List.of(), before, new Stmt.Loop(loop.origin(), range, loop.body()), List.of());
    }

    /** The bound itself if the loop cannot change it, and otherwise a new scalar, whose assignment is added to {@code before}. */
    static Expr saved(Expr bound, Stmt loop, Supplier<String> name, List<Stmt> before) {
        if (!Exprs.mentionsAny(bound, Stmts.changed(List.of(loop)))) {
            return bound;
        }
        Expr.Ref saved = Expr.Ref.scalar(name.get(), bound.type());
        before.add(Stmts.bookkeeping(loop.origin(), saved, bound));
        return saved;
    }
}
