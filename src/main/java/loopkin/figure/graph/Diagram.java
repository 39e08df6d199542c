package loopkin.figure.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Tag;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Room;

/** A graph to be drawn in rows. A node stands below every earlier one that it is linked with, either way. */
public final class Diagram {
    /** Their lanes take most of the width, so the nodes get the least share of it at once. */
    private static final int MANY_ARROWS = 60;

    record Vertex(String key, RichText text, boolean round, Look look, List<Tag> tags) {}

    record Caption(RichText text, List<Tag> tags) {}

    record Arrow(String key, String from, String to, List<Caption> captions, Look look, List<Tag> tags) {
        boolean isLoop() {
            return from.equals(to);
        }
    }

    /** A dashed outline round nodes, which should have their rows to themselves. */
    record Ring(String key, Set<String> members) {}

    final Map<String, Vertex> vertices = new LinkedHashMap<>();
    final List<Arrow> arrows = new ArrayList<>();
    final List<Ring> rings = new ArrayList<>();
    private final Set<Integer> breaks = new HashSet<>();

    public void add(String key, RichText text, boolean round, Look look, List<Tag> tags) {
        vertices.put(key, new Vertex(key, text, round, look, tags));
    }

    /** An arrow with no caption, which stands for nothing. */
    public void link(String from, String to, Look.Accent accent) {
        arrows.add(new Arrow(
                from + "-to-" + to,
                from,
                to,
                List.of(),
                Look.of(Look.Role.P_LINK).with(accent),
                List.of()));
    }

    /** All that is added from now on stands below all that has been. */
    void breakRows() {
        breaks.add(vertices.size());
    }

    /** @param mostWidth a layer that would be wider goes on in the next */
    Map<String, Integer> layers(ToDoubleFunction<Vertex> width, double mostWidth) {
        Map<Integer, Double> taken = new HashMap<>();
        Map<String, List<String>> neighbours = new HashMap<>();
        for (Arrow arrow : arrows) {
            neighbours.computeIfAbsent(arrow.from, key -> new ArrayList<>()).add(arrow.to);
            neighbours.computeIfAbsent(arrow.to, key -> new ArrayList<>()).add(arrow.from);
        }
        Map<String, Integer> layers = new HashMap<>();
        int floor = 0;
        int lowest = -1;
        for (Vertex vertex : vertices.values()) {
            String key = vertex.key;
            floor = breaks.contains(layers.size()) ? lowest + 1 : floor;
            int layer = neighbours.getOrDefault(key, List.of()).stream()
                    .mapToInt(other -> layers.getOrDefault(other, -1) + 1)
                    .reduce(floor, Math::max);
            while (taken.containsKey(layer) && taken.get(layer) + width.applyAsDouble(vertex) > mostWidth) {
                layer++;
            }
            taken.merge(layer, width.applyAsDouble(vertex), Double::sum);
            layers.put(key, layer);
            lowest = Math.max(lowest, layer);
        }
        return layers;
    }

    /** The links that pass through a row need room too, so it may take several tries to find how many nodes a row holds. */
    public Drawing draw(String title, FigurePage page) {
        double most = page.mostWidth();
        Stream<Double> shares = page.density() != Density.BARE
                ? Stream.of(Double.POSITIVE_INFINITY)
                : arrows.size() > MANY_ARROWS ? Stream.of(0.4) : Stream.of(1.0, 0.8, 0.6, 0.4);
        return new Room(most + 2 * Drawing.MARGIN, Double.POSITIVE_INFINITY, false)
                .first(shares.map(
                        share -> Drawing.cropped(title, new DiagramLayout(this, page, share * most).shapes())));
    }
}
