package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Notation;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;

/** An array statement being lowered, and the ranges that it runs over. Its first section sets each one, and the others must conform. */
final class SectionShape {
    final int rank;
    final List<Range> ranges = new ArrayList<>();

    /** The steps to emit ahead of the statement. */
    final List<FlatStep> ahead = new ArrayList<>();

    /** Its ranges, if it is one assignment; otherwise none. */
    List<Range> sole = List.of();

    /** Whether the lowering has reached its block. */
    boolean masked;

    private final Lowering lowering;

    SectionShape(Lowering lowering, int rank) {
        this.lowering = lowering;
        this.rank = rank;
    }

    /** The element of a section that goes with the present value of one index. */
    Expr subscript(int dimension, Range section, Span span) {
        if (dimension == ranges.size()) {
            String index = lowering.names.generated(List.of("i", "j", "k").get(dimension % 3));
            // Counting from 1 keeps every subscript affine, but reads badly where the length holds a division.
            boolean divides = Exprs.anyPart(
                    section.count(),
                    part -> part instanceof Expr.Binary binary && binary.operator() == Operator.DIVIDE);
            ranges.add(
                    section.hasUnitStep() || divides
                            ? new Range(index, section.first(), section.last(), section.step())
                            : new Range(index, Exprs.ONE, section.count(), Exprs.ONE));
        }
        Range range = ranges.get(dimension);
        Expr expected = range.count();
        Expr length = section.count();
        if (differ(expected, length)) {
            throw new Unreadable(span, Problem.NOT_CONFORMING, Notation.of(length), Notation.of(expected));
        }
        Expr travelled = Exprs.minus(range.indexRef(), range.first());
        Expr ratio = section.step().equals(range.step())
                ? Exprs.ONE
                : Exprs.simplify(new Expr.Binary(Operator.DIVIDE, section.step(), range.step()));
        return Exprs.minus(Exprs.times(ratio, range.step()), section.step()).equals(Exprs.ZERO)
                ? Exprs.plus(section.first(), Exprs.times(travelled, ratio))
                : section.at(new Expr.Binary(Operator.DIVIDE, travelled, range.step()));
    }

    /** Lengths in other symbols may still be equal, and so may any two that hold a division. */
    private static boolean differ(Expr one, Expr other) {
        OptionalLong first = Exprs.constant(one);
        OptionalLong second = Exprs.constant(other);
        if (first.isPresent() && second.isPresent()) {
            return Math.max(0, first.getAsLong()) != Math.max(0, second.getAsLong());
        }
        Polynomial gap = Polynomial.of(one).minus(Polynomial.of(other));
        Set<List<Expr>> symbols = symbols(one);
        boolean plain = symbols.size() == 1
                && symbols.equals(symbols(other))
                && symbols.iterator().next().stream().allMatch(Expr.Ref.class::isInstance);
        return !gap.isZero() && (gap.constant().isPresent() || plain);
    }

    private static Set<List<Expr>> symbols(Expr length) {
        return Polynomial.of(length).terms().keySet().stream()
                .filter(factors -> !factors.isEmpty())
                .collect(Collectors.toSet());
    }
}
