package loopkin.transform.technique;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.body.Accumulation;
import loopkin.analysis.body.CellUses;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** The pack: a counter that advances under a condition becomes a scan of its steps, and the places that it names a scatter or a gather. */
final class Packing {
    private Packing() {}

    static List<Rewrite> propose(Situation situation) {
        Stmt.Loop source = situation.counted().orElseThrow();
        List<Expr.Ref> counters = Loops.cells(source).stream()
                .filter(cell -> isCounter(cell, source))
                .toList();
        return Rewrite.ofEach(source, counters, (loop, counter) -> apply(loop, counter, situation.setting()))
                .proposals();
    }

    /** Whether it is an integer that only advances by fixed amounts, and not in every iteration alike. */
    static boolean isCounter(Expr.Ref cell, Stmt.Loop loop) {
        Set<String> variant = Stmts.changed(List.of(loop));
        CellUses uses = new CellUses(cell);
        return cell.isScalar()
                && cell.type().isInteger()
                && Stmts.all(loop.body(), Stmt.If.class).stream().anyMatch(branch -> uses.isWrittenIn(List.of(branch)))
                && Stmts.stores(loop.body(), cell.name()).stream()
                        .allMatch(store -> Accumulation.of(store, cell)
                                .map(Accumulation::reduce)
                                .filter(step ->
                                        step.reduction() == Reduction.SUM && !Exprs.mentionsAny(step.value(), variant))
                                .isPresent());
    }

    private static Optional<Rewrite> apply(Stmt.Loop loop, Expr.Ref counter, Setting setting) {
        DelayedScatter scatter = new DelayedScatter(loop, counter, setting);
        List<String> arrays = scatter.arrays();
        Rewrite delayed = scatter.rewrite(arrays);
        return RunningValue.of(delayed.loop(), counter, setting)
                .map(value -> delayed.then(value.rewrite(new Finding.Packed(counter, value.array(), arrays))));
    }
}
