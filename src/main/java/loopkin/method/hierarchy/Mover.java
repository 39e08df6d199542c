package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Lists;

/** Carries a move out, whether or not the rules allow it. */
final class Mover {
    private Mover() {}

    static Arrangement apply(Hierarchy hierarchy, Arrangement from, Move move) {
        Set<Instance> moving = new HashSet<>(move.nodes());
        int anchorRow = from.generation(move.anchor()) - 1;
        List<List<Instance>> rows = new ArrayList<>();
        from.generations().forEach(row -> rows.add(staying(row, moving)));
        List<List<Instance>> block = layers(hierarchy, move.nodes());
        if (move.place() == Move.Place.ABOVE || move.place() == Move.Place.BELOW) {
            rows.addAll(anchorRow + (move.place() == Move.Place.BELOW ? 1 : 0), block);
        } else {
            // What stood to the right of the place follows the block's last generation, so the block stays unbroken.
            List<Instance> row = from.generations().get(anchorRow);
            int cut = row.indexOf(move.anchor()) + (move.place() == Move.Place.RIGHT_OF ? 1 : 0);
            block.get(0).addAll(0, staying(row.subList(0, cut), moving));
            block.get(block.size() - 1).addAll(staying(row.subList(cut, row.size()), moving));
            rows.remove(anchorRow);
            rows.addAll(anchorRow, block);
        }
        Arrangement moved = new Arrangement(rows);
        return move.withDescendants() ? pullDown(hierarchy, from, moved, moving) : moved;
    }

    private static List<Instance> staying(List<Instance> row, Set<Instance> moving) {
        return Lists.filter(row, instance -> !moving.contains(instance));
    }

    /** In the order given, with a new generation wherever a node must stand below one of the current generation. */
    static List<List<Instance>> layers(Hierarchy hierarchy, List<Instance> nodes) {
        List<List<Instance>> layers = new ArrayList<>();
        Set<Instance> current = new HashSet<>();
        for (Instance node : new LinkedHashSet<>(nodes)) {
            if (layers.isEmpty()
                    || Lists.any(
                            hierarchy.seniors(node), b -> b.needsLowerGeneration() && current.contains(b.senior()))) {
                layers.add(new ArrayList<>());
                current.clear();
            }
            layers.get(layers.size() - 1).add(node);
            current.add(node);
        }
        return layers;
    }

    /** A replacer descends from what it replaces, so it follows a reader down too, unless it was ahead of it before. */
    private static Arrangement pullDown(
            Hierarchy hierarchy, Arrangement from, Arrangement moved, Set<Instance> moving) {
        Map<Instance, Integer> pulled = new LinkedHashMap<>();
        for (Instance instance : hierarchy.slice().instances()) {
            hierarchy.seniors(instance).stream()
                    .filter(bond -> !moving.contains(instance) && from.keeps(bond))
                    .filter(bond ->
                            pulled.containsKey(bond.senior()) || (moving.contains(bond.senior()) && !moved.keeps(bond)))
                    .forEach(bond -> {
                        int senior = pulled.getOrDefault(bond.senior(), moved.generation(bond.senior()));
                        int needed = bond.needsLowerGeneration() ? senior + 1 : senior;
                        if (needed > moved.generation(instance)
                                || (needed == senior && needed == moved.generation(instance))) {
                            pulled.merge(instance, needed, Math::max);
                        }
                    });
        }
        List<List<Instance>> rows = new ArrayList<>();
        moved.generations().forEach(row -> rows.add(new ArrayList<>(staying(row, pulled.keySet()))));
        pulled.forEach((instance, generation) -> {
            while (rows.size() < generation) {
                rows.add(new ArrayList<>());
            }
            rows.get(generation - 1).add(instance);
        });
        return new Arrangement(rows);
    }
}
