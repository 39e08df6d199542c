package loopkin.backend;

import java.util.List;
import java.util.Optional;
import loopkin.analysis.body.FirstTrue;
import loopkin.analysis.body.Prefix;
import loopkin.ir.Expr;
import loopkin.ir.Stmt;

/** Writes a scan or a search as the one array statement that it is, with a function that looks along the iterations. */
final class PaperPrefixes {
    private PaperPrefixes() {}

    /** Only to be written down: its functions are no user's, and have no meaning in the IR. */
    static Optional<Stmt.Forall> of(Stmt.Loop loop) {
        return Prefix.marked(loop)
                .map(PaperPrefixes::scan)
                .or(() -> FirstTrue.marked(loop).map(PaperPrefixes::search))
                .map(statement -> new Stmt.Forall(loop.origin(), List.of(loop.range()), List.of(statement)));
    }

    private static Stmt scan(Prefix prefix) {
        Expr value = prefix.value();
        Expr steps = prefix.reduction()
                .map(fold ->
                        fold.combine(prefix.seed(), new Expr.Apply(fold + "_PREFIX", value.type(), List.of(value))))
                .orElseGet(() -> new Expr.Apply(
                        "HOLD_PREFIX", prefix.target().type(), List.of(value, prefix.takes(), prefix.seed())));
        return new Stmt.Assign(prefix.origin(), prefix.target(), steps);
    }

    private static Stmt search(FirstTrue search) {
        Expr.Ref stop = search.store().target();
        List<Expr> arguments = List.of(search.store().value(), search.condition(), stop);
        return new Stmt.Assign(search.test(), stop, new Expr.Apply("FIRST_WHERE", stop.type(), arguments));
    }
}
