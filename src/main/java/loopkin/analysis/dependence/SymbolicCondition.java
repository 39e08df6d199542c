package loopkin.analysis.dependence;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;

/** Derives the condition on the symbols under which two references meet in a direction, as in {@code A(i)=A(i+k)}. */
final class SymbolicCondition {
    private SymbolicCondition() {}

    static Optional<Expr> of(Side first, Side second, List<Polynomial> differences, List<Direction> directions) {
        Set<String> counters =
                new HashSet<>(Lists.map(Lists.concat(first.loops().counters, second.loops().counters), Expr.Ref::name));
        for (Polynomial difference : differences) {
            if (hasOnly(difference, counters)) {
                continue;
            } else if (!difference.mentionsAny(counters)) {
                if (isSymbolic(difference)) {
                    return Optional.of(compare(Operator.EQUAL, difference));
                }
                continue;
            }
            for (int level = 0; level < directions.size(); level++) {
                Optional<Expr> condition = atLevel(first, second, level, difference, directions.get(level), counters);
                if (condition.isPresent()) {
                    return condition;
                }
            }
        }
        return Optional.empty();
    }

    /** From {@code a*(i₁-i₂) + c = 0}: i₂-i₁ has the sign of c/a, and with c = 0 it can be other than 0 only if a is 0. */
    private static Optional<Expr> atLevel(
            Side first, Side second, int level, Polynomial difference, Direction direction, Set<String> counters) {
        Expr.Ref counter = first.loops().counters.get(level);
        Polynomial a = difference.coefficient(counter.name()).orElse(Polynomial.ZERO);
        Polynomial c = difference.minus(a.times(Polynomial.of(counter)
                .minus(Polynomial.of(second.loops().counters.get(level)))));
        if (a.isZero() || a.mentionsAny(counters) || c.mentionsAny(counters) || direction == Direction.ANY) {
            return Optional.empty();
        }
        if (c.isZero()) {
            return isSymbolic(a) && direction != Direction.SAME
                    ? Optional.of(compare(Operator.EQUAL, a))
                    : Optional.empty();
        }
        if (!isSymbolic(c) || a.constant().isEmpty()) {
            return Optional.empty();
        }
        boolean down = first.loops().ranges.get(level).constantStep().orElse(1) < 0;
        Polynomial ahead = (a.constant().getAsLong() < 0) == down ? c : c.times(-1);
        return Optional.of(compare(
                switch (direction) {
                    case EARLIER -> Operator.GREATER;
                    case LATER -> Operator.LESS;
                    default -> Operator.EQUAL;
                },
                ahead));
    }

    private static boolean hasOnly(Polynomial polynomial, Set<String> counters) {
        return polynomial.terms().keySet().stream()
                .allMatch(factors ->
                        Lists.all(factors, factor -> factor instanceof Expr.Ref ref && counters.contains(ref.name())));
    }

    private static boolean isSymbolic(Polynomial polynomial) {
        List<Expr.Ref> symbols = Exprs.refs(polynomial.toExpr());
        return !symbols.isEmpty() && Lists.none(symbols, symbol -> symbol.name().startsWith("?"));
    }

    /** Compares with 0, written with the positive symbols on the left: {@code k<0}, not {@code -k>0}. */
    static Expr compare(Operator operator, Polynomial polynomial) {
        Polynomial left = Polynomial.ZERO;
        for (var term : polynomial.terms().entrySet()) {
            if (!term.getKey().isEmpty() && term.getValue().signum() > 0) {
                left = left.plus(Polynomial.term(term.getKey(), term.getValue()));
            }
        }
        return left.isZero() && polynomial.constant().isEmpty()
                ? compare(operator.mirrored(), polynomial.times(-1))
                : new Expr.Binary(
                        operator, left.toExpr(), left.minus(polynomial).toExpr());
    }
}
