package loopkin.analysis.solver;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;

/** Decides conditions on integer scalars: exactly where they are linear, and never wrongly. */
public final class IntegerSolver {
    /** @param steps the work that it took, as {@link StepBudget} counts it */
    record Solved(Answer answer, long steps) {}

    private static final int MOST_REMEMBERED = 4096;

    /** Each keystroke and each technique asks nearly the same questions again. */
    private static final Map<List<Expr>, Solved> REMEMBERED = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<List<Expr>, Solved> eldest) {
            return size() > MOST_REMEMBERED;
        }
    });

    /** Generated tiles nest {@code ?:} so deeply in their bounds that even one question takes seconds. */
    private static final int MOST_PARTS_WITH_CHOICES = 700;

    /** Smaller questions are quick as they are written. */
    private static final int LARGE_QUESTION = 150;

    /** Elimination takes about this many steps for each part of a question. */
    private static final int ELIMINATION_STEPS = 3;

    private IntegerSolver() {}

    /** Small values that meet the conditions, if a short search finds any. */
    public static Optional<Map<String, Long>> guess(List<Expr> conditions) {
        return new SmallSearch(conditions)
                .run()
                .filter(Answer.Possible.class::isInstance)
                .map(found -> ((Answer.Possible) found).values());
    }

    /** Throws CancellationException on an interrupted thread, which is how a stale analysis is stopped. */
    public static Answer solve(List<Expr> conditions) {
        return solved(conditions).answer;
    }

    static Solved solved(List<Expr> conditions) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Solved solved = REMEMBERED.get(conditions);
        if (solved == null) {
            solved = decide(conditions);
            REMEMBERED.put(List.copyOf(conditions), solved);
        }
        return solved;
    }

    private static Solved decide(List<Expr> written) {
        int size = Exprs.size(written);
        if (size > MOST_PARTS_WITH_CHOICES
                && Lists.any(written, condition -> Exprs.anyPart(condition, Expr.Select.class::isInstance))) {
            return new Solved(new Answer.Unknown(), size);
        }
        Optional<Answer> small = new SmallSearch(written).run();
        if (small.isPresent()) {
            return new Solved(small.get(), size);
        }
        List<Expr> conditions = size > LARGE_QUESTION
                ? written.stream()
                        .flatMap(condition -> BoundSplitting.split(condition).stream())
                        .distinct()
                        .toList()
                : written;
        Solved last = FourierMotzkin.refutes(conditions)
                ? new Solved(new Answer.Impossible(), 0)
                : SmtQuery.ask(conditions, written);
        return new Solved(last.answer, last.steps + (1L + ELIMINATION_STEPS) * size);
    }
}
