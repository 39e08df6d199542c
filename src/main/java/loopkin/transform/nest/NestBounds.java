package loopkin.transform.nest;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/**
 * Writes a transformed nest. Where its ranges cannot just change places, Fourier-Motzkin elimination finds them.
 *
 * <p>The old bounds become inequalities in the new indices. Those that mention the innermost index are its bounds; adding
 * each lower one to each upper one removes that index, and so on outwards. Interchanging {@code 1 ≤ i ≤ n, 1 ≤ j ≤ i} gives
 * the inner loop {@code j ≤ i ≤ n}, and removing i leaves {@code 1 ≤ j ≤ n} for the outer one. MLIR's Presburger library
 * has the step as {@code fourierMotzkinEliminate}.
 */
final class NestBounds {
    private static final int MOST_CONSTRAINTS = 200;

    private final PerfectNest nest;
    private final Unimodular matrix;
    private final Facts facts;
    private final boolean plain;
    private final Map<String, Expr> old = new HashMap<>();
    private final List<Type> types = new ArrayList<>();
    private final List<String> indices = new ArrayList<>();

    /** 1 where a new index counts up, and -1 where it counts down. */
    private final List<Long> signs = new ArrayList<>();

    NestBounds(PerfectNest nest, Unimodular matrix, Facts facts, Set<String> taken) {
        this.nest = nest;
        this.matrix = matrix;
        this.facts = facts.without(nest.indices()).without(Stmts.written(nest.body()));
        plain = matrix.onlyReverses()
                || (!matrix.isSkewed() && bounds().noneMatch(bound -> Exprs.mentionsAny(bound, nest.indices())));
        Set<String> used =
                taken.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
        boolean narrow = Lists.all(nest.ranges(), range -> range.type() == Type.INTEGER);
        for (int level = 0; level < nest.depth(); level++) {
            int old = matrix.origins().get(level);
            String index = nest.range(old).index();
            boolean kept = plain || (matrix.sign(level) != 0 && nest.range(old).hasUnitStep());
            Stream<String> numbered = Stream.iterate(2, number -> number + 1).map(number -> index + number);
            indices.add(
                    kept
                            ? index
                            : numbered.filter(name -> used.add(name.toLowerCase(Locale.ROOT)))
                                    .findFirst()
                                    .orElseThrow());
            types.add(kept ? nest.range(old).type() : narrow ? Type.INTEGER : Type.LONG);
            signs.add(kept ? matrix.sign(level) * Long.signum(nest.step(old)) : 1);
        }
    }

    List<String> indices() {
        return List.copyOf(indices);
    }

    private Stream<Expr> bounds() {
        return nest.loops().stream().flatMap(loop -> loop.range().bounds().stream());
    }

    /** What stands for each old index, once {@link #loop} has found the bounds. */
    Map<String, Expr> oldIndices() {
        return old;
    }

    /** @param body the innermost one, in the old indices */
    Optional<Stmt.Loop> loop(List<Stmt> body) {
        Set<String> written = Stmts.written(nest.body());
        // A bound that moves is evaluated at other times than before.
        if (!matrix.onlyReverses()
                && bounds().anyMatch(bound -> !Exprs.isHarmless(bound) || Exprs.mentionsAny(bound, written))) {
            return Optional.empty();
        }
        if (plain) {
            return Optional.of(
                    wrap(IntStream.range(0, nest.depth()).mapToObj(this::moved).toList(), body));
        }

        List<Polynomial> constraints = new ArrayList<>();
        for (int level = 0; level < nest.depth(); level++) {
            Range range = nest.range(level);
            if (!range.hasUnitStep() && Exprs.mentionsAny(range.first(), nest.indices())) {
                return Optional.empty();
            }
            Polynomial index = place(level)
                    .times(nest.step(level))
                    .plus(range.hasUnitStep() ? Polynomial.ZERO : Polynomial.of(range.first()));
            boolean up = nest.step(level) > 0;
            split(up ? range.first() : range.last(), Intrinsic.MAX)
                    .forEach(low -> constraints.add(index.minus(Polynomial.of(Exprs.substitute(low, old)))));
            split(up ? range.last() : range.first(), Intrinsic.MIN)
                    .forEach(high -> constraints.add(
                            Polynomial.of(Exprs.substitute(high, old)).minus(index)));
            old.put(range.index(), index.toExpr());
        }
        old.entrySet()
                .removeIf(entry ->
                        entry.getValue() instanceof Expr.Ref same && same.name().equals(entry.getKey()));
        return eliminate(constraints).map(ranges -> wrap(ranges, Stmts.substitute(body, old)));
    }

    private Range moved(int level) {
        Range range = nest.range(matrix.origins().get(level));
        if (matrix.sign(level) > 0) {
            return range;
        }
        Expr last = range.hasUnitStep() ? range.last() : range.finalIndex();
        return range.over(last, range.first(), Exprs.minus(Exprs.ZERO, range.step()));
    }

    /** An iteration's place along an old level, in terms of the new indices. */
    private Polynomial place(int old) {
        Polynomial sum = Polynomial.ZERO;
        for (int level = 0; level < nest.depth(); level++) {
            sum = sum.plus(index(level)
                    .times(signs.get(level) * matrix.inverse().get(old).get(level)));
        }
        return sum;
    }

    private Polynomial index(int level) {
        return Polynomial.of(Expr.Ref.scalar(indices.get(level), types.get(level)));
    }

    private static Stream<Expr> split(Expr bound, Intrinsic extreme) {
        return bound instanceof Expr.Call call && call.function() == extreme
                ? call.parts().stream().flatMap(part -> split(part, extreme))
                : Stream.of(bound);
    }

    /** Each constraint is at least 0. Those on the symbols alone can go: where they fail, an inner range is empty. */
    private Optional<List<Range>> eliminate(List<Polynomial> all) {
        Set<Polynomial> constraints = new LinkedHashSet<>(all);
        Deque<List<List<Expr>>> limits = new ArrayDeque<>();
        for (int level = nest.depth() - 1; level >= 0; level--) {
            Map<Polynomial, Long> lower = new LinkedHashMap<>();
            Map<Polynomial, Long> upper = new LinkedHashMap<>();
            for (Polynomial constraint : constraints) {
                OptionalLong slope = constraint.slope(indices.get(level));
                if (slope.isEmpty() || constraints.size() > MOST_CONSTRAINTS) {
                    return Optional.empty();
                } else if (slope.getAsLong() != 0) {
                    (slope.getAsLong() > 0 ? lower : upper).put(constraint, slope.getAsLong());
                }
            }
            constraints.removeAll(lower.keySet());
            constraints.removeAll(upper.keySet());
            lower.forEach((low, a) ->
                    upper.forEach((high, b) -> constraints.add(low.times(-b).plus(high.times(a)))));
            limits.push(List.of(solved(lower, level), solved(upper, level)));
        }
        List<Range> ranges = new ArrayList<>();
        Facts known = facts;
        for (List<List<Expr>> ends : limits) {
            Expr low = ends.get(0).stream().reduce(known::max).orElseThrow();
            Expr high = ends.get(1).stream().reduce(known::min).orElseThrow();
            int level = ranges.size();
            Range rising = new Range(indices.get(level), types.get(level), low, high, Exprs.ONE);
            Range range = signs.get(level) > 0 ? rising : rising.over(high, low, Exprs.of(-1));
            known = known.inside(range, Set.of());
            ranges.add(range);
        }
        return Optional.of(ranges);
    }

    /** From {@code a*x + rest ≥ 0}: x is at least -rest/a rounded up, or for a negative a at most rest/-a rounded down. */
    private List<Expr> solved(Map<Polynomial, Long> constraints, int level) {
        List<Expr> limits = new ArrayList<>();
        constraints.forEach((constraint, slope) -> {
            Polynomial rest = constraint.minus(index(level).times(slope));
            Polynomial dividend = slope > 0 ? rest.times(-1) : rest;
            long divisor = Math.abs(slope);
            Polynomial rounded = dividend.plus(Polynomial.of(slope > 0 ? divisor - 1 : 0));
            Polynomial excess =
                    Polynomial.term(List.of(), rounded.constantTerm().mod(BigInteger.valueOf(divisor)));
            limits.add(rounded.minus(excess)
                    .dividedBy(divisor)
                    .map(Polynomial::toExpr)
                    .orElseGet(() -> Exprs.simplify(
                            new Expr.Binary(Operator.FLOOR_DIVIDE, rounded.toExpr(), Exprs.of(divisor)))));
        });
        return limits;
    }

    private Stmt.Loop wrap(List<Range> ranges, List<Stmt> body) {
        List<Stmt> block = body;
        for (int level = nest.depth() - 1; level >= 0; level--) {
            block = List.of(
                    new Stmt.Loop(nest.loops().get(matrix.origins().get(level)).origin(), ranges.get(level), block));
        }
        return (Stmt.Loop) block.get(0);
    }
}
