package loopkin.schedule;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Ranges;

/** A count of operations as a polynomial over a whole denominator, which sums over triangles need. */
record Cost(Polynomial numerator, long denominator) {
    private static final int HIGHEST_DEGREE = 6;

    static Cost of(Expr count) {
        return new Cost(Polynomial.of(count), 1);
    }

    private static Cost reduced(Polynomial numerator, long denominator) {
        long common = numerator.terms().values().stream()
                .reduce(BigInteger.valueOf(denominator), BigInteger::gcd)
                .longValueExact();
        return new Cost(numerator.dividedBy(common).orElseThrow(), denominator / common);
    }

    Cost plus(Cost other) {
        return reduced(
                numerator.times(other.denominator).plus(other.numerator.times(denominator)),
                Math.multiplyExact(denominator, other.denominator));
    }

    Cost max(Cost other) {
        return numerator.isZero() ? other : other.numerator.isZero() ? this : of(Exprs.max(toExpr(), other.toExpr()));
    }

    /**
     * Newton's formula: over n iterations, the sum is that of each k-th difference at the start times C(n, k+1).
     * Empty where this is no polynomial in the index.
     */
    Optional<Cost> summedOver(Range range) {
        Set<String> index = Set.of(range.index());
        Polynomial count = Polynomial.of(range.count());
        Cost sum = of(Exprs.ZERO);
        Cost choices = of(Exprs.ONE);
        Expr difference = numerator.toExpr();
        for (int k = 0; !difference.equals(Exprs.ZERO); k++) {
            if (k > HIGHEST_DEGREE
                    || Polynomial.of(difference).terms().keySet().stream()
                            .flatMap(List::stream)
                            .anyMatch(factor -> Exprs.mentionsAny(factor, index) && !factor.equals(range.indexRef()))) {
                return Optional.empty();
            }
            choices = new Cost(choices.numerator.times(count.minus(Polynomial.of(k))), choices.denominator * (k + 1));
            Polynomial atStart = Polynomial.of(Ranges.at(difference, range, range.first()));
            sum = sum.plus(reduced(atStart.times(choices.numerator), denominator * choices.denominator));
            difference =
                    Exprs.minus(Ranges.at(difference, range, Exprs.plus(range.indexRef(), range.step())), difference);
        }
        return Optional.of(sum);
    }

    Expr toExpr() {
        return denominator == 1
                ? numerator.toExpr()
                : new Expr.Binary(Operator.DIVIDE, numerator.toExpr(), Exprs.of(denominator));
    }
}
