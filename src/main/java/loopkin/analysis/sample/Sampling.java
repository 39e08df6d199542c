package loopkin.analysis.sample;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.solver.StepBudget;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/**
 * Chooses sample values for integer symbols. Conditions are added in order of importance, and each is kept if it can hold
 * together with those kept before it.
 */
public final class Sampling {
    /** Past this many of the solver's steps, the lengths of loops are no longer fitted. */
    private static final int MOST_STEPS = 150_000;

    /** Bounds written out in those of outer tiles multiply in size. */
    private static final int MOST_PARTS = 150;

    /** With more symbols than this, a question on all of them at once is slow. */
    private static final int MANY_SYMBOLS = 24;

    private final List<Expr.Ref> symbols;
    private final List<Expr> kept = new ArrayList<>();

    /** The symbols that equations have fixed. A condition on these alone needs no solver. */
    private final Map<String, Expr> fixed = new HashMap<>();

    /** Those of many symbols that were fixed before any condition named them. The solver sees only their values. */
    private final Map<String, Expr.IntLiteral> pinned = new HashMap<>();

    private final StepBudget budget = new StepBudget(Long.MAX_VALUE);
    private Map<String, Long> values = Map.of();

    public Sampling(List<Expr.Ref> symbols) {
        this.symbols = symbols;
    }

    /** Values for a block's bounds and subscripts: the user's first, then the facts, then the wanted lengths. */
    public static Map<String, Long> of(
            List<Stmt> block, Facts facts, Map<String, Long> chosen, ToIntFunction<Range> length) {
        return new Sampling(symbolsOf(block))
                .given(chosen)
                .assuming(facts)
                .lengths(block, length)
                .values();
    }

    /**
     * Values that give every open symbol in a bound one size. They suit a skewed nest, whose outer length is a sum of
     * symbols: fixing that first can leave the inner loop with one iteration or none.
     */
    public static Map<String, Long> even(
            List<Stmt> block, List<Expr.Ref> symbols, Facts facts, Map<String, Long> chosen, long size) {
        Map<String, Long> sizes =
                symbolsAmong(Stmts.allRanges(block).flatMap(range -> Stream.of(range.first(), range.last())), block)
                        .stream()
                        .collect(Collectors.toMap(Expr.Ref::name, symbol -> size, (one, other) -> one));
        return new Sampling(symbols).given(chosen).assuming(facts).given(sizes).values();
    }

    /** The integer scalars in a block's bounds and subscripts, other than its indices. */
    public static List<Expr.Ref> symbolsOf(List<Stmt> block) {
        return symbolsAmong(shaping(block), block);
    }

    /** A block's bounds and subscripts. */
    public static Stream<Expr> shaping(List<Stmt> block) {
        return Stream.concat(
                Stmts.allRanges(block).flatMap(range -> range.bounds().stream()),
                Stmts.refs(block).stream().flatMap(ref -> ref.subscripts().stream()));
    }

    /** The integer scalars in these expressions, other than the block's indices. */
    public static List<Expr.Ref> symbolsAmong(Stream<? extends Expr> exprs, List<Stmt> block) {
        Set<String> indices = Stmts.indices(block);
        return exprs.flatMap(expr -> Exprs.refs(expr).stream())
                .filter(ref -> ref.isScalar() && ref.type().isInteger() && !indices.contains(ref.name()))
                .distinct()
                .toList();
    }

    /** Those of the symbols that have a wanted value take it. */
    public Sampling given(Map<String, Long> wanted) {
        for (Expr.Ref symbol : symbols) {
            Long value = wanted.get(symbol.name());
            if (value != null && value == value.intValue() && symbols.size() > MANY_SYMBOLS && isFree(symbol)) {
                pinned.put(symbol.name(), new Expr.IntLiteral(value));
                fixed.put(symbol.name(), Exprs.of(value));
            } else if (value != null) {
                equal(symbol, Exprs.of(value));
            }
        }
        return this;
    }

    private boolean isFree(Expr.Ref symbol) {
        return symbol.type() == Type.INTEGER
                && !fixed.containsKey(symbol.name())
                && Lists.none(kept, condition -> Exprs.mentions(condition, symbol.name()));
    }

    public Sampling assuming(Facts facts) {
        facts.conditions().forEach(this::add);
        return this;
    }

    /** Each loop of the block, outer ones first, counts from 1 by ones and has its wanted length, or else at least that. */
    public Sampling lengths(List<Stmt> block, ToIntFunction<Range> length) {
        Map<String, Expr> firsts = new HashMap<>();
        for (Range source : Stmts.allRanges(block).toList()) {
            Range range = source.map(bound -> Exprs.substitute(bound, firsts));
            if (budget.spent() > MOST_STEPS || Lists.any(range.bounds(), bound -> Exprs.size(bound) > MOST_PARTS)) {
                break;
            }
            firsts.put(range.index(), range.first());
            if (Lists.all(Lists.flatMap(range.bounds(), Exprs::refs), ref -> fixed.containsKey(ref.name()))) {
                continue;
            }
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
        }
        return this;
    }

    /** The outcome, with 1 for a symbol wherever that fits. */
    public Map<String, Long> values() {
        Set<Expr.Ref> bound = kept.stream()
                .flatMap(condition -> Exprs.refs(condition).stream())
                .collect(Collectors.toSet());
        symbols.stream()
                .filter(bound::contains)
                .takeWhile(symbol -> budget.spent() <= 2 * MOST_STEPS)
                .forEach(symbol -> equal(symbol, Exprs.ONE));
        Map<String, Long> result = new LinkedHashMap<>();
        symbols.forEach(symbol -> result.put(symbol.name(), values.getOrDefault(symbol.name(), 1L)));
        pinned.forEach((name, value) -> result.put(name, value.value()));
        return result;
    }

    /** Returns whether the equation is kept. */
    public boolean equal(Expr left, Expr right) {
        Expr condition = Exprs.compare(Operator.EQUAL, left, right);
        List<String> open = Exprs.refs(condition).stream()
                .map(Expr.Ref::name)
                .filter(name -> !fixed.containsKey(name))
                .distinct()
                .toList();
        boolean isKept = add(condition);
        if (isKept && open.size() == 1) {
            fixed.put(open.get(0), Exprs.of(values.getOrDefault(open.get(0), 0L)));
        }
        return isKept;
    }

    private boolean add(Expr condition) {
        Expr open = Exprs.substitute(condition, fixed);
        if (!Facts.isAboutIntegers(open) || Exprs.refs(open).isEmpty()) {
            return Evaluator.integer(open, Map.of()).orElse(0) != 0;
        }
        Expr asked = Exprs.substitute(condition, pinned);
        if (!(budget.sample(Lists.with(kept, asked)) instanceof Answer.Possible possible)) {
            return false;
        }
        kept.add(asked);
        values = possible.values();
        return true;
    }
}
