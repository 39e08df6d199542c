package loopkin.transform.technique;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import loopkin.analysis.body.Accumulation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** A running sum, product, minimum or maximum. A step that is skipped contributes what changes nothing. */
final class FoldedValue extends RunningValue {
    private final Reduction reduction;

    /** The part of each write that has one. */
    private final IdentityHashMap<Stmt, Expr.Ref> parts = new IdentityHashMap<>();

    FoldedValue(Stmt.Loop loop, Expr.Ref cell, Setting setting, Reduction reduction) {
        super(loop, cell, setting);
        this.reduction = reduction;
    }

    @Override
    Optional<Expr> valueAfter(Stmt statement) {
        Optional<Accumulation> own = Accumulation.of(statement, cell);
        Expr guard = own.isEmpty() && statement instanceof Stmt.If branch ? read(branch.condition()) : Exprs.TRUE;
        return own.or(() -> Stmts.alone(statement).flatMap(inner -> Accumulation.of(inner, cell)))
                .map(step -> {
                    Expr runs = Exprs.and(guard, step.guard());
                    Expr term = step.reduce().value();
                    return folded(current, runs.equals(Exprs.TRUE) ? term : new Expr.Select(runs, term, neutral()));
                });
    }

    @Override
    Optional<List<Stmt>> write(Stmt statement, boolean guarded) {
        return Accumulation.of(statement, cell).map(step -> {
            Expr term = step.reduce().value();
            boolean sure = step.guard().equals(Exprs.TRUE);
            boolean steady = sure && !Exprs.mentionsAny(term, Stmts.written(loop.body()));
            if (steady && !guarded) {
                current = folded(current, term);
                return List.of();
            }
            Expr.Ref part = setting.temporary("d" + cell.name(), cell.type().join(term.type()), loop.range());
            parts.put(statement, part);
            if (guarded || !sure) {
                resets.add(new Stmt.Assign(Loops.bookkeeping(loop), part, neutral()));
            }
            current = folded(current, steady ? term : part);
            return Stmts.when(
                    statement.origin(),
                    step.guard(),
                    List.of(new Stmt.Assign(step.reduce().origin(), part, term)));
        });
    }

    @Override
    Expr merged(Stmt.If branch, Expr before) {
        return Stmts.all(List.of(branch)).stream()
                .filter(parts::containsKey)
                .<Expr>map(parts::get)
                .reduce(before, this::folded);
    }

    private Expr folded(Expr soFar, Expr term) {
        return Exprs.cast(cell.type(), reduction.combine(soFar, term));
    }

    /** An extreme never falls behind its entry value, which the scalar keeps until the loop has run. */
    private Expr neutral() {
        return reduction == Reduction.SUM ? Exprs.ZERO : reduction == Reduction.PRODUCT ? Exprs.ONE : cell;
    }
}
