package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.method.order.Unit;

/**
 * How the nodes of a knot or a reduction stand when they are gathered. Levels that carry one of its dependences run in
 * serial order, and the iterations of any other level stand side by side. In {@code C(i,j)=C(i,j)+A(i,k)*B(k,j)} only k
 * carries one, so there is a chain for each i and j, and a generation for each k.
 */
public final class Block {
    private final Hierarchy hierarchy;
    private final ClosedBody body;
    private final List<Instance> nodes;
    private final List<Level> levels;
    private final Set<Integer> serial = new HashSet<>();

    /** Each in the order in which it is gathered. */
    private List<List<Instance>> chains;

    Block(Hierarchy hierarchy, Unit unit) {
        this.hierarchy = hierarchy;
        this.body = hierarchy.piece().body();
        this.nodes = hierarchy.instances(unit);
        this.levels = unit.statements().stream()
                .flatMap(number -> body.statement(number).levels().stream())
                .distinct()
                .toList();
        hierarchy.piece().dependences().all().stream()
                .filter(edge -> edge.carrier() > 0 && unit.contains(edge.from()) && unit.contains(edge.to()))
                .forEach(edge -> serial.add(body.statement(edge.from())
                        .levels()
                        .get(edge.carrier() - 1)
                        .id()));
        chains = hierarchy
                .piece()
                .form(unit)
                .wavefront()
                .map(wavefront -> List.of(byWavefronts(wavefront.time())))
                .orElseGet(() -> serial.size() < levels.size()
                                && hierarchy.piece().obstacle().isEmpty()
                        ? chains()
                        : List.of());
        if (chains.isEmpty() || !keepsBonds()) {
            levels.forEach(level -> serial.add(level.id()));
            chains = List.of(nodes);
        }
    }

    /** The indices of the levels that carry one of its dependences, or of those that carry none. */
    public List<String> indices(boolean carrying) {
        return levels.stream()
                .filter(level -> serial.contains(level.id()) == carrying)
                .map(level -> level.range().index())
                .distinct()
                .toList();
    }

    /** Whether the piece's own loop carries none of its dependences. */
    public boolean isParallelOutside() {
        return !levels.isEmpty() && !serial.contains(levels.get(0).id());
    }

    /** Its nodes by seniority, once it is gathered. */
    public List<Instance> gathered() {
        List<List<Instance>> rows = new ArrayList<>();
        for (List<Instance> chain : chains) {
            List<List<Instance>> layers = Mover.layers(hierarchy, chain);
            for (int row = 0; row < layers.size(); row++) {
                if (row == rows.size()) {
                    rows.add(new ArrayList<>());
                }
                rows.get(row).addAll(layers.get(row));
            }
        }
        return rows.stream().flatMap(List::stream).toList();
    }

    /** No other node stands among its own, and each chain is in order. Serial order will always do. */
    boolean isGathered(Arrangement arrangement) {
        IntSummaryStatistics seniorities =
                nodes.stream().mapToInt(arrangement::seniority).summaryStatistics();
        return (nodes.isEmpty() || seniorities.getMax() - seniorities.getMin() < nodes.size())
                && (isInOrder(arrangement, nodes) || Lists.all(chains, chain -> isInOrder(arrangement, chain)));
    }

    private static boolean isInOrder(Arrangement arrangement, List<Instance> order) {
        return IntStream.range(1, order.size())
                .allMatch(i -> arrangement.seniority(order.get(i - 1)) < arrangement.seniority(order.get(i)));
    }

    /** Wavefront after wavefront, and within one statement after statement. */
    private List<Instance> byWavefronts(Expr time) {
        Map<Instance, Long> times = nodes.stream()
                .collect(Collectors.toMap(
                        node -> node, node -> hierarchy.valueIn(node, time).orElse(0)));
        return nodes.stream()
                .sorted(Comparator.comparing((Instance node) -> times.getOrDefault(node, 0L))
                        .thenComparingInt(Instance::statement))
                .toList();
    }

    /** One for each iteration of the outer levels that carry nothing. */
    private List<List<Instance>> chains() {
        int outer = (int) IntStream.range(0, levels.size())
                .takeWhile(depth -> !serial.contains(levels.get(depth).id())
                        && Lists.all(nodes, node -> levelsOf(node).indexOf(levels.get(depth)) == depth))
                .count();
        Map<Instance, long[]> times = times();
        return List.copyOf(nodes.stream()
                .collect(Collectors.groupingBy(
                        node -> node.iteration().subList(0, outer),
                        LinkedHashMap::new,
                        Collectors.collectingAndThen(
                                Collectors.toList(),
                                chain -> chain.stream()
                                        .sorted(Comparator.comparing(
                                                node -> times.getOrDefault(node, new long[0]), Arrays::compare))
                                        .toList())))
                .values());
    }

    /** When each node runs if the iterations of a level that carries nothing run in step. */
    private Map<Instance, long[]> times() {
        Map<Integer, Integer> firstStatements = new HashMap<>();
        Map<List<Object>, Map<Long, Integer>> counts = new HashMap<>();
        Map<Instance, long[]> times = new HashMap<>();
        body.statements()
                .forEach(statement -> statement
                        .levels()
                        .forEach(level -> firstStatements.putIfAbsent(level.id(), statement.number())));
        for (Instance node : nodes) {
            List<Level> around = levelsOf(node);
            long[] time = new long[2 * around.size() + 1];
            for (int depth = 0; depth < around.size(); depth++) {
                int id = around.get(depth).id();
                Map<Long, Integer> seen = counts.computeIfAbsent(
                        List.of(id, node.iteration().subList(0, depth)), unused -> new HashMap<>());
                seen.putIfAbsent(node.iteration().get(depth), seen.size());
                time[2 * depth] = firstStatements.getOrDefault(id, 0);
                time[2 * depth + 1] =
                        serial.contains(id) ? seen.getOrDefault(node.iteration().get(depth), 0) : 0;
            }
            time[time.length - 1] = node.statement();
            times.put(node, time);
        }
        return times;
    }

    /** An assumed dependence is drawn to the nearest node that may be its source, which can be in another chain. */
    private boolean keepsBonds() {
        Arrangement gathered = new Arrangement(Mover.layers(hierarchy, gathered()));
        Set<Instance> own = new HashSet<>(nodes);
        return nodes.stream()
                .flatMap(node -> hierarchy.seniors(node).stream())
                .allMatch(bond -> !own.contains(bond.senior()) || gathered.keeps(bond));
    }

    private List<Level> levelsOf(Instance node) {
        return body.statement(node.statement()).levels();
    }
}
