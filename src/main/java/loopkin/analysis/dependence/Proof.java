package loopkin.analysis.dependence;

import java.math.BigInteger;
import java.util.Optional;
import loopkin.ir.Expr;

/** The test that decided a pair of references, with its numbers. A dimension counts from 0. */
public sealed interface Proof {
    /** No index is in the subscripts, which differ by this constant. */
    record Ziv(int dimension, BigInteger difference) implements Proof {}

    /**
     * Strong SIV: {@code a*i₁+c₁ = a*i₂+c₂}, so the iterations lie {@code difference/stride} apart, where the difference
     * is c₁-c₂ and the stride is a times the step. That must be whole, and less than the count of iterations.
     */
    record Siv(int dimension, BigInteger difference, BigInteger stride, Expr count) implements Proof {}

    /** The greatest common divisor of the coefficients does not divide the constant. */
    record Gcd(int dimension, BigInteger divisor, BigInteger constant) implements Proof {}

    /** Within the bounds the difference of the subscripts stays between these, so it is never 0. */
    record Banerjee(int dimension, BigInteger least, BigInteger most) implements Proof {}

    /**
     * The equations and bounds were solved in integers.
     *
     * @param delinearized what the equation of a flattened subscript was split into first
     */
    record Exact(Optional<Expr> delinearized) implements Proof {
        public Exact() {
            this(Optional.empty());
        }
    }

    /** A scalar is the same place in every iteration. */
    record Scalar() implements Proof {}

    /** A mask governs the statement. */
    record Governs() implements Proof {}

    /**
     * Nothing could decide it, so a dependence is assumed.
     *
     * @param outOfSteps whether the solver's steps for the loop were used up
     */
    record Undecided(boolean outOfSteps) implements Proof {}
}
