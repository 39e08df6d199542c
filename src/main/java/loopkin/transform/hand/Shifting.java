package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Schedule;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Runs one statement of a loop some iterations later than the others, or earlier. A prologue and an epilogue hold the
 * iterations in which only one side runs.
 */
final class Shifting {
    private Shifting() {}

    static void apply(Draft draft, Stmt statement, int delay) throws Refused {
        List<Stmt> path = draft.path(statement);
        if (path.size() < 2 || !(path.get(path.size() - 2) instanceof Stmt.Loop original)) {
            throw new Refused(Refusal.Reason.GUARDED, "S" + statement.origin().name());
        }
        Draft.requireCounted(original);
        int place = original.body().indexOf(statement);
        Facts facts = draft.factsAt(original);
        PrivateScalars expanded = PrivateScalars.expand(
                draft,
                List.of(original),
                cell -> Stmts.uses(List.of(statement), cell) > 0
                        && Stmts.uses(without(original.body(), place), cell) > 0);
        Stmt.Loop loop = expanded.loop();
        Legality legality = draft.legality(loop, facts, original);
        List<Stmt> numbered = legality.body().loop().body();
        Map<Integer, Integer> places = new HashMap<>();
        for (int at = 0; at < numbered.size(); at++) {
            for (Stmt inner : Stmts.all(List.of(numbered.get(at)))) {
                places.put(inner.origin().number(), at);
            }
        }
        int moved = IntStream.range(0, numbered.size())
                .filter(at -> Draft.id(numbered.get(at)) == Draft.id(statement)
                        && numbered.get(at).origin().name()
                                == statement.origin().name())
                .findFirst()
                .orElseThrow();
        Schedule schedule = (own, iteration) -> {
            int at = places.getOrDefault(own.number(), 0);
            return List.of(Exprs.plus(iteration.get(0), Exprs.of(at == moved ? delay : 0)), Exprs.of(at));
        };
        List<Stmt> body = loop.body();
        List<Stmt> shifted = List.of(body.get(place));
        draft.accept(
                legality, schedule, List.of(body.subList(0, place), shifted, body.subList(place + 1, body.size())));

        Parts parts = new Parts(draft, facts);
        Range range = loop.range();
        int count = Math.abs(delay);
        List<Stmt> others = without(body, place);
        List<Stmt> prologue = parts.copy(loop, delay > 0 ? others : shifted, parts.first(range, count));
        List<Stmt> epilogue = parts.copy(loop, delay > 0 ? shifted : others, parts.last(range, count));
        List<Stmt> middle = new ArrayList<>(body);
        middle.set(place, draft.substitute(shifted, range.ahead(-delay)).get(0));
        Stmt steady = new Stmt.Loop(
                loop.origin(), delay > 0 ? Parts.withoutFirst(range, count) : Parts.withoutLast(range, count), middle);
        draft.touch(List.of(original));
        draft.replace(original, Lists.concat(prologue, List.of(steady), epilogue, expanded.after()));
    }

    private static List<Stmt> without(List<Stmt> block, int place) {
        return Lists.concat(block.subList(0, place), block.subList(place + 1, block.size()));
    }
}
