package loopkin.method.hierarchy;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Whether a picture can be read in a small window, both at the start and in standard form. Widths are counted in
 * characters, so the answer needs no font and no layout.
 */
final class Legibility {
    private static final int WIDTH = 130;

    /** The border of a node and the gap beside it. */
    private static final int AROUND_LABEL = 4;

    /** A picture shortens longer names where it must. */
    private static final int SHORT_NAME = 6;

    private static final int OUTLINE_GENERATIONS = 13;
    private static final int FULL_GENERATIONS = 6;
    static final int MOST_INSTANCES = 60;
    private static final int MOST_ARROWS = 48;

    /** The worked examples have up to 35 links. */
    private static final int MOST_LINKS = 40;

    /** Of the m links that cross generations, the links that pass over four, and the copies of computed values. An m link that crosses between two computed values runs against the flow, and counts twice. */
    private static final int MOST_TANGLES = 5;

    private Legibility() {}

    static boolean ofOutline(Hierarchy hierarchy) {
        return hierarchy.slice().instances().size() <= MOST_INSTANCES
                && Outline.of(hierarchy).size() <= MOST_ARROWS
                && fits(
                        hierarchy,
                        OUTLINE_GENERATIONS,
                        arrangement -> arrangement.generations().stream()
                                .map(row -> row.stream().map(hierarchy::node).toList())
                                .toList(),
                        SHORT_NAME);
    }

    static boolean ofFullPicture(Hierarchy hierarchy) {
        if (hierarchy.slice().instances().size() > MOST_INSTANCES
                || hierarchy.links().size() > MOST_LINKS
                || !fits(hierarchy, FULL_GENERATIONS, hierarchy::generations, Integer.MAX_VALUE)) {
            return false;
        }
        Arrangement initial = hierarchy.initial();
        Function<String, Integer> generation =
                id -> hierarchy.node(id).writer().map(initial::generation).orElse(0);
        return hierarchy.links().stream()
                                .filter(link -> Math.abs(generation.apply(link.from()) - generation.apply(link.to()))
                                        > (link.kind() == Link.Kind.M ? 0 : 4))
                                .mapToLong(link -> link.kind() == Link.Kind.M
                                                && Stream.of(link.from(), link.to())
                                                        .allMatch(id -> generation.apply(id) > 0)
                                        ? 2
                                        : 1)
                                .sum()
                        + hierarchy.nodes().stream()
                                .filter(node -> node.isCopy() && node.writer().isPresent())
                                .count()
                <= MOST_TANGLES;
    }

    private static boolean fits(
            Hierarchy hierarchy, int generations, Function<Arrangement, List<List<Node>>> rows, int longestName) {
        return Stream.of(hierarchy.initial(), hierarchy.standard())
                .allMatch(arrangement -> arrangement.generations().size() <= generations
                        && rows.apply(arrangement).stream()
                                .allMatch(row -> row.stream()
                                                .mapToInt(node -> width(node, longestName))
                                                .sum()
                                        <= WIDTH));
    }

    private static int width(Node node, int longestName) {
        int name = node.element().contains("(")
                ? node.element().indexOf('(')
                : node.element().length();
        return node.element().length() - name + Math.min(name, longestName) + AROUND_LABEL;
    }
}
