package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Schedule;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Cuts a loop in two before a statement, and with it any loops inside it that the cut passes through. */
final class Distribution {
    private Distribution() {}

    private record Halves(Stmt.Loop first, Stmt.Loop second) {}

    static void apply(Draft draft, Stmt.Loop original, Stmt statement) throws Refused {
        List<Stmt> path = draft.path(statement);
        List<Stmt.Loop> levels = new ArrayList<>();
        List<Integer> places = new ArrayList<>();
        for (int depth = path.indexOf(original); depth + 1 < path.size(); depth++) {
            if (!(path.get(depth) instanceof Stmt.Loop level)) {
                throw new Refused(
                        Refusal.Reason.GUARDED, "S" + statement.origin().name());
            }
            levels.add(level);
            places.add(level.body().indexOf(path.get(depth + 1)));
        }
        // A cut before the first statement of an inner loop is a cut before that loop.
        while (!places.isEmpty() && places.get(places.size() - 1) == 0) {
            levels.remove(places.size() - 1);
            places.remove(places.size() - 1);
        }
        if (levels.isEmpty()) {
            throw new Refused(Refusal.Reason.NO_CUT, "S" + statement.origin().name());
        }
        for (Stmt.Loop level : levels) {
            Draft.requireCounted(level);
        }
        Halves plain = cut(original, places, origin -> origin);
        PrivateScalars expanded = PrivateScalars.expand(
                draft,
                levels,
                cell -> Stmts.uses(plain.first.body(), cell) > 0
                        && (new CellUses(cell).isExposedIn(plain.second.body())
                                || (!draft.program().isResult(cell.name())
                                        && Stmts.uses(plain.second.body(), cell) > 0)));
        Legality legality = draft.legality(expanded.loop(), draft.factsAt(original), original);
        Halves halves = cut(expanded.loop(), places, origin -> {
            Origin second = draft.derived(origin);
            Optional.ofNullable(draft.loopNames.get(origin.id()))
                    .ifPresent(name -> draft.loopNames.put(second.id(), name));
            return second;
        });
        int inFirst = ClosedBody.ofGenerated(halves.first).size();
        Schedule schedule = (own, iteration) -> List.of(Exprs.of(own.number() <= inFirst ? 0 : 1));
        draft.accept(legality, schedule, List.of(halves.first.body(), halves.second.body()));
        draft.touch(levels);
        draft.replace(original, Lists.concat(List.of(halves.first, halves.second), expanded.after()));
    }

    /** @param places of the statement, or of the loop that holds it, in each body from this one inwards */
    private static Halves cut(Stmt.Loop loop, List<Integer> places, UnaryOperator<Origin> forSecond) {
        int place = places.get(0);
        List<Stmt> first = new ArrayList<>(loop.body().subList(0, place));
        List<Stmt> second =
                new ArrayList<>(loop.body().subList(place, loop.body().size()));
        if (places.size() > 1) {
            Halves inner = cut((Stmt.Loop) second.get(0), places.subList(1, places.size()), forSecond);
            first.add(inner.first);
            second.set(0, inner.second);
        }
        return new Halves(loop.withBody(first), new Stmt.Loop(forSecond.apply(loop.origin()), loop.range(), second));
    }
}
