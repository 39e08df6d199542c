package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import loopkin.analysis.body.CellUses;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Gives each iteration its own element in place of a scalar, and each of the scalar's unrelated values its own array. */
final class Expansion {
    private final Stmt.Loop loop;
    private final Expr.Ref cell;
    private final Setting setting;
    private final CellUses uses;
    private final Origin books;

    static List<Rewrite> propose(Situation situation) {
        return Rewrite.ofCells(
                situation,
                (loop, cell) -> Optional.of(new Expansion(loop, cell, situation.setting()))
                        .filter(Expansion::isWorthwhile)
                        .map(Expansion::rewrite));
    }

    private Expansion(Stmt.Loop loop, Expr.Ref cell, Setting setting) {
        this.loop = loop;
        this.cell = cell;
        this.setting = setting;
        this.uses = new CellUses(cell);
        this.books = Loops.bookkeeping(loop);
    }

    private boolean isWorthwhile() {
        List<Stmt> body = loop.body();
        boolean reduced = Lists.none(
                Stmts.all(body, Stmt.Assign.class), assign -> assign.target().equals(cell));
        // The seed reads the cell, which for an array element is safe only if the loop surely touches it.
        boolean safe = cell.isScalar() || cell.isGenerated() || Lists.any(body, uses::isSurelyWrittenBy);
        return Stmts.uses(body, cell) > 1
                && !reduced
                && safe
                && !uses.isFirstWrittenInInnerLoop(body)
                && Loops.isIsolated(cell, loop, setting.facts());
    }

    /** A statement that replaces the value on every path, without a look at it in between, starts a new array. */
    private boolean startsVersion(Stmt statement) {
        return uses.isSurelyWrittenBy(statement)
                && (statement instanceof Stmt.Store || !uses.isExposedIn(List.of(statement)));
    }

    private Rewrite rewrite() {
        Range range = loop.range();
        boolean exposed = uses.isExposedIn(loop.body());
        boolean writtenAtHead = uses.isWrittenIn(loop.body().stream()
                .takeWhile(statement -> !startsVersion(statement))
                .toList());
        long count = loop.body().stream().filter(this::startsVersion).count() + (writtenAtHead ? 1 : 0);
        List<String> arrays = LongStream.range(0, count)
                .mapToObj(unused -> setting.names().fresh(cell.name()))
                .toList();
        String last = arrays.get(arrays.size() - 1);
        Iterator<String> next = arrays.iterator();
        Expr.Ref previous = element(last, Exprs.minus(range.indexRef(), range.step()));
        Expr.Ref current = writtenAtHead ? element(next.next(), range.indexRef()) : previous;
        List<Stmt> body = new ArrayList<>(
                exposed && writtenAtHead ? List.of(new Stmt.Assign(books, current, previous)) : List.of());
        for (Stmt statement : loop.body()) {
            Expr.Ref old = current;
            current = startsVersion(statement) ? element(next.next(), range.indexRef()) : current;
            body.addAll(redirect(statement, statement instanceof Stmt.Store ? old : current, current));
        }
        Expr runs = setting.runs(range);
        Stmt seed = new Stmt.Assign(books, element(last, Exprs.minus(range.first(), range.step())), cell);
        List<Stmt> before = exposed ? Stmts.when(books, cell.isScalar() ? Exprs.TRUE : runs, List.of(seed)) : List.of();
        Finding.Expanded.Entry taken =
                writtenAtHead ? Finding.Expanded.Entry.CARRIED : Finding.Expanded.Entry.WRAPS_AROUND;
        List<Finding> findings =
                List.of(new Finding.Expanded(cell, arrays, exposed ? taken : Finding.Expanded.Entry.PRIVATE));
        if (!exposed && setting.endsWith(cell.name(), loop) && cell.isScalar()) {
            return new Rewrite(findings, before, loop.withBody(body), List.of());
        }
        if (!exposed && Lists.none(loop.body(), uses::isSurelyWrittenBy)) {
            return new Rewrite(findings, before, loop.withBody(keepLastWrite(body, current)), List.of());
        }
        Stmt result = new Stmt.Assign(books, cell, element(last, range.finalIndex()));
        return new Rewrite(findings, before, loop.withBody(body), Stmts.when(books, runs, List.of(result)));
    }

    private List<Stmt> redirect(Stmt statement, Expr.Ref read, Expr.Ref written) {
        if (!Stmts.refs(List.of(statement)).contains(cell)) {
            return List.of(statement);
        }
        // An inner loop's reduction is found again there, once this index is fixed.
        List<Stmt> plain = Stmts.map(
                List.of(statement),
                s -> s instanceof Stmt.Reduce reduce && reduce.target().equals(cell) ? reduce.asAssign() : s);
        List<Stmt> reading = Stmts.mapReads(plain, ref -> ref.equals(cell) ? read : ref);
        return Stmts.map(
                reading,
                s -> s instanceof Stmt.Store store && store.target().equals(cell)
                        ? store.with(s.origin(), written, store.value())
                        : s);
    }

    /** The last iteration may skip the write, so one array statement stores to the cell, and its last store stays. */
    private List<Stmt> keepLastWrite(List<Stmt> body, Expr.Ref element) {
        Stmt keep = new Stmt.Assign(books, cell, element);
        Predicate<Stmt> writes =
                s -> s instanceof Stmt.Store store && store.target().equals(element);
        if (Stmts.all(body).stream().filter(writes).count() == 1) {
            return Stmts.flatMap(body, s -> writes.test(s) ? List.of(s, keep) : List.of(s));
        }
        Expr.Ref flag = new Expr.Ref(setting.names().fresh("L" + cell.name()), Type.LOGICAL, element.subscripts());
        List<Stmt> flagged = Stmts.flatMap(
                body, s -> writes.test(s) ? List.of(s, new Stmt.Assign(books, flag, Exprs.TRUE)) : List.of(s));
        return Lists.concat(
                List.of(new Stmt.Assign(books, flag, Exprs.FALSE)), flagged, Stmts.when(books, flag, List.of(keep)));
    }

    private Expr.Ref element(String array, Expr index) {
        return new Expr.Ref(array, cell.type(), List.of(index));
    }
}
