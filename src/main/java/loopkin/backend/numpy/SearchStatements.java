package loopkin.backend.numpy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import loopkin.analysis.body.FirstTrue;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Reach;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Type;

/**
 * Writes a search as a test of all iterations at once. Those beyond the first true one may name elements that do not
 * exist, and their outcome does not matter. So a lone slice just ends with its array, and other subscripts wrap round.
 */
final class SearchStatements {
    private SearchStatements() {}

    /** Python itself raises an error where a single value, or a power or a shift of integers, has no result. */
    static boolean suits(FirstTrue search) {
        List<Range> ranges = List.of(search.range());
        boolean lazy = Exprs.anyPart(search.condition(), Exprs::isLazy);
        return Ranges.moves(search.condition(), ranges)
                && Exprs.all(search.condition()).stream().allMatch(part -> {
                    if (part instanceof Expr.Ref ref) {
                        return ref.isScalar() || !ref.isGenerated();
                    }
                    boolean raises = !Ranges.moves(part, ranges)
                            ? lazy
                            : part instanceof Expr.Apply
                                    || (part instanceof Expr.Binary binary
                                            && binary.type().isInteger()
                                            && (binary.operator() == Operator.POWER
                                                    || binary.operator().isShift()));
                    return Reach.isTotal(part) || !raises;
                });
    }

    static void write(NumpyWriter writer, FirstTrue search, Facts facts) {
        Range range = search.range();

        Space grid = new Space(List.of(range), Map.of(), facts.inside(range, Set.of()));
        Expr condition =
                isLoneSlice(search.condition(), grid) ? search.condition() : wrapped(search.condition(), writer);
        boolean warns = !Exprs.all(search.condition()).stream().allMatch(Reach::isTotal);
        writer.whereRuns(List.of(range), facts, search.loop(), () -> {
            String found = writer.spelling.fresh("found");
            Runnable testing = () -> writer.numbered(
                    found + " = np.flatnonzero(" + writer.in(grid).of(condition) + ")", search.test());
            if (warns) {
                writer.clause("with np.errstate(all=\"ignore\"):", search.test(), testing);
            } else {
                testing.run();
            }
            Expr place = writer.spelling.verbatim(found + "[0].item()", Type.LONG);
            Stmt.Store stop =
                    new Stmt.Assign(search.store().origin(), search.store().target(), range.at(place));
            writer.clause("if " + found + ".size:", search.loop(), () -> writer.assign(stop, Space.single(facts)));
        });
    }

    private static boolean isLoneSlice(Expr condition, Space grid) {
        Range range = grid.axes().get(0);
        List<Expr.Ref> arrays = Exprs.refs(condition).stream()
                .filter(ref -> !ref.isScalar())
                .distinct()
                .toList();
        return arrays.size() == 1
                && !Exprs.anyPart(condition, Exprs::isLazy)
                && !grid.moves(Exprs.mapRefs(condition, ref -> ref.isScalar() ? ref : Exprs.ZERO))
                && Slices.axes(arrays.get(0), grid).isPresent()
                && arrays.get(0).subscripts().stream()
                        .allMatch(subscript ->
                                Ranges.stride(subscript, range.index()).orElse(0)
                                                * range.constantStep().orElseThrow()
                                        >= 0);
    }

    private static Expr wrapped(Expr condition, NumpyWriter writer) {
        return Exprs.mapRefs(
                condition,
                ref -> ref.withParts(IntStream.range(0, ref.subscripts().size())
                        .<Expr>mapToObj(at -> new Expr.Binary(
                                Operator.MODULO,
                                Exprs.signed(ref.subscripts().get(at)),
                                writer.spelling.verbatim(
                                        writer.spelling.of(ref.name()) + ".shape[" + at + "]", Type.INTEGER)))
                        .toList()));
    }
}
