package loopkin.analysis.space;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Lists;

/**
 * The iterations of up to three levels at sample values, with the arrows between them. Levels further out, or between
 * two, are held at one value; those further in are part of each point.
 *
 * @param axes the names of the indices
 * @param values those of the symbols and of the indices that are held
 * @param points in the order in which the loop as written runs them
 * @param sharedArcs the arrows where no scalar is private, as between threads
 * @param privates the scalars of a nest that each iteration sets before it reads them, and is taken to have for itself
 * @param waves for each point, the earliest step at which it can run, from 1; empty where that is not known
 * @param unseen the dependences of these levels that have no arrow
 * @param cut whether the loops go on beyond the picture
 */
public record IterationSpace(
        List<String> axes,
        Map<String, Long> values,
        List<Iteration> points,
        List<Arc> arcs,
        List<Arc> sharedArcs,
        List<String> privates,
        List<Integer> waves,
        List<Dependence> unseen,
        boolean cut) {

    /**
     * @param written its indices in the loop as written, which no transformation changes
     * @param places grow in the order in which it now runs
     * @param indices as it now has them
     * @param sweep where several inner loops over one index take turns, the first statement of its own; otherwise 0
     * @param beside for a statement or another loop that stands beside the inner level, its first statement; otherwise 0
     * @param tile the place of its tile along each axis; none where it lies in no tile
     */
    public record Iteration(
            List<Long> written, List<Long> places, List<Long> indices, int sweep, int beside, List<Long> tile) {
        boolean runsBefore(Iteration other) {
            boolean tiled = !tile.isEmpty() && !other.tile.isEmpty() && !tile.equals(other.tile);
            return Arrays.compare(
                            (tiled ? tile : places).toArray(Long[]::new),
                            (tiled ? other.tile : other.places).toArray(Long[]::new))
                    < 0;
        }
    }

    /** From a write to its readers, and from those and the write to the next write. Ends are places among the points. */
    public record Arc(int from, int to, List<Dependence> dependences, boolean backwards) {}

    /**
     * A loop, and what the user has chosen of its sample values.
     *
     * @param plain whether all its loops are counted and run to their ends
     */
    public record Sample(
            ClosedBody body,
            Dependences dependences,
            Facts facts,
            boolean plain,
            Map<String, Long> values,
            OptionalInt iterations) {}

    /** Each way to choose one level, or two of which one holds the other; the pairs come first. */
    public static List<List<Level>> choices(ClosedBody body) {
        Set<List<Level>> pairs = new LinkedHashSet<>();
        Set<List<Level>> singles = new LinkedHashSet<>();
        for (List<Level> levels :
                body.statements().stream().map(BodyStatement::levels).distinct().toList()) {
            for (int outer = 0; outer < levels.size(); outer++) {
                singles.add(List.of(levels.get(outer)));
                for (Level inner : levels.subList(outer + 1, levels.size())) {
                    pairs.add(List.of(levels.get(outer), inner));
                }
            }
        }
        // Inner loops that take turns over one index share a picture.
        Map<Integer, List<Level>> paths = paths(body);
        Set<List<Object>> pictures = new HashSet<>();
        pairs.removeIf(pair -> !pictures.add(List.of(pair.get(0).id(), place(paths, pair.get(1)))));
        return Stream.concat(pairs.stream(), singles.stream()).toList();
    }

    /** The loops over the same index as this one, in the same loops around. */
    static List<Level> sweeps(ClosedBody body, Level level) {
        Map<Integer, List<Level>> paths = paths(body);
        List<Object> place = place(paths, level);
        return Lists.filter(
                body.levels(),
                other -> paths.containsKey(other.id()) && place(paths, other).equals(place));
    }

    /** Its index, and the ids of the loops around it. */
    private static List<Object> place(Map<Integer, List<Level>> paths, Level level) {
        List<Level> path = Objects.requireNonNull(paths.get(level.id()));
        return List.of(level.range().index(), Lists.map(path.subList(0, path.size() - 1), Level::id));
    }

    /** From the outermost loop to this one; none for a loop with no statement. */
    public static List<Level> pathTo(ClosedBody body, Level level) {
        return paths(body).getOrDefault(level.id(), List.of());
    }

    private static Map<Integer, List<Level>> paths(ClosedBody body) {
        Map<Integer, List<Level>> paths = new HashMap<>();
        for (BodyStatement statement : body.statements()) {
            List<Level> levels = statement.levels();
            for (int depth = 1; depth <= levels.size(); depth++) {
                paths.putIfAbsent(levels.get(depth - 1).id(), levels.subList(0, depth));
            }
        }
        return paths;
    }

    /** After a transformation a chosen level stands for its depth in the new nest. */
    public static IterationSpace of(Sample sample, List<Level> chosen, Optional<Reordering> reordering) {
        return new SpaceBuilder(sample, new SpaceAxes(sample.body(), chosen, reordering)).build();
    }

    /** The places of the points but for those that stand beside the inner level. */
    public IntStream iterations() {
        return IntStream.range(0, points.size()).filter(at -> points.get(at).beside() == 0);
    }

    public int wavefronts() {
        return waves.stream().mapToInt(Integer::intValue).max().orElse(0);
    }
}
