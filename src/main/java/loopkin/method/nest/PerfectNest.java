package loopkin.method.nest;

import java.util.ArrayList;
import loopkin.analysis.body.ClosedBody;
import java.util.stream.Collectors;
import loopkin.ir.Exprs;
import java.util.List;
import java.util.Optional;
import loopkin.ir.Range;
import java.util.Set;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** The outermost counted loops of a nest that hold nothing but one another. A single loop is one of depth 1. */
public record PerfectNest(List<Stmt.Loop> loops) {
    /** Empty where the outermost loop is not counted, or can end early. */
    public static Optional<PerfectNest> of(Stmt source, ClosedBody body) {
        List<Stmt.Loop> loops = new ArrayList<>();
        List<Stmt> block = List.of(source);
        while (block.size() == 1 && block.get(0) instanceof Stmt.Loop loop && body.levels().get(loops.size()).counted()
            && loop.range().constantStep().orElse(0) != 0
            && (loops.isEmpty() || loop.range().bounds().stream().noneMatch(bound -> Exprs.mentionsAny(bound, body.written())))) {
            loops.add(loop);
            block = loop.body();
        }
        // The bounds and tests of loops further in are no statements, so no dependence would guard what they read.
        boolean unseenReads = Stmts.all(block).stream()
            .filter(inner -> inner instanceof Stmt.Loop || inner instanceof Stmt.While)
            .flatMap(inner -> Stmts.evaluated(inner).stream())
            .anyMatch(expr -> Exprs.mentionsAny(expr, body.written()));
        return loops.isEmpty() || unseenReads ? Optional.empty() : Optional.of(new PerfectNest(List.copyOf(loops)));
    }

    public int depth() {
        return loops.size();
    }

    public Range range(int level) {
        return loops.get(level).range();
    }

    long step(int level) {
        return range(level).constantStep().orElseThrow();
    }

    List<Stmt> body() {
        return loops.get(depth() - 1).body();
    }

    Set<String> indices() {
        return loops.stream().map(loop -> loop.range().index()).collect(Collectors.toSet());
    }
}
