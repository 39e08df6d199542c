package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Keeps the text in proportion to the program. C writes an integer maximum as {@code a > b ? a : b}, so a nest of them
 * would double in length at each level; from a small depth on, an operand goes into a temporary.
 */
final class RepeatedOperands {
    private static final int DEEPEST = 2;

    private final Predicate<Expr> repeats;
    private final Workspace workspace;

    /** @param repeats whether the language writes the operands of an operation more than once */
    RepeatedOperands(Predicate<Expr> repeats, Workspace workspace) {
        this.repeats = repeats;
        this.workspace = workspace;
    }

    /** @param ranges those of the array statement around the block */
    List<Stmt> rewrite(List<Stmt> block, List<Range> ranges) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt source : block) {
            Stmt statement = Stmts.mapBlocks(
                    source, inner -> rewrite(inner, source instanceof Stmt.Forall forall ? forall.ranges() : ranges));
            UnaryOperator<Expr> keep = operand -> {
                Expr.Ref kept = workspace.temporary("part", operand.type(), ranges);
                result.add(Stmts.bookkeeping(source.origin(), kept, operand));
                return kept;
            };
            boolean once = statement instanceof Stmt.Store || statement instanceof Stmt.If;
            result.add(once ? Stmts.mapEvaluated(statement, expr -> shorten(expr, keep)) : statement);
        }
        return result;
    }

    /** What a short circuit protects stays where it is. */
    private Expr shorten(Expr expr, UnaryOperator<Expr> keep) {
        List<Expr> parts = new ArrayList<>(expr.parts());
        parts.subList(0, Exprs.isLazy(expr) ? 1 : parts.size()).replaceAll(part -> {
            Expr shorter = shorten(part, keep);
            return repeats.test(expr) && depth(shorter) >= DEEPEST ? keep.apply(shorter) : shorter;
        });
        return expr.withParts(parts);
    }

    private int depth(Expr expr) {
        return (repeats.test(expr) ? 1 : 0)
                + expr.parts().stream().mapToInt(this::depth).max().orElse(0);
    }
}
