package loopkin.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.ir.Value;

/** The values of traces that start alike: literals, and terms over the cells whose entry values stay symbols. */
public final class SymbolicValues {
    /** A recurrence can double a term in every iteration, so a larger one gets a name. */
    private static final int MOST_PARTS = 48;

    private static final int MOST_WORK = 4000;

    private final Memory numbers;
    private final Predicate<String> isSymbol;
    private final Map<Expr, Expr.Ref> names = new HashMap<>();
    private final Map<Expr.Ref, Expr> named = new HashMap<>();
    private final Map<Expr.Ref, Value> values = new HashMap<>();

    /**
     * @param numbers the entry values. Subscripts, bounds and the test of a While use them even where they are symbols.
     * @param isSymbol the arrays, scalars and functions that are not replaced by numbers
     */
    public SymbolicValues(Memory numbers, Predicate<String> isSymbol) {
        this.numbers = numbers;
        this.isSymbol = isSymbol;
    }

    /** A run that traps or is too long gives the steps up to there. */
    public synchronized Trace trace(List<Stmt> program, Choices choices) {
        TermMachine machine = new TermMachine(this, choices);
        try {
            new Walker<>(machine, MOST_WORK).run(program);
            return machine.trace(Trace.End.FINISHED);
        } catch (Trap trap) {
            return machine.trace(Trace.End.TRAPPED);
        } catch (LimitException tooLong) {
            return machine.trace(Trace.End.TOO_LONG);
        }
    }

    public Expr entry(Cell cell, Type type) {
        return isSymbol.test(cell.name())
                ? new Expr.Ref(cell.name(), type, Lists.map(cell.subscripts(), Exprs::of))
                : literal(numbers.get(cell, type));
    }

    /** The long term that a name stands for, if it is such a name. */
    public synchronized Optional<Expr> meaning(Expr.Ref name) {
        return Optional.ofNullable(named.get(name));
    }

    /** Whether two terms are equal as written, or after their sums and products are multiplied out. */
    public static boolean areAlike(Expr one, Expr other) {
        return one.equals(other)
                || (one.type() != Type.LOGICAL && Polynomial.of(one).equals(Polynomial.of(other)));
    }

    Expr shortened(Expr term) {
        if (Exprs.size(term) <= MOST_PARTS) {
            return term;
        }
        Expr.Ref name = names.computeIfAbsent(term, unused -> Expr.Ref.scalar("#" + (named.size() + 1), term.type()));
        named.put(name, term);
        return name;
    }

    /** Works out an operation whose parts are all literals. */
    Expr folded(Expr term) {
        boolean opaque = term instanceof Expr.Apply function && isSymbol.test(function.name());
        return !opaque && Lists.all(term.parts(), SymbolicValues::isLiteral) ? literal(value(term)) : term;
    }

    /** Its value where the symbols have their entry numbers. */
    Value value(Expr term) {
        Evaluator atEntry = (ref, subscripts) -> {
            Expr meaning = named.get(ref);
            if (meaning != null && !values.containsKey(ref)) {
                values.put(ref, value(meaning));
            }
            Value known = values.get(ref);
            return known != null ? known : numbers.get(new Cell(ref.name(), subscripts), ref.type());
        };
        return atEntry.evaluate(term);
    }

    static boolean isLiteral(Expr term) {
        return term instanceof Expr.IntLiteral
                || term instanceof Expr.RealLiteral
                || term instanceof Expr.LogicalLiteral;
    }

    public static Expr literal(Value value) {
        if (value instanceof Value.Real real) {
            return new Expr.RealLiteral(real.value(), Type.DOUBLE);
        }
        return value instanceof Value.Int integer ? Exprs.of(integer.value()) : new Expr.LogicalLiteral(value.isTrue());
    }
}
