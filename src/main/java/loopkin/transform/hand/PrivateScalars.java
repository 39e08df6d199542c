package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import loopkin.analysis.body.CellUses;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Extremes;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.transform.nest.LastValues;

/**
 * A nest in which some private scalars have become arrays, with an element for each iteration, so that a write and its
 * read may part.
 *
 * @param after gives those scalars the values that they had after the nest
 */
record PrivateScalars(Stmt.Loop loop, List<Stmt> after) {
    /** An array may start this far before its first element that is used, which keeps its subscripts plain. */
    private static final int MOST_UNUSED = 8;

    /**
     * A scalar that is not private, or whose last value could not be found, stays as it is.
     *
     * @param levels loops of which each holds the next, outermost first
     */
    static PrivateScalars expand(Draft draft, List<Stmt.Loop> levels, Predicate<Expr.Ref> parted) {
        Stmt.Loop nest = levels.get(0);
        List<Stmt> body = nest.body();
        List<Stmt> after = new ArrayList<>();
        for (Expr.Ref cell : Stmts.targets(body)
                .filter(Expr.Ref::isScalar)
                .distinct()
                .filter(parted)
                .toList()) {
            CellUses uses = new CellUses(cell);
            List<Stmt.Loop> holding = levels.stream()
                    .takeWhile(level -> Stmts.uses(level.body(), cell) == Stmts.uses(nest.body(), cell)
                            && !uses.isExposedIn(level.body()))
                    .toList();
            List<Range> ranges = holding.stream().map(Stmt.Loop::range).toList();
            boolean live = draft.isLive(cell.name(), nest);
            Optional<List<Variable.Extent>> box = Extremes.box(ranges);
            if (holding.isEmpty()
                    || box.isEmpty()
                    || (live
                            && !LastValues.isInLastIteration(
                                    cell,
                                    ranges,
                                    holding.get(holding.size() - 1).body()))) {
                continue;
            }
            List<Expr> subscripts = new ArrayList<>();
            List<Variable.Extent> extents = new ArrayList<>();
            for (Variable.Extent extent : box.get()) {
                long lowest = Exprs.constant(extent.lower()).orElse(-1);
                Expr offset = lowest >= 0 && lowest <= MOST_UNUSED ? Exprs.ZERO : extent.lower();
                subscripts.add(Exprs.minus(ranges.get(subscripts.size()).indexRef(), offset));
                extents.add(new Variable.Extent(Exprs.ZERO, Exprs.minus(extent.upper(), offset)));
            }
            Expr.Ref element =
                    new Expr.Ref(draft.freshName(cell.name().replace("#", "") + "_each"), cell.type(), subscripts);
            draft.declare(element.name(), cell.type(), extents);
            body = draft.substitute(body, Map.of(cell.name(), element));
            if (live) {
                after.addAll(LastValues.restore(nest.origin(), cell, element, ranges));
            }
        }
        return new PrivateScalars(nest.withBody(body), after);
    }
}
