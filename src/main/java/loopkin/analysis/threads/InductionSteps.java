package loopkin.analysis.threads;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Finds the integers to which each iteration of a loop adds the same amount. */
final class InductionSteps {
    private InductionSteps() {}

    static Map<String, Expr> of(List<Stmt> body) {
        Set<String> changed = AccessWalk.changed(body);
        Map<String, Expr> steps = new TreeMap<>();
        Stmts.all(body, Stmt.Assign.class).stream()
                .map(Stmt.Assign::target)
                .filter(target -> target.isScalar()
                        && target.type().isInteger()
                        && !target.type().wraps())
                .distinct()
                .forEach(scalar -> step(scalar, body)
                        .filter(step -> !Exprs.mentionsAny(step, changed))
                        .ifPresent(step -> steps.put(scalar.name(), step)));
        return steps;
    }

    private static Optional<Expr> step(Expr.Ref scalar, List<Stmt> block) {
        Optional<Expr> sum = Optional.of(Exprs.ZERO);
        for (Stmt statement : block) {
            if (AccessWalk.changed(List.of(statement)).contains(scalar.name())) {
                sum = sum.flatMap(before -> added(scalar, statement).map(more -> Exprs.plus(before, more)));
            }
        }
        return sum;
    }

    private static Optional<Expr> added(Expr.Ref scalar, Stmt statement) {
        if (statement instanceof Stmt.Assign assign && assign.value().type().isInteger()) {
            return Optional.of(Exprs.minus(assign.value(), scalar));
        }
        if (statement instanceof Stmt.Loop loop
                && !Stmts.breaks(loop.body())
                && !loop.range().index().equals(scalar.name())) {
            return step(scalar, loop.body())
                    .map(each -> Exprs.times(each, Exprs.max(loop.range().count(), Exprs.ZERO)));
        }
        return Optional.empty();
    }
}
