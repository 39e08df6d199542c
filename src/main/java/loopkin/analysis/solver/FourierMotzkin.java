package loopkin.analysis.solver;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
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
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;

/**
 * Fourier-Motzkin elimination: proves that linear conditions have no solution in integers, or finds one.
 *
 * <p>Equations are substituted first. Then one unknown at a time is removed, by adding each of its lower bounds to each of
 * its upper bounds. From {@code i ≥ n+1} and {@code i ≤ n}, removing i leaves {@code 0 ≥ 1}, a contradiction. Each new
 * row is divided by the gcd of its coefficients and rounded, which is valid for integers.
 *
 * <p>Finding no contradiction proves nothing, since the solutions may all be fractions. So the unknowns then get values in
 * the reverse order, each between its bounds, and these count only if the conditions evaluate to true.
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

        long at(long[] values) {
            long sum = constant;
            for (var term : terms.entrySet()) {
                sum = Math.addExact(sum, Math.multiplyExact(term.getValue(), values[term.getKey()]));
            }
            return sum;
        }

        long divisor() {
            return terms.containsValue(1L) || terms.containsValue(-1L)
                    ? 1
                    : terms.values().stream()
                            .map(BigInteger::valueOf)
                            .reduce(BigInteger.ZERO, BigInteger::gcd)
                            .longValueExact();
        }

        /** Divided through, with the constant rounded down. */
        Row tightened() {
            long divisor = divisor();
            if (divisor <= 1) {
                return this;
            }
            Map<Integer, Long> smaller = new TreeMap<>(terms);
            smaller.replaceAll((unknown, c) -> c / divisor);
            return new Row(smaller, Math.floorDiv(constant, divisor));
        }
    }

    /** An unknown, and the rows that bounded it when it was removed. */
    private record Removed(int unknown, List<Row> bounds) {}

    /** The last comes first. */
    private final Deque<Removed> removed = new ArrayDeque<>();

    private final Map<List<Expr>, Integer> unknowns = new HashMap<>();
    private final List<Row> equations = new ArrayList<>();
    private final List<Row> bounds = new ArrayList<>();

    private FourierMotzkin() {}

    /** @param written the same conditions in the form that a solution is checked against */
    static Answer decide(List<Expr> conditions, List<Expr> written) {
        Answer answer = bySides(conditions, written);
        if (answer instanceof Answer.Unknown) {
            // A quotient that is rounded towards 0 has only loose bounds, but most dividends are positive.
            List<Expr> floored = Lists.map(conditions, FourierMotzkin::floored);
            if (!floored.equals(conditions) && bySides(floored, written) instanceof Answer.Possible possible) {
                return possible;
            }
        }
        return answer;
    }

    private static Expr floored(Expr expr) {
        Expr inside = Exprs.mapParts(expr, FourierMotzkin::floored);
        if (inside instanceof Expr.Binary binary
                && Exprs.constant(binary.right()).isPresent()) {
            return switch (binary.operator()) {
                case DIVIDE -> new Expr.Binary(Operator.FLOOR_DIVIDE, binary.left(), binary.right());
                case REMAINDER -> new Expr.Binary(Operator.MODULO, binary.left(), binary.right());
                default -> inside;
            };
        }
        return inside;
    }

    /** Takes {@code x ≠ y} as {@code x < y} and then as {@code x > y}. */
    private static Answer bySides(List<Expr> conditions, List<Expr> written) {
        List<Expr> linear = Lists.filter(conditions, c -> !differs(c));
        for (Expr condition : conditions) {
            if (condition instanceof Expr.Binary differ && differs(differ)) {
                Answer below = bySides(
                        Lists.with(linear, new Expr.Binary(Operator.LESS, differ.left(), differ.right())), written);
                if (below instanceof Answer.Possible) {
                    return below;
                }
                Answer above = bySides(
                        Lists.with(linear, new Expr.Binary(Operator.GREATER, differ.left(), differ.right())), written);
                if (above instanceof Answer.Possible || (above instanceof Answer.Impossible && above.equals(below))) {
                    return above;
                }
            }
        }
        try {
            FourierMotzkin system = new FourierMotzkin();
            conditions.forEach(system::add);
            return system.substituteEquations() || system.eliminate()
                    ? new Answer.Impossible()
                    : system.solution(written);
        } catch (ArithmeticException tooLarge) {
            return new Answer.Unknown();
        }
    }

    private static boolean differs(Expr condition) {
        return condition instanceof Expr.Binary test && test.operator() == Operator.NOT_EQUAL;
    }

    /** Gives each unknown the value nearest 1 that its bounds allow, as that makes the plainest witness. */
    private Answer solution(List<Expr> written) {
        long[] values = new long[unknowns.size()];
        Arrays.fill(values, 1);
        for (Removed step : removed) {
            long low = Long.MIN_VALUE;
            long high = Long.MAX_VALUE;
            values[step.unknown] = 0;
            for (Row row : step.bounds) {
                long factor = row.of(step.unknown);
                long room = Math.floorDiv(row.at(values), Math.absExact(factor));
                low = factor > 0 ? Math.max(low, Math.negateExact(room)) : low;
                high = factor < 0 ? Math.min(high, room) : high;
            }
            values[step.unknown] = Math.max(low, Math.min(high, 1));
        }
        return Answer.checked(written, ref -> {
            Integer unknown = unknowns.get(List.<Expr>of(ref));
            return unknown == null ? 1 : values[unknown];
        });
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
                        removed.push(new Removed(unknown, List.of(equation, equation.combined(-1, equation, 0))));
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
            removed.push(new Removed(unknown, Lists.concat(lower, upper)));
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
