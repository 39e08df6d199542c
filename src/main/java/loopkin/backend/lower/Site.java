package loopkin.backend.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * One reference, and where it stands.
 *
 * @param path the statements around it, outermost first; the last is the one that makes the reference
 */
public record Site(Expr.Ref ref, boolean isWrite, List<Stmt> path) {
    /** In source order, and the reads of a statement before its write. */
    public static List<Site> all(List<Stmt> block) {
        List<Site> found = new ArrayList<>();
        collect(block, new ArrayDeque<>(), ref -> true, found);
        return found;
    }

    public static List<Site> of(List<Stmt> block, String name) {
        List<Site> found = new ArrayList<>();
        collect(block, new ArrayDeque<>(), ref -> ref.name().equals(name), found);
        return found;
    }

    private static void collect(List<Stmt> block, Deque<Stmt> path, Predicate<Expr.Ref> wanted, List<Site> found) {
        for (Stmt statement : block) {
            path.addLast(statement);
            Stmts.evaluated(statement)
                    .forEach(expr -> Exprs.refs(expr).forEach(ref -> {
                        if (wanted.test(ref)) {
                            found.add(new Site(ref, false, List.copyOf(path)));
                        }
                    }));
            if (statement instanceof Stmt.Store store && wanted.test(store.target())) {
                found.add(new Site(store.target(), true, List.copyOf(path)));
            }
            statement.blocks().forEach(inner -> collect(inner, path, wanted, found));
            path.removeLast();
        }
    }

    public Stmt statement() {
        return path.get(path.size() - 1);
    }

    public List<Stmt> around() {
        return path.subList(0, path.size() - 1);
    }

    /** The ranges around it, outermost first, with the end of a strip written out. */
    public List<Range> ranges() {
        List<Range> ranges = new ArrayList<>();
        Map<String, Expr> ends = new HashMap<>();
        for (Stmt outer : around()) {
            Stmts.ranges(outer).forEach(range -> ranges.add(range.map(bound -> Exprs.substitute(bound, ends))));
            if (outer instanceof Stmt.Loop loop
                    && loop.origin().role() == Origin.Role.STRIPS
                    && loop.body().get(0) instanceof Stmt.Assign end) {
                ends.put(end.target().name(), end.value());
            }
        }
        return ranges;
    }

    /** Whether it reads an index of the loops around it, and so no variable. */
    public boolean isIndex() {
        for (Stmt outer : path) {
            List<Range> opened = Stmts.ranges(outer);
            for (int at = opened.size() - (outer == statement() ? 2 : 1); at >= 0; at--) {
                if (opened.get(at).index().equals(ref.name())) {
                    return true;
                }
            }
        }
        return false;
    }
}
