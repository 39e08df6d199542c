package loopkin.method.plan;

import java.util.List;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.method.order.Unit;

/** Cuts a knot out of its loop, as a serial loop of its own. */
final class Pruning {
    private Pruning() {}

    static Stmt.Loop loopOf(ClosedBody body, Unit knot) {
        return (Stmt.Loop) Stmts.flatMap(List.of(body.loop()), statement -> keep(body, knot, statement))
                .get(0);
    }

    private static List<Stmt> keep(ClosedBody body, Unit knot, Stmt statement) {
        boolean empty = Lists.all(statement.blocks(), List::isEmpty);
        int number = statement.origin().number();
        if (statement instanceof Stmt.Loop) {
            return empty ? List.of() : List.of(statement);
        }
        if (!(statement instanceof Stmt.If branch)) {
            return knot.contains(number) ? List.of(statement) : List.of();
        }
        if (knot.contains(number)
                && body.statements().stream()
                        .filter(s -> s.guard().tests(number))
                        .allMatch(s -> knot.contains(s.number()))) {
            return List.of(branch);
        }
        // The mask is shared with statements outside the knot, so it stays an array, and testing it is no work of the
        // source.
        Stmt.Store mask = body.statement(number).store();
        Stmt test = new Stmt.If(
                branch.origin().as(Origin.Role.BOOKKEEPING), mask.target(), branch.whenTrue(), branch.whenFalse());
        return Stream.concat(
                        Stream.of(mask).filter(unused -> knot.contains(number)),
                        Stream.of(test).filter(unused -> !empty))
                .toList();
    }
}
