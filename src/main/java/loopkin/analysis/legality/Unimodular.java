package loopkin.analysis.legality;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Distance;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;

/**
 * Sends each iteration to its place in a transformed nest. Both are counted in iterations, along each loop's own
 * direction, as distances are.
 *
 * @param inverse sends it back
 * @param origins for each new level, the old one that it is named after
 */
public record Unimodular(List<List<Long>> rows, List<List<Long>> inverse, List<Integer> origins) implements Schedule {
    @Override
    public List<Expr> time(BodyStatement statement, List<Expr> places) {
        return Lists.map(
                rows,
                row -> IntStream.range(0, depth())
                        .mapToObj(old -> Exprs.times(Exprs.of(row.get(old)), places.get(old)))
                        .reduce(Exprs.ZERO, Exprs::plus));
    }

    public static Unimodular identity(int depth) {
        List<List<Long>> rows = matrix(depth, (row, column) -> row == column ? 1 : 0);
        return new Unimodular(rows, rows, IntStream.range(0, depth).boxed().toList());
    }

    public Unimodular swapped(int one, int other) {
        IntUnaryOperator swap = level -> level == one ? other : level == other ? one : level;
        Entries step = (row, column) -> swap.applyAsInt(row) == column ? 1 : 0;
        return then(
                step,
                step,
                IntStream.range(0, depth()).map(swap).mapToObj(origins::get).toList());
    }

    public Unimodular reversed(int level) {
        Entries step = (row, column) -> row != column ? 0 : row == level ? -1 : 1;
        return then(step, step, origins);
    }

    /** Adds a multiple of one level to another. */
    public Unimodular skewed(int level, int by, long factor) {
        LongFunction<Entries> skew = f -> (row, column) -> row == column ? 1 : row == level && column == by ? f : 0;
        return then(skew.apply(factor), skew.apply(-factor), origins);
    }

    /** The same, for a nest with so many more loops around it, which stay as they are. */
    public Unimodular inside(int around) {
        UnaryOperator<List<List<Long>>> padded = own -> matrix(
                around + depth(),
                (row, column) -> row >= around && column >= around
                        ? own.get(row - around).get(column - around)
                        : row == column ? 1 : 0);
        return new Unimodular(
                padded.apply(rows),
                padded.apply(inverse),
                Stream.concat(
                                IntStream.range(0, around).boxed(),
                                origins.stream().map(old -> old + around))
                        .toList());
    }

    /** The same, for some neighbouring levels alone. It must leave all others as they are. */
    public Unimodular between(int from, int to) {
        UnaryOperator<List<List<Long>>> cut =
                own -> matrix(to - from, (row, column) -> own.get(row + from).get(column + from));
        return new Unimodular(
                cut.apply(rows), cut.apply(inverse), Lists.map(origins.subList(from, to), old -> old - from));
    }

    private interface Entries {
        long at(int row, int column);
    }

    private Unimodular then(Entries step, Entries undo, List<Integer> newOrigins) {
        return new Unimodular(
                product(matrix(depth(), step), rows), product(inverse, matrix(depth(), undo)), newOrigins);
    }

    private List<List<Long>> product(List<List<Long>> left, List<List<Long>> right) {
        return matrix(
                depth(),
                (row, column) -> IntStream.range(0, depth())
                        .mapToLong(k -> Math.multiplyExact(
                                left.get(row).get(k), right.get(k).get(column)))
                        .reduce(0, Math::addExact));
    }

    private static List<List<Long>> matrix(int depth, Entries entries) {
        return IntStream.range(0, depth)
                .mapToObj(row -> IntStream.range(0, depth)
                        .mapToObj(column -> entries.at(row, column))
                        .toList())
                .toList();
    }

    public int depth() {
        return rows.size();
    }

    /** A dependence's vector in the new nest. */
    public List<Distance> vector(Dependence dependence) {
        List<Distance> before = Distance.of(dependence);
        List<Distance> after = new ArrayList<>(before);
        for (int level = 0; level < depth(); level++) {
            Distance sum = Distance.ZERO;
            for (int old = 0; old < depth(); old++) {
                sum = sum.plus(rows.get(level).get(old), before.get(old));
            }
            after.set(level, sum);
        }
        return List.copyOf(after);
    }

    /** Levels beyond the nest stay as they are. */
    public List<Long> apply(List<Long> point) {
        return IntStream.range(0, point.size())
                .mapToObj(level -> level >= depth()
                        ? point.get(level)
                        : Long.valueOf(IntStream.range(0, depth())
                                .mapToLong(old -> rows.get(level).get(old) * point.get(old))
                                .sum()))
                .toList();
    }

    /** 1 or -1 where a new level is just an old one, forward or reversed; 0 where it is skewed. */
    public long sign(int level) {
        List<Long> row = rows.get(level);
        return row.stream().filter(entry -> entry != 0).count() == 1 ? row.get(origins.get(level)) : 0;
    }

    public boolean isSkewed() {
        return IntStream.range(0, depth()).anyMatch(level -> sign(level) == 0);
    }

    public boolean onlyReverses() {
        return IntStream.range(0, depth()).allMatch(level -> sign(level) != 0 && origins.get(level) == level);
    }
}
