package loopkin.analysis.threads;

import java.util.LinkedHashSet;
import java.util.List;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.StepBudget;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;

/** Builds conditions for the solver, and works out what is constant in them. */
final class Conditions {
    /** The solver counts its steps, but on a larger question each of them is slow. */
    private static final int MOST_PARTS = 700;

    private Conditions() {}

    static Expr or(Expr left, Expr right) {
        if (left.equals(Exprs.FALSE) || right.equals(Exprs.TRUE)) {
            return right;
        }
        return right.equals(Exprs.FALSE) || left.equals(Exprs.TRUE) ? left : new Expr.Binary(Operator.OR, left, right);
    }

    static Expr and(Expr left, Expr right) {
        return right.equals(Exprs.FALSE) ? right : Exprs.and(left, right);
    }

    static Expr all(List<Expr> conditions) {
        return conditions.stream().reduce(Exprs.TRUE, Conditions::and);
    }

    static Expr equal(Expr left, Expr right) {
        return left.equals(right) ? Exprs.TRUE : Exprs.compare(Operator.EQUAL, left, right);
    }

    static Expr less(Expr left, Expr right) {
        return Exprs.compare(Operator.LESS, left, right);
    }

    static Expr atMost(Expr left, Expr right) {
        return Exprs.compare(Operator.LESS_EQUAL, left, right);
    }

    /** Lexicographic order, with an outcome of its own for a tie. */
    static Expr before(List<? extends Expr> one, List<? extends Expr> other, boolean tie) {
        Expr rest = new Expr.LogicalLiteral(tie);
        for (int at = one.size() - 1; at >= 0; at--) {
            rest = or(less(one.get(at), other.get(at)), and(equal(one.get(at), other.get(at)), rest));
        }
        return rest;
    }

    /** The counters of some loops, as one side has them. */
    static List<Expr.Ref> counters(List<AccessScope.Iterations> loops, int side) {
        return Lists.map(loops, loop -> Unknowns.marked(loop.counter, side));
    }

    /** The parts that must all hold, with a negated comparison turned round. */
    static List<Expr> conjuncts(Expr condition) {
        if (condition instanceof Expr.Binary both && both.operator() == Operator.AND) {
            return Lists.concat(conjuncts(both.left()), conjuncts(both.right()));
        }
        if (condition instanceof Expr.Not not && not.operand() instanceof Expr.Binary inner) {
            if (inner.operator() == Operator.OR) {
                return conjuncts(new Expr.Binary(Operator.AND, Exprs.not(inner.left()), Exprs.not(inner.right())));
            }
            if (inner.operator().isComparison()) {
                return List.of(new Expr.Binary(inner.operator().negated(), inner.left(), inner.right()));
            }
        }
        return condition.equals(Exprs.TRUE) ? List.of() : List.of(condition);
    }

    static Answer solve(List<Expr> conditions) {
        return solve(conditions, new StepBudget(Long.MAX_VALUE));
    }

    static Answer solve(List<Expr> conditions, StepBudget budget) {
        List<Expr> parts = List.copyOf(new LinkedHashSet<>(Lists.flatMap(conditions, Conditions::conjuncts)));
        if (parts.contains(Exprs.FALSE)) {
            return new Answer.Impossible();
        }
        int size = Exprs.size(parts);
        budget.spend(size);
        return size > MOST_PARTS ? new Answer.Unknown() : budget.solve(parts);
    }

    static boolean isImpossible(List<Expr> known, Expr further) {
        return solve(Lists.with(known, further)) instanceof Answer.Impossible;
    }
}
