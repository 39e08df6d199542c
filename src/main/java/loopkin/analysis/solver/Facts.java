package loopkin.analysis.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Range;

/** Conditions on integer scalars that are known to hold at some place in a program. */
public record Facts(List<Expr> conditions) {
    public static final Facts NONE = new Facts(List.of());

    /** Adds those parts of a condition that speak of integer scalars alone. */
    public Facts and(Expr condition) {
        if (condition instanceof Expr.Binary both && both.operator() == Operator.AND) {
            return and(both.left()).and(both.right());
        }
        if (condition instanceof Expr.Not not && not.operand() instanceof Expr.Binary inner) {
            if (inner.operator() == Operator.OR) {
                return and(Exprs.not(inner.left())).and(Exprs.not(inner.right()));
            }
            if (inner.operator().isComparison()) {
                return and(new Expr.Binary(inner.operator().negated(), inner.left(), inner.right()));
            }
        }
        if (!isAboutIntegers(condition) || condition.equals(Exprs.TRUE) || conditions.contains(condition)) {
            return this;
        }
        return new Facts(Lists.with(conditions, condition));
    }

    public static boolean isAboutIntegers(Expr expr) {
        return !Exprs.anyPart(
                expr,
                part -> part.type().isReal()
                        || part instanceof Expr.Apply
                        || (part instanceof Expr.Binary binary
                                && binary.operator().isComparison()
                                && binary.operandType().isModular())
                        || (part instanceof Expr.Ref ref
                                && !(ref.isScalar() && ref.type().isInteger())));
    }

    /** What is still known once these names may have changed. */
    public Facts without(Set<String> names) {
        return new Facts(Lists.filter(conditions, fact -> !Exprs.mentionsAny(fact, names)));
    }

    /** What is known in the body of a loop that writes these names. */
    public Facts inside(Range range, Set<String> written) {
        Facts known = without(Set.of(range.index()));
        if (Lists.none(range.bounds(), bound -> Exprs.mentions(bound, range.index()))) {
            for (Expr condition : within(range, range.indexRef())) {
                known = known.and(condition);
            }
        }
        return known.without(written);
    }

    /** Conditions that each value of a range's index meets; they are all of them where the step is constant. */
    public static List<Expr> within(Range range, Expr index) {
        long step = range.constantStep().orElse(0);
        if (step == 0) {
            return List.of();
        }
        Operator towards = step > 0 ? Operator.LESS_EQUAL : Operator.GREATER_EQUAL;
        List<Expr> conditions = new ArrayList<>();
        conditions.add(new Expr.Binary(towards, range.first(), index));
        conditions.add(new Expr.Binary(towards, index, range.last()));
        if (!range.hasUnitStep()) {
            Expr off = new Expr.Binary(Operator.MODULO, Exprs.minus(index, range.first()), Exprs.of(Math.abs(step)));
            conditions.add(new Expr.Binary(Operator.EQUAL, off, Exprs.ZERO));
        }
        return conditions;
    }

    /** Whether the condition is proved. False where it fails, and where that is unknown. */
    public boolean prove(Expr condition) {
        return condition.equals(Exprs.TRUE)
                || (isAboutIntegers(condition) && and(Exprs.not(condition)).areContradictory());
    }

    /** The smaller of two integers, with no MIN where it is known which that is. */
    public Expr min(Expr one, Expr other) {
        return smaller(one, other).orElseGet(() -> Exprs.min(one, other));
    }

    public Expr max(Expr one, Expr other) {
        return smaller(one, other).map(small -> small.equals(one) ? other : one).orElseGet(() -> Exprs.max(one, other));
    }

    private Optional<Expr> smaller(Expr one, Expr other) {
        if (prove(Exprs.compare(Operator.LESS_EQUAL, one, other))) {
            return Optional.of(one);
        }
        return prove(Exprs.compare(Operator.LESS_EQUAL, other, one)) ? Optional.of(other) : Optional.empty();
    }

    public boolean areContradictory() {
        return IntegerSolver.solve(conditions) instanceof Answer.Impossible;
    }
}
