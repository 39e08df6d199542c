package loopkin.run;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Stmt;
import loopkin.ir.Type;

/** Computes on terms, and writes down each step. */
final class TermMachine implements Machine<Expr> {
    private final SymbolicValues terms;
    private final Choices choices;
    private final List<Trace.Event> steps = new ArrayList<>();
    private final Map<Cell, Type> types = new LinkedHashMap<>();
    private final Map<Cell, Expr> cells = new LinkedHashMap<>();
    private final Set<Cell> read = new LinkedHashSet<>();
    private final Map<Cell, Expr> written = new LinkedHashMap<>();
    private final List<Boolean> outcomes = new ArrayList<>();

    TermMachine(SymbolicValues terms, Choices choices) {
        this.terms = terms;
        this.choices = choices;
    }

    Trace trace(Trace.End end) {
        return new Trace(List.copyOf(steps), types, cells, end);
    }

    @Override
    public Expr evaluate(Expr expr, Map<String, Long> indices, Stmt within) {
        if (expr instanceof Expr.Ref ref) {
            Long index = ref.isScalar() ? indices.get(ref.name()) : null;
            List<Long> subscripts = Lists.map(ref.subscripts(), s -> integer(s, indices, within));
            return index != null
                    ? Exprs.of(index)
                    : decided(load(new Cell(ref.name(), subscripts), ref.type()), within);
        }
        if (expr instanceof Expr.Binary binary && binary.operator().isLogical()) {
            boolean left = holds(binary.left(), indices, within);
            boolean settled = left == (binary.operator() == Operator.OR);
            return new Expr.LogicalLiteral(settled ? left : holds(binary.right(), indices, within));
        }
        if (expr instanceof Expr.Select select) {
            Expr taken = holds(select.condition(), indices, within) ? select.whenTrue() : select.whenFalse();
            return converted(evaluate(taken, indices, within), select.type(), within);
        }
        return decided(operation(Exprs.mapParts(expr, part -> evaluate(part, indices, within))), within);
    }

    private Expr operation(Expr term) {
        if (term instanceof Expr.Call call && call.isExtreme()) {
            Optional<Boolean> larger =
                    choices.isLarger(call.parts().get(0), call.parts().get(1));
            if (larger.isPresent()) {
                return call.parts().get(larger.get() == (call.function() == Intrinsic.MAX) ? 0 : 1);
            }
        }
        return terms.folded(term);
    }

    /** A While goes by the numbers, since free outcomes would never let it end. */
    private Expr decided(Expr term, Stmt within) {
        if (term.type() != Type.LOGICAL || SymbolicValues.isLiteral(term)) {
            return term;
        }
        return new Expr.LogicalLiteral(
                within instanceof Stmt.While ? terms.value(term).isTrue() : choices.decide(term));
    }

    private Expr converted(Expr term, Type type, Stmt within) {
        boolean alike = type.isReal() == term.type().isReal()
                && type.isInteger() == term.type().isInteger()
                && (!type.wraps() || type == term.type());
        return alike ? term : decided(terms.folded(new Expr.Cast(type, term)), within);
    }

    private Expr load(Cell cell, Type type) {
        read.add(cell);
        types.putIfAbsent(cell, type);
        Expr value = cells.get(cell);
        return value == null ? terms.entry(cell, type) : value;
    }

    @Override
    public long integer(Expr expr, Map<String, Long> indices, Stmt within) {
        return terms.value(evaluate(expr, indices, within)).asLong();
    }

    private boolean holds(Expr condition, Map<String, Long> indices, Stmt within) {
        return terms.value(evaluate(condition, indices, within)).isTrue();
    }

    @Override
    public boolean test(Expr condition, Map<String, Long> indices, Stmt within) {
        boolean outcome = holds(condition, indices, within);
        outcomes.add(outcome);
        return outcome;
    }

    @Override
    public void store(Stmt.Store store, Cell cell, Expr value) {
        Type type = store.target().type();
        Expr result = store instanceof Stmt.Reduce reduce
                ? operation(reduce.reduction().combine(load(cell, type), value))
                : value;
        Expr stored = terms.shortened(converted(result, type, store));
        types.put(cell, type);
        cells.put(cell, stored);
        written.put(cell, stored);
    }

    @Override
    public void stepped(Stmt statement, List<Map<String, Long>> iterations, boolean together) {
        steps.add(new Trace.Event(
                statement,
                iterations,
                together,
                new LinkedHashSet<>(read),
                new LinkedHashMap<>(written),
                List.copyOf(outcomes)));
        read.clear();
        written.clear();
        outcomes.clear();
    }
}
