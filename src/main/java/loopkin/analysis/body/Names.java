package loopkin.analysis.body;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Hands out generated names that clash with none already in use. */
public final class Names {
    private final Set<String> taken = new HashSet<>();

    /** The highest name of a statement so far; 0 while each closed body names its statements by their numbers. */
    private int lastStatement;

    /** Gives each statement of an outermost loop its number as its name, unless it has one. The closed bodies of its parts then keep that. */
    public Stmt nameStatements(Stmt loop) {
        ClosedBody body = ClosedBody.of(loop, keeping(List.of(loop)));
        lastStatement =
                body.statements().stream().mapToInt(BodyStatement::name).max().orElse(0);
        return named(loop, new ArrayDeque<>(body.statements()));
    }

    private static Stmt named(Stmt statement, Deque<BodyStatement> waiting) {
        Stmt own = statement instanceof Stmt.Store || statement instanceof Stmt.If
                ? Stmts.withOrigin(statement, named(statement.origin(), waiting))
                : statement;
        return Stmts.mapBlocks(own, block -> Lists.map(block, inner -> named(inner, waiting)));
    }

    private static Origin named(Origin origin, Deque<BodyStatement> waiting) {
        while (waiting.element().origin().id() != origin.id()) {
            waiting.remove();
        }
        return origin.numbered(origin.number(), waiting.remove().name());
    }

    /** Keeps the names that these statements have, as they do after a transformation by hand. */
    public static Names keeping(List<Stmt> block) {
        Names names = new Names();
        names.lastStatement = Stmts.all(block).stream()
                .mapToInt(statement -> statement.origin().name())
                .max()
                .orElse(0);
        return names;
    }

    /** Its own name if it has one that is free in its closed body, and otherwise the next after those of the source. */
    int ofStatement(Origin origin, int number, Set<Integer> used) {
        if (lastStatement == 0) {
            return number;
        }
        return origin.name() > 0 && used.add(origin.name()) ? origin.name() : ++lastStatement;
    }

    /** Avoids every name that the statements use. */
    public Names avoid(List<? extends Stmt> statements) {
        Stmts.refs(statements).forEach(ref -> taken.add(ref.name()));
        Stmts.all(statements).forEach(statement -> Stmts.ranges(statement).forEach(range -> taken.add(range.index())));
        return this;
    }

    public Names avoid(Names others) {
        taken.addAll(others.taken);
        lastStatement = Math.max(lastStatement, others.lastStatement);
        return this;
    }

    /** For an attempt that may be thrown away. */
    public Names copy() {
        return new Names().avoid(this);
    }

    /** {@code #stem}, or {@code #stem2} and so on. */
    public String fresh(String stem) {
        String name = "#" + stem.replace("#", "");
        return taken.add(name) ? name : numbered(stem, 2);
    }

    public String numbered(String stem, int from) {
        String name = "#" + stem.replace("#", "");
        int number = from;
        while (!taken.add(name + number)) {
            number++;
        }
        return name + number;
    }
}
