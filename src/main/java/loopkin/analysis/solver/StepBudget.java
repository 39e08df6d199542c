package loopkin.analysis.solver;

import java.util.List;
import loopkin.ir.Expr;

/**
 * Counts the solver's steps over many questions, and answers "unknown" once they are used up. A remembered answer counts
 * as much as a new one, so that no result depends on what was asked before.
 */
public final class StepBudget {
    private final long most;
    private long spent;

    public StepBudget(long most) {
        this.most = most;
    }

    public Answer solve(List<Expr> conditions) {
        return solve(conditions, false);
    }

    /** As {@link #solve}, but slower, and with the values that released versions chose for a slice. */
    public Answer sample(List<Expr> conditions) {
        return solve(conditions, true);
    }

    private Answer solve(List<Expr> conditions, boolean forSample) {
        if (isSpent()) {
            return new Answer.Unknown();
        }
        IntegerSolver.Solved solved = IntegerSolver.solved(conditions, forSample);
        spend(solved.steps());
        return solved.answer();
    }

    /** For work around the questions. A step is about the work of evaluating one part of an expression. */
    public void spend(long steps) {
        spent += steps;
    }

    public long spent() {
        return spent;
    }

    public boolean isHalfSpent() {
        return spent > most / 2;
    }

    public boolean isSpent() {
        return spent > most;
    }
}
