package loopkin.method.plan;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** The verdict on a loop or a file. For people, PARALLEL is "vectorizable". */
public enum Parallelism {
    PARALLEL,
    PARTIAL,
    SERIAL;

    /** A file with no loop has nothing parallel in it. */
    public static Parallelism of(List<Plan.Derived> loops) {
        Set<Fate> seen = EnumSet.noneOf(Fate.class);
        for (Plan.Derived loop : loops) {
            if (Obstacle.of(loop.loop()).orElse(null) instanceof Obstacle.Opaque
                    && loop.steps().isEmpty()) {
                // The loops inside it have verdicts of their own.
                seen.add(Fate.SERIAL);
                continue;
            }
            Map<Integer, Fate> fates = Fate.of(loop);
            seen.addAll(fates.values());
            if (loop.all(Piece.class).stream()
                    .anyMatch(piece ->
                            piece.obstacle().isPresent() && piece.body().size() == 0)) {
                seen.add(Fate.SERIAL);
            }
            if (fates.isEmpty()
                    || Stmts.has(List.of(loop.loop()), Stmt.Forall.class)
                    || loop.all(Piece.class).stream().anyMatch(piece -> hasArrayStatement(piece, fates))) {
                seen.add(Fate.PARALLEL);
            }
        }
        if (seen.equals(Set.of(Fate.PARALLEL))) {
            return PARALLEL;
        }
        return Set.of(Fate.SERIAL).containsAll(seen) ? SERIAL : PARTIAL;
    }

    /** A statement that a technique removed, or one that only keeps books, makes no loop partly parallel. */
    private static boolean hasArrayStatement(Piece piece, Map<Integer, Fate> fates) {
        return piece.precedence().units().stream()
                .filter(unit -> !unit.isKnot() || piece.form(unit) instanceof KnotForm.Scan)
                .map(unit -> piece.body().statement(unit.lowest()).origin())
                .anyMatch(origin -> origin.role() != Origin.Role.BOOKKEEPING && !fates.containsKey(origin.id()));
    }
}
