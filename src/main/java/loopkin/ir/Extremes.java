package loopkin.ir;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Bounds an expression over the ranges around it, by putting in one end of each range, from the innermost outwards. */
public final class Extremes {
    private Extremes() {}

    /** Holds every value of the expr where the ranges run, and perhaps more. Empty where it depends on data. */
    public static Optional<Variable.Extent> of(Expr expr, List<Range> ranges) {
        Optional<Expr> lower = Optional.of(expr);
        Optional<Expr> upper = lower;
        for (int level = ranges.size() - 1; level >= 0; level--) {
            Range range = ranges.get(level);
            lower = lower.flatMap(bound -> extreme(bound, range, false));
            upper = upper.flatMap(bound -> extreme(bound, range, true));
        }
        return lower.isPresent() && upper.isPresent()
                ? Optional.of(new Variable.Extent(lower.get(), upper.get()))
                : Optional.empty();
    }

    /** For each range of a nest, ends that hold in all iterations of those around it. */
    public static Optional<List<Variable.Extent>> box(List<Range> ranges) {
        List<Variable.Extent> box = IntStream.range(0, ranges.size())
                .boxed()
                .flatMap(level -> of(ranges.get(level).indexRef(), ranges.subList(0, level + 1)).stream())
                .toList();
        return Optional.of(box).filter(ends -> ends.size() == ranges.size());
    }

    private static Optional<Expr> extreme(Expr expr, Range range, boolean highest) {
        Polynomial linear = Polynomial.ZERO;
        Expr others = Exprs.ZERO;
        for (var entry : Polynomial.of(expr).terms().entrySet()) {
            Polynomial term = Polynomial.term(entry.getKey(), entry.getValue());
            if (term.coefficient(range.index()).isPresent()) {
                linear = linear.plus(term);
                continue;
            }
            Optional<Expr> bound = entry.getKey().size() == 1
                    ? ofRising(
                            entry.getKey().get(0),
                            range,
                            highest == entry.getValue().signum() > 0)
                    : Optional.empty();
            if (bound.isEmpty()) {
                return bound;
            }
            others = Exprs.plus(others, Exprs.times(Exprs.of(entry.getValue().longValue()), bound.get()));
        }
        return Optional.of(Exprs.plus(ofLinear(linear.toExpr(), range, highest), others));
    }

    private static Expr ofLinear(Expr expr, Range range, boolean highest) {
        Expr first = Ranges.at(expr, range, range.first());
        Expr last = Ranges.at(expr, range, range.last());
        long slope = Long.signum(Polynomial.of(expr).slope(range.index()).orElse(0))
                * range.constantStep().orElse(0);
        if (slope == 0) {
            return highest ? Exprs.max(first, last) : Exprs.min(first, last);
        }
        return highest == slope > 0 ? last : first;
    }

    /** MIN, MAX and a division by a positive constant never fall as their operands rise. */
    private static Optional<Expr> ofRising(Expr factor, Range range, boolean highest) {
        boolean rising = factor instanceof Expr.Call call
                ? call.isExtreme()
                : factor instanceof Expr.Binary binary
                        && (binary.operator() == Operator.DIVIDE || binary.operator() == Operator.FLOOR_DIVIDE)
                        && Exprs.constant(binary.right()).orElse(0) > 0;
        if (!rising || !factor.type().isInteger()) {
            return Optional.empty();
        }
        List<Expr> parts = factor.parts().stream()
                .flatMap(part -> extreme(part, range, highest).stream())
                .toList();
        if (parts.size() < factor.parts().size()) {
            return Optional.empty();
        }
        if (factor instanceof Expr.Call call) {
            return Optional.of(
                    call.function() == Intrinsic.MIN
                            ? Exprs.min(parts.get(0), parts.get(1))
                            : Exprs.max(parts.get(0), parts.get(1)));
        }
        return Optional.of(factor.withParts(parts));
    }
}
