package loopkin.method.order;

import java.util.List;
import java.util.stream.Collectors;

/** What an order arranges: one array statement, or a knot, whose statements stay a serial loop. */
public record Unit(List<Integer> statements, boolean isKnot) {
    public int lowest() {
        return statements.get(0);
    }

    public boolean contains(int statement) {
        return statements.contains(statement);
    }

    @Override
    public String toString() {
        String numbers = statements.stream().map(String::valueOf).collect(Collectors.joining(","));
        return isKnot ? "[" + numbers + "]" : numbers;
    }
}
