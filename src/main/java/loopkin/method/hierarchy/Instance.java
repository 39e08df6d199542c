package loopkin.method.hierarchy;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        StringBuilder id = new StringBuilder().append('S').append(statement).append('@');
        for (int depth = 0; depth < iteration.size(); depth++) {
            id.append(depth == 0 ? "" : ",").append(iteration.get(depth).longValue());
        }
        return id.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Instance same && statement == same.statement && iteration.equals(same.iteration);
    }

    /** A record's own hash is the same for {@code S1@32} and {@code S2@1}, which slows the maps of a long slice. */
    @Override
    public int hashCode() {
        int hash = 1;
        for (int depth = 0, size = iteration.size(); depth < size; depth++) {
            hash = 31 * hash + iteration.get(depth).hashCode();
        }
        return hash + statement * 1_000_003;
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
