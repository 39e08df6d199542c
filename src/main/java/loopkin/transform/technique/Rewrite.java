package loopkin.transform.technique;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;

/** What a technique makes of a loop: another loop, with statements before and after it. */
public record Rewrite(List<Finding> findings, List<Stmt> before, Stmt.Loop loop, List<Stmt> after) implements Proposal {
    /** With nothing around its loop. */
    Rewrite(List<Finding> findings, Stmt.Loop loop) {
        this(findings, List.of(), loop, List.of());
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.rewrite(this);
    }

    /** Rewrites a loop for each item in turn. */
    static <T> Rewrite ofEach(Stmt.Loop loop, List<T> items, BiFunction<Stmt.Loop, T, Optional<Rewrite>> rewrite) {
        Rewrite all = new Rewrite(List.of(), loop);
        for (T item : items) {
            all = rewrite.apply(all.loop, item).map(all::then).orElse(all);
        }
        return all;
    }

    /** The same for each cell that a counted loop stores to; none where it applies to no cell. */
    static List<Rewrite> ofCells(Situation situation, BiFunction<Stmt.Loop, Expr.Ref, Optional<Rewrite>> rewrite) {
        return situation
                .counted()
                .map(loop -> ofEach(loop, Loops.cells(loop), rewrite).proposals())
                .orElse(List.of());
    }

    /** None where it has found nothing. */
    List<Rewrite> proposals() {
        return findings.isEmpty() ? List.of() : List.of(this);
    }

    /** Followed by a rewrite of its loop. */
    Rewrite then(Rewrite next) {
        return new Rewrite(
                Lists.concat(findings, next.findings),
                Lists.concat(before, next.before),
                next.loop,
                Lists.concat(next.after, after));
    }

    public List<Stmt> statements() {
        return Lists.concat(before, List.of(loop), after);
    }
}
