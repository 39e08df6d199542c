package loopkin.backend.c;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.backend.lower.Site;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;

/**
 * The part of a temporary that a run of loops needs at one time. Its references in those loops are the index plus a
 * constant; those before and after them name elements at the two ends.
 *
 * @param place the subscript that follows the index; empty where all references in the loops are alike
 * @param lowest the least constant, counted in the direction of the step
 */
record Window(
        Expr.Ref model,
        Range range,
        OptionalInt place,
        long lowest,
        long highest,
        boolean isSeeded,
        boolean isReadAfter) {
    private static final int WIDEST = 64;

    /** Empty where the temporary has no such shape. */
    static Optional<Window> of(String name, Range range, List<Stmt> before, List<Stmt> loops, List<Stmt> after) {
        List<Site> inside = Site.of(loops, name);
        List<Site> seeds = Site.of(before, name);
        List<Site> finals = Site.of(after, name);
        Expr.Ref model = inside.stream()
                .filter(Site::isWrite)
                .findFirst()
                .orElse(inside.get(0))
                .ref();
        if (!Ranges.moves(model, List.of(range))
                || Stream.concat(seeds.stream(), finals.stream())
                        .anyMatch(site -> !site.ranges().isEmpty())
                || finals.stream().anyMatch(Site::isWrite)
                || inside.stream().noneMatch(Site::isWrite)) {
            return Optional.empty();
        }
        boolean alike =
                seeds.isEmpty() && inside.stream().allMatch(site -> site.ref().equals(model));
        OptionalInt place = IntStream.range(0, model.subscripts().size())
                .filter(at ->
                        Ranges.stride(model.subscripts().get(at), range.index()).orElse(0) == 1)
                .findFirst();
        Window shape = new Window(model, range, place, 0, 0, !seeds.isEmpty(), !finals.isEmpty());
        if (alike && finals.isEmpty()) {
            return Optional.of(shape);
        }
        List<OptionalLong> offsets = new ArrayList<>();
        inside.forEach(site -> offsets.add(shape.offset(site.ref(), range.indexRef())));
        seeds.forEach(site -> offsets.add(shape.offset(site.ref(), range.first())));
        finals.forEach(site -> offsets.add(shape.offset(site.ref(), range.finalIndex())));
        if (offsets.stream().anyMatch(offset -> offset.isEmpty() || Math.abs(offset.getAsLong()) > WIDEST)) {
            return Optional.empty();
        }
        LongSummaryStatistics all =
                offsets.stream().mapToLong(OptionalLong::getAsLong).summaryStatistics();
        return Optional.of(
                new Window(model, range, place, all.getMin(), all.getMax(), !seeds.isEmpty(), !finals.isEmpty()));
    }

    /** How far the element lies ahead of the one that the model names at this index. */
    OptionalLong offset(Expr.Ref ref, Expr index) {
        Expr.Ref there = model.withParts(model.subscripts().stream()
                .map(subscript -> Ranges.at(subscript, range, index))
                .toList());
        long offset = 0;
        for (int at = 0; at < there.subscripts().size(); at++) {
            Expr mine = ref.subscripts().get(at);
            OptionalLong gap = mine.equals(there.subscripts().get(at))
                    ? OptionalLong.of(0)
                    : Exprs.constant(Exprs.minus(mine, there.subscripts().get(at)));
            if (gap.isEmpty() || (gap.getAsLong() != 0 && at != place.orElse(-1))) {
                return OptionalLong.empty();
            }
            offset += gap.getAsLong();
        }
        return OptionalLong.of(offset * Long.signum(range.constantStep().orElseThrow()));
    }

    /** Whether each iteration keeps to one element of its own. */
    boolean isPrivate() {
        return lowest == highest && !isSeeded;
    }

    /** Whether any of it must last from one strip into the next. */
    boolean slides() {
        return !isPrivate() || isReadAfter;
    }
}
