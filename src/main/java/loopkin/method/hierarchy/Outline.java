package loopkin.method.hierarchy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A hierarchy folded to what binds a move: an arrow from each computed operand to its result, and one for each p-r pair
 * and r link that no path of those already orders.
 */
public final class Outline {
    /** Past this many nodes the search for a path gives up, and the arrow is drawn. */
    private static final int MOST_SEARCHED = 200;

    /** An outline with more arrows than this for each node is crowded. */
    private static final int CROWDED = 2;

    /**
     * @param bonds all that join its two ends, the one that it is drawn as first
     * @param implied whether it is drawn lightly, since other arrows already order its ends
     */
    public record Arrow(List<Bond> bonds, boolean implied) {
        public Bond shown() {
            return bonds.get(0);
        }
    }

    /** A node that a search has reached, and whether the way there has left the generation. */
    private record Reached(Instance node, boolean higher) {}

    private final Hierarchy hierarchy;
    private final Map<Instance, List<Bond>> seniors = new HashMap<>();

    private Outline(Hierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    private List<Bond> seniors(Instance junior) {
        return seniors.computeIfAbsent(junior, unused -> hierarchy.drawn().bonds(hierarchy.seniors(junior)));
    }

    public static List<Arrow> of(Hierarchy hierarchy) {
        return new Outline(hierarchy).arrows();
    }

    private List<Arrow> arrows() {
        List<Arrow> arrows = new ArrayList<>();
        for (Instance junior : hierarchy.slice().instances()) {
            Map<Instance, List<Bond>> bySenior = new LinkedHashMap<>();
            seniors(junior).stream()
                    .sorted(Comparator.comparingInt(Outline::weakness))
                    .forEach(bond -> bySenior.computeIfAbsent(bond.senior(), unused -> new ArrayList<>())
                            .add(bond));
            bySenior.forEach((senior, bonds) -> {
                if (isParent(bonds.get(0)) || !isImplied(bonds.get(0), Outline::isParent)) {
                    arrows.add(new Arrow(bonds, false));
                }
            });
        }
        return arrows;
    }

    /**
     * The arrows to draw. In a crowded outline, any links that no move can break stand in for an arrow, and not only the
     * solid ones: a p-r pair or r link that they order is left out, and such a parent's arrow is light. A pair
     * within one statement binds no move, and is left out too.
     */
    static List<Arrow> drawn(Rules rules) {
        Hierarchy hierarchy = rules.hierarchy();
        Outline outline = new Outline(hierarchy);
        List<Arrow> arrows = outline.arrows();
        if (arrows.size() <= CROWDED * hierarchy.slice().instances().size()) {
            return arrows;
        }
        return arrows.stream()
                .filter(arrow ->
                        arrow.shown().kind() != Bond.Kind.PAIR || !arrow.shown().isWithinStatement())
                .map(arrow -> new Arrow(arrow.bonds, outline.isImplied(arrow.shown(), rules::isUnbreakable)))
                .filter(arrow -> !arrow.implied || isParent(arrow.shown()))
                .toList();
    }

    private static boolean isParent(Bond bond) {
        return bond.kind() == Bond.Kind.PARENT;
    }

    private static int weakness(Bond bond) {
        int kind = switch (bond.kind()) {
            case PARENT -> 0;
            case REPLACED -> 2;
            case PAIR -> 4;
        };
        return kind + (bond.link().force() == Link.Force.ASSUMED ? 1 : 0);
    }

    /** Whether a path of firm bonds through other nodes demands all that a bond does. */
    private boolean isImplied(Bond bond, Predicate<Bond> firm) {
        int goal = hierarchy.serialPlace(bond.senior());
        Set<Reached> seen = new HashSet<>();
        Deque<Reached> open = new ArrayDeque<>(List.of(new Reached(bond.junior(), false)));
        while (!open.isEmpty() && seen.size() < MOST_SEARCHED) {
            Reached from = open.pop();
            for (Bond step : seniors(from.node)) {
                int after = hierarchy.serialPlace(step.senior()) - goal;
                if (after < 0 || !firm.test(step)) {
                    continue;
                }
                Reached next = new Reached(step.senior(), from.higher || step.needsLowerGeneration());
                if (after == 0 && !from.node.equals(bond.junior()) && (next.higher || !bond.needsLowerGeneration())) {
                    return true;
                }
                if (after > 0 && seen.add(next)) {
                    open.add(next);
                }
            }
        }
        return false;
    }
}
