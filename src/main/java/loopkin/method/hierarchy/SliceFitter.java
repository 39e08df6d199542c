package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.method.plan.Piece;

/**
 * Finds the smallest slice that shows each dependence and the loop's rhythm. Every level starts with two iterations.
 * Levels grow while that brings a dependence into the picture, and then each level that links cross grows by one more,
 * so that its pattern is seen to repeat. Nothing grows past what a small window can show.
 */
public final class SliceFitter {
    private static final int LONGEST_STEP = 22;
    private static final int LONGEST_STEP_IN_NEST = 4;

    /** With more arrows than this, or more than about two for each node, no rhythm can be seen. */
    private static final int MOST_ARROWS_FOR_RHYTHM = 36;

    /** Nor can it in a deeper nest, whose sample values are slow to find. */
    private static final int DEEPEST_RHYTHM = 4;

    /** Nor under bounds with more parts than this, as generated tiles have. */
    private static final int LONGEST_BOUNDS_FOR_RHYTHM = 80;

    /** A slice with no more nodes than this also gets a third iteration of the levels that no link crosses. */
    private static final int FEW_NODES = 9;

    /** A deep or long nest has more even with two iterations of each level. Nobody can read those, so some levels get one. */
    private static final int MOST_NODES = 1_000;

    /** A larger slice is too slow to make even for a listing, or to ask what it hides. With very many dependences, so is a tenth of it. */
    private static final int MOST_NODES_UNASKED = 4_000;

    private final Piece piece;
    private final SliceSettings settings;
    private final int depth;
    private final Map<List<Integer>, Slice> slices = new HashMap<>();
    private final Map<List<Integer>, Integer> hidden = new HashMap<>();
    private final Map<List<Integer>, Hierarchy> tried = new HashMap<>();
    private final List<List<Integer>> steps = new ArrayList<>();

    private SliceFitter(Piece piece, SliceSettings settings) {
        this.piece = piece;
        this.settings = settings;
        this.depth = Slice.depth(piece.body());
        steps.add(cut(piece, settings, Collections.nCopies(depth, 2)));
        if (fits(best())) {
            showDependences();
            showRhythm();
        }
    }

    /** The settings with a fitted default for each level. Throws LimitException where the slice would be too large. */
    public static SliceSettings fit(Piece piece, SliceSettings settings) {
        SliceFitter fitter = new SliceFitter(piece, settings);
        return settings.withFitted(
                fitter.fits(fitter.best())
                        ? fitter.best()
                        : fitter.descending()
                                .filter(lengths ->
                                        fitter.hidden(lengths) <= fitter.hidden(fitter.best()) && fitter.fits(lengths))
                                .findFirst()
                                .orElseGet(() -> fitter.descending().findFirst().orElseThrow()));
    }

    /** The settings as they are, unless they leave a nest so large a slice that some inner levels must get one iteration. */
    public static SliceSettings bounded(Piece piece, SliceSettings settings) {
        List<Integer> classic = Slice.lengths(piece.body(), settings, SliceChooser.SHORTEST);
        List<Integer> lengths = cut(piece, settings, classic);
        return lengths.equals(classic) || !settings.fitted().isEmpty() ? settings : settings.withFitted(lengths);
    }

    private static List<Integer> cut(Piece piece, SliceSettings settings, List<Integer> wanted) {
        List<Integer> lengths = new ArrayList<>(wanted);
        int most = piece.dependences().areVeryMany() ? MOST_NODES_UNASKED / 10 : MOST_NODES_UNASKED;
        for (int level = 2; level <= lengths.size(); level++) {
            if (settings.chosen(level).isEmpty()
                    && lengths.get(0) * Slice.nodesPerIteration(piece.body(), lengths) > most) {
                lengths.set(level - 1, 1);
            }
        }
        return lengths;
    }

    /** The fitted slice, and then ever smaller ones for a smaller picture. The last ones may hide dependences. */
    public static List<SliceSettings> candidates(Piece piece, SliceSettings settings) {
        return new SliceFitter(piece, settings)
                .descending()
                .map(settings::withFitted)
                .toList();
    }

    /** Back along the steps, and then with levels cut to one iteration, those first that hide least. None is too large to draw, unless all are. */
    private Stream<List<Integer>> descending() {
        List<List<Integer>> all = new ArrayList<>(steps);
        Collections.reverse(all);
        for (int cuts = 1; cuts < depth; cuts++) {
            List<Integer> last = all.get(all.size() - 1);
            inwardsOut()
                    .filter(level -> last.get(level - 1) > 1)
                    .mapToObj(level -> grown(last, level, -1))
                    .filter(lengths -> !slice(lengths).instances().isEmpty())
                    .min((one, other) -> Integer.compare(hidden(one), hidden(other)))
                    .ifPresent(all::add);
        }
        return all.stream()
                .dropWhile(lengths -> nodes(lengths) > MOST_NODES && !lengths.equals(all.get(all.size() - 1)));
    }

    private int nodes(List<Integer> lengths) {
        return slice(lengths).nodes(piece.body());
    }

    private void showDependences() {
        int by = 1;
        while (hidden(best()) > 0 && by <= (depth == 1 ? LONGEST_STEP : LONGEST_STEP_IN_NEST)) {
            int step = by++;
            List<Integer> now = best();
            List<List<Integer>> longer = Stream.concat(
                            inwardsOut().mapToObj(level -> grown(now, level, step)),
                            Stream.of(now.stream().map(length -> length + step).toList()))
                    .filter(this::fits)
                    .toList();
            if (longer.isEmpty()) {
                return;
            }
            Optional<List<Integer>> better = longer.stream()
                    .filter(lengths -> hidden(lengths) < hidden(now))
                    .findFirst();
            if (better.isPresent()) {
                steps.add(better.get());
                by = 1;
            }
        }
    }

    private void showRhythm() {
        Hierarchy showing = of(best());
        List<Expr> bounds =
                Lists.flatMap(piece.body().levels(), level -> level.range().bounds());
        if (depth > DEEPEST_RHYTHM
                || Exprs.size(bounds) > LONGEST_BOUNDS_FOR_RHYTHM
                || Outline.of(showing).size() > MOST_ARROWS_FOR_RHYTHM) {
            return;
        }
        inwardsOut().filter(level -> isCrossed(showing, level)).forEach(level -> tryStep(grown(best(), level, 1)));
        inwardsOut().filter(level -> best().get(level - 1) < 3).forEach(level -> {
            List<Integer> longer = grown(best(), level, 1);
            if (depth == 1 || (hasFewNodes(best()) && hasFewNodes(longer))) {
                tryStep(longer);
            }
        });
        // The classic method draws four iterations.
        if (best().equals(List.of(3)) && Legibility.ofFullPicture(of(List.of(4)))) {
            tryStep(List.of(4));
        }
    }

    private boolean hasFewNodes(List<Integer> lengths) {
        return slice(lengths).instances().size() <= FEW_NODES;
    }

    private void tryStep(List<Integer> lengths) {
        if (fits(lengths)
                && Outline.of(of(lengths)).size()
                        <= Math.min(
                                MOST_ARROWS_FOR_RHYTHM,
                                2 * slice(lengths).instances().size())
                && hidden(lengths) <= hidden(best())) {
            steps.add(lengths);
        }
    }

    private static boolean isCrossed(Hierarchy hierarchy, int level) {
        return hierarchy.bonds().stream().anyMatch(bond -> {
            List<Long> one = bond.senior().iteration();
            List<Long> other = bond.junior().iteration();
            return Math.min(one.size(), other.size()) >= level
                    && !one.get(level - 1).equals(other.get(level - 1));
        });
    }

    private IntStream inwardsOut() {
        return IntStream.range(0, depth)
                .map(i -> depth - i)
                .filter(level -> settings.chosen(level).isEmpty());
    }

    private static List<Integer> grown(List<Integer> lengths, int level, int by) {
        List<Integer> changed = new ArrayList<>(lengths);
        changed.set(level - 1, lengths.get(level - 1) + by);
        return changed;
    }

    private List<Integer> best() {
        return steps.get(steps.size() - 1);
    }

    private boolean fits(List<Integer> lengths) {
        return slice(lengths).instances().size() <= Legibility.MOST_INSTANCES && Legibility.ofOutline(of(lengths));
    }

    private int hidden(List<Integer> lengths) {
        return hidden.computeIfAbsent(
                lengths, unused -> SliceChooser.hidden(piece, slice(lengths)).size());
    }

    private Hierarchy of(List<Integer> lengths) {
        return tried.computeIfAbsent(lengths, unused -> new Hierarchy(piece, slice(lengths)));
    }

    private Slice slice(List<Integer> lengths) {
        return slices.computeIfAbsent(lengths, unused -> SliceChooser.choose(piece, settings.withFitted(lengths)));
    }
}
