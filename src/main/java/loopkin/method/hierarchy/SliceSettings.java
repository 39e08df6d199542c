package loopkin.method.hierarchy;

import java.util.Collections;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * What the user has chosen of a slice; the rest gets defaults.
 *
 * @param values sample values of symbols. One for the loop's own index says where the slice starts.
 */
public record SliceSettings(OptionalInt iterations, Map<String, Long> values) {
    public static final SliceSettings DEFAULT = new SliceSettings(OptionalInt.empty(), Map.of());

    public SliceSettings {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    public static SliceSettings of(int iterations) {
        return new SliceSettings(OptionalInt.of(iterations), Map.of());
    }
}
