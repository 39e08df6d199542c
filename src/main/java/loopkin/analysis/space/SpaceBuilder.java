package loopkin.analysis.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Direction;
import loopkin.analysis.dependence.ScalarReuse;
import loopkin.analysis.sample.Sampling;
import loopkin.analysis.sample.Unrolling;
import loopkin.analysis.sample.Unrolling.Visit;
import loopkin.analysis.space.IterationSpace.Arc;
import loopkin.analysis.space.IterationSpace.Iteration;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Variable;

/** Builds an iteration space by following each element through the unrolled loop. */
final class SpaceBuilder {
    private record Touch(Visit visit, Access access, int point) {}

    private static final int MOST_VISITS = 6000;

    /** Two levels with fewer points than this show no pattern, so other sample values are tried. */
    private static final int FEWEST_POINTS = 9;

    /** A level that is shown and has no more iterations than this is never cut. */
    private static final int LONGEST_WHOLE = 10;

    private static final int LONGEST_PROJECTED = 5;

    private final IterationSpace.Sample sample;
    private final ClosedBody body;
    private final SpaceAxes axes;
    private final Predicate<Dependence> isPrivate;
    private final List<Dependence> relevant;
    private final Map<List<Access>, List<Dependence>> byEnds;
    private final Map<Integer, Long> longestDistances = new HashMap<>();
    private final Map<List<Integer>, Set<Dependence>> arcs = new LinkedHashMap<>();

    private final List<Visit> unrolled = new ArrayList<>();
    private final Map<Integer, Long> starts = new HashMap<>();
    private final Set<Integer> tooLong = new HashSet<>();
    private long steps;
    private boolean cut;
    /** Whether the levels inside a point run as far as those that are shown. */
    private boolean wide;

    private boolean cutInside;
    private boolean overflowed;
    private boolean missesArcs;

    SpaceBuilder(IterationSpace.Sample sample, SpaceAxes axes) {
        this.sample = sample;
        this.body = sample.body();
        this.axes = axes;
        List<Dependence> inside = sample.dependences().all().stream()
                .filter(edge -> edge.waiver() != Dependence.Waiver.EXCLUSIVE
                        && axes.part(edge.from()) > 0
                        && axes.part(edge.to()) > 0)
                .filter(edge -> edge.carrier() > 0
                        || (axes.part(edge.from()) != axes.part(edge.to()) && edge.kind() != Dependence.Kind.CONTROL))
                .toList();
        byEnds = inside.stream().collect(Collectors.groupingBy(edge -> List.of(edge.source(), edge.sink())));
        isPrivate = axes.privatizes() ? new ScalarReuse(body) : edge -> false;
        relevant = inside.stream()
                .filter(axes::joinsPoints)
                .filter(isPrivate.negate())
                .toList();
    }

    IterationSpace build() {
        Map<String, Long> values = values();
        List<Visit> visits = unrolled.stream()
                .collect(Collectors.groupingBy(axes::heldPlaces, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        Map<List<Long>, Integer> numbers = new HashMap<>();
        List<Iteration> points = new ArrayList<>();
        Map<List<Object>, List<Touch>> elements = new HashMap<>();
        for (Visit visit : visits) {
            int point = numbers.computeIfAbsent(axes.cell(visit), places -> {
                points.add(axes.point(visit, values));
                return points.size() - 1;
            });
            touch(visit, point, values, elements);
        }
        Map<String, Long> shown = new LinkedHashMap<>(values);
        shown.keySet().removeIf(name -> Variable.isGenerated(name));
        visits.stream()
                .limit(1)
                .forEach(visit -> axes.held.forEach(depth -> shown.put(axes.name(depth), axes.index(visit, depth))));
        List<Arc> found = arcs(points, isPrivate.negate());
        return new IterationSpace(
                axes.depths.stream().map(axes::name).toList(),
                shown,
                points,
                found,
                arcs(points, edge -> true),
                arcs.values().stream()
                        .flatMap(Set::stream)
                        .filter(isPrivate)
                        .map(Dependence::variable)
                        .filter(name -> !Variable.isGenerated(name))
                        .distinct()
                        .toList(),
                waves(points.size(), found),
                unseen(),
                cut);
    }

    private List<Arc> arcs(List<Iteration> points, Predicate<Dependence> kept) {
        return arcs.entrySet().stream()
                .map(arc -> {
                    int from = arc.getKey().get(0);
                    int to = arc.getKey().get(1);
                    return new Arc(
                            from,
                            to,
                            arc.getValue().stream().filter(kept).toList(),
                            points.get(to).runsBefore(points.get(from)));
                })
                .filter(arc -> !arc.dependences().isEmpty())
                .toList();
    }

    /** Chooses the sample values, and leaves the loop unrolled at them. */
    private Map<String, Long> values() {
        List<Stmt> loop = List.of(body.loop());
        Map<String, Long> best = Sampling.of(loop, sample.facts(), sample.values(), this::length);
        int most = unroll(best);
        for (long size = 4;
                axes.depths.size() > 1 && sample.iterations().isEmpty() && most < FEWEST_POINTS && size <= 10;
                size++) {
            Map<String, Long> even =
                    Sampling.even(loop, Sampling.symbolsOf(loop), sample.facts(), sample.values(), size);
            int points = unroll(even);
            if (points > most) {
                best = even;
                most = points;
            }
        }
        unroll(best);
        if (cutInside && !Lists.all(relevant, SpaceBuilder::isUniform)) {
            // In LU, a(i,j) feeds a(i,k), so an arrow into row k needs the iteration j = k inside an earlier point.
            wide = true;
            unroll(best);
            if (overflowed) {
                wide = false;
                unroll(best);
                missesArcs = true;
            }
        }
        return best;
    }

    /** Whether its ends are a fixed step apart, so that a few iterations of an inner level show all its arrows. */
    private static boolean isUniform(Dependence edge) {
        List<Expr> source = edge.source().ref().subscripts();
        List<Expr> sink = edge.sink().ref().subscripts();
        return IntStream.range(0, Math.min(source.size(), sink.size()))
                .allMatch(at -> Exprs.constant(Exprs.minus(source.get(at), sink.get(at)))
                        .isPresent());
    }

    /** Returns how many points that gives. */
    private int unroll(Map<String, Long> values) {
        values.keySet().removeAll(body.written());
        tooLong.clear();
        starts.clear();
        cut = false;
        cutInside = false;
        overflowed = false;
        // Once a loop proves too long in one outer iteration, it is cut in all of them.
        for (int known = -1; known != tooLong.size(); ) {
            known = tooLong.size();
            unrolled.clear();
            steps = 0;
            Unrolling.walk(body, values, this::window, visit -> {
                if (axes.part(visit.statement().number()) > 0) {
                    unrolled.add(visit);
                }
            });
        }
        return (int) unrolled.stream()
                .filter(axes::isIteration)
                .map(axes::cell)
                .distinct()
                .count();
    }

    /** The iterations that are drawn. A long loop is cut to a window, the same in each outer iteration, so that a triangle stays one. */
    private List<Long> window(Stmt.Loop loop, Map<String, Long> values) {
        Range range = loop.range();
        boolean inside = depthOf(range) < 0;
        int wanted = inside && wide ? longestShown() + 2 : length(range);
        long step = Evaluator.integer(range.step(), values).orElse(1);
        long first = Evaluator.integer(range.first(), values).orElse(1);
        long count = Evaluator.integer(range.count(), values).orElse(step == 0 ? 0 : wanted);
        long from = 0;
        long origin = starts.computeIfAbsent(loop.origin().id(), id -> first);
        if (count
                > (isShown(range) && axes.depths.size() < 3
                        ? Math.max(LONGEST_WHOLE, wanted + wanted / 2)
                        : wanted + wanted / 2)) {
            tooLong.add(loop.origin().id());
        }
        if (step != 0 && tooLong.contains(loop.origin().id())) {
            long start = (origin - first) / step;
            from = Math.max(0, start - wanted + 1);
            count = Math.min(count, start + wanted);
            cut = true;
            cutInside |= inside;
        }
        steps += Math.max(0, count - from);
        if (unrolled.size() > MOST_VISITS || steps > 10 * MOST_VISITS) {
            cut = true;
            overflowed = true;
            return List.of();
        }
        return LongStream.range(from, count).mapToObj(at -> first + at * step).toList();
    }

    /** Long enough to show each distance twice and the start of a second tile, where that can be drawn. */
    private int length(Range range) {
        int depth = depthOf(range);
        if (!isShown(range)) {
            return body.levels().size() <= 3 ? 4 : 2;
        }
        if (axes.depths.size() == 3) {
            return Math.min(LONGEST_PROJECTED, sample.iterations().orElse(3));
        }
        long farthest = longestDistances.computeIfAbsent(
                depth,
                unused -> relevant.stream()
                        .filter(edge -> depth < edge.distances().size())
                        .mapToLong(edge -> Math.abs(edge.distances().get(depth).orElse(0)))
                        .max()
                        .orElse(0));
        long tile = axes.tileSize(depth);
        boolean line = axes.depths.size() == 1;
        if (axes.sweeps.size() > 1 && depth == axes.depths.get(0)) {
            return sample.iterations().orElse(axes.sweeps.size() == 2 ? 3 : 2);
        }
        return (int) Math.min(
                line ? 20 : 10,
                Math.max(
                        sample.iterations().orElse(line ? 8 : 5),
                        Math.max(farthest + 2, tile < LONGEST_WHOLE ? tile + 1 : 0)));
    }

    private int longestShown() {
        return axes.path.stream().mapToInt(level -> length(level.range())).reduce(LONGEST_WHOLE, Math::max);
    }

    private int depthOf(Range range) {
        return axes.sweeps.stream().anyMatch(level -> level.range().equals(range))
                ? axes.path.size() - 1
                : axes.path.stream().map(Level::range).toList().indexOf(range);
    }

    private boolean isShown(Range range) {
        return axes.depths.stream().anyMatch(shown -> axes.origin(shown) == depthOf(range));
    }

    /** For each element it keeps the last write and the reads since. */
    private void touch(Visit visit, int point, Map<String, Long> values, Map<List<Object>, List<Touch>> elements) {
        Map<String, Long> known = new HashMap<>(values);
        List<Range> ranges = visit.statement().ranges();
        IntStream.range(0, ranges.size())
                .forEach(depth ->
                        known.put(ranges.get(depth).index(), visit.indices().get(depth)));
        for (Access access : Access.all(visit.statement())) {
            List<OptionalLong> subscripts = access.ref().subscripts().stream()
                    .map(subscript -> Evaluator.integer(subscript, known))
                    .toList();
            if (!body.written().contains(access.ref().name())
                    || subscripts.stream().anyMatch(OptionalLong::isEmpty)) {
                continue;
            }
            Touch touch = new Touch(visit, access, point);
            List<Touch> earlier =
                    elements.computeIfAbsent(List.of(access.ref().name(), subscripts), element -> new ArrayList<>());
            earlier.stream()
                    .limit(access.isWrite() ? earlier.size() : 1)
                    .filter(other -> other.point != point)
                    .forEach(other -> join(other, touch));
            if (access.isWrite()) {
                earlier.clear();
            }
            earlier.add(touch);
        }
    }

    private void join(Touch source, Touch sink) {
        for (Dependence edge : byEnds.getOrDefault(List.of(source.access, sink.access), List.of())) {
            if (IntStream.range(0, edge.directions().size()).allMatch(depth -> {
                int sign = Long.compare(
                        source.visit.places().get(depth), sink.visit.places().get(depth));
                Direction direction = edge.directions().get(depth);
                return direction == Direction.ANY
                        || direction == (sign < 0 ? Direction.EARLIER : sign == 0 ? Direction.SAME : Direction.LATER);
            })) {
                arcs.computeIfAbsent(List.of(source.point, sink.point), ends -> new LinkedHashSet<>())
                        .add(edge);
            }
        }
    }

    private List<Dependence> unseen() {
        Set<Dependence> drawn = arcs.values().stream()
                .flatMap(Set::stream)
                .filter(isPrivate.negate())
                .collect(Collectors.toSet());
        Set<String> variables = drawn.stream().map(Dependence::variable).collect(Collectors.toSet());
        Set<List<OptionalLong>> vectors =
                drawn.stream().map(Dependence::distances).collect(Collectors.toSet());
        return relevant.stream()
                .filter(edge -> !drawn.contains(edge))
                .filter(edge -> edge.isAssumed()
                        || !(edge.distances().stream().allMatch(OptionalLong::isPresent)
                                ? vectors.contains(edge.distances())
                                : variables.contains(edge.variable())))
                .toList();
    }

    /**
     * Unknown where a dependence may lack an arrow or a statement no point, where a loop is not plainly counted, and where a transformation makes
     * points wait for each other through the levels inside them.
     */
    private List<Integer> waves(int count, List<Arc> found) {
        if (!unseen().isEmpty()
                || missesArcs
                || axes.omitsStatements()
                || !sample.plain()
                || found.stream().anyMatch(arc -> arc.from() > arc.to())) {
            return List.of();
        }
        int[] waves = new int[count];
        found.stream()
                .sorted(Comparator.comparingInt(Arc::to))
                .forEach(arc -> waves[arc.to()] = Math.max(waves[arc.to()], waves[arc.from()] + 1));
        return Arrays.stream(waves).map(wave -> wave + 1).boxed().toList();
    }
}
