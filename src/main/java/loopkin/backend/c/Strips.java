package loopkin.backend.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.Storage;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/** Runs neighbouring loops over one range strip by strip, so that their data stay in the cache and their temporaries are small. */
final class Strips {
    /** Index values in a strip. */
    static final int LENGTH = 256;

    private final Workspace workspace;
    private final Range range;
    private final Origin origin;
    private final long step;
    private final Expr.Ref start;
    private final Expr.Ref end;
    private final long span;

    Strips(Stmt first, Workspace workspace) {
        this.workspace = workspace;
        this.range = Stmts.ranges(first).get(0);
        this.origin = first.origin().as(Origin.Role.STRIPS);
        this.step = range.constantStep().orElseThrow();
        this.start = workspace.scalar("from", range.type());
        this.end = workspace.scalar("to", range.type());
        this.span = LENGTH / Math.abs(step) * Math.abs(step);
    }

    /** Whether it is a single loop whose strips would hold enough iterations. */
    static boolean suits(Stmt statement) {
        List<Range> ranges = Stmts.ranges(statement);
        long step = ranges.size() == 1 ? Math.abs(ranges.get(0).constantStep().orElse(0)) : 0;
        return step > 0 && step <= LENGTH / 16 && Lists.all(statement.blocks().get(0), Stmts::isStraight);
    }

    /** Whether the block is the body of such a loop, which starts by finding the end of its strip. */
    static boolean isBody(List<Stmt> block) {
        return !block.isEmpty()
                && block.get(0) instanceof Stmt.Assign end
                && end.origin().role() == Origin.Role.STRIPS;
    }

    /** Whether the last loop may run on a strip before the others have run on the next. */
    static boolean mayJoin(List<Stmt> loops, Facts facts) {
        Stmt last = loops.get(loops.size() - 1);
        if (!suits(last) || !Stmts.ranges(last).equals(Stmts.ranges(loops.get(0)))) {
            return false;
        }
        List<Stmt> body = Lists.flatMap(loops, loop -> loop.blocks().get(0));
        int earlier = Stmts.size(body) - Stmts.size(List.of(last));
        return Lists.none(
                Conflicts.of(new Stmt.Forall(last.origin(), Stmts.ranges(last), body), facts)
                        .carried(),
                dependence -> dependence.binds() && dependence.from() > earlier && dependence.to() <= earlier);
    }

    /** The elements that a window needs. It keeps one iteration more behind it where the last one is read afterwards. */
    Storage storage(Window window) {
        Variable.Extent extent = new Variable.Extent(Exprs.ZERO, Exprs.of(span + kept(window) - 1));
        return new Storage(window.model().name(), window.model().type(), new TreeMap<>(Map.of(0, extent)));
    }

    private long behind(Window window) {
        return (window.isReadAfter() ? Math.abs(step) : 0) - window.lowest();
    }

    private long kept(Window window) {
        return behind(window) + window.highest();
    }

    List<Stmt> seeds(List<Stmt> before, List<Window> windows) {
        return reindex(before, windows, range.first(), Exprs.ZERO);
    }

    /** By then the window has slid one step past the last iteration. */
    List<Stmt> finals(List<Stmt> after, List<Window> windows) {
        return reindex(after, windows, range.finalIndex(), Exprs.of(-Math.abs(step)));
    }

    Stmt.Loop loop(List<Stmt> loops, List<Window> windows) {
        int sign = Long.signum(step);
        Expr full = Exprs.plus(start, Exprs.of(sign * span - step));
        boolean slides = Lists.any(windows, Window::slides);
        Expr last = slides ? range.finalIndex() : range.last();
        List<Stmt> body = new ArrayList<>(
                List.of(new Stmt.Assign(origin, end, sign > 0 ? Exprs.min(full, last) : Exprs.max(full, last))));
        Range strip = range.over(start, end, range.step());
        for (Stmt loop : loops) {
            List<Stmt> inner = reindex(loop.blocks().get(0), windows, range.indexRef(), fromStart(range.indexRef()));
            body.add(
                    loop instanceof Stmt.Loop
                            ? new Stmt.Loop(loop.origin(), strip, inner)
                            : new Stmt.Forall(loop.origin(), List.of(strip), inner));
        }
        windows.stream().filter(window -> kept(window) > 0).forEach(window -> body.add(slide(window)));
        return new Stmt.Loop(
                origin,
                new Range(start.name(), start.type(), range.first(), range.last(), Exprs.of(sign * span)),
                body);
    }

    private Expr fromStart(Expr index) {
        return step > 0 ? Exprs.minus(index, start) : Exprs.minus(start, index);
    }

    /** Moves what the next strip needs to the front. */
    private Stmt slide(Window window) {
        Expr.Ref counter = workspace.scalar("k", Type.INTEGER);
        Expr at = kept(window) == 1 ? Exprs.ZERO : counter;
        Expr done = fromStart(Exprs.plus(end, range.step()));
        Expr source = window.model().withParts(List.of(Exprs.plus(done, at)));
        Stmt move = Stmts.bookkeeping(origin, window.model().withParts(List.of(at)), source);
        Range all = Ranges.counter(counter, Exprs.of(kept(window)));
        return kept(window) == 1 ? move : new Stmt.Loop(move.origin(), all, List.of(move));
    }

    /** Puts the model's element at this index in this position of its window. */
    private List<Stmt> reindex(List<Stmt> block, List<Window> windows, Expr index, Expr position) {
        Map<String, Window> byName = windows.stream()
                .collect(Collectors.toMap(window -> window.model().name(), window -> window));
        return Stmts.mapRefs(block, ref -> {
            Window window = byName.get(ref.name());
            if (window == null) {
                return ref;
            }
            if (window.slides()) {
                long offset = behind(window) + window.offset(ref, index).orElseThrow();
                return ref.withParts(List.of(Exprs.plus(position, Exprs.of(offset))));
            }
            // What stays within a strip lies in the order of the index, as the arrays beside it do.
            return ref.withParts(List.of(Exprs.minus(index, step > 0 ? start : end)));
        });
    }
}
