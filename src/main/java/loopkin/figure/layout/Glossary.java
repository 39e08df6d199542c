package loopkin.figure.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Dependence;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Look.Accent;
import loopkin.figure.drawing.Look.Role;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Tag;
import loopkin.lesson.wording.Words;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.Node;
import loopkin.method.order.Unit;
import org.jspecify.annotations.Nullable;

/** The key, text, look and tags of each node and link of a hierarchy: all that no move changes. */
final class Glossary {
    record NodeEntry(String key, RichText text, Look look, List<Tag> tags, double width) {
        Spot join(Cluster cluster, String prefix) {
            return new Spot(cluster, prefix.isEmpty() ? key : prefix + key, text, look, tags, width);
        }
    }

    /** @param onCycle the knot on whose cycle it lies, if any */
    record LinkEntry(
            Link link,
            String key,
            String letter,
            Look look,
            List<Tag> tags,
            @Nullable Unit onCycle) {}

    /** @param time how far through the serial run it comes, from 0 to 1 */
    record InstanceEntry(String id, List<Node> occurrences, List<Node> operands, double time) {}

    private final Map<Instance, InstanceEntry> instances = new HashMap<>();
    private final Hierarchy hierarchy;

    private final Map<String, NodeEntry> nodes = new HashMap<>();
    private final List<LinkEntry> links = new ArrayList<>();
    private final Map<Unit, List<Dependence>> cycles = new HashMap<>();

    Glossary(Hierarchy hierarchy, Sizes sizes, boolean compact) {
        this.hierarchy = hierarchy;

        hierarchy.nodes().forEach(node -> nodes.put(node.id(), entry(hierarchy, node, sizes, compact)));
        List<Instance> serial = hierarchy.slice().instances();
        for (Instance instance : serial) {
            Node node = hierarchy.node(instance);
            instances.put(
                    instance,
                    new InstanceEntry(
                            node.id(),
                            hierarchy.occurrences(node),
                            hierarchy.operands(instance),
                            (instances.size() + 0.5) / serial.size()));
        }
        Map<Tag, Unit> cycleOf = new HashMap<>();
        for (Unit knot : hierarchy.piece().precedence().knots()) {
            List<Dependence> cycle = hierarchy.piece().precedence().cycle(knot);
            cycles.put(knot, cycle);
            cycle.forEach(dependence -> cycleOf.put(Tag.of(dependence), knot));
        }
        Map<Link, List<Bond>> bonds = hierarchy.bonds().stream().collect(Collectors.groupingBy(Bond::link));
        Set<String> keys = new HashSet<>();
        for (Link link : compact ? compactLinks() : hierarchy.links()) {
            List<Tag> tags = Stream.concat(
                            Stream.of(Tag.link(link.id())),
                            bonds.getOrDefault(link, List.of()).stream()
                                    .map(Tag::of)
                                    .distinct())
                    .toList();
            Unit knot = tags.stream()
                    .map(cycleOf::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            String key = Words.slug(link.kind()) + "-"
                    + key(compact ? hierarchy.node(link.from()).value() : link.from()) + "-to-" + key(link.to());
            if (keys.add(key) || keys.add(key += "-" + Words.slug(link.force()))) {
                boolean operand = link.kind() == Link.Kind.ARROW || (compact && link.kind() == Link.Kind.P);
                String letter =
                        (operand ? "" : Words.slug(link.kind())) + (link.force() == Link.Force.ASSUMED ? "?" : "");
                links.add(new LinkEntry(link, key, letter, look(link, compact), tags, knot));
            }
        }
    }

    /** An arrow from each operand, where m and s links have gone. */
    private List<Link> compactLinks() {
        Map<List<String>, Link> kept = new LinkedHashMap<>();
        Consumer<Link> keep = link -> kept.putIfAbsent(
                List.of(
                        link.kind() == Link.Kind.R ? "r" : "p",
                        hierarchy.node(link.from()).value(),
                        link.to()),
                link);
        hierarchy.links().stream()
                .filter(link -> link.kind() != Link.Kind.M && link.kind() != Link.Kind.S)
                .forEach(keep);
        for (Instance instance : hierarchy.slice().instances()) {
            hierarchy
                    .operands(instance)
                    .forEach(operand ->
                            keep.accept(new Link(Link.Kind.ARROW, operand.id(), instance.id(), Link.Force.BINDS)));
        }
        return List.copyOf(kept.values());
    }

    static NodeEntry entry(Hierarchy hierarchy, Node node, Sizes sizes, boolean compact) {
        RichText text = RichText.formula(node.element(), sizes.face(), sizes.text());
        List<Tag> tags = new ArrayList<>();
        (compact && !node.isCopy() ? hierarchy.occurrences(node) : List.of(node))
                .forEach(shown -> tags.add(Tag.node(shown.id())));
        int number = node.writer().map(Instance::statement).orElse(0);
        if (number > 0) {
            text = text.sub(Integer.toString(number));
            tags.add(statementTag(hierarchy, number));
        }
        return new NodeEntry(
                key(node.id()),
                text,
                Look.of(number > 0 && node.isCopy() ? Role.COPY : Role.NODE, number),
                List.copyOf(tags),
                Math.max(text.width() + 2 * sizes.padding(), sizes.book() ? 0 : 32));
    }

    static Tag statementTag(Hierarchy hierarchy, int number) {
        return Tag.statement(hierarchy.piece().body().statement(number).origin().id());
    }

    /** {@code S3@2} becomes {@code S3-2}, and its first operand {@code S3-2-op1}. */
    static String key(String id) {
        return id.replace("-", "n").replace('@', '-').replace(',', '-').replace("/", "-op");
    }

    static Look look(Link link, boolean compact) {
        Role role = switch (link.kind()) {
            case P -> Role.P_LINK;
            case R -> Role.R_LINK;
            case M -> Role.M_LINK;
            case S -> Role.S_LINK;
            case ARROW -> compact ? Role.P_LINK : Role.ARROW;
        };
        return Look.of(role)
                .with(
                        switch (link.force()) {
                            case BINDS -> Accent.NONE;
                            case EXCLUSIVE -> Accent.GREY;
                            case ASSUMED -> Accent.ASSUMED;
                        });
    }

    Spot join(Cluster cluster, Node node) {
        return Objects.requireNonNull(nodes.get(node.id())).join(cluster, "");
    }

    InstanceEntry of(Instance instance) {
        return Objects.requireNonNull(instances.get(instance));
    }

    List<LinkEntry> links() {
        return links;
    }

    List<Dependence> cycle(Unit knot) {
        return cycles.getOrDefault(knot, List.of());
    }
}
