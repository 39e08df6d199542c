package loopkin.backend.lower;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Polynomial;
import loopkin.ir.Variable;

/** The union of what some subscripts reach. */
public final class Hull {
    private Hull() {}

    public static Variable.Extent union(List<Variable.Extent> extents) {
        return new Variable.Extent(
                extreme(extents.stream().map(Variable.Extent::lower), Exprs::min),
                extreme(extents.stream().map(Variable.Extent::upper), Exprs::max));
    }

    /** Folds those that differ by a constant first, so that few are left to compare at run time. */
    private static Expr extreme(Stream<Expr> bounds, BinaryOperator<Expr> pick) {
        Map<Polynomial, Expr> bySymbols = new LinkedHashMap<>();
        bounds.forEach(bound -> {
            Polynomial whole = Polynomial.of(bound);
            bySymbols.merge(whole.minus(Polynomial.term(List.of(), whole.constantTerm())), bound, pick);
        });
        return bySymbols.values().stream().reduce(pick).orElseThrow();
    }
}
