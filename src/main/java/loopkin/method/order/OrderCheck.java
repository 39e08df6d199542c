package loopkin.method.order;

import java.util.List;
import java.util.stream.IntStream;
import loopkin.analysis.dependence.Dependence;

/** What is to be said of an order that somebody proposes. */
public sealed interface OrderCheck {
    record Legal(Order order, List<Triple> triples) implements OrderCheck {}

    /** It does not name each statement exactly once. */
    record NotEachOnce(int statements) implements OrderCheck {}

    /** It takes apart statements that only a serial loop can run. */
    record SplitsKnot(Unit knot, List<Dependence> cycle) implements OrderCheck {}

    /** It brackets statements that are no knot. */
    record NoKnot(Unit unit) implements OrderCheck {}

    /** With the reason MASK, it is an order of the closed body that fails re-recognition. */
    record Breaks(Constraint constraint) implements OrderCheck {}

    static OrderCheck of(Precedence precedence, Order order) {
        int size = precedence.units().stream()
                .mapToInt(unit -> unit.statements().size())
                .sum();
        if (!order.statements().stream()
                .sorted()
                .toList()
                .equals(IntStream.rangeClosed(1, size).boxed().toList())) {
            return new NotEachOnce(size);
        }
        for (Unit unit : order.units()) {
            Unit own = precedence.unit(unit.lowest());
            if (!own.equals(unit)) {
                return own.isKnot() && own.statements().containsAll(unit.statements())
                        ? new SplitsKnot(own, KnotCycle.tying(own, precedence.constraints()))
                        : new NoKnot(unit);
            }
        }
        return precedence
                .violation(order)
                .or(() -> precedence.lateMask(order))
                .<OrderCheck>map(Breaks::new)
                .orElseGet(() -> new Legal(order, precedence.triples(order)));
    }
}
