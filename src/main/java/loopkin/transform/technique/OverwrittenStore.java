package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Prefix;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependences;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Moves a store that the next iteration surely overwrites to a new array, of which only the last element is kept. */
final class OverwrittenStore {
    private OverwrittenStore() {}

    static List<Rewrite> propose(Situation situation) {
        ClosedBody body = situation.body();
        List<BodyStatement> plain = body.statements().stream()
                .filter(s -> s.store() instanceof Stmt.Assign
                        && !s.isMask()
                        && s.guard().isEmpty()
                        && s.levels().size() == 1)
                .filter(s -> Prefix.movesSteadily(s.target(), body.range()) && situation.isInKnot(s.number()))
                .filter(s -> Exprs.staysPut(s.target(), body.written()))
                .toList();
        Range range = body.range();
        Map<String, Expr> next = range.ahead(1);
        List<Rewrite> rewrites = new ArrayList<>();
        for (BodyStatement writer : plain) {
            Lists.first(
                            plain,
                            killer -> killer.target()
                                            .name()
                                            .equals(writer.target().name())
                                    && Prefix.places((Expr.Ref) Exprs.substitute(killer.target(), next))
                                            .equals(Prefix.places(writer.target())))
                    .filter(killer -> isUnseen(writer, killer, situation.dependences()))
                    .ifPresent(killer -> rewrites.add(rewrite(body.loop(), writer, killer, situation.setting())));
        }
        return rewrites;
    }

    /** Whether nothing reads the value before the killer runs, and nothing else replaces it in its own iteration. */
    private static boolean isUnseen(BodyStatement writer, BodyStatement killer, Dependences dependences) {
        return dependences.all().stream()
                .filter(dependence -> dependence.source().equals(Access.write(writer)))
                .allMatch(dependence -> {
                    long least = dependence.carrier() == 1
                            ? dependence.distances().get(0).orElse(1)
                            : 0;
                    return least > 1
                            || (least == 1 && (dependence.sink().isWrite() || dependence.to() > killer.number()));
                });
    }

    private static Rewrite rewrite(Stmt.Loop loop, BodyStatement writer, BodyStatement killer, Setting setting) {
        Range range = loop.range();
        Expr.Ref old = writer.target();
        Expr.Ref own = setting.temporary(old.name(), old.type(), range);
        List<Stmt> body = Lists.map(
                loop.body(),
                s -> s.equals(writer.store())
                        ? writer.store().with(s.origin(), own, writer.store().value())
                        : s);
        Origin books = Loops.bookkeeping(loop);
        List<Stmt> last = Ranges.at(List.of(new Stmt.Assign(books, old, own)), range, range.finalIndex());
        return new Rewrite(
                List.of(new Finding.Overwritten(old, own.name(), killer.name())),
                List.of(),
                loop.withBody(body),
                Stmts.when(books, setting.runs(range), last));
    }
}
