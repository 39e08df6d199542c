package loopkin.analysis.dependence;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;

/** Derives the condition on the symbols under which two references meet in a direction, as in {@code A(i)=A(i+k)}. */
final class SymbolicCondition {
    /** One for each subscript that has any, from the directions. A pair meets in many, so the rest is worked out once. */
    private final List<Function<List<Direction>, Optional<Expr>>> conditions = new ArrayList<>();

    SymbolicCondition(Side first, Side second, int common, List<Polynomial> differences) {
        Set<String> counters =
                new HashSet<>(Lists.map(Lists.concat(first.loops().counters, second.loops().counters), Expr.Ref::name));
        for (Polynomial difference : Lists.filter(differences, difference -> !hasOnly(difference, counters))) {
            if (difference.mentionsAny(counters)) {
                // With two indices in it, the rest depends on one of them, so only the first can give a condition.
                IntStream.range(0, common)
                        .filter(level -> difference.mentionsAny(
                                Set.of(first.loops().counters.get(level).name())))
                        .findFirst()
                        .ifPresent(level -> addAtLevel(first, second, level, difference, counters));
            } else if (isSymbolic(difference)) {
                conditions.add(directions -> Optional.of(compare(Operator.EQUAL, difference)));
            }
        }
    }

    Optional<Expr> in(List<Direction> directions) {
        return conditions.stream()
                .flatMap(condition -> condition.apply(directions).stream())
                .findFirst();
    }

    /** From {@code a*(i₁-i₂) + c = 0}: i₂-i₁ has the sign of c/a, and with c = 0 it can be other than 0 only if a is 0. */
    private void addAtLevel(Side first, Side second, int level, Polynomial difference, Set<String> counters) {
        Expr.Ref counter = first.loops().counters.get(level);
        Polynomial a = difference.coefficient(counter.name()).orElse(Polynomial.ZERO);
        Polynomial c = difference.minus(a.times(Polynomial.of(counter)
                .minus(Polynomial.of(second.loops().counters.get(level)))));
        if (a.isZero() || a.mentionsAny(counters) || c.mentionsAny(counters)) {
            return;
        }
        if (c.isZero() && isSymbolic(a)) {
            conditions.add(directions -> switch (directions.get(level)) {
                case EARLIER, LATER -> Optional.of(compare(Operator.EQUAL, a));
                case SAME, ANY -> Optional.empty();
            });
        } else if (isSymbolic(c) && a.constant().isPresent()) {
            boolean down = first.loops().ranges.get(level).constantStep().orElse(1) < 0;
            Polynomial ahead = (a.constant().getAsLong() < 0) == down ? c : c.times(-1);
            conditions.add(directions -> switch (directions.get(level)) {
                case EARLIER -> Optional.of(compare(Operator.GREATER, ahead));
                case LATER -> Optional.of(compare(Operator.LESS, ahead));
                case SAME -> Optional.of(compare(Operator.EQUAL, ahead));
                case ANY -> Optional.empty();
            });
        }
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
