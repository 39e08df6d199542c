package loopkin.transform.nest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.body.ClosedBody;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** The outermost counted loops of a nest that hold nothing but one another. A single loop is one of depth 1. */
public record PerfectNest(List<Stmt.Loop> loops) {
    /** Empty where the outermost loop is not counted, or can end early. */
    public static Optional<PerfectNest> of(Stmt source, ClosedBody body) {
        List<Stmt.Loop> loops = new ArrayList<>();
        List<Stmt> block = List.of(source);
        while (block.size() == 1
                && block.get(0) instanceof Stmt.Loop loop
                && body.levels().get(loops.size()).counted()
                && loop.range().constantStep().orElse(0) != 0
                && (loops.isEmpty() || !loop.range().dependsOn(body.written()))) {
            loops.add(loop);
            block = loop.body();
        }
        return loops.isEmpty() || !seesAll(block, body.written())
                ? Optional.empty()
                : Optional.of(new PerfectNest(List.copyOf(loops)));
    }

    /** Whether dependences tell all: an opaque statement has none, nor do the bounds and tests of inner loops. */
    public static boolean seesAll(List<Stmt> block, Set<String> written) {
        return !Stmts.has(block, Stmt.Opaque.class)
                && Stmts.all(block).stream()
                        .filter(inner -> !inner.blocks().isEmpty() && !(inner instanceof Stmt.If))
                        .flatMap(inner -> Stmts.evaluated(inner).stream())
                        .noneMatch(expr -> Exprs.mentionsAny(expr, written));
    }

    public int depth() {
        return loops.size();
    }

    public Range range(int level) {
        return loops.get(level).range();
    }

    public List<Range> ranges() {
        return Lists.map(loops, Stmt.Loop::range);
    }

    public List<String> names() {
        return Lists.map(loops, loop -> loop.range().index());
    }

    long step(int level) {
        return range(level).constantStep().orElseThrow();
    }

    public List<Stmt> body() {
        return loops.get(depth() - 1).body();
    }

    Set<String> indices() {
        return Set.copyOf(names());
    }
}
