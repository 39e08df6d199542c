package loopkin.analysis.body;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Hands out generated names that clash with none already in use. */
public final class Names {
    private final Set<String> taken = new HashSet<>();

    /** Avoids every name that the statements use. */
    public Names avoid(List<? extends Stmt> statements) {
        Stmts.refs(statements).forEach(ref -> taken.add(ref.name()));
        Stmts.all(statements).forEach(statement -> Stmts.ranges(statement).forEach(range -> taken.add(range.index())));
        return this;
    }

    public Names avoid(Names others) {
        taken.addAll(others.taken);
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
