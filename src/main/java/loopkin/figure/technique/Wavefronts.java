package loopkin.figure.technique;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import loopkin.analysis.dependence.Distance;
import loopkin.analysis.sample.Sampling;
import loopkin.figure.drawing.Look;
import loopkin.ir.Evaluator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.technique.Finding;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** The first iterations of a nest's two innermost levels, each with its t. One wavefront is marked, with what it waits for. */
final class Wavefronts {
    private static final int SIDE = 5;

    private record Place(long outer, long inner) {}

    private Wavefronts() {}

    /** @return the sentence that goes under it */
    static String fill(Grid grid, Stmt.Loop nest, Finding.Wavefront found, Words words) {
        List<Stmt> loop = List.of(nest);
        int depth = found.indices().size();
        List<Range> ranges = Stmts.all(loop, Stmt.Loop.class).stream()
                .limit(depth)
                .map(Stmt.Loop::range)
                .toList();
        Map<String, Long> values = new HashMap<>(new Sampling(Sampling.symbolsOf(loop))
                .lengths(loop, range -> SIDE)
                .values());
        Map<String, Long> fixed = new LinkedHashMap<>();
        for (Range range : ranges.subList(0, depth - 2)) {
            List<Long> own = indices(range, values);
            fixed.put(range.index(), own.isEmpty() ? 1 : own.get(own.size() - 1));
            values.putAll(fixed);
        }
        Range outer = ranges.get(depth - 2);
        Range inner = ranges.get(depth - 1);
        Map<Place, Long> times = new LinkedHashMap<>();
        for (long row : indices(outer, values)) {
            values.put(outer.index(), row);
            for (long column : indices(inner, values)) {
                values.put(inner.index(), column);
                Evaluator.integer(found.time(), values).ifPresent(time -> times.put(new Place(row, column), time));
            }
        }
        long down = outer.constantStep().orElse(1);
        long across = inner.constantStep().orElse(1);
        List<Long> rows = times.keySet().stream().map(Place::outer).distinct().toList();
        List<Long> columns = times.keySet().stream()
                .map(Place::inner)
                .distinct()
                .sorted(Comparator.comparingLong(column -> column * across))
                .toList();
        long marked = times.values().stream()
                .max(Comparator.comparingInt((Long time) -> Collections.frequency(times.values(), time))
                        .thenComparing(Comparator.reverseOrder()))
                .orElse(0L);
        Origin statement = Stmts.all(loop, Stmt.Store.class).stream()
                .filter(store -> !store.target().isScalar())
                .findFirst()
                .map(Stmt::origin)
                .orElse(nest.origin());
        Function<Place, Grid.Seat> seat =
                place -> new Grid.Seat(rows.indexOf(place.outer), columns.indexOf(place.inner));
        times.forEach((place, time) -> {
            Grid.Seat own = seat.apply(place);
            grid.caption(own.row(), outer.index() + "=" + place.outer);
            grid.heading(own.column(), inner.index() + "=" + place.inner);
            if (time != marked) {
                grid.putPlain(own.row(), own.column(), "t=" + time, statement, Look.Accent.NONE);
                return;
            }
            grid.put(own.row(), own.column(), "t=" + time, statement, Look.Accent.STRONG);
            inPlane(found).stream()
                    .map(distance ->
                            new Place(place.outer - distance.outer * down, place.inner - distance.inner * across))
                    .filter(times::containsKey)
                    .forEach(source -> grid.arrow(seat.apply(source), own, Look.Role.P_LINK));
        });
        String sentence = words.say(
                "technique.figure.wavefront", words.code().of(found.time()), Long.toString(marked), found.name());
        return fixed.isEmpty()
                ? sentence
                : words.sentences(sentence, words.say("technique.figure.plane", Formulas.values(fixed)));
    }

    /** The constant distances that stay within the two levels. */
    private static List<Place> inPlane(Finding.Wavefront found) {
        int depth = found.indices().size();
        return found.distances().stream()
                .filter(vector -> vector.subList(0, depth - 2).stream().allMatch(Distance.ZERO::equals))
                .map(vector -> vector.subList(depth - 2, depth))
                .filter(pair -> pair.stream()
                        .allMatch(one -> one.least().isPresent() && one.least().equals(one.most())))
                .map(pair -> new Place(
                        pair.get(0).least().orElseThrow().longValue(),
                        pair.get(1).least().orElseThrow().longValue()))
                .toList();
    }

    private static List<Long> indices(Range range, Map<String, Long> values) {
        long count = Evaluator.integer(range.count(), values).orElse(SIDE);
        long first = Evaluator.integer(range.first(), values).orElse(1);
        return LongStream.range(0, Math.min(count, SIDE))
                .mapToObj(at -> first + at * range.constantStep().orElse(1))
                .toList();
    }
}
