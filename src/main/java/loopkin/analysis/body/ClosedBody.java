package loopkin.analysis.body;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;

/**
 * A loop with each IF replaced by a mask statement, and its statements numbered from 1.
 *
 * @param loop the loop with its IFs, whose origins carry those numbers
 * @param written the names that the loop writes, masks too
 */
public record ClosedBody(Stmt.Loop loop, List<BodyStatement> statements, List<Level> levels, Set<String> written) {
    public static final int MOST_STATEMENTS = 400;
    public static final int MOST_LEVELS = 8;

    /** Closes a Loop or a While. A While counts as a loop over an unknown number of iterations. */
    public static ClosedBody of(Stmt loop, Names names) {
        return new Closer(loop, names, MOST_STATEMENTS).close();
    }

    /** For generated code, which may have more statements than a source may. */
    public static ClosedBody ofGenerated(Stmt loop) {
        return new Closer(loop, new Names(), Integer.MAX_VALUE).close();
    }

    public BodyStatement statement(int number) {
        return statements.get(number - 1);
    }

    /** See {@link BodyStatement#name}. */
    public int name(int number) {
        return statement(number).name();
    }

    public int size() {
        return statements.size();
    }

    public Range range() {
        return loop.range();
    }

    /** The reference that tests one term of a guard. */
    public Expr test(Guard.Term term) {
        Expr mask = statement(term.mask()).target();
        return term.outcome() ? mask : new Expr.Not(mask);
    }

    /** A guard as one condition. A governed mask is false wherever its own guard fails, so it stands for that too. */
    public Expr condition(Guard guard) {
        Expr condition = Exprs.TRUE;
        for (Guard.Term term : guard.terms()) {
            condition = term.outcome() ? test(term) : Exprs.and(condition, test(term));
        }
        return condition;
    }

    /** The first later statement that surely writes the same element in the same iteration. */
    public Optional<BodyStatement> overwriter(BodyStatement writer) {
        if (Lists.any(writer.target().subscripts(), subscript -> Exprs.mentionsAny(subscript, written))) {
            return Optional.empty();
        }
        return statements.stream()
                .skip(writer.number())
                .filter(later -> later.target().equals(writer.target()))
                .filter(later ->
                        later.levels().equals(writer.levels()) && writer.guard().implies(later.guard()))
                .findFirst();
    }

    /** Whether the expression has one value throughout the loop. */
    public boolean isInvariant(Expr expr) {
        return !Exprs.mentionsAny(expr, written)
                && Lists.none(
                        levels, level -> Exprs.mentions(expr, level.range().index()));
    }

    /** Whether the two have the same statements, as text. */
    public boolean readsAs(ClosedBody other) {
        return texts().equals(other.texts());
    }

    private List<String> texts() {
        return Lists.map(statements(), BodyStatement::text);
    }
}
