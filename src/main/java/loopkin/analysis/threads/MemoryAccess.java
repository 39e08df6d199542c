package loopkin.analysis.threads;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import org.jspecify.annotations.Nullable;

/**
 * One reference of a function, as it is read or written.
 *
 * @param time its place in the order of the text
 * @param guard over the source's names, when a conditional expression evaluates it
 * @param subscripts over the unknowns
 */
record MemoryAccess(
        int time,
        Stmt statement,
        Expr.Ref ref,
        boolean writes,
        Source source,
        Expr guard,
        List<Expr> subscripts,
        List<AccessScope> scopes) {
    enum Source {
        STATEMENT,
        /** A loop sets its index. */
        INDEX,
        /** Any element is printed or returned. */
        USE,
        /** An opaque statement may read it. */
        OPAQUE,
        /** A clause of a worksharing construct copies it in or out, in step with the rest of the team. */
        WORKSHARE_CLAUSE,
        CLAUSE
    }

    String name() {
        return ref.name();
    }

    List<Expr> conditions() {
        return Lists.flatMap(scopes, scope -> scope.conditions);
    }

    List<AccessScope.Governed> constructs() {
        return AccessScope.only(scopes, AccessScope.Governed.class);
    }

    List<AccessScope.Iterations> loops() {
        return AccessScope.only(scopes, AccessScope.Iterations.class);
    }

    /** Whether it is a read for something other than the variable's own next value. */
    boolean isUse() {
        return !writes && !Stmts.written(List.of(statement)).equals(Set.of(name()));
    }

    /** Whether its statement builds on the variable's last value. */
    boolean isStep() {
        return statement instanceof Stmt.Assign step && Exprs.mentions(step.value(), name());
    }

    boolean isSharedOut() {
        return Lists.any(constructs(), construct -> construct.directive().sharesLoop());
    }

    boolean takesTurns() {
        return Lists.any(constructs(), construct -> construct.is("critical") || construct.is("atomic"));
    }

    /** The construct whose private copy it names; empty for the original. */
    Optional<AccessScope.Governed> owner() {
        return AccessScope.innermost(scopes, construct -> construct.sharing.isPrivate(name()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MemoryAccess access && time == access.time;
    }

    @Override
    public int hashCode() {
        return time;
    }
}
