package loopkin.lesson.course;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.solver.IntegerSolver;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Values for the symbols of any block: the user's first, then the facts, and then such that loops have a wanted length. */
final class Sampling {
    private final List<Expr> conditions = new ArrayList<>();
    private final Set<String> settled = new HashSet<>();
    private Map<String, Long> values = Map.of();

    private Sampling() {}

    static Map<String, Long> of(List<Stmt> block, Facts facts, Map<String, Long> chosen, ToIntFunction<Range> length) {
        List<Range> ranges = Stmts.all(block).stream()
                .flatMap(statement -> Stmts.ranges(statement).stream())
                .toList();
        Set<String> indices = ranges.stream().map(Range::index).collect(Collectors.toSet());
        List<Expr.Ref> symbols = Stream.concat(
                        ranges.stream().flatMap(range -> range.bounds().stream()),
                        Stmts.refs(block).stream().flatMap(ref -> ref.subscripts().stream()))
                .flatMap(expr -> Exprs.refs(expr).stream())
                .filter(ref -> ref.isScalar() && ref.type().isInteger() && !indices.contains(ref.name()))
                .distinct()
                .toList();
        Sampling sampling = new Sampling();
        symbols.stream()
                .filter(symbol -> chosen.containsKey(symbol.name()))
                .forEach(symbol -> sampling.settle(symbol, Exprs.of(chosen.getOrDefault(symbol.name(), 0L))));
        facts.conditions().forEach(sampling::admit);
        Map<String, Expr> firsts = new HashMap<>();
        for (Range source : ranges) {
            Range range = source.map(bound -> Exprs.substitute(bound, firsts));
            sampling.settle(range.step(), Exprs.ONE);
            sampling.settle(range.constantStep().orElse(1) > 0 ? range.first() : range.last(), Exprs.ONE);
            Expr last = range.at(Exprs.of(length.applyAsInt(source) - 1L));
            if (!sampling.settle(range.last(), last) && sampling.isOpen(range.runs())) {
                sampling.admit(new Range(range.index(), last, range.last(), range.step()).runs());
            }
            firsts.put(range.index(), range.first());
        }
        symbols.forEach(symbol -> sampling.settle(symbol, Exprs.ONE));
        Map<String, Long> result = new LinkedHashMap<>();
        symbols.forEach(symbol -> result.put(symbol.name(), sampling.values.getOrDefault(symbol.name(), 1L)));
        return result;
    }

    private boolean settle(Expr left, Expr right) {
        Expr equation = Exprs.compare(Operator.EQUAL, left, right);
        List<String> open = open(equation);
        boolean admitted = !open.isEmpty() && admit(equation);
        if (admitted && open.size() == 1) {
            settled.addAll(open);
        }
        return admitted;
    }

    private boolean isOpen(Expr condition) {
        return !open(condition).isEmpty();
    }

    private List<String> open(Expr condition) {
        return Exprs.refs(condition).stream()
                .map(Expr.Ref::name)
                .filter(name -> !settled.contains(name))
                .distinct()
                .toList();
    }

    private boolean admit(Expr condition) {
        conditions.add(condition);
        if (Facts.isAboutIntegers(condition)
                && IntegerSolver.solve(List.copyOf(conditions)) instanceof Answer.Possible possible) {
            values = possible.values();
            return true;
        }
        conditions.remove(conditions.size() - 1);
        return false;
    }
}
