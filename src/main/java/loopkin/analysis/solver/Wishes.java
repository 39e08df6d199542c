package loopkin.analysis.solver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Range;

/** Chooses values for symbols from conditions in order of importance, keeping each that fits with the earlier ones. */
public final class Wishes {
    private final List<Expr> kept = new ArrayList<>();

    /** The symbols that equations have fixed. A wish about these alone needs no solver. */
    private final Map<String, Expr> fixed = new HashMap<>();

    private Map<String, Long> values = Map.of();

    /** Returns whether the wish is granted. */
    public boolean add(Expr wish) {
        Expr open = Exprs.substitute(wish, fixed);
        if (!Facts.isAboutIntegers(open) || Exprs.refs(open).isEmpty()) {
            return Evaluator.integer(open, Map.of()).orElse(0) != 0;
        }
        if (!(IntegerSolver.solve(Stream.concat(kept.stream(), Stream.of(wish)).toList())
                instanceof Answer.Possible possible)) {
            return false;
        }
        kept.add(wish);
        values = possible.values();
        return true;
    }

    public boolean equal(Expr left, Expr right) {
        Expr wish = Exprs.compare(Operator.EQUAL, left, right);
        List<String> open = Exprs.refs(wish).stream()
                .map(Expr.Ref::name)
                .filter(name -> !fixed.containsKey(name))
                .distinct()
                .toList();
        boolean granted = add(wish);
        if (granted && open.size() == 1) {
            fixed.put(open.get(0), Exprs.of(values.getOrDefault(open.get(0), 0L)));
        }
        return granted;
    }

    /** That those of the symbols which have a wanted value take it. */
    public void given(List<Expr.Ref> symbols, Map<String, Long> wanted) {
        symbols.stream()
                .filter(symbol -> wanted.containsKey(symbol.name()))
                .forEach(symbol -> equal(symbol, Exprs.of(wanted.getOrDefault(symbol.name(), 0L))));
    }

    /** That each of these ranges, outer ones first, counts from 1 by ones and has its wanted length, or else at least that. */
    public void lengths(List<Range> ranges, ToIntFunction<Range> length) {
        Map<String, Expr> firsts = new HashMap<>();
        for (Range source : ranges) {
            Range range = source.map(bound -> Exprs.substitute(bound, firsts));
            int count = length.applyAsInt(source);
            equal(range.step(), Exprs.ONE);
            add(new Expr.Binary(Operator.NOT_EQUAL, range.step(), Exprs.ZERO));
            equal(range.constantStep().orElse(1) > 0 ? range.first() : range.last(), Exprs.ONE);
            Expr last = range.at(Exprs.of(count - 1L));
            if (!equal(range.last(), last)
                    && !add(Exprs.compare(Operator.EQUAL, range.count(), Exprs.of(count)))
                    && count > 0) {
                add(new Range(range.index(), last, range.last(), range.step()).runs());
                add(range.runs());
            }
            firsts.put(range.index(), range.first());
        }
    }

    /** The outcome, with 1 for a symbol wherever that fits. */
    public Map<String, Long> values(List<Expr.Ref> symbols) {
        symbols.forEach(symbol -> equal(symbol, Exprs.ONE));
        Map<String, Long> result = new LinkedHashMap<>();
        symbols.forEach(symbol -> result.put(symbol.name(), values.getOrDefault(symbol.name(), 1L)));
        return result;
    }
}
