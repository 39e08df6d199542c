package loopkin.analysis.threads;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Writes array statements as loops that make the same accesses, with all reads of an array before its writes. */
final class ArrayStatementLoops {
    /** Starts the names that only such a loop sees. */
    static final String PREFIX = "#each.";

    private ArrayStatementLoops() {}

    static List<Stmt> of(List<Stmt> block) {
        return Stmts.flatMap(
                block,
                statement -> statement instanceof Stmt.Forall forall
                        ? loops(forall)
                        : List.of(statement instanceof Stmt.Reduce reduce ? reduce.asAssign() : statement));
    }

    private static List<Stmt> loops(Stmt.Forall forall) {
        List<Expr.Ref> targets = Stmts.targets(forall.body()).toList();
        boolean elementwise = Stmts.refs(forall.body()).stream()
                .allMatch(ref ->
                        targets.stream().allMatch(target -> !target.name().equals(ref.name()) || target.equals(ref)));
        if (elementwise) {
            return nest(forall, forall.body());
        }
        List<Stmt> reads = Stmts.flatMap(
                forall.body(),
                statement -> List.of(
                        statement instanceof Stmt.Store store
                                ? new Stmt.Assign(
                                        store.origin(),
                                        Expr.Ref.scalar(PREFIX, store.target().type()),
                                        store.value())
                                : statement));
        List<Stmt> writes = Stmts.flatMap(
                forall.body(),
                statement -> List.of(
                        statement instanceof Stmt.Store store
                                ? new Stmt.Assign(
                                        store.origin(),
                                        store.target(),
                                        new Expr.Apply(PREFIX, store.target().type(), List.of()))
                                : statement));
        return Stream.concat(nest(forall, reads).stream(), nest(forall, writes).stream())
                .toList();
    }

    private static List<Stmt> nest(Stmt.Forall forall, List<Stmt> body) {
        List<Stmt> nest = body;
        for (int at = forall.ranges().size() - 1; at >= 0; at--) {
            Range range = forall.ranges().get(at);
            Range own = new Range(PREFIX + range.index(), range.type(), range.first(), range.last(), range.step());
            nest = List.of(
                    new Stmt.Loop(forall.origin(), own, Stmts.substitute(nest, Map.of(range.index(), own.indexRef()))));
        }
        return nest;
    }
}
