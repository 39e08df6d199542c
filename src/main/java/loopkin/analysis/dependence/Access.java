package loopkin.analysis.dependence;

import java.util.ArrayList;
import java.util.List;
import loopkin.analysis.body.BodyStatement;
import loopkin.ir.Expr;
import org.jspecify.annotations.Nullable;

/**
 * One reference of a statement of the closed body.
 *
 * @param name that of its statement, as people see it
 * @param position 0 for the target, and γ for an operand
 */
public record Access(int statement, int name, int position, Expr.Ref ref) {
    public static Access write(BodyStatement statement) {
        return new Access(statement.number(), statement.name(), 0, statement.target());
    }

    /** The operands in order, and then the target. */
    public static List<Access> all(BodyStatement statement) {
        List<Access> accesses = new ArrayList<>();
        for (Expr.Ref operand : statement.operands()) {
            accesses.add(new Access(statement.number(), statement.name(), accesses.size() + 1, operand));
        }
        accesses.add(write(statement));
        return accesses;
    }

    public boolean isWrite() {
        return position == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Access that
                && statement == that.statement
                && name == that.name
                && position == that.position
                && ref.equals(that.ref);
    }

    /** Without the reference, whose hash walks every subscript. */
    @Override
    public int hashCode() {
        return 8191 * statement + position;
    }
}
