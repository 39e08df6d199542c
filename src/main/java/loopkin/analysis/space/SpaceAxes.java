package loopkin.analysis.space;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Distance;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.sample.Unrolling.Visit;
import loopkin.analysis.space.IterationSpace.Iteration;
import loopkin.ir.Evaluator;
import loopkin.ir.Range;

/**
 * Says which point of an iteration space each statement instance belongs to. The body of the outer level falls into parts:
 * the sweeps, which are the inner loops that are drawn as rows, and what stands beside them, which has one point to a row.
 */
final class SpaceAxes {
    /** From the outermost loop to the deepest that is shown. */
    final List<Level> path;

    final List<Integer> depths;
    final List<Integer> held;
    final List<Level> sweeps;

    private final ClosedBody body;
    private final Optional<Reordering> reordering;
    private final int top;
    private final Unimodular matrix;

    /** For each statement that is drawn, the first statement of its part. */
    private final Map<Integer, Integer> parts = new HashMap<>();

    private final List<Integer> sweepParts = new ArrayList<>();

    SpaceAxes(ClosedBody body, List<Level> chosen, Optional<Reordering> any) {
        this.body = body;
        Level last = chosen.get(chosen.size() - 1);
        List<Level> turns = chosen.size() == 2 ? IterationSpace.sweeps(body, last) : List.of(last);
        // A sweep that has been reordered no longer shares its columns with the others.
        sweeps = turns.stream()
                .filter(level -> any.filter(own -> own.holds(List.of(level))).isPresent())
                .findFirst()
                .map(List::of)
                .orElse(turns);
        path = IterationSpace.pathTo(body, sweeps.get(0));
        depths = chosen.stream()
                .map(level -> IterationSpace.pathTo(body, level).size() - 1)
                .toList();
        held = IntStream.range(0, path.size())
                .filter(depth -> !depths.contains(depth))
                .boxed()
                .toList();
        reordering = any.filter(own -> own.holds(path));
        top = reordering.map(own -> own.top(path)).orElse(0);
        matrix = reordering.map(own -> own.matrix().inside(top)).orElse(Unimodular.identity(0));
        divide(depths.size() == 2 && depths.get(0) + 1 == depths.get(1));
    }

    private void divide(boolean besides) {
        int inner = path.size() - 1;
        Map<Level, Integer> firsts = new HashMap<>();
        for (BodyStatement statement : body.statements()) {
            List<Level> levels = statement.levels();
            boolean swept = levels.size() > inner && sweeps.contains(levels.get(inner));
            if (swept || (besides && levels.contains(path.get(inner - 1)))) {
                int part = levels.size() > inner
                        ? firsts.computeIfAbsent(levels.get(inner), level -> statement.number())
                        : statement.number();
                parts.put(statement.number(), part);
                if (swept && part == statement.number()) {
                    sweepParts.add(part);
                }
            }
        }
    }

    /** In a nest or a new order, the arrows of a scalar that is only used again would hide those that matter. */
    boolean privatizes() {
        return depths.size() > 1 || reordering.isPresent();
    }

    /** 0 for a statement that is not drawn. */
    int part(int statement) {
        return parts.getOrDefault(statement, 0);
    }

    /** Three levels have no points for the statements between them, through which points may wait for each other. */
    boolean omitsStatements() {
        return depths.size() == 3
                && body.statements().stream()
                        .anyMatch(statement -> part(statement.number()) == 0
                                && statement.levels().contains(path.get(depths.get(0))));
    }

    private boolean isBeside(int statement) {
        return !sweepParts.contains(part(statement));
    }

    /** Whether a dependence can join two different points. */
    boolean joinsPoints(Dependence edge) {
        List<Distance> vector = reordering.map(own -> own.vector(body, edge)).orElseGet(() -> Distance.of(edge));
        return held.stream().map(vector::get).allMatch(Distance::mayBeZero)
                && (part(edge.from()) != part(edge.to())
                        || shownDepths(edge.from()).stream()
                                .map(vector::get)
                                .anyMatch(gap -> gap.mayBePositive() || gap.mayBeNegative()));
    }

    private List<Integer> shownDepths(int statement) {
        return isBeside(statement) ? depths.subList(0, 1) : depths;
    }

    List<Long> heldPlaces(Visit visit) {
        return held.stream().map(places(visit)::get).toList();
    }

    /** Each sweep has a row of its own in each iteration of the outer level. A part beside them starts the next row, or ends the last. */
    List<Long> cell(Visit visit) {
        int statement = visit.statement().number();
        List<Long> places =
                shownDepths(statement).stream().map(places(visit)::get).toList();
        if (depths.size() != 2) {
            return places;
        }
        int part = part(statement);
        long earlier = sweepParts.stream().filter(sweep -> sweep < part).count();
        long row = places.get(0) * sweeps.size() + Math.min(earlier, sweeps.size() - 1);
        return List.of(
                row,
                !isBeside(statement)
                        ? places.get(1)
                        : earlier < sweeps.size() ? Long.MIN_VALUE + part : Long.MAX_VALUE - body.size() + part);
    }

    boolean isIteration(Visit visit) {
        return !isBeside(visit.statement().number());
    }

    Iteration point(Visit visit, Map<String, Long> values) {
        int statement = visit.statement().number();
        List<Integer> shown = shownDepths(statement);
        int sweep = sweepParts.stream()
                .filter(own -> own >= part(statement))
                .findFirst()
                .orElse(sweepParts.get(sweepParts.size() - 1));
        return new Iteration(
                shown.stream()
                        .map(this::origin)
                        .sorted()
                        .map(visit.indices()::get)
                        .toList(),
                cell(visit),
                shown.stream().map(depth -> index(visit, depth)).toList(),
                sweeps.size() == 1 ? 0 : nameOf(sweep),
                isBeside(statement) ? nameOf(part(statement)) : 0,
                tile(visit, values));
    }

    private int nameOf(int statement) {
        return body.statement(statement).origin().name();
    }

    /** Along an axis that is not tiled, each place is a tile of its own if it lies outside the tiles, and all are one if inside. */
    private List<Long> tile(Visit visit, Map<String, Long> values) {
        SortedMap<Integer, Range> tiles = reordering
                .filter(own -> own.holds(visit.statement().levels()))
                .map(own -> own.tiles().headMap(path.size() - top))
                .orElse(new TreeMap<>());
        if (depths.stream().noneMatch(depth -> tiles.containsKey(depth - top))) {
            return List.of();
        }
        Map<String, Long> known = new HashMap<>(values);
        IntStream.range(0, Math.min(path.size(), visit.indices().size()))
                .forEach(depth -> known.put(name(depth), index(visit, depth)));
        Map<Integer, Long> numbers = new HashMap<>();
        for (Map.Entry<Integer, Range> level : tiles.entrySet()) {
            Range range = level.getValue();
            OptionalLong first = Evaluator.integer(range.first(), known);
            if (first.isEmpty()) {
                return List.of();
            }
            long step = range.constantStep().orElseThrow();
            long number = Math.floorDiv(index(visit, top + level.getKey()) - first.getAsLong(), step);
            numbers.put(top + level.getKey(), number);
        }
        return depths.stream()
                .map(depth -> numbers.getOrDefault(
                        depth, depth < top + tiles.firstKey() ? places(visit).get(depth) : 0L))
                .toList();
    }

    /** How many iterations a tile has along a level as written; 0 where that is not tiled. */
    long tileSize(int written) {
        int depth = written < matrix.depth() ? matrix.origins().indexOf(written) : written;
        long step =
                written < path.size() ? path.get(written).range().constantStep().orElse(1) : 1;
        return reordering
                .map(own -> own.tiles().get(depth - top))
                .map(tile -> Math.abs(tile.constantStep().orElseThrow() / step))
                .orElse(0L);
    }

    /** The depth, in the loop as written, of the level that now stands at this one. */
    int origin(int depth) {
        return depth < matrix.depth() ? matrix.origins().get(depth) : depth;
    }

    String name(int depth) {
        return depth >= top && depth < matrix.depth()
                ? reordering.orElseThrow().indices().get(depth - top)
                : path.get(depth).range().index();
    }

    private List<Long> places(Visit visit) {
        return reordering.filter(own -> own.holds(visit.statement().levels())).isPresent()
                ? matrix.apply(visit.places())
                : visit.places();
    }

    /** A level that keeps its name keeps its values; a new index counts places. */
    long index(Visit visit, int depth) {
        boolean kept =
                name(depth).equals(visit.statement().ranges().get(origin(depth)).index());
        return kept ? visit.indices().get(origin(depth)) : places(visit).get(depth);
    }
}
