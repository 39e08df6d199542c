package loopkin.backend.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Schedule;
import loopkin.analysis.legality.Violation;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Tiles a serial loop whose iterations each reduce a longer part of a column, as in LU decomposition. The terms that
 * are known when a tile begins are taken first, for all its iterations at once and along the rows. That leaves each
 * iteration only the few terms from its own tile.
 */
final class TriangleTiling {
    private static final int WIDTH = 32;

    private TriangleTiling() {}

    static Optional<List<Stmt>> rewrite(Stmt.Loop loop, Surroundings around) {
        Range range = loop.range();
        List<Stmt> inner = loop.body().stream()
                .filter(statement -> !Stmts.isStraight(statement))
                .toList();
        if (loop.isDoall()
                || !Unrolled.suits(loop)
                || inner.size() != 1
                || !(inner.get(0) instanceof Stmt.Forall sum
                        && InnerLoops.isRow(sum)
                        && sum.body().size() == 1
                        && sum.body().get(0) instanceof Stmt.Reduce step)
                || !InnerLoops.goesDownColumns(sum, range)
                || !Exprs.mentions(step.target(), range.index())
                || !step.target().subscripts().stream()
                        .allMatch(subscript -> Exprs.isHarmless(subscript)
                                && !Exprs.mentionsAny(subscript, Stmts.written(loop.body())))
                || Stmts.targets(loop.body())
                        .anyMatch(target -> target.isGenerated() && !target.isScalar() && !target.equals(step.target()))
                || !InnerLoops.runsAsLoops(sum, around.facts().inside(range, Stmts.written(loop.body())))) {
            return Optional.empty();
        }
        return growing(sum.ranges().get(0), range).flatMap(terms -> tiled(loop, sum, terms, around));
    }

    /** The same values, in the direction in which each iteration of the outer loop adds one to them. */
    private static Optional<Range> growing(Range terms, Range outer) {
        Range turned = terms.over(terms.last(), terms.first(), Exprs.minus(Exprs.ZERO, terms.step()));
        return Stream.of(terms, turned)
                .filter(one -> one.hasUnitStep()
                        && one.isHarmless()
                        && !Exprs.mentions(one.first(), outer.index())
                        && Ranges.stride(one.last(), outer.index()).orElse(0)
                                        * outer.constantStep().orElseThrow()
                                == one.constantStep().orElseThrow())
                .findFirst();
    }

    /** The iterations that fill no tile go first, where the sums are shortest. */
    private static Optional<List<Stmt>> tiled(Stmt.Loop loop, Stmt.Forall sum, Range terms, Surroundings around) {
        Range range = loop.range();
        Expr.Ref from = around.workspace().scalar("from", range.type());
        Expr start =
                range.at(new Expr.Binary(Operator.REMAINDER, Exprs.max(range.count(), Exprs.ZERO), Exprs.of(WIDTH)));
        Range tiles = new Range(from.name(), range.type(), start, range.last(), range.steps(WIDTH));
        Range tile = range.over(from, Exprs.plus(from, range.steps(WIDTH - 1)), range.step());
        Expr known = Ranges.at(terms.last(), range, from);
        Stmt.Loop early = new Stmt.Loop(sum.origin(), terms.over(terms.first(), known, terms.step()), sum.body());
        Range starts = new Range(from.name(), range.type(), range.first(), range.last(), range.step());
        Facts inTile = around.facts().inside(starts, Stmts.written(loop.body()));
        List<Stmt> rest = new ArrayList<>(loop.body());
        int at = rest.indexOf(sum);
        rest.set(at, new Stmt.Loop(sum.origin(), terms.from(Exprs.plus(known, terms.step())), sum.body()));
        List<Stmt> both = new ArrayList<>(rest);
        both.add(at, early);
        Origin peeled = loop.origin().as(Origin.Role.PEELED);
        boolean legal = around.with(inTile, List.of())
                .legality(new Stmt.Loop(loop.origin(), tile, both))
                .filter(legality -> mayGoFirst(Stmts.size(both.subList(0, at)) + 1, both, legality))
                .isPresent();
        if (!legal) {
            return Optional.empty();
        }
        Range untiled = range.over(range.first(), Exprs.minus(start, range.step()), range.step());
        Origin books = loop.origin().as(Origin.Role.BOOKKEEPING);
        List<Stmt> sums = Stmts.when(books, early.range().runs(), alongRows(early, tile, around.workspace()));
        List<Stmt> body = Lists.concat(sums, List.of(new Stmt.Loop(peeled, tile, rest)));
        return Optional.of(List.of(new Stmt.Loop(peeled, untiled, loop.body()), new Stmt.Loop(peeled, tiles, body)));
    }

    /** Whether the reduction with this number may run for the whole tile before all else, and its elements side by side. */
    private static boolean mayGoFirst(int number, List<Stmt> body, Legality legality) {
        Schedule first = (statement, places) -> List.of(statement.number() == number ? Exprs.ZERO : Exprs.ONE);
        return legality.dependences().all().stream()
                        .filter(edge -> edge.from() == number && edge.to() == number)
                        .allMatch(edge -> edge.carrier() != 1 && edge.waiver() == Dependence.Waiver.REDUCTION)
                && legality.violations(first, body.stream().map(List::of).toList())
                        .allMatch(found -> found.effect() == Violation.Effect.REASSOCIATES);
    }

    /** The tile's results are kept in an array so small that it stays in registers. */
    private static List<Stmt> alongRows(Stmt.Loop terms, Range tile, Workspace workspace) {
        Stmt.Reduce step = Stmts.all(terms.body(), Stmt.Reduce.class).get(0);
        Expr.Ref total = workspace.temporary(step.target().name(), step.target().type(), List.of(tile));
        Function<Stmt, Stmt> row = store -> new Stmt.Forall(terms.origin(), List.of(tile.rising()), List.of(store));
        return List.of(
                row.apply(Stmts.bookkeeping(step.origin(), total, step.target())),
                terms.withBody(List.of(
                        row.apply(step.with(step.origin(), total, step.value()).asAssign()))),
                row.apply(Stmts.bookkeeping(step.origin(), step.target(), total)));
    }
}
