package loopkin.transform.technique;

import java.util.List;
import java.util.Optional;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * The test of a While that compares an induction variable with a fixed bound.
 *
 * @param last the furthest value of the variable that passes the test
 */
record Counting(Expr.Ref variable, Expr last, Expr step, boolean rises) {
    /** The loop gets an index of its own; its range starts from the variable, which the body still changes. */
    static Optional<Stmt.Loop> of(Stmt.While loop, Setting setting) {
        return of(loop.condition(), loop, setting)
                .map(counting -> new Stmt.Loop(
                        loop.origin(),
                        counting.range(setting.names().fresh(counting.variable.name()), setting),
                        loop.body()));
    }

    /** For one condition, tested at the start of each iteration. */
    static Optional<Counting> of(Expr condition, Stmt.While loop, Setting setting) {
        if (!(condition instanceof Expr.Binary test
                && test.operator().isComparison()
                && Facts.isAboutIntegers(test)
                && Exprs.isHarmless(test))) {
            return Optional.empty();
        }
        Polynomial gap = Polynomial.of(test.left()).minus(Polynomial.of(test.right()));
        for (var induction : BasicInductions.of(loop).entrySet()) {
            Expr.Ref variable = induction.getKey();
            long sign = gap.slope(variable.name()).orElse(0);
            Polynomial bound = Polynomial.of(variable).minus(gap.times(sign));
            if (Math.abs(sign) != 1 || bound.mentionsAny(Stmts.changed(List.of(loop)))) {
                continue;
            }
            Operator operator = sign > 0 ? test.operator() : test.operator().mirrored();
            boolean up = operator == Operator.LESS || operator == Operator.LESS_EQUAL;
            boolean down = operator == Operator.GREATER || operator == Operator.GREATER_EQUAL;
            Expr step = induction.getValue();
            if ((up || down)
                    && setting.facts().prove(Exprs.compare(up ? Operator.GREATER : Operator.LESS, step, Exprs.ZERO))) {
                long shortOf = operator == Operator.LESS ? -1 : operator == Operator.GREATER ? 1 : 0;
                return Optional.of(new Counting(
                        variable, bound.plus(Polynomial.of(shortOf)).toExpr(), step, up));
            }
        }
        return Optional.empty();
    }

    /** The values that the variable has at the start of the iterations, as seen on entry. */
    Range range(String index, Setting setting) {
        return new Range(index, Exprs.substitute(variable, Constants.known(setting.facts())), last, step);
    }

    Counting upTo(Expr newLast) {
        return new Counting(variable, newLast, step, rises);
    }

    Expr test() {
        Expr beyond = Exprs.plus(last, Exprs.of(rises ? 1 : -1));
        // i < n reads better than i <= n-1.
        return Exprs.size(beyond) < Exprs.size(last)
                ? new Expr.Binary(rises ? Operator.LESS : Operator.GREATER, variable, beyond)
                : new Expr.Binary(rises ? Operator.LESS_EQUAL : Operator.GREATER_EQUAL, variable, last);
    }

    Expr nearer(Expr one, Expr other) {
        return rises ? Exprs.min(one, other) : Exprs.max(one, other);
    }

    Expr further(Expr one, Expr other) {
        return rises ? Exprs.max(one, other) : Exprs.min(one, other);
    }

    /** The conditions that must all hold for this one to hold. */
    static List<Expr> conjuncts(Expr condition) {
        if (condition instanceof Expr.Binary both && both.operator() == Operator.AND) {
            return both.parts().stream()
                    .flatMap(part -> conjuncts(part).stream())
                    .toList();
        }
        if (condition instanceof Expr.Not not && not.operand() instanceof Expr.Binary inner) {
            if (inner.operator() == Operator.OR) {
                return conjuncts(Exprs.and(Exprs.not(inner.left()), Exprs.not(inner.right())));
            }
            if (inner.operator().isComparison() && !inner.operandType().isReal()) {
                return List.of(new Expr.Binary(inner.operator().negated(), inner.left(), inner.right()));
            }
        }
        return List.of(condition);
    }
}
