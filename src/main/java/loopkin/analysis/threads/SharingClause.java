package loopkin.analysis.threads;

import java.util.Optional;
import loopkin.ir.Expr;

/**
 * The clause that one variable of a loop needs.
 *
 * @param item the variable, or the one element of it that accumulates
 * @param operator that of a reduction, as the language's OpenMP spells it; else empty
 * @param step that of a linear variable
 */
public record SharingClause(Kind kind, String variable, Expr.Ref item, String operator, Optional<Expr> step) {
    public enum Kind {
        PRIVATE,
        /** For elements that no iteration writes; or beside LASTPRIVATE, for the value that stays where the loop runs none. */
        FIRSTPRIVATE,
        LASTPRIVATE,
        LINEAR,
        REDUCTION
    }
}
