package loopkin.backend.c;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.dependence.Direction;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.LoopOrder;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.nest.PerfectNest;
import loopkin.transform.nest.Reshaped;

/**
 * Puts the loops of a perfect nest in order. The one that walks along rows goes innermost. Those that leave the targets
 * where they are go just outside it, if the outermost then carries nothing: a matrix product ends up as i, k, j.
 */
final class Permutation {
    private Permutation() {}

    /** @param nest its statements run as plain loops */
    static Stmt of(Stmt.Forall nest, Surroundings around) {
        return nested(nest, better(nest, around).orElse(nest.ranges()), around);
    }

    /** Empty where it is no perfect nest, or is in order already. */
    static Optional<Stmt> rewrite(Stmt.Loop loop, Surroundings around) {
        List<Range> ranges = new ArrayList<>();
        Stmt inner = loop;
        while (inner instanceof Stmt.Loop level
                && level.body().size() == 1
                && level.origin().role() != Origin.Role.STRIPS) {
            ranges.add(level.range());
            inner = level.body().get(0);
        }
        if (!(inner instanceof Stmt.Forall forall
                && InnerLoops.runsAsLoops(forall, Workspace.inside(around.facts(), ranges, forall.body())))) {
            return Optional.empty();
        }
        ranges.addAll(forall.ranges());
        Stmt.Forall whole = new Stmt.Forall(loop.origin(), ranges, forall.body());
        return better(whole, around).map(order -> nested(whole, order, around));
    }

    private static Optional<List<Range>> better(Stmt.Forall nest, Surroundings around) {
        List<Range> ranges = nest.ranges();
        Range row = LoopOrder.innermost(nest, true);
        List<Range> inward =
                ranges.stream().sorted(Comparator.comparing(row::equals)).toList();
        List<Range> sumsInward = inward.stream()
                .sorted(Comparator.comparing(range -> range.equals(row)
                        || Stmts.all(nest.body(), Stmt.Store.class).stream()
                                .noneMatch(store -> Exprs.mentions(store.target(), range.index()))))
                .toList();
        Stmt.Loop loops = Conflicts.asLoops(nest);
        Optional<Legality> legality =
                sumsInward.equals(ranges) && inward.equals(ranges) ? Optional.empty() : around.legality(loops);
        return legality.flatMap(known -> reshaped(loops, known, ranges, sumsInward)
                        .filter(found -> known.dependences().all().stream()
                                .allMatch(edge ->
                                        edge.directions().get(ranges.indexOf(sumsInward.get(0))) == Direction.SAME))
                        .or(() -> reshaped(loops, known, ranges, inward)))
                .flatMap(Reshaped::statements)
                .map(statements -> Stmts.allRanges(statements).toList())
                .filter(order -> !indices(order).equals(indices(ranges)));
    }

    private static Optional<Reshaped> reshaped(
            Stmt.Loop loops, Legality legality, List<Range> ranges, List<Range> order) {
        Unimodular matrix = Unimodular.identity(ranges.size());
        for (int level = 0; level < ranges.size(); level++) {
            matrix = matrix.swapped(level, matrix.origins().indexOf(ranges.indexOf(order.get(level))));
        }
        Unimodular swaps = matrix;
        return PerfectNest.of(loops, legality.body())
                .filter(nest -> nest.depth() == ranges.size())
                .map(nest -> Reshaped.of(nest, legality, Set.copyOf(indices(ranges)), swaps))
                .filter(found -> found.violations().isEmpty()
                        && found.statements().isPresent()
                        && found.oldIndices().isEmpty());
    }

    private static List<String> indices(List<Range> ranges) {
        return ranges.stream().map(Range::index).toList();
    }

    private static Stmt nested(Stmt.Forall nest, List<Range> order, Surroundings around) {
        List<Range> outer = order.subList(0, order.size() - 1);
        Facts inside = Workspace.inside(around.facts(), outer, nest.body());
        Stmt result = InnerLoops.of(nest.origin(), order.get(outer.size()), nest.body(), inside);
        for (int level = outer.size() - 1; level >= 0; level--) {
            result = new Stmt.Loop(nest.origin(), outer.get(level), List.of(result), true);
        }
        return result;
    }
}
