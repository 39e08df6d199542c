package loopkin.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Questions about ranges, and the parts of a range. */
public final class Ranges {
    private Ranges() {}

    public static Set<String> indices(List<Range> ranges) {
        return ranges.stream().map(Range::index).collect(Collectors.toSet());
    }

    /** By name, the indices in the last iteration. */
    public static Map<String, Expr> finalIndices(List<Range> ranges) {
        return ranges.stream().collect(Collectors.toMap(Range::index, Range::finalIndex));
    }

    /** Whether the expression depends on an index of the ranges. */
    public static boolean moves(Expr expr, List<Range> ranges) {
        return ranges.stream().anyMatch(range -> Exprs.mentions(expr, range.index()));
    }

    /** Whether a bound or the step mentions one of the names. */
    public static boolean dependsOn(Range range, Set<String> names) {
        return range.bounds().stream().anyMatch(bound -> Exprs.mentionsAny(bound, names));
    }

    public static boolean areRectangular(List<Range> ranges) {
        return ranges.stream().noneMatch(range -> dependsOn(range, indices(ranges)));
    }

    /** The condition that rectangular ranges hold an iteration. */
    public static Expr runs(List<Range> ranges) {
        return ranges.stream().map(Range::runs).reduce(Exprs.TRUE, Exprs::and);
    }

    /** The constant c of {@code c*index + rest}, where the subscript has that form. */
    public static OptionalLong stride(Expr subscript, String index) {
        return Polynomial.of(subscript)
                .coefficient(index)
                .map(Polynomial::constant)
                .orElse(OptionalLong.empty());
    }

    /** The range that each moving subscript follows. Empty unless each has a range of its own, and a constant stride. */
    public static Optional<List<Range>> axes(Expr.Ref ref, List<Range> ranges) {
        List<Range> axes = new ArrayList<>();
        for (Expr subscript : ref.subscripts()) {
            int before = axes.size();
            for (Range range : ranges) {
                if (Exprs.mentions(subscript, range.index())) {
                    if (axes.size() > before
                            || axes.contains(range)
                            || stride(subscript, range.index()).orElse(0) == 0) {
                        return Optional.empty();
                    }
                    axes.add(range);
                }
            }
        }
        return Optional.of(axes);
    }

    /** With this value in place of the range's index. */
    public static Expr at(Expr expr, Range range, Expr index) {
        return Exprs.substitute(expr, Map.of(range.index(), index));
    }

    public static List<Stmt> at(List<Stmt> block, Range range, Expr index) {
        return Stmts.substitute(block, Map.of(range.index(), index));
    }

    /** How far the index goes in so many iterations. */
    public static Expr steps(Range range, long iterations) {
        return Exprs.times(range.step(), Exprs.of(iterations));
    }

    /** What stands for the index so many iterations later. */
    public static Map<String, Expr> ahead(Range range, int iterations) {
        return Map.of(range.index(), Exprs.plus(range.indexRef(), steps(range, iterations)));
    }

    /** How many iterations have run before the present one. */
    public static Expr iteration(Range range) {
        return Exprs.simplify(
                new Expr.Binary(Operator.DIVIDE, Exprs.minus(range.indexRef(), range.first()), range.step()));
    }

    /** A new index that counts this many iterations from 0. */
    public static Range counter(Expr.Ref index, Expr count) {
        return new Range(index.name(), index.type(), Exprs.ZERO, Exprs.minus(count, Exprs.ONE), Exprs.ONE);
    }

    /** For a range with a constant step. */
    public static boolean rises(Range range) {
        return range.constantStep().orElseThrow() > 0;
    }

    /** A range of step -1 with its values the other way round; any other as it is. */
    public static Range rising(Range range) {
        Expr lowest = range.last();
        Expr highest = range.first();
        return range.constantStep().orElse(0) == -1 ? range.over(lowest, highest, Exprs.ONE) : range;
    }

    /** The part of a range with a constant step that ends with this value. */
    public static Range upTo(Range range, Expr last) {
        Expr nearer = rises(range) ? Exprs.min(last, range.last()) : Exprs.max(last, range.last());
        return range.over(range.first(), nearer, range.step());
    }

    /** The part of a range of step 1 or -1 that begins with this value. */
    public static Range from(Range range, Expr first) {
        Expr later = rises(range) ? Exprs.max(first, range.first()) : Exprs.min(first, range.first());
        return range.over(later, range.last(), range.step());
    }
}
