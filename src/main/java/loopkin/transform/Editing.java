package loopkin.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Small edits of blocks. */
public final class Editing {
    private Editing() {}

    /** Replaces each statement by one other, from the inside out. */
    public static List<Stmt> map(List<Stmt> block, UnaryOperator<Stmt> change) {
        return Stmts.flatMap(block, statement -> List.of(change.apply(statement)));
    }

    /** Puts these statements in the place of each that is picked. */
    public static List<Stmt> replace(List<Stmt> block, Predicate<Stmt> picked, List<Stmt> others) {
        return Stmts.flatMap(block, statement -> picked.test(statement) ? others : List.of(statement));
    }

    /** Without the stores to these cells. */
    public static List<Stmt> withoutStores(List<Stmt> block, List<Expr.Ref> cells) {
        return replace(block, s -> s instanceof Stmt.Store store && cells.contains(store.target()), List.of());
    }

    /** Replaces the references that the block reads. Its targets keep their names. */
    public static List<Stmt> mapReads(List<Stmt> block, Function<Expr.Ref, Expr> change) {
        return Stmts.mapEvaluated(block, expr -> Exprs.mapRefs(expr, change));
    }

    @SafeVarargs
    public static <T> List<T> concat(List<? extends T>... lists) {
        List<T> all = new ArrayList<>();
        for (List<? extends T> list : lists) {
            all.addAll(list);
        }
        return List.copyOf(all);
    }

    /** An assignment that serves the statement of this origin, but does none of its work. */
    public static Stmt.Assign bookkeeping(Origin origin, Expr.Ref target, Expr value) {
        return new Stmt.Assign(origin.as(Origin.Role.BOOKKEEPING), target, value);
    }
}
