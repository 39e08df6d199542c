package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import loopkin.analysis.body.Accumulation;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Prefix;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;

/** Tells which knots are prefix operations, and brings others into that shape. */
public final class Scans {
    private Scans() {}

    /** @param own the knot as a loop of its own */
    public static Optional<Finding> of(Stmt.Loop own, ClosedBody body, Dependences dependences, List<Integer> knot) {
        List<Dependence> flows = Lists.filter(
                dependences.all(),
                dependence -> dependence.kind() == Dependence.Kind.FLOW
                        && dependence.binds()
                        && knot.contains(dependence.from()));
        return Prefix.of(own)
                .filter(prefix -> Exprs.staysPut(prefix.target(), body.written()))
                .filter(prefix -> Lists.all(
                        flows,
                        flow -> !knot.contains(flow.to()) || flow.sink().ref().equals(prefix.previous())))
                // A scalar whose steps nothing reads is a matter for the reductions.
                .filter(prefix -> !prefix.target().isGenerated() || Lists.any(flows, flow -> !knot.contains(flow.to())))
                .map(prefix -> new Finding.Scanned(prefix.target(), prefix.reduction()));
    }

    /** Writes a value out in a later statement of its knot, as in {@code t=b(i-1)+c(i); b(i)=t+d(i)}, if that is a scan then. */
    static List<Rewrite> joinStatements(Situation situation) {
        Stmt.Loop loop = situation.body().loop();
        List<Stmt> body = new ArrayList<>(loop.body());
        List<Finding> findings = new ArrayList<>();
        for (int at = 1; at < body.size(); at++) {
            if (body.get(at) instanceof Stmt.Assign store
                    && situation.isInKnot(store.origin().number())) {
                Expr whole = Loops.writtenOut(
                        store.value(),
                        loop.body().subList(0, at),
                        earlier -> situation.isInKnot(earlier.origin().number()));
                Stmt.Assign joined = store.with(store.origin(), store.target(), whole);
                Optional<Expr.Ref> gone = Lists.first(
                        Exprs.refs(store.value()), ref -> !Exprs.refs(whole).contains(ref));
                if (gone.isPresent() && !runsOn(store, loop) && runsOn(joined, loop)) {
                    body.set(at, joined);
                    findings.add(new Finding.Joined(gone.get(), store.target()));
                }
            }
        }
        return new Rewrite(findings, loop.withBody(body)).proposals();
    }

    private static boolean runsOn(Stmt.Assign store, Stmt.Loop loop) {
        return store.target().isScalar()
                ? Accumulation.of(store, store.target()).isPresent()
                : Prefix.of(loop.withBody(List.of(store))).isPresent();
    }

    /** A scalar that is written once in every iteration needs only expansion. */
    static List<Rewrite> gatherScalars(Situation situation) {
        return Rewrite.ofCells(situation, (loop, cell) -> {
            List<Stmt> writers = Lists.filter(loop.body(), s -> new CellUses(cell).isWrittenIn(List.of(s)));
            return (writers.size() == 1 && writers.get(0) instanceof Stmt.Store) || Packing.isCounter(cell, loop)
                    ? Optional.empty()
                    : RunningValue.of(loop, cell, situation.setting())
                            .map(value -> value.rewrite(new Finding.Running(cell, value.array())));
        });
    }
}
