package loopkin.backend.c;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.backend.lower.Site;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.nest.PerfectNest;
import loopkin.transform.parallel.Doall;

/**
 * Cuts a serial nest whose columns are independent into tiles of columns. The loop over the tiles is a DOALL, which gives
 * threads back to a nest whose own DOALL has been moved inside.
 */
final class ColumnTiling {
    private static final int WIDTH = 128;

    private ColumnTiling() {}

    static Optional<Stmt> rewrite(Stmt.Loop loop, Surroundings around) {
        List<Range> rows = Stmts.all(loop.body(), Stmt.Forall.class).stream()
                .map(row -> row.ranges().get(0))
                .distinct()
                .toList();
        List<Site> writes = Lists.filter(Site.all(List.of(loop)), Site::isWrite);
        if (rows.size() != 1
                || !Unrolled.suits(loop)
                || !Lists.all(writes, site -> Lists.any(site.around(), Stmt.Forall.class::isInstance))) {
            return Optional.empty();
        }
        Range row = rows.get(0);
        Set<String> written = Stmts.written(loop.body());
        if (!row.step().equals(Exprs.ONE)
                || Exprs.constant(row.count()).orElse(Long.MAX_VALUE) <= WIDTH
                || !row.isHarmless()
                || !PerfectNest.seesAll(List.of(loop), written)
                || Lists.any(writes, site -> site.ref().isScalar() || row.dependsOn(Ranges.indices(site.ranges())))
                || loop.isDoall()) {
            return Optional.empty();
        }
        Expr.Ref from = around.workspace().scalar("from", row.type());
        Range tile = row.over(from, row.last(), row.step()).upTo(Exprs.plus(from, Exprs.of(WIDTH - 1)));
        List<Stmt> body = Stmts.map(
                List.of(loop),
                statement -> statement instanceof Stmt.Forall whole
                        ? new Stmt.Forall(whole.origin(), List.of(tile), whole.body())
                        : statement);
        Stmt.Loop tiles = new Stmt.Loop(
                loop.origin(),
                new Range(from.name(), row.type(), row.first(), row.last(), Exprs.of(WIDTH)),
                body,
                true);
        return Doall.of(tiles, around.facts(), name -> false).map(proof -> tiles);
    }
}
