package loopkin.analysis.sample;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.ir.Evaluator;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;

/** Lists the statement instances of a closed body at sample values, in serial order, with both branches of each IF. */
public final class Unrolling {
    /** @param places the iteration along each level's own direction, as distances count it */
    public record Visit(BodyStatement statement, List<Long> indices, List<Long> places) {}

    /** Chooses the iterations of a loop that are listed. */
    @FunctionalInterface
    public interface Selection {
        /** @param values those of the symbols and of the indices around the loop */
        List<Long> indices(Stmt.Loop loop, Map<String, Long> values);
    }

    private final ClosedBody body;
    private final Map<String, Long> values;
    private final Selection selection;
    private final Consumer<Visit> out;

    private Unrolling(ClosedBody body, Map<String, Long> values, Selection selection, Consumer<Visit> out) {
        this.body = body;
        this.values = new HashMap<>(values);
        this.selection = selection;
        this.out = out;
    }

    public static void walk(ClosedBody body, Map<String, Long> values, Selection selection, Consumer<Visit> out) {
        new Unrolling(body, values, selection, out).loop(body.loop(), List.of(), List.of());
    }

    private void block(List<Stmt> block, List<Long> indices, List<Long> places) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Loop loop) {
                loop(loop, indices, places);
            } else if (statement instanceof Stmt.Store || statement instanceof Stmt.If) {
                out.accept(new Visit(body.statement(statement.origin().number()), indices, places));
                statement.blocks().forEach(branch -> block(branch, indices, places));
            }
        }
    }

    private void loop(Stmt.Loop loop, List<Long> indices, List<Long> places) {
        Range range = loop.range();
        long step = Evaluator.integer(range.step(), values).orElse(1);
        long first = Evaluator.integer(range.first(), values).orElse(1);
        boolean byIndex = step == 0 || range.hasUnitStep() || !body.isInvariant(range.first());
        for (long index : selection.indices(loop, values)) {
            values.put(range.index(), index);
            block(
                    loop.body(),
                    Lists.with(indices, index),
                    Lists.with(places, byIndex ? index * Long.signum(step) : (index - first) / step));
        }
    }
}
