package loopkin.method.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Why a loop stays whole and serial, whatever its dependences. */
public sealed interface Obstacle {
    /** It holds a statement whose effects are unknown. */
    record Opaque(Stmt.Opaque statement) implements Obstacle {
        @Override
        public Origin origin() {
            return statement.origin();
        }
    }

    /** It can end early. */
    record Exit(Origin origin) implements Obstacle {}

    /** Its number of iterations is not known on entry, since its test reads these names, which are no induction variables. */
    record Uncounted(Origin origin, List<String> names) implements Obstacle {}

    /** The bounds of an inner loop are not known until it is reached. */
    record InnerBounds(Origin origin) implements Obstacle {}

    /** It holds array statements already. */
    record ArrayStatement(Origin origin) implements Obstacle {}

    Origin origin();

    static Optional<Obstacle> of(Stmt loop) {
        List<Stmt> body = loop.blocks().get(0);
        Optional<Stmt.Opaque> opaque =
                Stmts.all(body, Stmt.Opaque.class).stream().min(Comparator.comparing(one -> !one.ordered()));
        if (opaque.isPresent()) {
            return Optional.of(new Opaque(opaque.get()));
        }
        Set<String> written = Stmts.written(body);
        for (Stmt statement : Stmts.all(List.of(loop))) {
            if (statement instanceof Stmt.Break) {
                return Optional.of(new Exit(statement.origin()));
            }
            if (!statement.equals(loop)
                    && statement.isLoop()
                    && !Stmts.breaks(body)
                    && (statement instanceof Stmt.While
                            || Stmts.breaks(statement.blocks().get(0)))) {
                return Optional.of(new InnerBounds(statement.origin()));
            }
            if (statement instanceof Stmt.Forall) {
                return Optional.of(new ArrayStatement(statement.origin()));
            }
            if (statement instanceof Stmt.While open) {
                return Optional.of(new Uncounted(
                        open.origin(),
                        Exprs.refs(open.condition()).stream()
                                .map(Expr.Ref::name)
                                .filter(written::contains)
                                .distinct()
                                .toList()));
            }
        }
        // Array statements evaluate their ranges under any mask, so a guarded bound must not be able to trap.
        List<Stmt.Loop> guarded =
                Lists.flatMap(Stmts.all(body, Stmt.If.class), branch -> Stmts.all(List.of(branch), Stmt.Loop.class));
        return Stmts.all(body, Stmt.Loop.class).stream()
                .filter(inner -> inner.range().dependsOn(written)
                        || (guarded.contains(inner)
                                && (inner.range().constantStep().orElse(0) == 0
                                        || !inner.range().isHarmless())))
                .<Obstacle>map(inner -> new InnerBounds(inner.origin()))
                .findFirst();
    }
}
