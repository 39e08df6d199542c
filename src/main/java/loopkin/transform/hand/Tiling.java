package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Extremes;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/**
 * Blocks neighbouring loops of a perfect nest: a loop over the tiles for each, and inside them the same loops over one
 * tile. Where a range depends on an outer index, its tiles still lie on one grid for the whole nest, so that the loops
 * over them can be interchanged and skewed in their turn. The first tiles of a row may then be empty.
 */
record Tiling(Draft draft, List<Stmt.Loop> band, List<Integer> sizes, List<Range> tiles, List<Range> points) {

    /** @param band the loops, each of which holds only the next */
    static Tiling of(Draft draft, List<Stmt.Loop> band, List<Integer> sizes) throws Refused {
        for (Stmt.Loop loop : band) {
            Draft.requireCounted(loop);
        }
        Stmt.Loop root = band.get(0);
        Facts facts = draft.factsAt(root).without(Stmts.changed(List.of(root)));
        List<Range> withinTile = new ArrayList<>();
        Optional<List<Variable.Extent>> box =
                Extremes.box(band.stream().map(Stmt.Loop::range).toList());
        List<Range> tiles = new ArrayList<>();
        List<Range> points = new ArrayList<>();
        for (Stmt.Loop loop : band) {
            Range range = loop.range();
            boolean moves = range.dependsOn(Ranges.indices(withinTile));
            Optional<Variable.Extent> reach = Extremes.of(range.indexRef(), Lists.concat(withinTile, List.of(range)));
            if (reach.isEmpty()
                    || box.isEmpty()
                    || (moves && !range.hasUnitStep())
                    || (band.size() > 1 && !range.isHarmless())) {
                throw new Refused(Refusal.Reason.NO_BOUNDS, range.index());
            }
            boolean rises = range.rises();
            long size = sizes.get(tiles.size());
            String index = Variable.withoutNumber(draft.loopNames.getOrDefault(Draft.id(loop), range.index()));
            String name = draft.freshName(index.length() == 1 ? index.repeat(2) : index.replace("#", "") + "_tile");
            Variable.Extent whole = box.get().get(tiles.size());
            Type type = range.type() == Type.INTEGER ? Type.INTEGER : Type.LONG;
            draft.declare(name, type, List.of());
            Expr last = rises ? reach.get().upper() : reach.get().lower();
            Range tile = new Range(name, type, rises ? whole.lower() : whole.upper(), last, range.steps(size));
            Expr start = tile.indexRef();
            Expr end = Exprs.plus(start, range.steps(size - 1));
            facts = facts.inside(tile, Set.of());
            Parts parts = new Parts(draft, facts);
            tiles.add(tile);
            points.add(
                    parts.upTo(moves ? parts.from(range, start) : range.over(start, range.last(), range.step()), end));
            withinTile.add(range.over(start, end, range.step()));
        }
        return new Tiling(draft, band, sizes, tiles, points);
    }

    void apply() throws Refused {
        Stmt.Loop root = band.get(0);
        List<Stmt> block = band.get(band.size() - 1).body();
        if (band.size() > 1) {
            draft.accept(draft.legality(band), (own, iteration) -> time(iteration), List.of(block));
        }
        for (int level = band.size() - 1; level >= 0; level--) {
            block = List.of(new Stmt.Loop(band.get(level).origin(), points.get(level), block));
        }
        for (int level = band.size() - 1; level >= 0; level--) {
            Origin origin = draft.derived(band.get(level).origin());
            draft.loopNames.put(origin.id(), tiles.get(level).index());
            block = List.of(new Stmt.Loop(origin, tiles.get(level), block));
        }
        draft.touch(band);
        draft.replace(root, block);
    }

    /** The numbers of the tile that an iteration lies in. Within a tile, iterations keep their order. */
    private List<Expr> time(List<Expr> iteration) {

        List<Expr> numbers = new ArrayList<>();
        for (int level = 0; level < band.size(); level++) {
            Range range = band.get(level).range();
            Range tile = tiles.get(level);
            // A strided loop's places count from 0, and any other's are its indices.
            Expr passed = range.hasUnitStep()
                    ? Exprs.minus(iteration.get(level), Exprs.times(range.step(), tile.first()))
                    : iteration.get(level);
            numbers.add(Exprs.simplify(new Expr.Binary(Operator.FLOOR_DIVIDE, passed, Exprs.of(sizes.get(level)))));
        }
        return numbers;
    }
}
