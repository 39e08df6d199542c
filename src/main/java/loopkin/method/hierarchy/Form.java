package loopkin.method.hierarchy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.analysis.dependence.Dependence;
import loopkin.method.order.Constraint;
import loopkin.method.order.Order;
import loopkin.method.order.Precedence;
import loopkin.method.order.Unit;
import loopkin.method.plan.Piece;

/** How far an arrangement is from standard form. */
public sealed interface Form {
    /** @param scattered the statements and knots that are not yet gathered */
    record Unfinished(List<Unit> scattered) implements Form {}

    /** @param order as read by seniority. It may still fail re-recognition. */
    record Standard(Order order) implements Form {}

    /** A standard form of the closed body that no order can re-recognize, since a mask ties these statements. */
    record MaskInKnot(Order order, Unit knot) implements Form {}

    /** It looks like a standard form, but a dependence that the slice hides forbids it. */
    record Forbidden(Order order, Dependence dependence) implements Form {}

    static Form of(Rules rules, Arrangement arrangement) {
        Piece piece = rules.hierarchy().piece();
        Precedence precedence = piece.precedence();
        List<Unit> scattered = scattered(rules, arrangement, precedence.units());
        if (scattered.isEmpty()) {
            Order order = read(rules, arrangement, precedence.units());
            return forbidden(rules, precedence, order).orElse(new Standard(order));
        }
        List<Unit> closed = rules.closed().units();
        if (scattered(rules, arrangement, closed).isEmpty()) {
            Order order = read(rules, arrangement, closed);
            return forbidden(rules, rules.closed(), order).orElse(new MaskInKnot(order, scattered.get(0)));
        }
        List<Unit> singles = piece.body().statements().stream()
                .map(s -> new Unit(List.of(s.number()), false))
                .toList();
        if (scattered(rules, arrangement, singles).isEmpty()) {
            Order order = read(rules, arrangement, singles);
            return forbidden(rules, rules.closed(), order).orElse(new Unfinished(scattered));
        }
        return new Unfinished(scattered);
    }

    private static List<Unit> scattered(Rules rules, Arrangement arrangement, List<Unit> units) {
        return units.stream()
                .filter(unit -> !rules.isGathered(arrangement, unit))
                .toList();
    }

    /** A statement with no node in the slice leaves nothing to read, so the solver's order stands in. */
    private static Order read(Rules rules, Arrangement arrangement, List<Unit> units) {
        Map<Unit, Integer> first = new HashMap<>();
        units.forEach(unit -> rules.hierarchy().instances(unit).stream()
                .findFirst()
                .ifPresent(node -> first.put(unit, arrangement.seniority(node))));
        return first.size() < units.size()
                ? rules.hierarchy().piece().solution().order()
                : new Order(units.stream()
                        .sorted(Comparator.comparing(unit -> first.getOrDefault(unit, 0)))
                        .toList());
    }

    /** Where a copy has no room, either of the dependences around it may be the hidden one. */
    private static Optional<Form> forbidden(Rules rules, Precedence precedence, Order order) {
        return precedence
                .violation(order)
                .map(constraint -> new Forbidden(
                        order,
                        rules.hierarchy().hidden().stream()
                                .filter(hidden -> constraint.reason() == Constraint.Reason.ROOM_FOR_COPY
                                        && hidden.source()
                                                .equals(constraint.dependence().sink())
                                        && hidden.to() == constraint.after())
                                .findFirst()
                                .orElse(constraint.dependence())));
    }
}
