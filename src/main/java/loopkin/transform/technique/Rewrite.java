package loopkin.transform.technique;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import loopkin.ir.Stmt;
import loopkin.transform.Editing;

/** What a technique makes of a loop: another loop, with statements before and after it. */
public record Rewrite(List<Finding> findings, List<Stmt> before, Stmt.Loop loop, List<Stmt> after) implements Proposal {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.rewrite(this);
    }

    /** Rewrites a loop for each item in turn; empty where none of them applies. */
    static <T> Optional<Rewrite> ofEach(
            Stmt.Loop loop, List<T> items, BiFunction<Stmt.Loop, T, Optional<Rewrite>> rewrite) {
        Rewrite all = new Rewrite(List.of(), List.of(), loop, List.of());
        for (T item : items) {
            all = rewrite.apply(all.loop, item).map(all::then).orElse(all);
        }
        return Optional.of(all).filter(found -> !found.findings.isEmpty());
    }

    /** Followed by a rewrite of its loop. */
    Rewrite then(Rewrite next) {
        return new Rewrite(
                Editing.concat(findings, next.findings),
                Editing.concat(before, next.before),
                next.loop,
                Editing.concat(next.after, after));
    }

    public List<Stmt> statements() {
        return Editing.concat(before, List.of(loop), after);
    }
}
