package loopkin.teaching.exercise;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/**
 * The mark for one question.
 *
 * @param credit from 0 to 1
 * @param remarks why, with a counter-example for what is wrong
 */
public record Mark(double credit, List<String> remarks) {
    static Mark of(double credit, String... remarks) {
        return new Mark(credit, List.of(remarks));
    }

    /** With a remark before the others. */
    static Mark of(double credit, String first, List<String> others) {
        return new Mark(credit, Stream.concat(Stream.of(first), others.stream()).toList());
    }

    /** The first, where they are as good. */
    Mark orBetter(Mark other) {
        return other.credit > credit ? other : this;
    }

    /** To the nearest hundredth, but only a right answer gets all its points. */
    public double earned(int points) {
        return Math.min(Math.round(credit * points * 100), points * 100L - (credit < 1 ? 1 : 0)) / 100.0;
    }

    /** Points as people write them: 2, 1.5 or 0.67. */
    public static String text(double points) {
        return BigDecimal.valueOf(Math.round(points * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
