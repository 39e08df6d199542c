package loopkin.analysis.dependence;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Type;

/**
 * Finds the dependences that a path of others implies. This is a transitive reduction (see {@code transitive_reduction}
 * in NetworkX's manual) in which a path counts only if its distances add up to those of the edge. With S1→S2 at distance 1
 * and S2→S3 at distance 1, an edge S1→S3 at distance 2 is implied, and one at distance 1 is not.
 *
 * <p>The path must join every pair of instances that the edge joins, so it takes only edges that hold in all iterations,
 * and passes only iterations that surely exist.
 */
public final class ImpliedEdges {
    /** Past this the remaining edges stay, which is always safe. */
    private static final int MOST_STEPS = 400_000;

    private static final int FARTHEST = 64;

    /** A statement, and how far the path has come. */
    private record Place(int statement, List<OptionalLong> distances) {}

    private final ClosedBody body;
    private final Map<Integer, List<Dependence>> usable;
    private int steps;

    private ImpliedEdges(ClosedBody body, List<Dependence> edges) {
        this.body = body;
        usable = edges.stream()
                .filter(this::alwaysHolds)
                .collect(Collectors.groupingBy(Dependence::from, Collectors.toCollection(ArrayList::new)));
    }

    /** Of two edges that imply each other, a flow dependence stays rather than one that a copy could remove. */
    public static Set<Dependence> of(ClosedBody body, Dependences dependences) {
        if (dependences.areVeryMany()) {
            return Set.of();
        }
        List<Dependence> edges = dependences.all().stream()
                .filter(Dependence::binds)
                .sorted(Comparator.comparing(
                        edge -> edge.kind() == Dependence.Kind.FLOW || edge.kind() == Dependence.Kind.CONTROL))
                .toList();
        ImpliedEdges finder = new ImpliedEdges(body, edges);
        Set<Dependence> implied = new HashSet<>();
        for (Dependence edge : edges) {
            if (finder.isImplied(edge)) {
                implied.add(edge);
                finder.usable.getOrDefault(edge.from(), new ArrayList<>()).remove(edge);
            }
        }
        return implied;
    }

    /** Whether it joins all the iterations that lie its vector apart, and not only some. */
    private boolean alwaysHolds(Dependence edge) {
        List<Level> levels = body.statement(edge.from()).levels();
        if (!isInOneLoop(edge) || edge.isAssumed()) {
            return false;
        }
        Map<String, Expr> later = new HashMap<>();
        for (int level = 0; level < levels.size(); level++) {
            Range range = levels.get(level).range();
            OptionalLong distance = edge.distances().get(level);
            later.put(
                    range.index(),
                    distance.isPresent()
                            ? Exprs.plus(range.indexRef(), Exprs.times(range.step(), Exprs.of(distance.getAsLong())))
                            : Expr.Ref.scalar(range.index() + "'", Type.INTEGER));
        }
        List<Expr> first = edge.source().ref().subscripts();
        List<Expr> second = edge.sink().ref().subscripts();
        return edge.kind() == Dependence.Kind.CONTROL
                || (first.size() == second.size()
                        && IntStream.range(0, first.size())
                                .allMatch(at -> !Exprs.mentionsAny(first.get(at), body.written())
                                        && Polynomial.of(first.get(at))
                                                .equals(Polynomial.of(Exprs.substitute(second.get(at), later)))));
    }

    private boolean isInOneLoop(Dependence edge) {
        return body.statement(edge.from()).innermost()
                == body.statement(edge.to()).innermost();
    }

    private boolean isImplied(Dependence edge) {
        List<Level> levels = body.statement(edge.from()).levels();
        if (steps >= MOST_STEPS || !isInOneLoop(edge)) {
            return false;
        }
        boolean adds = edge.distances().stream().allMatch(d -> d.isPresent() && Math.abs(d.getAsLong()) <= FARTHEST)
                && levels.stream()
                        .skip(1)
                        .flatMap(level -> level.range().bounds().stream())
                        .allMatch(body::isInvariant);
        Place start = new Place(edge.from(), Collections.nCopies(levels.size(), OptionalLong.of(0)));
        Place goal = new Place(edge.to(), edge.distances());
        Set<Place> seen = new HashSet<>(Set.of(start));
        Deque<Place> open = new ArrayDeque<>(seen);
        while (!open.isEmpty() && steps < MOST_STEPS) {
            Place here = open.poll();
            for (Dependence next : usable.getOrDefault(here.statement, List.of())) {
                steps++;
                Optional<List<OptionalLong>> reached;
                if (edge.kind() == Dependence.Kind.FLOW && next.kind() == Dependence.Kind.ANTI) {
                    // A copy can remove that step, and then only this edge would keep the order.
                    reached = Optional.empty();
                } else if (next.carrier() == 0) {
                    reached = Optional.of(here.distances);
                } else if (here.distances.equals(start.distances) && covers(next, edge)) {
                    reached = Optional.of(edge.distances());
                } else {
                    reached = adds ? sum(here.distances, next.distances(), edge.distances()) : Optional.empty();
                }
                Optional<Place> place = reached.map(distances -> new Place(next.to(), distances));
                if (place.isPresent() && !seen.contains(place.get()) && !next.equals(edge)) {
                    if (place.get().equals(goal)) {
                        return true;
                    }
                    seen.add(place.get());
                    open.add(place.get());
                }
            }
        }
        return false;
    }

    private static boolean covers(Dependence wide, Dependence narrow) {
        return IntStream.range(0, wide.distances().size())
                .allMatch(level -> wide.distances().get(level).isPresent()
                        ? wide.distances().get(level).equals(narrow.distances().get(level))
                        : wide.directions().get(level) == Direction.ANY
                                || wide.directions().get(level)
                                        == narrow.directions().get(level));
    }

    /** In a rectangle, an iteration that lies between two others in each level exists. */
    private static Optional<List<OptionalLong>> sum(
            List<OptionalLong> soFar, List<OptionalLong> step, List<OptionalLong> whole) {
        List<OptionalLong> sums = new ArrayList<>();
        for (int level = 0; level < whole.size(); level++) {
            long end = whole.get(level).orElseThrow();
            long sum = soFar.get(level).orElseThrow() + step.get(level).orElse(0);
            if (step.get(level).isEmpty() || sum < Math.min(0, end) || sum > Math.max(0, end)) {
                return Optional.empty();
            }
            sums.add(OptionalLong.of(sum));
        }
        return Optional.of(sums);
    }
}
