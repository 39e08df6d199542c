package loopkin.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Level;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;

/**
 * A parallel loop cut into consecutive blocks of iterations, one for each processor. An array is cut to match: where the
 * loop writes it, by the elements that each block writes, and otherwise by the index itself.
 *
 * @param scattered the references that do not move along with their array's blocks, and so may need any processor
 * @param everywhere the elements that every block reads
 * @param between the reads of elements that lie between those which the loop writes
 * @param combined the accumulators that several blocks may update
 */
public record BlockSplit(
        Level level,
        List<Portion> portions,
        List<Expr.Ref> scattered,
        List<Expr.Ref> everywhere,
        List<Expr.Ref> between,
        List<Expr.Ref> combined) {
    private static final int FARTHEST = 1000;

    /** The index runs from first to last. */
    public record Portion(long first, long last, List<Need> needs) {}

    /** Elements that another processor holds: those of a reference with one subscript running from first to last. */
    public record Need(int owner, Expr.Ref ref, int dimension, long first, long last, long stride) {}

    /** The subscript in one dimension is {@code slope*index + offset}. */
    private record Track(int dimension, long slope, long offset) {}

    /** Empty where the range is not known at these values, or has fewer than two iterations. */
    public static Optional<BlockSplit> of(ClosedBody body, Level level, int processors, Map<String, Long> sample) {
        Range range = level.range();
        Map<String, Long> values = new HashMap<>(sample);
        List<BodyStatement> inside = body.statements().stream()
                .filter(s -> s.levels().contains(level))
                .toList();
        values.keySet().removeAll(body.written());
        inside.stream()
                .limit(1)
                .flatMap(s -> s.levels().stream())
                .takeWhile(outer -> !outer.equals(level))
                .forEach(outer -> Evaluator.integer(outer.range().first(), values)
                        .ifPresent(first -> values.put(outer.range().index(), first)));
        long count = Evaluator.integer(range.count(), values).orElse(0);
        OptionalLong start = Evaluator.integer(range.first(), values);
        if (count < 2 || count > Integer.MAX_VALUE || start.isEmpty() || processors < 2 || inside.isEmpty()) {
            return Optional.empty();
        }
        long step = Evaluator.integer(range.step(), values).orElse(1);
        int used = (int) Math.min(processors, count);
        long[] firsts = LongStream.rangeClosed(0, used)
                .map(p -> start.getAsLong() + step * ((count * p + used - 1) / used))
                .toArray();
        List<List<Need>> needs =
                Stream.<List<Need>>generate(ArrayList::new).limit(used).toList();
        List<Expr.Ref> scattered = new ArrayList<>();
        List<Expr.Ref> everywhere = new ArrayList<>();
        List<Expr.Ref> between = new ArrayList<>();
        Set<Expr.Ref> targets = inside.stream().map(BodyStatement::target).collect(Collectors.toSet());
        List<Expr.Ref> reads =
                inside.stream().flatMap(s -> s.operands().stream()).distinct().toList();
        for (Expr.Ref read : reads) {
            boolean fixed = read.subscripts().stream()
                    .noneMatch(s -> Exprs.mentions(s, range.index()) || Exprs.mentionsAny(s, body.written()));
            Optional<Track> track = track(read, range.index(), values);
            if (read.isScalar() || (targets.contains(read) && (fixed || track.isEmpty()))) {
                continue;
            } else if (fixed) {
                everywhere.add(read);
                continue;
            }
            Optional<Expr.Ref> target = inside.stream()
                    .map(BodyStatement::target)
                    .filter(ref -> ref.name().equals(read.name()))
                    .findFirst();
            Optional<Track> home = target.isPresent()
                    ? track(target.get(), range.index(), values)
                    : reads.stream()
                            .filter(ref -> ref.name().equals(read.name()))
                            .flatMap(ref -> track(ref, range.index(), values).stream())
                            .findFirst()
                            .map(own -> new Track(own.dimension, Math.abs(own.slope), 0));
            if (track.isEmpty()
                    || home.isEmpty()
                    || track.get().dimension != home.get().dimension
                    || track.get().slope != home.get().slope
                    || Math.abs(track.get().offset - home.get().offset) > FARTHEST) {
                scattered.add(read);
            } else {
                collect(read, track.get(), home.get(), firsts, step, needs);
                if (target.isPresent()
                        && !targets.contains(read)
                        && (track.get().offset - home.get().offset) % (track.get().slope * step) != 0) {
                    between.add(read);
                }
            }
        }
        List<Portion> portions = IntStream.range(0, used)
                .mapToObj(p -> new Portion(firsts[p], firsts[p + 1] - step, List.copyOf(needs.get(p))))
                .toList();
        return Optional.of(new BlockSplit(
                level,
                portions,
                List.copyOf(scattered),
                List.copyOf(everywhere),
                List.copyOf(between),
                combined(inside, range.index())));
    }

    /** One that the loop also sets afresh belongs to an iteration. */
    private static List<Expr.Ref> combined(List<BodyStatement> inside, String index) {
        return inside.stream()
                .map(BodyStatement::target)
                .distinct()
                .filter(target -> Lists.all(
                        inside,
                        s -> !s.target().name().equals(target.name())
                                || s.operands().contains(s.target())))
                .filter(target -> Lists.all(
                        target.subscripts(),
                        at -> !Exprs.mentions(at, index) || Lists.any(Exprs.refs(at), ref -> !ref.isScalar())))
                .toList();
    }

    private static Optional<Track> track(Expr.Ref ref, String index, Map<String, Long> values) {
        int[] moving = IntStream.range(0, ref.subscripts().size())
                .filter(at -> Exprs.mentions(ref.subscripts().get(at), index))
                .toArray();
        if (moving.length != 1) {
            return Optional.empty();
        }
        Expr subscript = ref.subscripts().get(moving[0]);
        long slope = Polynomial.of(subscript)
                .coefficient(index)
                .map(c -> Evaluator.integer(c.toExpr(), values).orElse(0))
                .orElse(0L);
        OptionalLong offset = Evaluator.integer(Exprs.substitute(subscript, Map.of(index, Exprs.ZERO)), values);
        return slope == 0 || offset.isEmpty()
                ? Optional.empty()
                : Optional.of(new Track(moving[0], slope, offset.getAsLong()));
    }

    /** Each iteration reads what belongs to the one a fixed shift away. What lies past an end belongs to the last block there. */
    private static void collect(
            Expr.Ref read, Track track, Track home, long[] firsts, long step, List<List<Need>> needs) {
        long shift = Math.floorDiv(track.offset - home.offset, track.slope * step);
        int used = needs.size();
        for (int reader = 0; reader < used; reader++) {
            for (int owner = 0; owner < used; owner++) {
                long from = (firsts[reader] - firsts[0]) / step;
                long to = (firsts[reader + 1] - firsts[0]) / step - 1;
                from = owner == 0 ? from : Math.max(from, (firsts[owner] - firsts[0]) / step - shift);
                to = owner == used - 1 ? to : Math.min(to, (firsts[owner + 1] - firsts[0]) / step - 1 - shift);
                if (owner != reader && from <= to) {
                    long one = track.slope * (firsts[0] + step * from) + track.offset;
                    long other = track.slope * (firsts[0] + step * to) + track.offset;
                    long stride = Math.abs(track.slope * step);
                    Need need =
                            new Need(owner, read, track.dimension, Math.min(one, other), Math.max(one, other), stride);
                    needs.get(reader).add(need);
                }
            }
        }
    }
}
