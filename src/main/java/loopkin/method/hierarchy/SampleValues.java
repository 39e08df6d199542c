package loopkin.method.hierarchy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.sample.Sampling;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmt;
import loopkin.method.plan.Piece;

/** The values of a piece's symbols for a slice. Fitting a picture tries many slices that share theirs, so they are kept. */
final class SampleValues {
    private record Lengths(Map<String, Long> chosen, int outer, int inner) {}

    private record Size(Map<String, Long> chosen, long size) {}

    private static final Map<Piece, SampleValues> OF_PIECE = Collections.synchronizedMap(new WeakHashMap<>());

    private final ClosedBody body;
    private final Facts facts;
    private final List<Stmt> loop;
    private final List<Expr.Ref> symbols;
    private final Map<Lengths, Map<String, Long>> byLengths = new ConcurrentHashMap<>();
    private final Map<Size, Map<String, Long>> bySize = new ConcurrentHashMap<>();

    static SampleValues of(Piece piece) {
        return OF_PIECE.computeIfAbsent(piece, SampleValues::new);
    }

    private SampleValues(Piece piece) {
        body = piece.body();
        facts = piece.facts();
        loop = List.of(body.loop());
        symbols = Sampling.symbolsOf(loop).stream()
                .filter(ref -> body.isInvariant(ref)
                        || body.range().bounds().stream().anyMatch(bound -> Exprs.mentions(bound, ref.name())))
                .toList();
    }

    boolean hasSymbols() {
        return !symbols.isEmpty();
    }

    /** As far as the facts allow, each loop starts at 1 and has its length. */
    Map<String, Long> forLengths(Map<String, Long> chosen, int outer, int inner) {
        return byLengths.computeIfAbsent(
                new Lengths(chosen, outer, inner),
                unused -> new Sampling(symbols)
                        .given(chosen)
                        .assuming(facts)
                        .lengths(
                                loop, range -> range.index().equals(body.range().index()) ? outer : inner)
                        .values());
    }

    /** See {@link Sampling#even}. */
    Map<String, Long> even(Map<String, Long> chosen, long size) {
        return bySize.computeIfAbsent(
                new Size(chosen, size), unused -> Sampling.even(loop, symbols, facts, chosen, size));
    }
}
