package loopkin.ir;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The values of a loop index: {@code first}, {@code first+step} and so on, while not past {@code last} in the direction
 * of the step. All three are evaluated once, on entry, and a step of 0 traps. The index exists only inside its loop.
 */
public record Range(String index, Type type, Expr first, Expr last, Expr step) {
    public Range {
        first = Exprs.signed(first);
        last = Exprs.signed(last);
        step = Exprs.signed(step);
    }

    /** With a new index of the default integer type. {@link #over} keeps the type of an index that exists. */
    public Range(String index, Expr first, Expr last, Expr step) {
        this(index, Type.INTEGER, first, last, step);
    }

    /** The same index over other values. */
    public Range over(Expr newFirst, Expr newLast, Expr newStep) {
        return new Range(index, type, newFirst, newLast, newStep);
    }

    public Expr.Ref indexRef() {
        return Expr.Ref.scalar(index, type);
    }

    public List<Expr> bounds() {
        return List.of(first, last, step);
    }

    public Range map(UnaryOperator<Expr> change) {
        return over(change.apply(first), change.apply(last), change.apply(step));
    }

    public OptionalLong constantStep() {
        return Exprs.constant(step);
    }

    public boolean hasUnitStep() {
        return Math.abs(constantStep().orElse(0)) == 1;
    }

    /** The number of iterations where there are any, and otherwise 0 or less. */
    public Expr count() {
        Expr length = Exprs.plus(Exprs.minus(last, first), step);
        return step.equals(Exprs.ONE) && length.type() == Type.INTEGER
                ? length
                : Exprs.simplify(new Expr.Binary(Operator.DIVIDE, length, step));
    }

    /** The condition that the loop runs at least once. */
    public Expr runs() {
        long by = constantStep().orElse(0);
        if (by == 0) {
            return Exprs.compare(Operator.GREATER, count(), Exprs.ZERO);
        }
        // n >= 1 rather than n-1 >= 0.
        Expr high = by > 0 ? last : first;
        Expr offset =
                Polynomial.term(List.of(), Polynomial.of(high).constantTerm()).toExpr();
        return Exprs.compare(
                Operator.GREATER_EQUAL, Exprs.minus(high, offset), Exprs.minus(by > 0 ? first : last, offset));
    }

    /** The index after this many iterations. */
    public Expr at(Expr iterations) {
        return Exprs.plus(first, Exprs.times(step, iterations));
    }

    /** The index in the last iteration of a loop that runs. */
    public Expr finalIndex() {
        return at(Exprs.minus(count(), Exprs.ONE));
    }

    /** Whether a bound or the step mentions one of the names. */
    public boolean dependsOn(Set<String> names) {
        return Lists.any(bounds(), bound -> Exprs.mentionsAny(bound, names));
    }

    /** How far the index goes in so many iterations. */
    public Expr steps(long iterations) {
        return Exprs.times(step, Exprs.of(iterations));
    }

    /** What stands for the index so many iterations later. */
    public Map<String, Expr> ahead(int iterations) {
        return Map.of(index, Exprs.plus(indexRef(), steps(iterations)));
    }

    /** How many iterations have run before the present one. */
    public Expr iteration() {
        return Exprs.simplify(new Expr.Binary(Operator.DIVIDE, Exprs.minus(indexRef(), first), step));
    }

    /** For a range with a constant step. */
    public boolean rises() {
        return constantStep().orElseThrow() > 0;
    }

    /** A range of step -1 with its values the other way round; any other as it is. */
    public Range rising() {
        Expr lowest = last;
        Expr highest = first;
        return constantStep().orElse(0) == -1 ? over(lowest, highest, Exprs.ONE) : this;
    }

    /** The part of a range with a constant step that ends with this value. */
    public Range upTo(Expr end) {
        Expr nearer = rises() ? Exprs.min(end, last) : Exprs.max(end, last);
        return over(first, nearer, step);
    }

    /** The part of a range of step 1 or -1 that begins with this value. */
    public Range from(Expr start) {
        Expr later = rises() ? Exprs.max(start, first) : Exprs.min(start, first);
        return over(later, last, step);
    }

    /** Whether its bounds can be evaluated anywhere. */
    public boolean isHarmless() {
        return Lists.all(bounds(), Exprs::isHarmless);
    }
}
