package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import loopkin.analysis.dependence.Dependence;
import loopkin.ir.Expr;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Finds the arrays that a loop only accumulates into, at places that may repeat, as in {@code h(ix(i))=h(ix(i))+x}. */
final class Histograms {
    private Histograms() {}

    static List<Rewrite> propose(Situation situation) {
        Stmt.Loop loop = situation.counted().orElseThrow();
        List<String> arrays = situation.knotted().stream()
                .filter(dependence ->
                        dependence.carrier() == 1 && !dependence.source().ref().isScalar())
                .map(Dependence::variable)
                .distinct()
                .toList();
        return Rewrite.ofEach(loop, arrays, Histograms::apply).proposals();
    }

    private static Optional<Rewrite> apply(Stmt.Loop loop, String array) {
        List<Expr.Ref> bins = Stmts.targets(loop.body())
                .filter(target -> target.name().equals(array))
                .distinct()
                .toList();
        List<Stmt.Reduce> steps = new ArrayList<>();
        List<Stmt> body = loop.body();
        for (Expr.Ref bin : bins) {
            body = ReductionRecognition.replace(body, bin, (statement, one) -> {
                if (!one.alongside().isEmpty()) {
                    return List.of(statement);
                }
                steps.add(one.reduce());
                return Stmts.when(statement.origin(), one.guard(), List.of(one.reduce()));
            });
        }
        // Each step names the array twice: it reads its bin, and writes it.
        boolean alone = Stmts.refs(body, array).size() == 2L * steps.size();
        boolean moves = !Loops.cells(loop).containsAll(bins);
        if (!alone
                || !moves
                || steps.stream().map(Stmt.Reduce::reduction).distinct().count() != 1) {
            return Optional.empty();
        }
        Finding found = new Finding.Binned(steps.get(0).target(), steps.get(0).reduction());
        return Optional.of(new Rewrite(List.of(found), loop.withBody(body)));
    }
}
