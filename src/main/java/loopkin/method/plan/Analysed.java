package loopkin.method.plan;

import java.util.Optional;
import java.util.Set;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.method.order.Precedence;
import loopkin.transform.technique.Technique;

/** A loop with its closed body, dependences and knots. */
public record Analysed(ClosedBody body, Dependences dependences, Precedence precedence, Optional<Obstacle> obstacle) {
    public static Analysed of(Stmt loop, Facts facts, Set<Technique> techniques, Names names) {
        return of(loop, facts, techniques, names, Dependences.MOST_STEPS);
    }

    static Analysed of(Stmt loop, Facts facts, Set<Technique> techniques, Names names, long mostSteps) {
        ClosedBody body = ClosedBody.of(loop, names);
        Dependences dependences =
                Dependences.of(body, facts, techniques.contains(Technique.EXCLUSIVE_BRANCHES), mostSteps);
        Optional<Obstacle> obstacle = Obstacle.of(loop);
        Precedence precedence =
                obstacle.isPresent() ? Precedence.ofOneKnot(body, dependences) : Precedence.of(body, dependences);
        return new Analysed(body, dependences, precedence, obstacle);
    }

    /** The same as {@link #of}, from a piece of the plan where one is this very loop. */
    public static Analysed asWritten(Plan.Derived loop, Set<Technique> techniques, Names names) {
        ClosedBody body = ClosedBody.of(loop.loop(), names.copy());
        return loop.all(Piece.class).stream()
                .filter(piece ->
                        piece.facts().equals(loop.facts()) && piece.body().equals(body))
                .findFirst()
                .map(piece -> new Analysed(body, piece.dependences(), piece.precedence(), Obstacle.of(loop.loop())))
                .orElseGet(() -> of(loop.loop(), loop.facts(), techniques, names));
    }

    /** Without what a loop seems to carry on the variables that its body declares, which are new in each iteration. */
    public Analysed withLocalsOf(Program program) {
        Dependences own = dependences.only(dependence -> dependence.carrier() == 0
                || !program.localsOf(dependence.carryingLevel(body).origin()).contains(dependence.variable()));
        if (own.all().size() == dependences.all().size()) {
            return this;
        }
        return new Analysed(
                body, own, obstacle.isPresent() ? Precedence.ofOneKnot(body, own) : Precedence.of(body, own), obstacle);
    }

    /** Whether a level's iterations may all run at once. */
    public boolean isDoall(Level level) {
        return level.counted() && dependences.carriedBy(body, level).findAny().isEmpty();
    }

    /** Whether only assumed dependences keep a level from being DOALL. */
    public boolean isInDoubt(Level level) {
        return level.counted()
                && !isDoall(level)
                && dependences.carriedBy(body, level).allMatch(Dependence::isAssumed);
    }
}
