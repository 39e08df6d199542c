package loopkin.analysis.dependence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.body.ClosedBody;
import loopkin.ir.Expr;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Tells the dependences that carry no value: those on a scalar that each iteration of their loop sets before it reads it. */
public final class ScalarReuse implements Predicate<Dependence> {
    private record Question(Expr.Ref cell, int level) {}

    private final ClosedBody body;
    private final List<Stmt.Loop> loops;
    private final Map<Question, Boolean> answers = new HashMap<>();

    public ScalarReuse(ClosedBody body) {
        this.body = body;
        loops = Stmts.all(List.of(body.loop()), Stmt.Loop.class);
    }

    @Override
    public boolean test(Dependence edge) {
        if (edge.carrier() == 0 || !edge.source().ref().isScalar()) {
            return false;
        }
        int level = edge.carryingLevel(body).id();
        return answers.computeIfAbsent(
                new Question(edge.source().ref(), level),
                asked -> !new CellUses(asked.cell).isExposedIn(loops.get(level).body()));
    }
}
