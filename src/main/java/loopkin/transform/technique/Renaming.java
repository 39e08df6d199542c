package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Gives a value that its own iteration surely overwrites an array of its own. */
final class Renaming {
    private Renaming() {}

    static List<Rewrite> propose(Situation situation) {
        ClosedBody body = situation.body();
        List<Finding> findings = new ArrayList<>();
        List<Stmt> block = body.loop().body();
        for (BodyStatement writer : body.statements()) {
            Optional<Set<Integer>> readers = situation.isInKnot(writer.number())
                    ? readers(body, situation.dependences(), writer)
                    : Optional.empty();
            if (readers.isPresent()) {
                Expr.Ref old = writer.target();
                Expr.Ref own = new Expr.Ref(
                        situation.setting().names().fresh(old.name()),
                        old.type(),
                        writer.ranges().stream().<Expr>map(Range::indexRef).toList());
                findings.add(new Finding.Renamed(old, own.name()));
                block = Stmts.flatMap(block, statement -> {
                    int number = statement instanceof Stmt.Loop
                            ? 0
                            : statement.origin().number();
                    if (number == writer.number() && statement instanceof Stmt.Store store) {
                        return List.of(store.with(store.origin(), own, store.value()));
                    }
                    return List.of(
                            readers.get().contains(number)
                                    ? Stmts.mapEvaluated(
                                            statement, expr -> Exprs.mapRefs(expr, ref -> ref.equals(old) ? own : ref))
                                    : statement);
                });
            }
        }
        return new Rewrite(findings, body.loop().withBody(block)).proposals();
    }

    /** The statements that read the value before it is overwritten, if each of them surely reads just that value. */
    private static Optional<Set<Integer>> readers(ClosedBody body, Dependences dependences, BodyStatement writer) {
        Expr.Ref target = writer.target();
        Optional<BodyStatement> killer =
                body.overwriter(writer).filter(later -> !later.isReduction() && !writer.isReduction());
        if (killer.isEmpty() || target.isScalar()) {
            return Optional.empty();
        }
        Set<Integer> readers = new HashSet<>();
        for (Dependence dependence : dependences.all()) {
            boolean between = dependence.source().equals(Access.write(writer))
                    && dependence.carrier() == 0
                    && dependence.to() <= killer.get().number()
                    && !dependence.sink().equals(Access.write(killer.get()));
            if (between && dependence.binds()) {
                if (dependence.sink().isWrite()
                        || !dependence.sink().ref().equals(target)
                        || !body.statement(dependence.to()).guard().implies(writer.guard())) {
                    return Optional.empty();
                }
                readers.add(dependence.to());
            }
        }
        return Optional.of(readers);
    }
}
