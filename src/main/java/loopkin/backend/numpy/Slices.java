package loopkin.backend.numpy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Extremes;
import loopkin.ir.Range;
import loopkin.ir.Ranges;

/** Writes a reference over a grid as a view, with its axes in the grid's order. */
final class Slices {
    private Slices() {}

    /** The range that each moving subscript follows; empty where slices cannot say the reference. */
    static Optional<List<Range>> axes(Expr.Ref ref, Space space) {
        return Ranges.axes(ref, space.axes())
                .filter(axes -> space.isGrid()
                        && !axes.isEmpty()
                        && axes.stream().allMatch(range -> range.constantStep().orElse(0) != 0)
                        && ref.subscripts().stream()
                                .filter(space::moves)
                                .noneMatch(subscript -> startsBelowZero(subscript, axes)));
    }

    private static long stride(Expr subscript, Range range) {
        return Ranges.stride(subscript, range.index()).orElse(0)
                * range.constantStep().orElse(0);
    }

    /** A list of subscripts wraps round one by one, as those of a Python loop do. A slice does not. */
    private static boolean startsBelowZero(Expr subscript, List<Range> followed) {
        return Extremes.of(subscript, followed)
                .map(hull -> Exprs.constant(hull.lower()).orElse(0) < 0)
                .orElse(true);
    }

    /** What follows the array's name. A falling section is a rising one reversed, since a stop of -1 would mean the array's end. */
    static Optional<String> of(Expr.Ref ref, Space space, NumpyExpressions expressions) {
        return axes(ref, space).map(axes -> {
            List<String> slices = new ArrayList<>();
            Map<Range, String> reversals = new HashMap<>();
            Iterator<Range> next = axes.iterator();
            for (Expr subscript : ref.subscripts()) {
                if (!space.moves(subscript)) {
                    slices.add(expressions.of(subscript));
                    continue;
                }
                Range range = next.next();
                long stride = stride(subscript, range);
                Expr lowest = Ranges.at(subscript, range, stride > 0 ? range.first() : range.finalIndex());
                Expr highest = Ranges.at(subscript, range, stride > 0 ? range.last() : range.first());
                slices.add((expressions.of(lowest) + ":" + expressions.of(Exprs.plus(highest, Exprs.ONE)))
                                .replaceAll(" ([-+*]) ", "$1")
                        + (Math.abs(stride) == 1 ? "" : ":" + Math.abs(stride)));
                reversals.put(range, stride > 0 ? ":" : "::-1");
            }
            List<String> spread = space.axes().stream()
                    .map(range -> reversals.getOrDefault(range, "None"))
                    .dropWhile("None"::equals)
                    .toList();
            return "[" + String.join(", ", slices) + "]" + transposition(axes, space)
                    + (spread.stream().allMatch(":"::equals) ? "" : "[" + String.join(", ", spread) + "]");
        });
    }

    private static String transposition(List<Range> axes, Space space) {
        List<Range> wanted = space.axes().stream().filter(axes::contains).toList();
        if (wanted.equals(axes)) {
            return "";
        }
        return axes.size() == 2
                ? ".T"
                : wanted.stream()
                        .map(range -> String.valueOf(axes.indexOf(range)))
                        .collect(Collectors.joining(", ", ".transpose(", ")"));
    }

    /** The values of an index, along its own axis. */
    static String values(String index, Space space, NumpyExpressions expressions) {
        List<Range> from = space.axes().stream()
                .dropWhile(range -> !range.index().equals(index))
                .toList();
        return "np.arange(" + expressions.limits(from.get(0)) + ")"
                + (from.size() == 1 ? "" : "[:" + ", None".repeat(from.size() - 1) + "]");
    }
}
