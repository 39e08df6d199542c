package loopkin.analysis.body;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Notation;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * A statement of the closed body.
 *
 * @param levels the loops around it, outermost first
 * @param operands the references that it reads, left to right; position γ is at index γ-1. Loop indices, and scalars
 *     that the loop never writes, are no operands.
 */
public record BodyStatement(
        int number, Stmt.Store store, boolean isMask, Guard guard, List<Level> levels, List<Expr.Ref> operands) {
    public Expr.Ref target() {
        return store.target();
    }

    public Origin origin() {
        return store.origin();
    }

    /** The number that people see; {@link #number} is the one that files, flags and JSON use. */
    public int name() {
        return origin().name();
    }

    public boolean isReduction() {
        return store instanceof Stmt.Reduce;
    }

    /** The id of the innermost loop around it, from which all the others follow. */
    public int innermost() {
        return levels.get(levels.size() - 1).id();
    }

    public List<Range> ranges() {
        return Lists.map(levels, Level::range);
    }

    /** The loops that hold both statements. */
    public List<Level> commonLevels(BodyStatement other) {
        return Lists.filter(levels, level -> Lists.any(other.levels, l -> l.id() == level.id()));
    }

    /** In paper notation, such as {@code X(j)=Z(j)*Y(j)}. */
    public String text() {
        return Notation.of(target()) + "=" + Notation.of(Stmts.evaluated(store).get(0));
    }
}
