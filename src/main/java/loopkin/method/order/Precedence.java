package loopkin.method.order;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.ir.Lists;

/** The units of a closed body, and what every target order of them must keep. */
public final class Precedence {
    private final ClosedBody body;
    private final List<Unit> units;
    private final int[] unitOf;
    private final List<Constraint> constraints = new ArrayList<>();
    private final List<Operand> copyable = new ArrayList<>();
    private final Map<Unit, List<Dependence>> cycles = new ConcurrentHashMap<>();

    /** With the edge from each mask to what it governs, as the program needs. */
    public static Precedence of(ClosedBody body, Dependences dependences) {
        return new Precedence(body, dependences.all(), false);
    }

    /** Of the closed body alone, whose standard forms may fail re-recognition. */
    public static Precedence ofClosedBody(ClosedBody body, Dependences dependences) {
        return new Precedence(body, Lists.filter(dependences.all(), d -> d.kind() != Dependence.Kind.CONTROL), false);
    }

    /** For a loop that must stay whole, whatever its dependences. */
    public static Precedence ofOneKnot(ClosedBody body, Dependences dependences) {
        return new Precedence(body, dependences.all(), true);
    }

    private Precedence(ClosedBody body, List<Dependence> dependences, boolean oneKnot) {
        this.body = body;
        List<Dependence> ordering = Lists.filter(dependences, Dependence::orders);
        for (Dependence dependence : ordering) {
            if (dependence.kind() != Dependence.Kind.ANTI) {
                add(
                        dependence.kind() == Dependence.Kind.CONTROL
                                ? Constraint.Reason.MASK
                                : Constraint.Reason.DEPENDENCE,
                        dependence);
            }
        }
        List<Operand> operands = Operand.all(ordering);
        Knots knots = new Knots(body, constraints, operands);
        units = oneKnot && body.size() > 0
                ? List.of(new Unit(IntStream.rangeClosed(1, body.size()).boxed().toList(), true))
                : knots.units;
        unitOf = new int[body.size() + 1];
        for (int unit = 0; unit < units.size(); unit++) {
            for (int statement : units.get(unit).statements()) {
                unitOf[statement] = unit;
            }
        }
        Set<List<Integer>> spaced = new HashSet<>();
        for (Operand operand : operands) {
            if (knots.pinned.contains(operand.access())) {
                operand.antis().forEach(anti -> add(Constraint.Reason.NO_COPY, anti));
                continue;
            }
            copyable.add(operand);
            for (Dependence flow : operand.flows()) {
                operand.antis().stream()
                        .filter(anti -> spaced.add(List.of(flow.from(), anti.to())))
                        .forEach(anti -> constraints.add(
                                new Constraint(flow.from(), anti.to(), Constraint.Reason.ROOM_FOR_COPY, flow)));
            }
        }
    }

    private void add(Constraint.Reason reason, Dependence dependence) {
        constraints.add(new Constraint(dependence.from(), dependence.to(), reason, dependence));
    }

    /** By their lowest statement. */
    public List<Unit> units() {
        return units;
    }

    public List<Unit> knots() {
        return Lists.filter(units, Unit::isKnot);
    }

    public Unit unit(int statement) {
        return units.get(unitOf[statement]);
    }

    int index(int statement) {
        return unitOf[statement];
    }

    public List<Constraint> constraints() {
        return Collections.unmodifiableList(constraints);
    }

    List<Operand> copyable() {
        return copyable;
    }

    /** Whether an order of all the statements is legal. {@link OrderCheck} also says why not, which takes longer. */
    public boolean allows(Order order) {
        return Lists.all(order.units(), unit -> unit(unit.lowest()).equals(unit))
                && broken(order).findAny().isEmpty();
    }

    /** A constraint that an order of these units breaks, leaving masks aside. */
    public Optional<Constraint> violation(Order order) {
        return broken(order)
                .filter(constraint -> constraint.reason() != Constraint.Reason.MASK)
                .findFirst();
    }

    /** Re-recognition: a mask that comes after what it governs. */
    public Optional<Constraint> lateMask(Order order) {
        return broken(order)
                .filter(constraint -> constraint.reason() == Constraint.Reason.MASK)
                .findFirst();
    }

    private Stream<Constraint> broken(Order order) {
        Map<Integer, Integer> places = order.places();
        return constraints.stream().filter(c -> places.getOrDefault(c.before(), 0) > places.getOrDefault(c.after(), 0));
    }

    public List<Triple> triples(Order order) {
        Map<Integer, Integer> places = order.places();
        return copyable.stream()
                .flatMap(operand -> operand.antis().stream())
                .filter(anti -> places.getOrDefault(anti.to(), 0) < places.getOrDefault(anti.from(), 0))
                .map(anti -> new Triple(anti.to(), anti.from(), anti.source().position()))
                .distinct()
                .sorted()
                .toList();
    }

    /** The statements, in order, of a cycle that these inversions would close; empty if their temporaries can be placed. */
    public List<Integer> cycleWith(Collection<Triple> inversions) {
        UnitGraph whole = new UnitGraph(this);
        inversions.forEach(triple -> whole.add(index(triple.alpha()), index(triple.beta())));
        if (whole.isAcyclic()
                && inversions.stream().noneMatch(triple -> index(triple.alpha()) == index(triple.beta()))) {
            return List.of();
        }
        UnitGraph graph = new UnitGraph(this);
        for (Triple triple : inversions) {
            List<Integer> back = graph.path(index(triple.beta()), index(triple.alpha()));
            if (!back.isEmpty()) {
                return back.size() == 1
                        ? List.of(triple.beta(), triple.alpha())
                        : Lists.map(back, unit -> units.get(unit).lowest());
            }
            graph.add(index(triple.alpha()), index(triple.beta()));
        }
        return List.of();
    }

    /** The cycle that keeps a knot serial. */
    public List<Dependence> cycle(Unit knot) {
        return cycles.computeIfAbsent(knot, unused -> KnotCycle.of(knot, constraints, body));
    }
}
