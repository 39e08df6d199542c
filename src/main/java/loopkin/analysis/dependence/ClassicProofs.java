package loopkin.analysis.dependence;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import org.jspecify.annotations.Nullable;

/**
 * The ZIV, strong SIV, GCD and Banerjee tests on one pair of references, tried in that order on each subscript. Each can
 * only rule dependences out. They run before the integer solver because their working is what a course teaches.
 */
final class ClassicProofs {
    private final Side first;
    private final Side second;
    private final int common;
    private final Map<Integer, Long> distances = new HashMap<>();
    private @Nullable Proof disproof;
    private @Nullable Proof working;
    private boolean allSimple = true;

    ClassicProofs(Side first, Side second, int common, List<Polynomial> differences) {
        this.first = first;
        this.second = second;
        this.common = common;
        for (int dimension = 0; dimension < differences.size() && disproof == null; dimension++) {
            Polynomial difference = differences.get(dimension);
            if (!ziv(dimension, difference) && !strongSiv(dimension, difference)) {
                allSimple = false;
                int d = dimension;
                disproof = gcd(d, difference).or(() -> banerjee(d, difference)).orElse(null);
            }
        }
    }

    /** The proof that the two never meet. */
    Optional<Proof> disproof() {
        return Optional.ofNullable(disproof);
    }

    /** The test that found where they meet. */
    Proof working() {
        if (first.subscripts().isEmpty()) {
            return new Proof.Scalar();
        }
        return allSimple && working != null ? working : new Proof.Exact();
    }

    /** The only distance, from the first to the second, at which they can meet in a common level. */
    OptionalLong distance(int level) {
        Long distance = distances.get(level);
        return distance == null ? OptionalLong.empty() : OptionalLong.of(distance);
    }

    private boolean ziv(int dimension, Polynomial difference) {
        if (!difference.terms().keySet().stream().allMatch(List::isEmpty)) {
            return false;
        }
        Proof proof = new Proof.Ziv(dimension, difference.constantTerm());
        disproof = difference.isZero() ? null : proof;
        working = working == null ? proof : working;
        return true;
    }

    /** From {@code a*i₁ - a*i₂ + c = 0} follows {@code i₂-i₁ = c/a}, which is {@code c/(a*step)} iterations. */
    private boolean strongSiv(int dimension, Polynomial difference) {
        BigInteger constant = difference.constantTerm();
        for (int level = 0; level < common; level++) {
            BigInteger a =
                    difference.terms().get(List.<Expr>of(first.loops().counters.get(level)));
            Range range = first.loops().ranges.get(level);
            long step = range.constantStep().orElse(0);
            // Where the two loops may start at different values, a stride does not rule any distance out.
            boolean aligned = range.hasUnitStep()
                    || (step != 0
                            && range.first()
                                    .equals(second.loops().ranges.get(level).first()));
            if (a == null
                    || !aligned
                    || constant.bitLength() >= Long.SIZE - 1
                    || !a.negate()
                            .equals(difference
                                    .terms()
                                    .get(List.<Expr>of(second.loops().counters.get(level))))
                    || difference.terms().size() != (constant.signum() == 0 ? 2 : 3)) {
                continue;
            }
            BigInteger stride = a.multiply(BigInteger.valueOf(step));
            BigInteger[] apart = constant.divideAndRemainder(stride);
            long distance = apart[0].longValue();
            boolean sameRange = range.equals(second.loops().ranges.get(level));
            Expr iterations = range.count();
            OptionalLong count = sameRange ? Exprs.constant(iterations) : OptionalLong.empty();
            Proof proof = new Proof.Siv(dimension, constant, stride, iterations);
            Long earlier = distances.put(level, distance);
            if (apart[1].signum() != 0) {
                disproof = constant.mod(a.abs()).signum() == 0 ? proof : new Proof.Gcd(dimension, a.abs(), constant);
            } else if (count.isPresent() && Math.abs(distance) >= count.getAsLong()) {
                disproof = proof;
            } else if (earlier != null && earlier != distance) {
                disproof = new Proof.Exact();
            }
            working = working instanceof Proof.Siv && distance == 0 ? working : proof;
            return true;
        }
        return false;
    }

    private static Optional<Proof> gcd(int dimension, Polynomial difference) {
        return difference.failsGcdTest()
                ? Optional.of(new Proof.Gcd(dimension, difference.gcd(), difference.constantTerm()))
                : Optional.empty();
    }

    /**
     * Banerjee's test. A linear function takes its extremes at the bounds of its unknowns, and if 0 is not between those
     * extremes the two subscripts are never equal. For {@code a(2*i)} and {@code a(i+30)} with i from 1 to 10, the
     * difference {@code 2*i₁-i₂-30} stays between -38 and -11.
     *
     * <p>This is the test for any direction. See {@code banerjeeMIVtest} in LLVM's DependenceAnalysis.cpp, which also
     * refines it by direction; here the integer solver does that.
     */
    private Optional<Proof> banerjee(int dimension, Polynomial difference) {
        BigInteger least = difference.constantTerm();
        BigInteger most = least;
        for (var term : difference.terms().entrySet()) {
            if (term.getKey().isEmpty()) {
                continue;
            }
            Optional<Range> range = constantRange(first, term.getKey()).or(() -> constantRange(second, term.getKey()));
            if (range.isEmpty()) {
                return Optional.empty();
            }
            BigInteger atFirst =
                    term.getValue().multiply(Polynomial.of(range.get().first()).constantTerm());
            BigInteger atLast =
                    term.getValue().multiply(Polynomial.of(range.get().last()).constantTerm());
            least = least.add(atFirst.min(atLast));
            most = most.add(atFirst.max(atLast));
        }
        return least.signum() > 0 || most.signum() < 0
                ? Optional.of(new Proof.Banerjee(dimension, least, most))
                : Optional.empty();
    }

    private static Optional<Range> constantRange(Side side, List<Expr> factors) {
        return IntStream.range(0, side.loops().counters.size())
                .filter(level ->
                        factors.equals(List.<Expr>of(side.loops().counters.get(level))))
                .mapToObj(side.loops().ranges::get)
                .filter(range ->
                        Lists.all(range.bounds(), bound -> Exprs.constant(bound).isPresent()))
                .filter(range -> range.constantStep().orElse(0) != 0)
                .findFirst();
    }
}
