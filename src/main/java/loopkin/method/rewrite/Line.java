package loopkin.method.rewrite;

import java.util.List;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.Guard;
import loopkin.analysis.body.Level;
import loopkin.ir.Stmt;

/** A statement on its way into the target program. */
record Line(Stmt.Store store, Guard guard, List<Level> levels) {
    static Line of(BodyStatement statement) {
        return new Line(statement.store(), statement.guard(), statement.levels());
    }

    int number() {
        return store.origin().number();
    }
}
