package loopkin.program.run;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** A scalar, or one element of an array. */
public record Cell(String name, List<Long> subscripts) {
    public static Cell of(String name, long... subscripts) {
        return new Cell(name, LongStream.of(subscripts).boxed().toList());
    }

    @Override
    public String toString() {
        return subscripts.isEmpty()
                ? name
                : subscripts.stream().map(String::valueOf).collect(Collectors.joining(",", name + "(", ")"));
    }
}
