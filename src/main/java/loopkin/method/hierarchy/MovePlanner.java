package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.method.order.Order;
import loopkin.method.order.Unit;

/** Finds allowed moves from an arrangement to the standard form that reads as a given order. */
public final class MovePlanner {
    /** A move, and what the rules say of it after the moves before it. */
    public record Judged(Move move, Verdict verdict) {}

    private final Rules rules;
    private final Hierarchy hierarchy;
    private final List<Judged> moves = new ArrayList<>();
    private Arrangement now;

    /** How many nodes, from the senior end, are still to be settled. */
    private int open;

    private MovePlanner(Rules rules, Arrangement from) {
        this.rules = rules;
        this.hierarchy = rules.hierarchy();
        this.now = from;
        this.open = hierarchy.slice().instances().size();
    }

    /** The order must be legal but for its masks. */
    public static List<Judged> to(Rules rules, Arrangement from, Order order) {
        if (Form.of(rules, from).equals(new Form.Standard(order))) {
            return List.of();
        }
        MovePlanner direct = new MovePlanner(rules, from);
        if (direct.settle(order)) {
            return direct.moves;
        }
        // Inversions that the order does not want are in the way: put all nodes back in serial order first.
        MovePlanner fresh = new MovePlanner(rules, from);
        List<Instance> all = rules.hierarchy().slice().instances();
        if (!fresh.make(new Move(all, Move.Place.ABOVE, all.get(0), false)) || !fresh.settle(order)) {
            throw new IllegalArgumentException(order + " is no legal order");
        }
        return fresh.moves;
    }

    /** From the last unit to the first, since going down to the end of the open nodes can offend no parent. */
    private boolean settle(Order order) {
        List<List<List<Instance>>> generations = generations(hierarchy, order);
        for (int g = generations.size() - 1; g >= 0; g--) {
            List<List<Instance>> units = generations.get(g);
            Set<Instance> members = units.stream().flatMap(List::stream).collect(Collectors.toSet());
            for (int u = units.size() - 1; u >= 0; u--) {
                if (!settle(units.get(u), u == units.size() - 1, members)) {
                    return false;
                }
                open -= units.get(u).size();
            }
        }
        return true;
    }

    private boolean settle(List<Instance> nodes, boolean endsGeneration, Set<Instance> members) {
        List<Instance> reading = now.bySeniority();
        Instance last = reading.get(open - 1);
        boolean inPlace = reading.subList(open - nodes.size(), open).equals(nodes);
        Move move;
        if (!endsGeneration) {
            move = new Move(nodes, Move.Place.LEFT_OF, reading.get(open), false);
        } else {
            boolean ownsRow = members.containsAll(now.generations().get(now.generation(last) - 1));
            move = new Move(nodes, ownsRow ? Move.Place.RIGHT_OF : Move.Place.BELOW, last, false);
        }
        return (inPlace && Mover.apply(hierarchy, now, move).equals(now)) || make(move);
    }

    private boolean make(Move move) {
        Verdict verdict = rules.judge(now, move);
        moves.add(new Judged(move, verdict));
        now = verdict.result();
        return !(verdict instanceof Verdict.Refused);
    }

    /** Units share a generation while none must stand below another; a block has its generations to itself. */
    static List<List<List<Instance>>> generations(Hierarchy hierarchy, Order order) {
        List<List<List<Instance>>> generations = new ArrayList<>();
        Set<Instance> current = new HashSet<>();
        boolean closed = true;
        for (Unit unit : order.units()) {
            List<Instance> nodes = hierarchy.gathered(unit);
            if (nodes.isEmpty()) {
                continue;
            }
            boolean below = nodes.stream()
                    .flatMap(node -> hierarchy.seniors(node).stream())
                    .anyMatch(bond -> bond.needsLowerGeneration() && current.contains(bond.senior()));
            if (closed || below || hierarchy.isBlock(unit)) {
                generations.add(new ArrayList<>());
                current.clear();
            }
            generations.get(generations.size() - 1).add(nodes);
            current.addAll(nodes);
            closed = hierarchy.isBlock(unit);
        }
        return generations;
    }
}
