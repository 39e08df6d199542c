package loopkin.schedule;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * The work of a statement. An operator or a call outside subscripts is one operation, and a statement has at least one.
 * An IF costs its test and its dearer side.
 *
 * @param formula holds where every loop runs; empty where there is none
 * @param estimated whether some loop's length depends on data, so that the value is a guess
 */
public record Workload(Optional<Expr> formula, long value, boolean estimated) {
    /** A loop of unknown length is taken to run this often. */
    public static final int GUESSED_ITERATIONS = 8;

    /** Small enough for thousands of jobs to be added up and multiplied by the processors. */
    private static final long MOST = 1L << 44;

    private static final int MOST_STEPS = 100_000;

    public static Workload of(Stmt statement, Map<String, Long> values) {
        Set<String> written = Stmts.written(List.of(statement));
        boolean open = Stmts.all(List.of(statement)).stream()
                .anyMatch(inner -> inner instanceof Stmt.While
                        || inner instanceof Stmt.Break
                        || inner instanceof Stmt.Opaque
                        || (!inner.equals(statement)
                                && Stmts.ranges(inner).stream().anyMatch(range -> range.dependsOn(written))));
        Optional<Expr> formula;
        try {
            formula = open ? Optional.empty() : cost(statement).map(Cost::toExpr);
        } catch (LimitException | ArithmeticException tooLarge) {
            formula = Optional.empty();
        }
        Tally tally = new Tally(values);
        double value = tally.of(statement);
        OptionalLong closed = tally.sampled
                ? formula.map(expr -> Evaluator.integer(expr, values)).orElse(OptionalLong.empty())
                : OptionalLong.empty();
        value = closed.isPresent() ? (double) closed.getAsLong() : value;
        return new Workload(
                formula,
                (long) Math.max(0, Math.min(MOST, value)),
                open || tally.guessed || (tally.sampled && closed.isEmpty()) || value > MOST);
    }

    private static long own(Stmt statement) {
        boolean evaluates =
                statement instanceof Stmt.Store || statement instanceof Stmt.If || statement instanceof Stmt.While;
        return evaluates ? Math.max(1, operations(Stmts.evaluated(statement).get(0))) : 0;
    }

    private static long operations(Expr expr) {
        if (expr instanceof Expr.Ref || expr.parts().isEmpty()) {
            return 0;
        }
        return (expr instanceof Expr.Cast ? 0 : 1)
                + expr.parts().stream().mapToLong(Workload::operations).sum();
    }

    private static Optional<Cost> cost(Stmt statement) {
        Optional<Cost> inside = Optional.of(Cost.of(Exprs.ZERO));
        for (List<Stmt> block : statement.blocks()) {
            Optional<Cost> sum = block.stream()
                    .map(Workload::cost)
                    .reduce(Optional.of(Cost.of(Exprs.ZERO)), (one, other) -> one.flatMap(x -> other.map(x::plus)));
            inside = inside.flatMap(soFar -> sum.map(soFar::max));
        }
        List<Range> ranges = Stmts.ranges(statement);
        for (int level = ranges.size() - 1; level >= 0; level--) {
            Range range = ranges.get(level);
            inside = Exprs.constant(range.count()).orElse(1) <= 0
                    ? Optional.of(Cost.of(Exprs.ZERO))
                    : inside.flatMap(body -> body.summedOver(range));
        }
        return inside.map(Cost.of(Exprs.of(own(statement)))::plus);
    }

    /** Counts at the sample values, where the formula may not hold because a loop is empty. */
    private static final class Tally {
        private final Map<String, Long> values;
        private final IdentityHashMap<Range, Expr> counts = new IdentityHashMap<>();
        private long steps;
        private boolean guessed;

        /** Whether a long loop's middle iteration had to stand for all. */
        private boolean sampled;

        Tally(Map<String, Long> values) {
            this.values = new HashMap<>(values);
        }

        double of(Stmt statement) {
            double once = (double) own(statement) + loops(statement, Stmts.ranges(statement));
            return statement instanceof Stmt.While ? once * GUESSED_ITERATIONS : once;
        }

        private double loops(Stmt statement, List<Range> ranges) {
            if (ranges.isEmpty()) {
                return statement.blocks().stream()
                        .mapToDouble(
                                block -> block.stream().mapToDouble(this::of).sum())
                        .max()
                        .orElse(0);
            }
            Range range = ranges.get(0);
            OptionalLong known = Evaluator.integer(counts.computeIfAbsent(range, Range::count), values);
            guessed |= known.isEmpty();
            long count = Math.max(0, known.orElse(GUESSED_ITERATIONS));
            long first = Evaluator.integer(range.first(), values).orElse(1);
            long step = Evaluator.integer(range.step(), values).orElse(1);
            boolean varies =
                    Stmts.allRanges(List.of(statement)).anyMatch(inner -> inner.dependsOn(Set.of(range.index())));
            boolean each = varies && count <= MOST_STEPS - steps;
            sampled |= varies && !each;
            steps += each ? count : 0;
            double sum = 0;
            for (long at = 0; at < (each ? count : Math.min(1, count)); at++) {
                values.put(range.index(), first + step * (each ? at : count / 2));
                sum += loops(statement, ranges.subList(1, ranges.size()));
            }
            return each ? sum : sum * (double) count;
        }
    }
}
