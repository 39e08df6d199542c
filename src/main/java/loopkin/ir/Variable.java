package loopkin.ir;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * A scalar or an array of the source.
 *
 * @param rank its number of subscripts
 * @param extents its declared bounds, one for each subscript; empty where any is unknown
 * @param declared whether the source states its type
 * @param local whether it is declared inside a loop, so that nothing after that loop can see it
 */
public record Variable(String name, Type type, int rank, List<Extent> extents, boolean declared, boolean local) {
    /** Whether Loopkin made the name up. Such a name starts with {@code #}, as none of the source can. */
    public static boolean isGenerated(String name) {
        return name.startsWith("#");
    }

    /** The i of {@code i_2}, which the reader makes of a second variable of that name. */
    public static String withoutNumber(String name) {
        return name.replaceFirst("_\\d+$", "");
    }

    /** The stem, or else the stem and a number, such that it differs from all these names in more than its case. */
    public static String unlike(String stem, Collection<String> names) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? stem : stem + number)
                .filter(name -> names.stream().noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }

    /** The lowest and the highest subscript. */
    public record Extent(Expr lower, Expr upper) {}
}
