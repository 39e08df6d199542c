package loopkin.backend.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.Site;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Takes a store whose target does not move out of its loop, where it would keep the iterations in order. */
final class FixedTargets {
    private FixedTargets() {}

    /** The loop, which runs one iteration after another, rewritten for one such store; empty if it has none that can go. */
    static Optional<List<Stmt>> rewrite(Stmt.Forall loop, Facts facts, Workspace workspace) {
        List<Stmt.Reduce> sums = intoElements(loop, facts);
        if (!sums.isEmpty()) {
            return Optional.of(accumulate(loop, sums, facts, workspace));
        }
        Set<String> written = Stmts.written(loop.body());
        for (Stmt.Store store : Stmts.all(loop.body(), Stmt.Assign.class)) {
            Expr.Ref target = store.target();
            if (Ranges.moves(target, loop.ranges()) || !Exprs.staysPut(target, written)) {
                continue;
            }
            List<Site> others = Site.of(loop.body(), target.name()).stream()
                    .filter(site -> site.statement() != store)
                    .toList();
            boolean unguarded = loop.body().contains(store);
            if (others.isEmpty()
                    && !Exprs.mentionsAny(store.value(), written)
                    && loop.ranges().get(0).constantStep().isPresent()) {
                return Optional.of(unguarded ? writeLast(loop, store) : findLast(loop, store, workspace));
            }
        }
        return Optional.empty();
    }

    /** The unguarded reductions into an element that nothing else in the loop touches. */
    private static List<Stmt.Reduce> intoElements(Stmt.Forall loop, Facts facts) {
        Set<String> written = Stmts.written(loop.body());
        List<Stmt.Reduce> sums = Stmts.all(loop.body(), Stmt.Reduce.class).stream()
                .filter(sum -> loop.body().contains(sum)
                        && !sum.target().isScalar()
                        && !Ranges.moves(sum.target(), loop.ranges())
                        && Exprs.staysPut(sum.target(), written))
                .toList();
        List<Dependence> all = sums.isEmpty() ? List.of() : Conflicts.all(loop, facts);
        return sums.stream()
                .filter(sum -> all.stream()
                        .filter(dependence -> dependence.source().ref().equals(sum.target())
                                || dependence.sink().ref().equals(sum.target()))
                        .allMatch(Conflicts::joinsLikeReferences))
                .toList();
    }

    /** OpenMP reduces into a scalar. */
    private static List<Stmt> accumulate(Stmt.Forall loop, List<Stmt.Reduce> sums, Facts facts, Workspace workspace) {
        List<Stmt> result = new ArrayList<>(List.of(loop));
        for (int at = 0; at < sums.size(); at++) {
            Stmt.Reduce sum = sums.get(at);
            Origin origin = sum.origin();
            Expr.Ref total = workspace.scalar(sum.target().name(), sum.target().type());
            result.set(at, replace(result.get(at), sum, List.of(sum.with(origin, total, sum.value()))));
            result.add(at, Stmts.bookkeeping(origin, total, sum.target()));
            result.add(Stmts.bookkeeping(origin, sum.target(), total));
        }
        Expr runs = Ranges.runs(loop.ranges());
        return Stmts.when(
                sums.get(0).origin().as(Origin.Role.BOOKKEEPING), facts.prove(runs) ? Exprs.TRUE : runs, result);
    }

    /** Only the last write stays. */
    private static List<Stmt> writeLast(Stmt.Forall loop, Stmt.Store store) {
        Range range = loop.ranges().get(0);
        List<Stmt> result =
                new ArrayList<>(loop.body().size() == 1 ? List.of() : List.of(replace(loop, store, List.of())));
        result.addAll(Stmts.when(
                store.origin().as(Origin.Role.BOOKKEEPING),
                range.runs(),
                Ranges.at(List.of(store), range, range.finalIndex())));
        return result;
    }

    /** The last iteration whose guard holds is the extreme of a reduction. */
    private static List<Stmt> findLast(Stmt.Forall loop, Stmt.Store store, Workspace workspace) {
        Range range = loop.ranges().get(0);
        Origin origin = store.origin().as(Origin.Role.BOOKKEEPING);
        boolean up = range.rises();
        Expr.Ref last = workspace.scalar("last", range.type());
        Expr none = Exprs.plus(range.first(), Exprs.of(up ? -1 : 1));
        Stmt finding =
                new Stmt.Reduce(store.origin(), last, up ? Reduction.MAXVAL : Reduction.MINVAL, range.indexRef());
        Expr found = new Expr.Binary(Operator.NOT_EQUAL, last, none);
        return List.of(
                Stmts.bookkeeping(origin, last, none),
                replace(loop, store, List.of(finding)),
                new Stmt.If(origin, found, Ranges.at(List.of(store), range, last), List.of()));
    }

    private static Stmt replace(Stmt loop, Stmt.Store store, List<Stmt> others) {
        return Stmts.replace(List.of(loop), statement -> statement == store, others)
                .get(0);
    }
}
