package loopkin.backend.lower;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Chooses the innermost loop of a nest, so that it walks through memory. */
public final class LoopOrder {
    /** Elements in a cache line. */
    private static final int LINE = 8;

    private LoopOrder() {}

    /**
     * The ranges of a nest that runs as plain loops, with the best one moved inside where the dependences allow it.
     *
     * @param rowMajor whether the last subscript is the one that walks through memory, as in C
     */
    public static List<Range> choose(Stmt.Forall nest, boolean rowMajor, Facts facts) {
        List<Range> ranges = nest.ranges();
        Range best = innermost(nest, rowMajor);
        int level = ranges.indexOf(best);
        // Bounds that move out past this loop are evaluated even where it is empty.
        boolean movable = ranges.subList(level + 1, ranges.size()).stream()
                .flatMap(range -> range.bounds().stream())
                .allMatch(bound -> Exprs.isHarmless(bound) && !Exprs.mentions(bound, best.index()));
        if (!movable || level == ranges.size() - 1 || !mayMoveInside(nest, level, facts)) {
            return ranges;
        }
        return Stream.concat(ranges.stream().filter(range -> !range.equals(best)), Stream.of(best))
                .toList();
    }

    /** The range that walks through memory best, which is the present innermost unless another is better. */
    public static Range innermost(Stmt.Forall nest, boolean rowMajor) {
        return nest.ranges().stream()
                .reduce((best, next) ->
                        jumps(nest.body(), next, rowMajor) <= jumps(nest.body(), best, rowMajor) ? next : best)
                .orElseThrow();
    }

    /** In how many arrays the block leaps to another row or column as this index moves. */
    public static long jumps(List<Stmt> block, Range range, boolean rowMajor) {
        return Stmts.refs(block).stream()
                .filter(ref ->
                        !ref.isScalar() && !ref.isGenerated() && leaps(ref.subscripts(), range.index(), rowMajor))
                .map(Expr.Ref::name)
                .distinct()
                .count();
    }

    /** A flattened subscript such as {@code i*n+j} leaps with i. */
    private static boolean leaps(List<Expr> subscripts, String index, boolean rowMajor) {
        int fast = rowMajor ? subscripts.size() - 1 : 0;
        return IntStream.range(0, subscripts.size())
                .anyMatch(at -> Exprs.mentions(subscripts.get(at), index)
                        && (at != fast
                                || Math.abs(Ranges.stride(subscripts.get(at), index)
                                                .orElse(LINE))
                                        >= LINE));
    }

    private static boolean mayMoveInside(Stmt.Forall nest, int level, Facts facts) {
        Unimodular order = Unimodular.identity(nest.ranges().size());
        for (int at = level; at + 1 < order.depth(); at++) {
            order = order.swapped(at, at + 1);
        }
        Stmt.Loop loops = Conflicts.asLoops(nest);
        return Legality.of(loops, facts).violations(order).findAny().isEmpty();
    }
}
