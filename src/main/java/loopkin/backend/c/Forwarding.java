package loopkin.backend.c;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Lets array statements share one loop although one reads what another wrote an iteration earlier: the reader computes
 * that value again. The first iteration has no earlier one, and runs on its own.
 */
final class Forwarding {
    /** Operations and operands; more would cost more than a second pass over a strip. */
    private static final int LARGEST_VALUE = 5;

    private Forwarding() {}

    /**
     * Empty where that would still leave a flow dependence between iterations.
     *
     * @param isOwn whether nothing outside these statements refers to a temporary
     */
    static Optional<List<Stmt>> rewrite(Stmt.Forall forall, Predicate<String> isOwn, Facts facts, Workspace workspace) {
        Range range = forall.ranges().get(0);
        Map<Expr, Expr> earlier = earlierValues(forall);
        List<Stmt> body = Stmts.mapReads(forall.body(), ref -> earlier.getOrDefault(Exprs.simplify(ref), ref));
        Map<String, Set<Expr.Ref>> temporaries = Stmts.refs(body).stream()
                .filter(ref -> ref.isGenerated() && !ref.isScalar())
                .collect(Collectors.groupingBy(Expr.Ref::name, TreeMap::new, Collectors.toSet()));
        if (body.equals(forall.body())
                || temporaries.entrySet().stream()
                        .anyMatch(refs -> refs.getValue().size() > 1 || !isOwn.test(refs.getKey()))) {
            return Optional.empty();
        }
        Range later = range.over(range.at(Exprs.ONE), range.last(), range.step());
        Stmt.Forall rest = new Stmt.Forall(forall.origin(), List.of(later), body);
        if (!InnerLoops.runsAsLoops(forall, facts)
                || Lists.any(
                        Conflicts.of(rest, facts).carried(),
                        dependence -> dependence.binds() && dependence.kind() == Dependence.Kind.FLOW)) {
            return Optional.empty();
        }
        Map<String, Expr.Ref> scalars = new HashMap<>();
        temporaries.forEach((name, refs) ->
                scalars.put(name, workspace.scalar(name, refs.iterator().next().type())));
        List<Stmt> first = Ranges.at(
                Stmts.mapRefs(forall.body(), ref -> scalars.getOrDefault(ref.name(), ref)), range, range.first());
        return Optional.of(Lists.concat(
                Stmts.when(forall.origin().as(Origin.Role.PEELED).numbered(0), range.runs(), first), List.of(rest)));
    }

    /** By the element that the iteration before wrote, its value, where that is cheap and its operands still stand. */
    private static Map<Expr, Expr> earlierValues(Stmt.Forall forall) {
        Range range = forall.ranges().get(0);
        Expr before = Exprs.minus(range.indexRef(), range.step());
        Set<String> written = Stmts.written(forall.body());
        Map<Expr, Expr> values = new HashMap<>();
        for (Stmt statement :
                forall.ranges().size() == 1 && range.constantStep().isPresent() ? forall.body() : List.<Stmt>of()) {
            if (statement instanceof Stmt.Assign assign
                    && !assign.target().isGenerated()
                    && size(assign.value()) <= LARGEST_VALUE
                    && Lists.any(
                            assign.target().subscripts(),
                            subscript -> Ranges.stride(subscript, range.index()).orElse(0) != 0)
                    && !Stmts.evaluates(assign, written)
                    && Stmts.stores(forall.body(), assign.target().name()).size() == 1) {
                values.put(
                        Exprs.simplify(Ranges.at(assign.target(), range, before)),
                        Code.as(assign.target().type(), Ranges.at(assign.value(), range, before)));
            }
        }
        return values;
    }

    private static int size(Expr expr) {
        if (expr instanceof Expr.Ref ref) {
            return Lists.all(ref.subscripts(), Exprs::isHarmless) ? 1 : LARGEST_VALUE + 1;
        }
        return (Reach.isTotal(expr) ? 1 : LARGEST_VALUE + 1)
                + expr.parts().stream().mapToInt(Forwarding::size).sum();
    }
}
