package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.analysis.body.Accumulation;
import loopkin.analysis.body.Names;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** A minimum or maximum with its index: a reduction finds the extreme, and a second loop finds where it stood. */
final class ExtremeIndex {
    private ExtremeIndex() {}

    static Optional<Rewrite> of(Stmt.Loop loop, Accumulation extreme, Setting setting) {
        if (!isSeparable(loop, extreme, setting)) {
            return Optional.empty();
        }
        Stmt.Reduce reduce = extreme.reduce();
        Expr.Ref cell = reduce.target();
        Range range = loop.range();
        Origin books = Loops.bookkeeping(reduce);
        List<Stmt> body = new ArrayList<>();
        List<Stmt> taking = new ArrayList<>();
        Expr candidate = reduce.value();
        Expr took = Exprs.TRUE;
        if (!extreme.guard().equals(Exprs.TRUE)
                || loop.body().stream().noneMatch(s -> Accumulation.of(s, cell).isPresent())) {
            Expr.Ref flag = setting.temporary("L" + cell.name(), Type.LOGICAL, range);
            body.add(new Stmt.Assign(books, flag, Exprs.FALSE));
            taking.add(new Stmt.Assign(books, flag, Exprs.TRUE));
            took = flag;
        }
        if (Exprs.mentionsAny(candidate, Stmts.written(loop.body()))) {
            Expr.Ref saved = setting.temporary(cell.name(), candidate.type(), range);
            taking.add(new Stmt.Assign(books, saved, candidate));
            candidate = saved;
        }
        taking.add(reduce.with(reduce.origin(), cell, candidate));
        body.addAll(ReductionRecognition.replace(
                loop.body(), cell, (statement, one) -> Stmts.when(statement.origin(), one.guard(), taking)));
        Expr isExtreme = Exprs.and(took, new Expr.Binary(Operator.EQUAL, candidate, cell));
        List<Stmt> alongside = List.copyOf(extreme.alongside());
        List<Finding> findings = List.of(new Finding.Reduced(
                cell,
                reduce.reduction(),
                extreme.alongside().stream().map(s -> Notation.of(s.target())).toList()));
        if (!extreme.keepsFirst()) {
            Stmt finding = loop.withBody(Stmts.when(books, isExtreme, alongside));
            return Optional.of(new Rewrite(findings, List.of(), loop.withBody(body), List.of(finding)));
        }
        // The last write stays, so the search runs backward; it runs at all only if the entry value was beaten.
        Range backward =
                new Range(range.index(), range.finalIndex(), range.first(), Exprs.times(Exprs.of(-1), range.step()));
        Expr.Ref entry = Expr.Ref.scalar(setting.names().fresh(cell.name()), cell.type());
        Expr beaten =
                new Expr.Binary(reduce.reduction() == Reduction.MAXVAL ? Operator.GREATER : Operator.LESS, cell, entry);
        List<Stmt> search = search(new Stmt.Loop(loop.origin(), backward, alongside), isExtreme, setting.names());
        List<Stmt> before = List.of(new Stmt.Assign(books, entry, cell));
        return Optional.of(new Rewrite(findings, before, loop.withBody(body), Stmts.when(books, beaten, search)));
    }

    /** The source evaluates those assignments at the first of several equal extremes only, so any that could trap wait for it. */
    private static List<Stmt> search(Stmt.Loop loop, Expr isExtreme, Names names) {
        Origin books = Loops.bookkeeping(loop);
        if (Stmts.all(loop.body(), Stmt.Store.class).stream().allMatch(store -> Exprs.isHarmless(store.value()))) {
            return List.of(loop.withBody(Stmts.when(books, isExtreme, loop.body())));
        }
        Expr.Ref place = Expr.Ref.scalar(names.fresh(loop.range().index()), Type.INTEGER);
        Stmt note = new Stmt.Assign(books, place, loop.range().indexRef());
        Stmt finding = loop.withBody(Stmts.when(books, isExtreme, List.of(note)));
        Stream<Stmt> once = Stmts.all(Ranges.at(loop.body(), loop.range(), place), Stmt.Store.class).stream()
                .map(store -> store.with(Loops.bookkeeping(store), store.target(), store.value()));
        return Stream.concat(Stream.of(finding), once).toList();
    }

    /** The index must be needed only after the loop, and the extreme must be stored without rounding. */
    private static boolean isSeparable(Stmt.Loop loop, Accumulation extreme, Setting setting) {
        Expr.Ref cell = extreme.reduce().target();
        Type type = extreme.reduce().value().type();
        Set<String> written = Stmts.written(loop.body());
        List<Expr.Ref> cells = Loops.cells(loop);
        return (cell.isScalar() || cell.isGenerated())
                && (type == cell.type() || (cell.type() == Type.DOUBLE && type != Type.LONG))
                && Stmts.all(loop.body(), Stmt.Loop.class).stream()
                        .allMatch(inner -> Stmts.uses(inner.body(), cell) == 0)
                && extreme.alongside().stream()
                        .allMatch(assign -> cells.contains(assign.target())
                                && Stmts.uses(loop.body(), assign.target()) == 1
                                && Loops.isIsolated(assign.target(), loop, setting.facts())
                                && !Exprs.mentionsAny(assign.value(), written));
    }
}
