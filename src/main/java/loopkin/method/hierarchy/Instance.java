package loopkin.method.hierarchy;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One run of a statement, which makes one computed node. Moves name these.
 *
 * @param iteration the values of the indices, outermost first
 */
public record Instance(int statement, List<Long> iteration) {
    public Instance {
        iteration = List.copyOf(iteration);
    }

    /** The id of its node, such as {@code S3@2} or {@code S1@2,-1}. */
    public String id() {
        StringJoiner id = new StringJoiner(",", "S" + statement + "@", "");
        for (long index : iteration) {
            id.add(Long.toString(index));
        }
        return id.toString();
    }

    public static Optional<Instance> parse(String id) {
        Matcher parts =
                Pattern.compile("S(\\d{1,6})@(-?\\d{1,18}(?:,-?\\d{1,18})*+)").matcher(id);
        return parts.matches()
                ? Optional.of(new Instance(
                        Integer.parseInt(parts.group(1)),
                        Stream.of(parts.group(2).split(",")).map(Long::valueOf).toList()))
                : Optional.empty();
    }
}
