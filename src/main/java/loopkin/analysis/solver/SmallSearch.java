package loopkin.analysis.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;

/** Tries small values first. They make the plainest witnesses, and they spare most loops the solver's start-up. */
final class SmallSearch {
    private static final int MOST_TRIES = 60;
    private static final int TRIES_PER_VARIABLE = 4;
    private static final long FAR = 1L << 61;

    private final List<String> variables = new ArrayList<>();

    /** For each variable, the conditions that can be evaluated once it has a value. */
    private final List<List<Expr>> settledBy = new ArrayList<>();

    private final List<Expr> closed = new ArrayList<>();
    private final Map<String, Long> values = new LinkedHashMap<>();
    private int tries;

    SmallSearch(List<Expr> conditions) {
        for (Expr condition : conditions) {
            int last = -1;
            for (Expr.Ref ref : Exprs.refs(condition)) {
                if (!variables.contains(ref.name())) {
                    variables.add(ref.name());
                    settledBy.add(new ArrayList<>());
                }
                last = Math.max(last, variables.indexOf(ref.name()));
            }
            (last < 0 ? closed : settledBy.get(last)).add(condition);
        }
    }

    Optional<Answer> run() {
        if (Lists.any(closed, condition -> Evaluator.integer(condition, values).orElse(1) == 0)) {
            return Optional.of(new Answer.Impossible());
        }
        return hold(closed) && assign(0)
                ? Optional.of(new Answer.Possible(Collections.unmodifiableMap(values)))
                : Optional.empty();
    }

    private boolean assign(int position) {
        if (position == variables.size()) {
            return true;
        }
        String variable = variables.get(position);
        for (long candidate : candidates(variable, settledBy.get(position))) {
            if (++tries > MOST_TRIES) {
                return false;
            }
            values.put(variable, candidate);
            if (hold(settledBy.get(position)) && assign(position + 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean hold(List<Expr> conditions) {
        return Lists.all(
                conditions, condition -> Evaluator.integer(condition, values).orElse(0) != 0);
    }

    /** The values nearest 1 that the comparisons allow, each taken as a line through its values at 0 and at 1. */
    private List<Long> candidates(String variable, List<Expr> conditions) {
        long low = -FAR;
        long high = FAR;
        for (Expr condition : conditions) {
            if (!(condition instanceof Expr.Binary comparison
                            && comparison.operator().isComparison())
                    || Exprs.anyPart(condition, SmallSearch::isRemainder)) {
                continue;
            }
            Expr gap = new Expr.Binary(Operator.SUBTRACT, comparison.left(), comparison.right());
            long offset = at(gap, variable, 0);
            long slope = at(gap, variable, 1) - offset;
            if (slope == 0) {
                continue;
            }
            Operator operator =
                    slope > 0 ? comparison.operator() : comparison.operator().mirrored();
            long floor = Math.floorDiv(-offset, slope);
            long ceiling = -Math.floorDiv(offset, slope);
            if (operator == Operator.EQUAL || operator == Operator.GREATER_EQUAL || operator == Operator.GREATER) {
                low = Math.max(low, operator == Operator.GREATER ? floor + 1 : ceiling);
            }
            if (operator == Operator.EQUAL || operator == Operator.LESS_EQUAL || operator == Operator.LESS) {
                high = Math.min(high, operator == Operator.LESS ? ceiling - 1 : floor);
            }
        }
        long nearest = Math.max(low, Math.min(high, 1));
        List<Long> candidates = new ArrayList<>();
        for (int away : new int[] {0, 1, -1, 2, 3, -2, -3}) {
            if (nearest + away >= low && nearest + away <= high && candidates.size() < TRIES_PER_VARIABLE) {
                candidates.add(nearest + away);
            }
        }
        return candidates;
    }

    private static boolean isRemainder(Expr expr) {
        return expr instanceof Expr.Binary binary
                && (binary.operator() == Operator.MODULO || binary.operator() == Operator.REMAINDER);
    }

    private long at(Expr expr, String variable, long value) {
        values.put(variable, value);
        return Evaluator.integer(expr, values).orElse(0);
    }
}
