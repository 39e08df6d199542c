package loopkin.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;

/** Questions about the ranges of a nest, and about what depends on their indices. */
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
        return Lists.any(ranges, range -> Exprs.mentions(expr, range.index()));
    }

    public static boolean areRectangular(List<Range> ranges) {
        return Lists.none(ranges, range -> range.dependsOn(indices(ranges)));
    }

    /** The condition that rectangular ranges hold an iteration. */
    public static Expr runs(List<Range> ranges) {
        return ranges.stream().map(Range::runs).reduce(Exprs.TRUE, Exprs::and);
    }

    /** The constant c of {@code c*index + rest}, where the subscript has that form. */
    public static OptionalLong stride(Expr subscript, String index) {
        return Polynomial.of(subscript).slope(index);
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

    /** A new index that counts this many iterations from 0. */
    public static Range counter(Expr.Ref index, Expr count) {
        return new Range(index.name(), index.type(), Exprs.ZERO, Exprs.minus(count, Exprs.ONE), Exprs.ONE);
    }
}
