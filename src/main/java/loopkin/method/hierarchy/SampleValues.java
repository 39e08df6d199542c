package loopkin.method.hierarchy;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.solver.IntegerSolver;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Stmts;
import loopkin.method.plan.Piece;

/** Gives each symbol a value, so that a slice starts at 1 and is the whole loop, as far as the facts allow. */
final class SampleValues {
    private List<Expr> conditions = List.of();
    private Map<String, Long> values = Map.of();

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
        SampleValues sample = new SampleValues();
        symbols.stream()
                .filter(symbol -> chosen.containsKey(symbol.name()))
                .forEach(symbol -> sample.prefer(symbol, Exprs.of(chosen.getOrDefault(symbol.name(), 0L))));
        piece.facts().conditions().forEach(sample::prefer);
        Map<String, Expr> outer = new HashMap<>();
        for (Level level : body.levels()) {
            Range range = level.range().map(bound -> Exprs.substitute(bound, outer));
            int count = level.id() == 0 ? iterations : Slice.innerIterations(body);
            sample.prefer(range.step(), Exprs.ONE);
            sample.prefer(new Expr.Binary(Operator.NOT_EQUAL, range.step(), Exprs.ZERO));
            sample.prefer(range.constantStep().orElse(1) > 0 ? range.first() : range.last(), Exprs.ONE);
            Expr last = range.at(Exprs.of(count - 1));
            if (!sample.prefer(range.last(), last)) {
                sample.prefer(new Range(range.index(), last, range.last(), range.step()).runs());
                sample.prefer(range.runs());
            }
            outer.put(range.index(), range.first());
        }
        symbols.forEach(symbol -> sample.prefer(symbol, Exprs.ONE));
        Map<String, Long> result = new LinkedHashMap<>();
        symbols.forEach(symbol -> result.put(symbol.name(), sample.values.getOrDefault(symbol.name(), 1L)));
        return Collections.unmodifiableMap(result);
    }

    private boolean prefer(Expr left, Expr right) {
        return prefer(Exprs.compare(Operator.EQUAL, left, right));
    }

    /** Keeps a wish if it fits with the earlier ones. */
    private boolean prefer(Expr wish) {
        if (wish instanceof Expr.LogicalLiteral || !Facts.isAboutIntegers(wish)) {
            return wish.equals(Exprs.TRUE);
        }
        List<Expr> wider = Stream.concat(conditions.stream(), Stream.of(wish)).toList();
        if (!isForced(wish) && IntegerSolver.solve(wider) instanceof Answer.Possible possible) {
            conditions = wider;
            values = possible.values();
            return true;
        }
        return Evaluator.integer(wish, values).orElse(0) != 0;
    }

    /** Where equations have fixed all its symbols, there is nothing to ask the solver. */
    private boolean isForced(Expr wish) {
        Set<Expr.Ref> fixed = new HashSet<>();
        for (Expr condition : conditions) {
            if (condition instanceof Expr.Binary equation && equation.operator() == Operator.EQUAL) {
                List<Expr.Ref> open = Exprs.refs(equation).stream()
                        .filter(ref -> !fixed.contains(ref))
                        .distinct()
                        .toList();
                fixed.addAll(open.size() == 1 ? open : List.of());
            }
        }
        return fixed.containsAll(Exprs.refs(wish));
    }
}
