package loopkin.analysis.dependence;

import java.util.List;
import java.util.Map;

/** Values of the symbols, and the indices of two iterations, outermost first, that touch the same element. */
public record Witness(Map<String, Long> symbols, List<Long> source, List<Long> sink) {
    Witness reversed() {
        return new Witness(symbols, sink, source);
    }
}
