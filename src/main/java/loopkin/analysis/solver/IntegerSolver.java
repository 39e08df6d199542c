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

    /** @param forSample whether the values go into a slice, where the names of exported nodes depend on which are chosen */
    private record Question(List<Expr> conditions, boolean forSample) {}

    private static final int MOST_REMEMBERED = 8192;

    /** Each keystroke and each technique asks nearly the same questions again. */
    private static final Map<Question, Solved> REMEMBERED = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Question, Solved> eldest) {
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
        return solved(conditions, false).answer;
    }

    static Solved solved(List<Expr> conditions, boolean forSample) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Question question = new Question(List.copyOf(conditions), forSample);
        Solved solved = REMEMBERED.get(question);
        if (solved == null) {
            solved = decide(conditions, forSample);
            REMEMBERED.put(question, solved);
        }
        return solved;
    }

    private static Solved decide(List<Expr> written, boolean forSample) {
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
        Answer eliminated = FourierMotzkin.decide(conditions, written);
        Solved last = eliminated instanceof Answer.Impossible || (eliminated instanceof Answer.Possible && !forSample)
                ? new Solved(eliminated, 0)
                : SmtQuery.ask(conditions, written);
        return new Solved(last.answer, last.steps + (1L + ELIMINATION_STEPS) * size);
    }
}
