package loopkin.backend.trial;

import java.util.List;
import loopkin.ir.Type;

/**
 * The data for one comparison of a serial loop with its target program.
 *
 * @param data in the order of {@link Workspace#callersVariables}
 * @param rounds how often each version is timed, at most
 * @param change the sum of all that the serial loop changes, as the interpreter finds it; NaN where it is too long to interpret
 */
public record Trial(String title, List<Datum> data, int rounds, double change) {
    /** The share by which reals may differ, since reductions and fused multiplications round differently. */
    public String tolerance() {
        return data.stream().anyMatch(datum -> datum.type() == Type.SINGLE) ? "1e-3" : "1e-9";
    }
}
