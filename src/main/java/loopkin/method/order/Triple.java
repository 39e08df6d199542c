package loopkin.method.order;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** An inversion: statement α replaces a value before statement β has read it as its operand γ. */
public record Triple(int alpha, int beta, int gamma) implements Comparable<Triple> {
    private static final Comparator<Triple> ORDER = Comparator.comparingInt(Triple::alpha)
            .thenComparingInt(Triple::beta)
            .thenComparingInt(Triple::gamma);

    /** One temporary serves all the triples of an operand. */
    public static int temporaries(Collection<Triple> triples) {
        return (int) triples.stream()
                .map(triple -> List.of(triple.beta, triple.gamma))
                .distinct()
                .count();
    }

    @Override
    public int compareTo(Triple other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return "<" + alpha + "," + beta + "," + gamma + ">";
    }
}
