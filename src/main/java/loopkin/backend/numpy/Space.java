package loopkin.backend.numpy;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Range;
import loopkin.ir.Ranges;

/**
 * The iterations that a NumPy statement covers.
 *
 * @param axes the ranges that arrays run over; none for a statement on single values
 * @param points by index, the array that lists its values in order; empty where the ranges form a grid that slices can cover
 * @param facts those that hold in each iteration
 */
record Space(List<Range> axes, Map<String, String> points, Facts facts) {
    static Space single(Facts facts) {
        return new Space(List.of(), Map.of(), facts);
    }

    boolean isGrid() {
        return points.isEmpty();
    }

    boolean moves(Expr expr) {
        return Ranges.moves(expr, axes);
    }

    /** One of its lists, all of which have its length. */
    String anyList() {
        return Objects.requireNonNull(points.get(axes.get(0).index()));
    }

    /** Its last iteration alone. */
    Space last() {
        return new Space(
                List.of(),
                points.entrySet().stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, list -> list.getValue() + "[-1]")),
                facts);
    }
}
