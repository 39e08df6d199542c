package loopkin.analysis.dependence;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.StepBudget;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;

/**
 * Splits the dependence equation of a flattened subscript into one equation for each dimension.
 *
 * <p>For {@code a(i*n+j)} and {@code a((i-1)*n+j)} the equation is {@code n*(i₁-i₂+1) + (j₁-j₂) = 0}, which is not linear.
 * If the bounds prove that n is positive and that {@code j₁-j₂} lies strictly between -n and n, the second term can cancel
 * no multiple of n, so both terms are 0. Where the second term is only known to stay within a few rows, there is one case
 * for each number of rows. Nothing is taken on trust from declarations or from the look of the subscript.
 */
public final class Delinearization {
    /** How many rows a subscript may stray from the one that it names. */
    private static final int MOST_ROWS = 3;

    private static final int MOST_SPLITS = 3;
    private static final int MOST_STRIDES = 6;
    private static final int MOST_CASES = 27;
    private static final int MOST_QUOTIENT_TERMS = 64;

    /** A monomial order, so that division ends: by degree, and then alphabetically. */
    private static final Comparator<List<Expr>> TERM_ORDER = Comparator.<List<Expr>>comparingInt(List::size)
            .thenComparing(factors -> factors.stream().map(Notation::of).toArray(String[]::new), Arrays::compare);

    private final List<Expr> known;
    private final Set<String> counters;
    private final StepBudget budget;

    /** @param known the bounds of both instances, and the facts */
    public Delinearization(List<Expr> known, Set<String> counters, StepBudget budget) {
        this.budget = budget;
        this.known = known;
        this.counters = counters;
    }

    /** Given what is known, all the differences are 0 exactly when, in some case, all of that case's polynomials are. */
    public List<List<Polynomial>> cases(List<Polynomial> differences) {
        return hasProducts(differences) && !budget.isSpent() ? cases(differences, MOST_SPLITS) : List.of(differences);
    }

    /** Only a product can hide a row's length. */
    public static boolean hasProducts(List<Polynomial> differences) {
        return Lists.any(differences, difference -> difference.degree() > 1);
    }

    private List<List<Polynomial>> cases(List<Polynomial> differences, int splits) {
        List<List<Polynomial>> all = List.of(List.of());
        for (Polynomial difference : differences) {
            List<List<Polynomial>> own = split(difference, splits);
            List<List<Polynomial>> taken = all.size() * own.size() > MOST_CASES ? List.of(List.of(difference)) : own;
            all = all.stream()
                    .flatMap(head -> taken.stream().map(tail -> Lists.concat(head, tail)))
                    .toList();
        }
        return all;
    }

    private List<List<Polynomial>> split(Polynomial difference, int splits) {
        List<List<Polynomial>> best = List.of();
        for (Polynomial stride : splits == 0 ? List.<Polynomial>of() : strides(difference)) {
            List<List<Polynomial>> found = byRows(difference, stride);
            best = !found.isEmpty() && (best.isEmpty() || found.size() < best.size()) ? found : best;
            if (best.size() == 1) {
                break;
            }
        }
        return best.isEmpty() ? List.of(List.of(difference)) : Lists.flatMap(best, parts -> cases(parts, splits - 1));
    }

    /** The possible lengths of a row: the scalars in products, and what they are multiplied by, simplest first. */
    private List<Polynomial> strides(Polynomial difference) {
        return difference.terms().keySet().stream()
                .filter(factors -> factors.size() > 1)
                .flatMap(List::stream)
                .flatMap(factor -> factor instanceof Expr.Ref ref
                        ? Stream.concat(difference.coefficient(ref.name()).stream(), Stream.of(Polynomial.of(ref)))
                        : Stream.empty())
                .filter(stride -> !stride.isZero() && !stride.mentionsAny(counters))
                .map(stride -> stride.times(leading(stride).getValue().signum()))
                .distinct()
                .sorted(Comparator.comparingInt(
                        stride -> leading(stride).getKey().size()))
                .limit(MOST_STRIDES)
                .toList();
    }

    /** With the difference as {@code stride*rows + rest}, the cases {@code rows+k = 0, rest-k*stride = 0}; none if unproved. */
    private List<List<Polynomial>> byRows(Polynomial difference, Polynomial stride) {
        Polynomial rows = quotient(difference, stride);
        Polynomial rest = difference.minus(stride.times(rows));
        if (rows.isZero() || !isPositive(stride)) {
            return List.of();
        }
        OptionalInt below = rowsWithin(rest.times(-1), stride);
        OptionalInt above = below.isEmpty() ? below : rowsWithin(rest, stride);
        if (above.isEmpty()) {
            return List.of();
        }
        List<List<Polynomial>> cases = IntStream.rangeClosed(-below.getAsInt(), above.getAsInt())
                .mapToObj(k -> List.of(rows.plus(Polynomial.of(k)), rest.minus(stride.times(k))))
                .toList();
        List<List<Polynomial>> possible =
                Lists.filter(cases, parts -> cases.size() == 1 || !isImpossible(Operator.EQUAL, parts.get(1)));
        return possible.isEmpty() ? cases.subList(0, 1) : possible;
    }

    /** The least k for which {@code rest < (k+1)*stride} is proved. */
    private OptionalInt rowsWithin(Polynomial rest, Polynomial stride) {
        IntPredicate proved = k -> isPositive(stride.times(k + 1L).minus(rest));
        if (proved.test(0)) {
            return OptionalInt.of(0);
        }
        // Most wrong guesses at the stride fail for every k, which the largest shows at once.
        return proved.test(MOST_ROWS)
                ? OptionalInt.of(
                        IntStream.range(1, MOST_ROWS).filter(proved).findFirst().orElse(MOST_ROWS))
                : OptionalInt.empty();
    }

    private boolean isPositive(Polynomial value) {
        return isImpossible(Operator.LESS_EQUAL, value);
    }

    private boolean isImpossible(Operator comparison, Polynomial withZero) {
        Expr condition = new Expr.Binary(comparison, withZero.toExpr(), Exprs.ZERO);
        return budget.solve(Lists.with(known, condition)) instanceof Answer.Impossible;
    }

    /** Long division. Any quotient is sound, since the rest is computed from it. */
    private static Polynomial quotient(Polynomial dividend, Polynomial divisor) {
        Map.Entry<List<Expr>, BigInteger> lead = leading(divisor);
        Polynomial quotient = Polynomial.ZERO;
        for (int step = 0; step < MOST_QUOTIENT_TERMS; step++) {
            Optional<Polynomial> next = dividend.minus(divisor.times(quotient)).terms().entrySet().stream()
                    .sorted(Map.Entry.comparingByKey(TERM_ORDER.reversed()))
                    .flatMap(term -> divided(term, lead).stream())
                    .findFirst();
            if (next.isEmpty()) {
                break;
            }
            quotient = quotient.plus(next.get());
        }
        return quotient;
    }

    private static Optional<Polynomial> divided(
            Map.Entry<List<Expr>, BigInteger> term, Map.Entry<List<Expr>, BigInteger> by) {
        List<Expr> factors = new ArrayList<>(term.getKey());
        by.getKey().forEach(factors::remove);
        BigInteger[] parts = term.getValue().divideAndRemainder(by.getValue());
        return factors.size() + by.getKey().size() == term.getKey().size() && parts[1].signum() == 0
                ? Optional.of(Polynomial.term(List.copyOf(factors), parts[0]))
                : Optional.empty();
    }

    private static Map.Entry<List<Expr>, BigInteger> leading(Polynomial polynomial) {
        return Collections.max(polynomial.terms().entrySet(), Map.Entry.comparingByKey(TERM_ORDER));
    }
}
