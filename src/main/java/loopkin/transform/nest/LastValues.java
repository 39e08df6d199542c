package loopkin.transform.nest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.legality.Violation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;

/**
 * Keeps the values that private scalars have after a nest whose last iteration no longer runs last. As OpenMP's
 * {@code lastprivate} does, that iteration saves each of them, and they are restored after the nest.
 *
 * @param keepers for each such scalar, the one that it is saved in
 */
public record LastValues(PerfectNest nest, Map<Expr.Ref, Expr.Ref> keepers) {
    static LastValues of(PerfectNest nest, List<Violation> violations, Set<String> taken) {
        Map<Expr.Ref, Expr.Ref> keepers = new LinkedHashMap<>();
        violations.stream()
                .filter(found -> found.effect() == Violation.Effect.LAST_VALUE)
                .map(found -> found.dependence().sink().ref())
                .filter(cell -> isInLastIteration(cell, nest.ranges(), nest.body()))
                .forEach(cell -> keepers.put(
                        cell, cell.renamed(Variable.unlike(cell.name().replace("#", "") + "_last", taken))));
        return new LastValues(nest, keepers);
    }

    /** Whether the ranges form a rectangle, whose every iteration writes the scalar. */
    public static boolean isInLastIteration(Expr.Ref cell, List<Range> ranges, List<Stmt> body) {

        return body.stream().anyMatch(new CellUses(cell)::isSurelyWrittenBy) && Ranges.areRectangular(ranges);
    }

    /** Gives the scalar the value that an expression has in the last iteration, if there is one. */
    public static List<Stmt> restore(Origin loop, Expr.Ref cell, Expr value, List<Range> ranges) {
        Origin origin = loop.as(Origin.Role.BOOKKEEPING);

        return Stmts.when(
                origin,
                Ranges.runs(ranges),
                List.of(new Stmt.Assign(origin, cell, Exprs.substitute(value, Ranges.finalIndices(ranges)))));
    }

    public boolean keeps(Violation violation) {
        return violation.effect() == Violation.Effect.LAST_VALUE
                && keepers.containsKey(violation.dependence().sink().ref());
    }

    /** The nest's innermost body, followed by the statements that save. */
    List<Stmt> body() {
        Origin origin = nest.loops().get(0).origin().as(Origin.Role.BOOKKEEPING);
        Expr isLast = nest.ranges().stream()
                .map(range -> Exprs.compare(Operator.EQUAL, range.indexRef(), range.finalIndex()))
                .reduce(Exprs.TRUE, Exprs::and);
        List<Stmt> saves = keepers.entrySet().stream()
                .<Stmt>map(kept -> new Stmt.Assign(origin, kept.getValue(), kept.getKey()))
                .toList();
        return Lists.concat(nest.body(), Stmts.when(origin, isLast, saves));
    }

    List<Stmt> after() {
        return keepers.entrySet().stream()
                .flatMap(kept ->
                        restore(nest.loops().get(0).origin(), kept.getKey(), kept.getValue(), nest.ranges()).stream())
                .toList();
    }
}
