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
import loopkin.ir.Stmt;

/** Tells which knots are prefix operations, and brings others into that shape. */
public final class Scans {
    private Scans() {}

    /** @param own the knot as a loop of its own */
    public static Optional<Finding> of(Stmt.Loop own, ClosedBody body, Dependences dependences, List<Integer> knot) {
        List<Dependence> flows = dependences.all().stream()
                .filter(dependence -> dependence.kind() == Dependence.Kind.FLOW
                        && dependence.binds()
                        && knot.contains(dependence.from()))
                .toList();
        return Prefix.of(own)
                .filter(prefix -> Exprs.staysPut(prefix.target(), body.written()))
                .filter(prefix -> flows.stream()
                        .allMatch(flow ->
                                !knot.contains(flow.to()) || flow.sink().ref().equals(prefix.previous())))
                // A scalar whose steps nothing reads is a matter for the reductions.
                .filter(prefix ->
                        !prefix.target().isGenerated() || flows.stream().anyMatch(flow -> !knot.contains(flow.to())))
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
                Optional<Expr.Ref> gone = Exprs.refs(store.value()).stream()
                        .filter(ref -> !Exprs.refs(whole).contains(ref))
                        .findFirst();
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
            List<Stmt> writers = loop.body().stream()
                    .filter(s -> new CellUses(cell).isWrittenIn(List.of(s)))
                    .toList();
            return (writers.size() == 1 && writers.get(0) instanceof Stmt.Store) || Packing.isCounter(cell, loop)
                    ? Optional.empty()
                    : RunningValue.of(loop, cell, situation.setting())
                            .map(value -> value.rewrite(new Finding.Running(cell, value.array())));
        });
    }
}
