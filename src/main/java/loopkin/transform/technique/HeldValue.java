package loopkin.transform.technique;

import java.util.List;
import java.util.Optional;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** A scalar that keeps the value of the last iteration whose guard was true. */
final class HeldValue extends RunningValue {
    private final Expr.Ref taken;
    private final Expr.Ref isTaken;

    HeldValue(Stmt.Loop loop, Expr.Ref cell, Setting setting) {
        super(loop, cell, setting);
        this.taken = setting.temporary("new" + cell.name(), cell.type(), loop.range());
        this.isTaken = setting.temporary("L" + cell.name(), Type.LOGICAL, loop.range());
    }

    @Override
    Optional<Expr> valueAfter(Stmt statement) {
        return current.equals(previous) && Stmts.alone(statement).orElse(null) instanceof Stmt.Assign store
                ? Optional.of(new Expr.Select(
                        read(((Stmt.If) statement).condition()),
                        Exprs.cast(cell.type(), read(store.value())),
                        previous))
                : Optional.empty();
    }

    @Override
    Optional<List<Stmt>> write(Stmt statement, boolean guarded) {
        if (!(statement instanceof Stmt.Assign store && store.target().equals(cell))) {
            return Optional.empty();
        }
        Origin books = Loops.bookkeeping(loop);
        if (resets.isEmpty()) {
            resets.add(new Stmt.Assign(books, isTaken, Exprs.FALSE));
        }
        Expr value = read(store.value());
        current = taken;
        return Optional.of(
                List.of(new Stmt.Assign(store.origin(), taken, value), new Stmt.Assign(books, isTaken, Exprs.TRUE)));
    }

    @Override
    Expr merged(Stmt.If branch, Expr before) {
        return before.equals(taken) ? taken : new Expr.Select(isTaken, taken, previous);
    }
}
