package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import loopkin.analysis.body.Accumulation;
import loopkin.ir.Expr;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Finds the cells that a loop only accumulates into. */
final class ReductionRecognition {
    private ReductionRecognition() {}

    static List<Rewrite> propose(Situation situation) {
        Setting setting = situation.setting();
        return situation
                .counted()
                .map(source -> Rewrite.ofEach(source, Loops.cells(source), (loop, cell) -> reduce(loop, cell, setting)))
                .map(all -> all.then(extremesInside(all.loop(), setting)).proposals())
                .orElse(List.of());
    }

    /** An extreme with its index is taken apart in its own loop first, since distributing the nest would part its IF. */
    private static Rewrite extremesInside(Stmt.Loop nest, Setting setting) {
        List<Finding> findings = new ArrayList<>();
        Setting inside = setting.with(setting.facts().without(Stmts.changed(List.of(nest))));
        List<Stmt> body = Stmts.flatMap(nest.body(), statement -> {
            Optional<Rewrite> found = statement instanceof Stmt.Loop inner
                    ? Loops.cells(inner).stream()
                            .filter(Expr.Ref::isScalar)
                            .flatMap(cell -> reduce(inner, cell, inside).stream())
                            .filter(rewrite -> !rewrite.after().isEmpty())
                            .findFirst()
                    : Optional.empty();
            found.ifPresent(rewrite -> findings.addAll(rewrite.findings()));
            return found.map(Rewrite::statements).orElse(List.of(statement));
        });
        return new Rewrite(findings, nest.withBody(body));
    }

    private static Optional<Rewrite> reduce(Stmt.Loop loop, Expr.Ref cell, Setting setting) {
        List<Accumulation> found = new ArrayList<>();
        List<Stmt> others = replace(loop.body(), cell, (statement, one) -> {
            found.add(one);
            return List.copyOf(one.alongside());
        });
        if (found.stream().map(one -> one.reduce().reduction()).distinct().count() != 1
                || Stmts.uses(others, cell) > 0
                || !Loops.isIsolated(cell, loop, setting.facts())) {
            return Optional.empty();
        }
        if (found.stream().anyMatch(one -> !one.alongside().isEmpty())) {
            return found.size() == 1 ? ExtremeIndex.of(loop, found.get(0), setting) : Optional.empty();
        }
        List<Stmt> body = replace(
                loop.body(),
                cell,
                (statement, one) -> Stmts.when(statement.origin(), one.guard(), List.of(one.reduce())));
        Finding finding = new Finding.Reduced(cell, found.get(0).reduce().reduction(), List.of());
        return Optional.of(new Rewrite(List.of(finding), loop.withBody(body)));
    }

    /** From the outside in, since the IF of an extreme holds an assignment that alone would not do. */
    static List<Stmt> replace(List<Stmt> block, Expr.Ref cell, BiFunction<Stmt, Accumulation, List<Stmt>> change) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            result.addAll(Accumulation.of(statement, cell)
                    .map(one -> change.apply(statement, one))
                    .orElseGet(() -> List.of(Stmts.mapBlocks(statement, inner -> replace(inner, cell, change)))));
        }
        return result;
    }
}
