package loopkin.analysis.dependence;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.ir.Expr;

/**
 * The source must run before the sink. A pair of references has one for each direction vector.
 *
 * @param directions one for each loop around both, outermost first
 * @param distances in iterations; empty where not constant
 * @param condition on the symbols, without which it does not arise
 */
public record Dependence(
        Kind kind,
        Access source,
        Access sink,
        List<Direction> directions,
        List<OptionalLong> distances,
        Proof proof,
        Optional<Witness> witness,
        Optional<Expr> condition,
        Waiver waiver) {
    public enum Kind {
        FLOW,
        ANTI,
        OUTPUT,
        CONTROL
    }

    /** Why a dependence of the closed body need not be kept. */
    public enum Waiver {
        NONE,
        /** Its ends lie in exclusive branches of one iteration. */
        EXCLUSIVE,
        /** Both ends add to the same reduction. */
        REDUCTION
    }

    public int from() {
        return source.statement();
    }

    public int to() {
        return sink.statement();
    }

    public String variable() {
        return source.ref().name();
    }

    public boolean binds() {
        return waiver == Waiver.NONE;
    }

    public boolean isAssumed() {
        return proof instanceof Proof.Undecided;
    }

    /** Whether it is assumed only because the solver's steps for its loop were used up. */
    public boolean isOutOfSteps() {
        return proof instanceof Proof.Undecided undecided && undecided.outOfSteps();
    }

    /** The level that carries it, counting from 1; 0 where it stays within an iteration. */
    public int carrier() {
        return directions.indexOf(Direction.EARLIER) + 1;
    }

    /** The loop that carries it; it must have one. */
    public Level carryingLevel(ClosedBody body) {
        return body.statement(from()).levels().get(carrier() - 1);
    }

    /** Whether it limits the order of array statements: one fetches before it stores, and stores in order. */
    public boolean orders() {
        return binds() && (from() != to() || kind == Kind.FLOW);
    }
}
