package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.List;
import loopkin.ir.Range;
import loopkin.ir.Stmt;

/** Takes iterations off one end of a loop. Nothing changes its order, so there is nothing to test. */
final class Peeling {
    private Peeling() {}

    static void apply(Draft draft, Stmt.Loop loop, int count) throws Refused {
        Draft.requireCounted(loop);
        Parts parts = new Parts(draft, draft.factsAt(loop));
        Range range = loop.range();
        Range peeled = count > 0 ? parts.first(range, count) : parts.last(range, -count);
        Range rest = count > 0 ? Parts.withoutFirst(range, count) : Parts.withoutLast(range, -count);
        List<Stmt> result = new ArrayList<>(parts.copy(loop, loop.body(), peeled));
        result.add(count > 0 ? result.size() : 0, new Stmt.Loop(loop.origin(), rest, loop.body()));
        draft.touch(List.of(loop));
        draft.replace(loop, result);
    }
}
