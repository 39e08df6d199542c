package loopkin.method.hierarchy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.analysis.sample.Unrolling;
import loopkin.ir.Evaluator;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Range;
import loopkin.method.plan.Piece;
import org.jspecify.annotations.Nullable;

/**
 * A few consecutive iterations of a piece.
 *
 * @param indices the values of its outermost index
 * @param lengths the most iterations that it takes of each level, outermost first
 * @param values the sample value of each symbol
 * @param instances in serial order
 */
public record Slice(List<Long> indices, List<Integer> lengths, Map<String, Long> values, List<Instance> instances) {
    public static final int MOST_NODES = 50_000;

    static Slice of(Piece piece, SliceSettings settings, int iterations) {
        ClosedBody body = piece.body();
        Map<String, Long> chosen = settings.values();
        List<Integer> lengths = lengths(body, settings, iterations);
        boolean byLevel = !settings.inner().isEmpty() || settings.fitted().size() > 1;
        SampleValues samples = SampleValues.of(piece);
        int longest = longest(body, lengths);
        Slice best = at(
                body,
                chosen,
                lengths,
                byLevel
                        ? samples.forLengths(chosen, longest, longest)
                        : samples.forLengths(chosen, iterations, innerIterations(body)));
        for (int more = 0; byLevel && samples.hasSymbols() && more < 5 && best.isThin(); more++) {
            Slice even = at(body, chosen, lengths, samples.even(chosen, longest + (long) more));
            best = even.instances.size() > best.instances.size() ? even : best;
        }
        return best;
    }

    static List<Integer> lengths(ClosedBody body, SliceSettings settings, int iterations) {
        return IntStream.rangeClosed(1, depth(body))
                .mapToObj(level ->
                        level == 1 ? iterations : settings.length(level).orElse(innerIterations(body)))
                .toList();
    }

    /** At most, in one iteration of the outermost level. */
    static double nodesPerIteration(ClosedBody body, List<Integer> lengths) {
        return body.statements().stream()
                .mapToDouble(s -> lengths.subList(1, s.levels().size()).stream()
                        .mapToDouble(length -> length)
                        .reduce(s.operands().size() + 1, (a, b) -> a * b))
                .sum();
    }

    /** Whether some inner level that should repeat does not, as in a skewed nest with unlucky values. */
    private boolean isThin() {
        return iterations() > 1
                && IntStream.rangeClosed(2, lengths.size())
                        .anyMatch(level -> iterations(level) < Math.min(2, lengths.get(level - 1)));
    }

    private static Slice at(
            ClosedBody body, Map<String, Long> chosen, List<Integer> lengths, Map<String, Long> values) {
        int iterations = lengths.get(0);
        int fitting = (int) (MOST_NODES / Math.max(1, nodesPerIteration(body, lengths)));
        List<Long> indices =
                indices(body.range(), values, chosen.get(body.range().index()), Math.min(iterations, fitting + 1));
        if (indices.size() > fitting) {
            throw new LimitException(LimitException.Limit.SLICE_NODES, MOST_NODES);
        }
        List<Instance> instances = new ArrayList<>();
        Unrolling.walk(
                body,
                values,
                (loop, known) -> loop.range().equals(body.range())
                        ? indices
                        : indices(loop.range(), known, null, lengths.get(depthOf(body, loop.range()) - 1)),
                visit -> instances.add(new Instance(visit.statement().number(), visit.indices())));
        return new Slice(indices, lengths, Collections.unmodifiableMap(values), List.copyOf(instances));
    }

    public int iterations() {
        return indices.size();
    }

    /** The most that a loop at this level has in the slice, where 1 is the outermost. */
    public int iterations(int level) {
        return level == 1
                ? iterations()
                : instances.stream()
                        .map(Instance::iteration)
                        .filter(own -> own.size() >= level)
                        .collect(Collectors.groupingBy(
                                own -> own.subList(0, level - 1),
                                Collectors.mapping(own -> own.get(level - 1), Collectors.toSet())))
                        .values()
                        .stream()
                        .mapToInt(seen -> Math.min(seen.size(), lengths.get(level - 1)))
                        .max()
                        .orElse(0);
    }

    /** The number of levels around the deepest statement, and at least 1. */
    static int depth(ClosedBody body) {
        return body.statements().stream()
                .mapToInt(statement -> statement.levels().size())
                .max()
                .orElse(1);
    }

    private static int depthOf(ClosedBody body, Range range) {
        return body.statements().stream()
                .mapToInt(statement -> statement.ranges().indexOf(range) + 1)
                .filter(depth -> depth > 0)
                .findFirst()
                .orElse(1);
    }

    /** Levels often share a bound, which must then allow the longest; in a triangle an inner level loses one iteration. */
    private static int longest(ClosedBody body, List<Integer> lengths) {
        boolean triangle = body.levels().stream()
                .anyMatch(outer -> body.levels().stream()
                        .anyMatch(inner -> Exprs.mentions(
                                inner.range().first(), outer.range().index())));
        return Math.max(
                lengths.get(0),
                lengths.stream()
                        .skip(1)
                        .mapToInt(length -> length + (triangle ? 1 : 0))
                        .max()
                        .orElse(0));
    }

    /** Inner loops are cut short, or a nest's picture would be far too wide to read. */
    private static int innerIterations(ClosedBody body) {
        return depth(body) > 2 ? 2 : 3;
    }

    /** The values of the symbols and of the indices in one instance. */
    Map<String, Long> valuesIn(ClosedBody body, Instance instance) {
        Map<String, Long> known = new HashMap<>(values);
        known.keySet().removeAll(body.written());
        List<Level> levels = body.statement(instance.statement()).levels();
        for (int depth = 0; depth < levels.size(); depth++) {
            known.put(levels.get(depth).range().index(), instance.iteration().get(depth));
        }
        return known;
    }

    /** A bound that depends on data is taken to allow the whole slice. */
    private static List<Long> indices(Range range, Map<String, Long> values, @Nullable Long start, int most) {
        long step = Evaluator.integer(range.step(), values).orElse(1);
        BigInteger by = BigInteger.valueOf(step);
        BigInteger index =
                BigInteger.valueOf(Evaluator.integer(range.first(), values).orElse(1));
        BigInteger last = BigInteger.valueOf(
                Evaluator.integer(range.last(), values).orElse(step > 0 ? Long.MAX_VALUE : Long.MIN_VALUE));
        if (start != null && step != 0) {
            index = index.add(BigInteger.valueOf(start)
                    .subtract(index)
                    .divide(by)
                    .max(BigInteger.ZERO)
                    .multiply(by));
        }
        List<Long> indices = new ArrayList<>();
        for (; step != 0 && indices.size() < most && index.compareTo(last) != by.signum(); index = index.add(by)) {
            indices.add(index.longValue());
        }
        return List.copyOf(indices);
    }

    /** How many its hierarchy has at most: one for each instance, and one for each of its operands. */
    int nodes(ClosedBody body) {
        return instances.stream()
                .mapToInt(instance ->
                        body.statement(instance.statement()).operands().size() + 1)
                .sum();
    }
}
