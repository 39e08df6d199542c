package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;

/**
 * The column of each iteration in an outline, so that a periodic loop gives a periodic picture. Levels that carry no
 * link spread sideways, and the others run down. Two that both carry links run down to the right and to the left, which
 * puts each wavefront in a row.
 */
final class IterationColumns {
    private final Map<Instance, Double> places = new HashMap<>();
    private final int count;

    IterationColumns(Hierarchy hierarchy) {
        List<Instance> instances = hierarchy.slice().instances();
        int depth = hierarchy.slice().lengths().size();
        List<Map<Long, Integer>> ranks = IntStream.range(0, depth)
                .mapToObj(level -> ranks(hierarchy, level))
                .toList();
        double[] weights = weights(hierarchy, ranks);
        for (Instance instance : instances) {
            double place = 0;
            for (int level = 0; level < depth; level++) {
                // A statement outside a loop stands over the middle of it.
                place += weights[level]
                        * (level < instance.iteration().size()
                                ? ranks.get(level)
                                        .getOrDefault(instance.iteration().get(level), 0)
                                : (ranks.get(level).size() - 1) / 2.0);
            }
            places.put(instance, place);
        }
        TreeSet<Double> distinct = new TreeSet<>(places.values());
        count = distinct.size();
        places.replaceAll((instance, place) ->
                count < 2 ? 0.5 : (place - distinct.first()) / (distinct.last() - distinct.first()));
    }

    int count() {
        return count;
    }

    /** From 0 at the left to 1 at the right. */
    double of(Instance instance) {
        return places.getOrDefault(instance, 0.0);
    }

    /** The values of a level's index, numbered in the direction in which it runs. */
    private static Map<Long, Integer> ranks(Hierarchy hierarchy, int level) {
        List<Instance> inside = Lists.filter(
                hierarchy.slice().instances(), instance -> instance.iteration().size() > level);
        TreeSet<Long> values = new TreeSet<>();
        inside.forEach(instance -> values.add(instance.iteration().get(level)));
        boolean downwards = !inside.isEmpty()
                && hierarchy
                                .piece()
                                .body()
                                .statement(inside.get(0).statement())
                                .ranges()
                                .get(level)
                                .constantStep()
                                .orElse(1)
                        < 0;
        Map<Long, Integer> ranks = new HashMap<>();
        (downwards ? values.descendingSet() : values).forEach(value -> ranks.put(value, ranks.size()));
        return ranks;
    }

    private static double[] weights(Hierarchy hierarchy, List<Map<Long, Integer>> ranks) {
        ClosedBody body = hierarchy.piece().body();
        boolean[] carries = new boolean[ranks.size()];
        for (Bond bond : hierarchy.bonds()) {
            List<Level> common = body.statement(bond.senior().statement())
                    .commonLevels(body.statement(bond.junior().statement()));
            IntStream.range(0, common.size())
                    .filter(level -> !bond.senior()
                            .iteration()
                            .get(level)
                            .equals(bond.junior().iteration().get(level)))
                    .findFirst()
                    .ifPresent(level -> carries[level] = true);
        }
        List<Integer> carrying = new ArrayList<>();
        IntStream.range(0, ranks.size()).filter(level -> carries[level]).forEach(carrying::add);
        double[] weights = new double[ranks.size()];
        double width = 1;
        boolean spread = IntStream.range(0, ranks.size())
                .anyMatch(level -> !carries[level] && ranks.get(level).size() > 1);
        if (carrying.size() > 1 || (carrying.size() == 1 && !spread)) {
            for (int i = 0; i < Math.min(2, carrying.size()); i++) {
                int level = carrying.get(Math.max(0, carrying.size() - 2) + i);
                weights[level] = i == 0 ? 1 : -1;
                width += ranks.get(level).size() - 1;
            }
        }
        for (int level = ranks.size() - 1; level >= 0; level--) {
            if (!carries[level]) {
                weights[level] = width;
                width *= Math.max(1, ranks.get(level).size());
            }
        }
        return weights;
    }
}
