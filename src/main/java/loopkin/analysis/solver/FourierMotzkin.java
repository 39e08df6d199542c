package loopkin.analysis.solver;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;

/**
 * Fourier-Motzkin elimination: proves that linear conditions have no solution in integers.
 *
 * <p>Equations are substituted first. Then one unknown at a time is removed, by adding each of its lower bounds to each of
 * its upper bounds. From {@code i ≥ n+1} and {@code i ≤ n}, removing i leaves {@code 0 ≥ 1}, a contradiction. Each new
 * row is divided by the gcd of its coefficients and rounded, which is valid for integers.
 *
 * <p>Finding no contradiction proves nothing, since the solutions may all be fractions; the SMT solver is then asked. See
 * {@code FourierMotzkinEliminate} in MLIR's {@code FlatAffineConstraints} for the same one-sided use.
 */
final class FourierMotzkin {
    private static final int MOST_ROWS = 200;

    /** The sum of the constant and the terms is at least 0, or exactly 0. */
    private record Row(Map<Integer, Long> terms, long constant) {
        long of(int unknown) {
            return terms.getOrDefault(unknown, 0L);
        }

        Row combined(long mine, Row other, long theirs) {
            Map<Integer, Long> sum = new TreeMap<>();
            terms.forEach((unknown, c) -> sum.put(unknown, Math.multiplyExact(c, mine)));
            other.terms.forEach((unknown, c) -> sum.merge(unknown, Math.multiplyExact(c, theirs), Math::addExact));
            sum.values().removeIf(c -> c == 0);
            return new Row(
                    sum, Math.addExact(Math.multiplyExact(constant, mine), Math.multiplyExact(other.constant, theirs)));
        }

        long divisor() {
            return terms.values().stream()
                    .map(BigInteger::valueOf)
                    .reduce(BigInteger.ZERO, BigInteger::gcd)
                    .longValueExact();
        }

        /** Divided through, with the constant rounded down. */
        Row tightened() {
            long divisor = Math.max(1, divisor());
            Map<Integer, Long> smaller = new TreeMap<>(terms);
            smaller.replaceAll((unknown, c) -> c / divisor);
            return new Row(smaller, Math.floorDiv(constant, divisor));
        }
    }

    private final Map<List<Expr>, Integer> unknowns = new HashMap<>();
    private final List<Row> equations = new ArrayList<>();
    private final List<Row> bounds = new ArrayList<>();

    private FourierMotzkin() {}

    static boolean refutes(List<Expr> conditions) {
        for (Expr condition : conditions) {
            if (condition instanceof Expr.Binary differ && differ.operator() == Operator.NOT_EQUAL) {
                List<Expr> linear = Lists.filter(
                        conditions, c -> !(c instanceof Expr.Binary b && b.operator() == Operator.NOT_EQUAL));
                if (Stream.of(Operator.LESS, Operator.GREATER)
                        .allMatch(side ->
                                refutes(Lists.with(linear, new Expr.Binary(side, differ.left(), differ.right()))))) {
                    return true;
                }
            }
        }
        try {
            FourierMotzkin system = new FourierMotzkin();
            conditions.forEach(system::add);
            return system.substituteEquations() || system.eliminate();
        } catch (ArithmeticException tooLarge) {
            return false;
        }
    }

    private void add(Expr condition) {
        if (condition instanceof Expr.Binary test && test.operator().isComparison()) {
            Polynomial gap = Polynomial.of(test.left()).minus(Polynomial.of(test.right()));
            switch (test.operator()) {
                case EQUAL -> equations.add(row(gap));
                case GREATER_EQUAL -> atLeast(gap, 0);
                case GREATER -> atLeast(gap, 1);
                case LESS_EQUAL -> atLeast(gap.times(-1), 0);
                case LESS -> atLeast(gap.times(-1), 1);
                default -> {}
            }
        }
    }

    private void atLeast(Polynomial value, long least) {
        Row row = row(value.minus(Polynomial.of(least)));
        bounds.add(row);
    }

    private Row row(Polynomial polynomial) {
        Map<Integer, Long> terms = new TreeMap<>();
        polynomial.terms().forEach((factors, coefficient) -> {
            if (!factors.isEmpty()) {
                terms.put(unknown(factors), coefficient.longValueExact());
            }
        });
        return new Row(terms, polynomial.constantTerm().longValueExact());
    }

    /** A product or a quotient is an unknown like any other, with whatever linear bounds are true of it. */
    private int unknown(List<Expr> factors) {
        Integer known = unknowns.get(factors);
        if (known != null) {
            return known;
        }
        int fresh = unknowns.size();
        unknowns.put(factors, fresh);
        Polynomial self = Polynomial.term(factors, BigInteger.ONE);
        Expr only = factors.size() == 1 ? factors.get(0) : Exprs.ZERO;
        if (only instanceof Expr.Call call && call.isExtreme()) {
            call.parts()
                    .forEach(part -> atLeast(
                            self.minus(Polynomial.of(part)).times(call.function() == Intrinsic.MAX ? 1 : -1), 0));
        } else if (only instanceof Expr.Binary binary
                && Exprs.constant(binary.right()).orElse(0) > 0) {
            long by = Exprs.constant(binary.right()).orElseThrow();
            Polynomial rest = Polynomial.of(binary.left()).minus(self.times(by));
            if (binary.operator() == Operator.DIVIDE || binary.operator() == Operator.FLOOR_DIVIDE) {
                atLeast(rest, binary.operator() == Operator.DIVIDE ? 1 - by : 0);
                atLeast(rest.times(-1), 1 - by);
            } else if (binary.operator() == Operator.MODULO) {
                Expr quotient = new Expr.Binary(Operator.FLOOR_DIVIDE, binary.left(), binary.right());
                Row definition = row(Polynomial.of(binary.left())
                        .minus(Polynomial.of(quotient).times(by))
                        .minus(self));
                equations.add(definition);
            }
        }
        return fresh;
    }

    /** Returns true on a contradiction. */
    private boolean substituteEquations() {
        while (!equations.isEmpty()) {
            Row whole = equations.remove(0);
            if (whole.terms.isEmpty() ? whole.constant != 0 : whole.constant % whole.divisor() != 0) {
                return true;
            }
            Row equation = whole.tightened();
            equation.terms.keySet().stream()
                    .min(Comparator.comparingLong(unknown -> Math.abs(equation.of(unknown))))
                    .ifPresent(unknown -> {
                        long pivot = equation.of(unknown);
                        UnaryOperator<Row> without = row -> row.of(unknown) == 0
                                ? row
                                : row.combined(
                                        Math.absExact(pivot),
                                        equation,
                                        Math.multiplyExact(row.of(unknown), -Long.signum(pivot)));
                        equations.replaceAll(without);
                        bounds.replaceAll(without);
                    });
        }
        return false;
    }

    private boolean eliminate() {
        Set<Row> rows = bounds.stream().map(Row::tightened).collect(Collectors.toCollection(LinkedHashSet::new));
        while (rows.stream().noneMatch(row -> row.terms.isEmpty() && row.constant < 0)) {
            Map<Integer, int[]> signs = new LinkedHashMap<>();
            rows.forEach(row -> row.terms.forEach(
                    (unknown, c) -> signs.computeIfAbsent(unknown, unused -> new int[2])[c > 0 ? 0 : 1]++));
            Optional<Integer> next = signs.entrySet().stream()
                    .min(Comparator.comparingInt(count -> count.getValue()[0] * count.getValue()[1]))
                    .filter(count -> count.getValue()[0] * count.getValue()[1] <= MOST_ROWS)
                    .map(Map.Entry::getKey);
            if (next.isEmpty() || rows.size() > MOST_ROWS) {
                return false;
            }
            int unknown = next.get();
            List<Row> lower = withSign(rows, unknown, 1);
            List<Row> upper = withSign(rows, unknown, -1);
            rows.removeIf(row -> row.of(unknown) != 0);
            lower.forEach(low -> upper.forEach(
                    high -> rows.add(low.combined(Math.negateExact(high.of(unknown)), high, low.of(unknown))
                            .tightened())));
        }
        return true;
    }

    private static List<Row> withSign(Set<Row> rows, int unknown, int sign) {
        return rows.stream().filter(row -> Long.signum(row.of(unknown)) == sign).toList();
    }
}
