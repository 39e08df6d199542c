package loopkin.method.order;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Access;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.KosarajuStrongConnectivityInspector;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/**
 * Finds the smallest knots: the strongly connected components of the statement graph, once every anti-dependence that a
 * temporary could break has been taken out. LLVM's "Dependence Graphs" document calls such components pi-blocks.
 *
 * <p>Each operand that is later overwritten gets a vertex for its copy, which follows the statements whose results it reads,
 * and precedes its reader and its replacers. In {@code S1: a(i)=x(i+1)+x(i); S2: x(i+1)=b(i)} the flow S2→S1 and the
 * anti-dependence S1→S2 form a cycle. With the copy c of {@code x(i+1)} the edges are c→S1, c→S2 and S2→S1, so there is no
 * knot. A copy that lies on a cycle itself, or cannot be made, is tied to its reader, and the search is repeated.
 */
final class Knots {
    final List<Unit> units;

    /** The operands that cannot be copied. */
    final Set<Access> pinned = new HashSet<>();

    Knots(ClosedBody body, List<Constraint> constraints, List<Operand> operands) {
        Graph<Integer, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
        IntStream.rangeClosed(1, body.size() + operands.size()).forEach(graph::addVertex);
        constraints.forEach(constraint -> graph.addEdge(constraint.before(), constraint.after()));
        for (int i = 0; i < operands.size(); i++) {
            int copy = body.size() + 1 + i;
            Operand operand = operands.get(i);
            operand.flows().forEach(flow -> graph.addEdge(flow.from(), copy));
            operand.antis().forEach(anti -> graph.addEdge(copy, anti.to()));
            graph.addEdge(copy, operand.reader());
        }
        List<Set<Integer>> components;
        boolean changed;
        do {
            components = new KosarajuStrongConnectivityInspector<>(graph).stronglyConnectedSets();
            Set<Integer> onCycle = new HashSet<>();
            Set<Integer> inNest = new HashSet<>();
            for (Set<Integer> component : components) {
                if (isCycle(graph, component)) {
                    onCycle.addAll(component);
                    if (component.stream()
                            .anyMatch(v -> v <= body.size()
                                    && body.statement(v).levels().size() > 1)) {
                        inNest.addAll(component);
                    }
                }
            }
            changed = false;
            for (int i = 0; i < operands.size(); i++) {
                int copy = body.size() + 1 + i;
                Operand operand = operands.get(i);
                // A knot with inner loops is derived on its own, whatever the order, so it cannot read from a copy.
                boolean stuck =
                        onCycle.contains(copy) || inNest.contains(operand.reader()) || !isSection(body, operand);
                if (stuck && pinned.add(operand.access())) {
                    graph.addEdge(operand.reader(), copy);
                    changed = true;
                }
            }
        } while (changed);
        Set<Integer> recurrent = constraints.stream()
                .filter(c -> c.before() == c.after())
                .map(Constraint::before)
                .collect(Collectors.toSet());
        units = components.stream()
                .map(component -> component.stream()
                        .filter(vertex -> vertex <= body.size())
                        .sorted()
                        .toList())
                .filter(statements -> !statements.isEmpty())
                .map(statements -> new Unit(statements, statements.size() > 1 || recurrent.contains(statements.get(0))))
                .sorted(Comparator.comparingInt(Unit::lowest))
                .toList();
    }

    /** A reader and its own pinned copy make no cycle. */
    private static boolean isCycle(Graph<Integer, DefaultEdge> graph, Set<Integer> component) {
        return component.size() > 1 || component.stream().anyMatch(vertex -> graph.containsEdge(vertex, vertex));
    }

    /** Whether the elements that it reads are known before the loop runs, and naming them cannot trap. */
    private static boolean isSection(ClosedBody body, Operand operand) {
        return !operand.access().ref().isScalar()
                && Lists.all(
                        operand.access().ref().subscripts(),
                        subscript -> Exprs.isHarmless(subscript) && !Exprs.mentionsAny(subscript, body.written()))
                && !(body.statement(operand.reader()).isReduction()
                        && operand.access().position() == 1);
    }
}
