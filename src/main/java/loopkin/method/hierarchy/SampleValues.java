package loopkin.method.hierarchy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.solver.Wishes;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmts;
import loopkin.method.plan.Piece;

/** Gives each symbol a value, so that a slice starts at 1 and is the whole loop, as far as the facts allow. */
final class SampleValues {
    private SampleValues() {}

    /** The integer scalars, other than its indices, on which a body's bounds and subscripts depend. */
    static List<Expr.Ref> symbols(ClosedBody body) {
        Stream<Expr> bounds = body.levels().stream().flatMap(level -> level.range().bounds().stream());
        Stream<Expr> subscripts = Stmts.refs(List.of(body.loop())).stream().flatMap(ref -> ref.subscripts().stream());
        List<Expr.Ref> entry = body.range().bounds().stream()
                .flatMap(bound -> Exprs.refs(bound).stream())
                .toList();
        return Stream.concat(bounds, subscripts)
                .flatMap(expr -> Exprs.refs(expr).stream())
                .filter(ref ->
                        ref.isScalar() && ref.type().isInteger() && (body.isInvariant(ref) || entry.contains(ref)))
                .distinct()
                .toList();
    }

    static Map<String, Long> choose(Piece piece, Map<String, Long> chosen, int iterations) {
        ClosedBody body = piece.body();
        List<Expr.Ref> symbols = symbols(body);
        Wishes wishes = new Wishes();
        wishes.given(symbols, chosen);
        piece.facts().conditions().forEach(wishes::add);
        wishes.lengths(
                body.levels().stream().map(Level::range).toList(),
                range -> range.index().equals(body.range().index()) ? iterations : Slice.innerIterations(body));
        return Collections.unmodifiableMap(wishes.values(symbols));
    }
}
