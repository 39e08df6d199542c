package loopkin.method.plan;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.ir.Stmt;
import loopkin.method.order.Precedence;
import loopkin.transform.technique.Setting;
import loopkin.transform.technique.Situation;

/** Answers a technique's questions from the piece that the loop makes as it stands. */
record LoopSituation(Stmt loop, Setting setting, Depth depth, Supplier<Piece> piece) implements Situation {
    private static final int MOST_CUTS = 2;

    @Override
    public Optional<Stmt.Loop> counted() {
        return loop instanceof Stmt.Loop counted && Obstacle.of(loop).isEmpty()
                ? Optional.of(counted)
                : Optional.empty();
    }

    @Override
    public ClosedBody body() {
        return piece.get().body();
    }

    @Override
    public Dependences dependences() {
        return piece.get().dependences();
    }

    @Override
    public boolean isInKnot(int statement) {
        return piece.get().precedence().unit(statement).isKnot();
    }

    @Override
    public List<Dependence> knotted() {
        Precedence precedence = piece.get().precedence();
        return dependences().all().stream()
                .filter(d -> d.orders()
                        && precedence.unit(d.from()).isKnot()
                        && precedence.unit(d.from()).contains(d.to()))
                .toList();
    }

    @Override
    public boolean hangsOn(Predicate<Dependence> removable) {
        Dependences rest = dependences().only(d -> d.carrier() == 0 || !removable.test(d));
        return rest.all().size() < dependences().all().size()
                && inKnots(Precedence.of(body(), rest)) < inKnots(piece.get().precedence());
    }

    private static int inKnots(Precedence precedence) {
        return precedence.knots().stream()
                .mapToInt(knot -> knot.statements().size())
                .sum();
    }

    /** The bounds of a strided part are too involved to cut again. */
    @Override
    public boolean mayCut() {
        return depth.cuts() < (body().range().hasUnitStep() ? MOST_CUTS : 1);
    }
}
