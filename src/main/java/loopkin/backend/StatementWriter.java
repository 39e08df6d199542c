package loopkin.backend;

import java.util.ArrayList;
import java.util.List;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Collects the lines of a listing, and hands each statement to the method for its kind.
 *
 * @param <C> what a writer needs to know at a statement
 */
public abstract class StatementWriter<C> {
    protected final List<Listing.Line> lines = new ArrayList<>();
    private int depth;

    protected abstract void writeStore(Stmt.Store store, C context);

    protected abstract void writeIf(Stmt.If branch, C context);

    protected abstract void writeLoop(Stmt.Loop loop, C context);

    protected abstract void writeWhile(Stmt.While loop, C context);

    protected abstract void writeBreak(Stmt.Break exit);

    protected abstract void writeOpaque(Stmt.Opaque opaque);

    protected abstract void writeForall(Stmt.Forall forall, C context);

    protected void write(Stmt statement, C context) {
        Runnable writing = statement.accept(new Stmt.Visitor<>() {
            @Override
            public Runnable assign(Stmt.Assign store) {
                return () -> writeStore(store, context);
            }

            @Override
            public Runnable reduce(Stmt.Reduce store) {
                return () -> writeStore(store, context);
            }

            @Override
            public Runnable branch(Stmt.If branch) {
                return () -> writeIf(branch, context);
            }

            @Override
            public Runnable loop(Stmt.Loop loop) {
                return () -> writeLoop(loop, context);
            }

            @Override
            public Runnable whileLoop(Stmt.While loop) {
                return () -> writeWhile(loop, context);
            }

            @Override
            public Runnable exit(Stmt.Break exit) {
                return () -> writeBreak(exit);
            }

            @Override
            public Runnable opaque(Stmt.Opaque opaque) {
                return () -> writeOpaque(opaque);
            }

            @Override
            public Runnable forall(Stmt.Forall forall) {
                return () -> writeForall(forall, context);
            }
        });
        writing.run();
    }

    protected final void line(String text) {
        line(text, null);
    }

    protected final void line(String text, @Nullable Origin origin) {
        lines.add(new Listing.Line(depth, text, origin));
    }

    protected final void indented(Runnable writing) {
        depth++;
        writing.run();
        depth--;
    }

    protected final void enclose(String head, @Nullable Origin origin, String end, Runnable writing) {
        line(head, origin);
        indented(writing);
        line(end);
    }

    /** Takes the lines so far away, and gives an action that writes them again at the depth where it is run. */
    protected final Runnable setAside() {
        List<Listing.Line> earlier = List.copyOf(lines);
        lines.clear();
        return () ->
                earlier.forEach(line -> lines.add(new Listing.Line(depth + line.depth(), line.text(), line.origin())));
    }
}
