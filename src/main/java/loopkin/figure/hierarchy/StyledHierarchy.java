package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import loopkin.analysis.dependence.Dependence;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Look.Accent;
import loopkin.figure.drawing.Look.Role;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.Node;
import loopkin.method.hierarchy.Outline;
import loopkin.method.hierarchy.Rules;
import loopkin.method.order.Unit;
import loopkin.wording.SourceSpelling;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** The key, text, look and tags of each node and link of a hierarchy: all that no move changes. */
final class StyledHierarchy {
    /** What a node looks like. */
    record Label(String key, RichText text, Look look, List<Tag> tags, double width) {
        /** An initial value is a pill, and a computed one a box. */
        double radius() {
            return look.statement() == 0 ? 9 : 4;
        }
    }

    /**
     * Entries refer to each other directly, so that drawing a long slice looks nothing up by name.
     *
     * @param number its place among the hierarchy's nodes
     * @param value the number of its value's first occurrence
     */
    record NodeEntry(int number, int value, Node node, Label label) {}

    /**
     * @param sources the occurrences that it may leave from
     * @param onCycle the knot on whose cycle it lies, if any
     * @param folded the bonds that an arrow of the outline stands for
     */
    record LinkEntry(
            Link link,
            List<NodeEntry> sources,
            NodeEntry to,
            String key,
            String letter,
            Look look,
            List<Tag> tags,
            @Nullable Unit onCycle,
            List<Bond> folded) {}

    /** @param column where it would stand on its own, from 0 to 1 */
    record InstanceEntry(NodeEntry node, List<NodeEntry> occurrences, List<NodeEntry> operands, double column) {}

    /** What the nodes of one statement share. */
    private record Writer(RichText.Run subscript, Tag tag, Look first, Look copy) {}

    private static final Look INITIAL = Look.of(Role.NODE);

    private final Hierarchy hierarchy;
    private final Folding folding;
    private final Dimensions sizes;
    private final Abbreviations names;
    private final SourceSpelling spelling;
    private final List<Writer> writers;
    private final Map<Instance, InstanceEntry> instances;
    private final List<NodeEntry> nodes = new ArrayList<>();
    private final Map<String, NodeEntry> byId;

    /** By the number of a value's first occurrence: that, and then its copies. */
    private final List<List<NodeEntry>> occurrences = new ArrayList<>();

    private final List<LinkEntry> links = new ArrayList<>();
    private final Map<Unit, List<Dependence>> cycles = new HashMap<>();
    private final Map<Tag, Unit> cycleOf = new HashMap<>();
    private final int columns;

    StyledHierarchy(Rules rules, Folding folding, Dimensions sizes, Abbreviations names, SourceSpelling spelling) {
        this.spelling = spelling;
        this.hierarchy = rules.hierarchy();
        this.folding = folding;
        this.sizes = sizes;
        this.names = names;
        List<Node> all = hierarchy.nodes();
        byId = new LinkedHashMap<>(2 * all.size());
        instances = new LinkedHashMap<>(all.size());
        writers = Lists.map(
                hierarchy.piece().body().statements(),
                statement -> new Writer(
                        new RichText.Run(Integer.toString(statement.name()), sizes.face(), RichText.Script.SUB),
                        statementTag(statement.number()),
                        Look.of(Role.NODE, statement.name()),
                        Look.of(Role.COPY, statement.name())));
        all.forEach(this::add);
        List<Instance> serial = hierarchy.slice().instances();
        IterationColumns grid = folding == Folding.OUTLINE ? new IterationColumns(hierarchy) : null;
        columns = grid == null ? 0 : Math.max(1, grid.count());
        for (Instance instance : serial) {
            NodeEntry entry = of(instance.id());
            instances.put(
                    instance,
                    new InstanceEntry(
                            entry,
                            occurrences.get(entry.number),
                            Lists.map(hierarchy.operands(instance), operand -> of(operand.id())),
                            grid == null ? (instances.size() + 0.5) / serial.size() : grid.of(instance)));
        }
        for (Unit knot : hierarchy.piece().precedence().knots()) {
            List<Dependence> cycle = hierarchy.piece().precedence().cycle(knot);
            cycles.put(knot, cycle);
            cycle.forEach(dependence -> cycleOf.put(Tag.of(dependence), knot));
        }
        if (folding == Folding.OUTLINE) {
            rules.outline().forEach(this::add);
        } else {
            addLinks(folding == Folding.COMPACT);
        }
    }

    private void addLinks(boolean compact) {
        List<Link> drawn = hierarchy.drawn().links(hierarchy.links());
        Map<Link, List<Tag>> dependences = dependences();
        // Two links between the same nodes differ in force.
        boolean allBind = !compact && Lists.all(drawn, link -> link.force() == Link.Force.BINDS);
        Set<String> keys = new HashSet<>();
        for (Link link : compact ? compactLinks(drawn) : drawn) {
            List<Tag> tags = new ArrayList<>(2);
            tags.add(Tag.link(link.id()));
            tags.addAll(dependences.getOrDefault(link, List.of()));
            NodeEntry from = of(link.from());
            NodeEntry to = of(link.to());
            String key = key(link.kind().slug(), compact ? nodes.get(from.value) : from, to);
            if (allBind || keys.add(key) || keys.add(key += "-" + Words.slug(link.force()))) {
                boolean operand = link.kind() == Link.Kind.ARROW || (compact && link.kind() == Link.Kind.P);
                Look look = look(link);
                links.add(new LinkEntry(
                        link,
                        link.kind() == Link.Kind.R && link.force() != Link.Force.ASSUMED
                                ? occurrences.get(from.value)
                                : List.of(from),
                        to,
                        key,
                        letter(operand ? "" : link.kind().slug(), link),
                        compact && operand ? Look.of(Role.P_LINK).with(look.accent()) : look,
                        List.copyOf(tags),
                        knotOf(tags),
                        List.of()));
            }
        }
    }

    /** An arrow from a parent has the key of the link that it stands for, so that the one glides into the other. */
    private void add(Outline.Arrow arrow) {
        Bond bond = arrow.shown();
        Link link = bond.link();
        NodeEntry from = of(bond.senior().id());
        NodeEntry to = of(bond.junior().id());
        List<Bond> alike = Lists.filter(arrow.bonds(), other -> other.kind() == bond.kind());
        List<Tag> tags = new ArrayList<>();
        alike.forEach(other -> tags.add(Tag.link(other.link().id())));
        arrow.bonds().forEach(other -> tags.add(Tag.of(other)));
        boolean flow = bond.kind() == Bond.Kind.PARENT;
        Accent accent = link.force() == Link.Force.ASSUMED
                ? Accent.ASSUMED
                : flow && !arrow.implied() ? Accent.FLOW : Accent.NONE;
        links.add(new LinkEntry(
                link,
                List.of(from),
                to,
                bond.kind() == Bond.Kind.PAIR
                        ? key("pair", from, to)
                        : key(link.kind().slug(), flow ? of(link.from()) : from, to),
                letter(bond.kind() == Bond.Kind.REPLACED ? "r" : "", link),
                Look.of(arrow.implied() ? Role.ARROW : flow ? Role.P_LINK : Role.R_LINK)
                        .with(accent),
                tags.stream().distinct().toList(),
                arrow.implied() ? null : knotOf(tags),
                arrow.bonds()));
    }

    private @Nullable Unit knotOf(List<Tag> tags) {
        return cycleOf.isEmpty()
                ? null
                : tags.stream()
                        .map(cycleOf::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    private static String letter(String letter, Link link) {
        return link.force() == Link.Force.ASSUMED ? letter + "?" : letter;
    }

    private static String key(String kind, NodeEntry from, NodeEntry to) {
        return String.join("-", kind, from.label.key, "to", to.label.key);
    }

    /** Those that each link is a case of. A long slice has thousands of cases of a few, which share their tags. */
    private Map<Link, List<Tag>> dependences() {
        record Case(Bond.Kind kind, int senior, int junior, int position) {}
        Map<Case, Tag> shared = new HashMap<>();
        List<Bond> bonds = hierarchy.drawn().bonds(hierarchy.bonds());
        Map<Link, List<Tag>> dependences = new LinkedHashMap<>(2 * bonds.size());
        for (Bond bond : bonds) {
            Tag tag = shared.computeIfAbsent(
                    new Case(
                            bond.kind(),
                            bond.senior().statement(),
                            bond.junior().statement(),
                            bond.position()),
                    unused -> Tag.of(bond));
            List<Tag> own = dependences.computeIfAbsent(bond.link(), unused -> new ArrayList<>(1));
            if (!own.contains(tag)) {
                own.add(tag);
            }
        }
        return dependences;
    }

    /** A copy comes after its value's first occurrence. */
    private void add(Node node) {
        Label label = label(node);
        NodeEntry entry =
                new NodeEntry(nodes.size(), node.isCopy() ? of(node.value()).number : nodes.size(), node, label);
        nodes.add(entry);
        byId.put(node.id(), entry);
        occurrences.add(node.isCopy() ? List.of() : new ArrayList<>(2));
        occurrences.get(entry.value).add(entry);
    }

    /** An arrow from each operand, where m and s links have gone. */
    private List<Link> compactLinks(List<Link> drawn) {
        Map<List<String>, Link> kept = new LinkedHashMap<>();
        Consumer<Link> keep = link -> kept.putIfAbsent(
                List.of(
                        link.kind() == Link.Kind.R ? "r" : "p",
                        hierarchy.node(link.from()).value(),
                        link.to()),
                link);
        drawn.stream()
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

    Label label(Node node) {
        RichText.Run element =
                new RichText.Run(spelling.element(names.shorten(node.element())), sizes.face(), RichText.Script.NORMAL);
        List<Tag> tags = new ArrayList<>(2);
        for (Node shown : folding != Folding.FULL && !node.isCopy() ? hierarchy.occurrences(node) : List.of(node)) {
            tags.add(Tag.node(shown.id()));
        }
        Writer writer =
                node.writer().isEmpty() ? null : writers.get(node.writer().get().statement() - 1);
        if (writer != null) {
            tags.add(writer.tag);
        }
        RichText text = new RichText(
                writer == null ? List.of(element) : List.of(element, writer.subscript), Drawing.LABEL_SIZE, true);
        return new Label(
                key(node.id()),
                text,
                writer == null ? INITIAL : node.isCopy() ? writer.copy : writer.first,
                List.copyOf(tags),
                Math.max(text.width() + 2 * sizes.padding(), sizes.book() ? 0 : 32));
    }

    Tag statementTag(int number) {
        return Tag.statement(hierarchy.piece().body().statement(number).origin().id());
    }

    /** {@code S3@2} becomes {@code S3-2}, and its first operand {@code S3-2-op1}. */
    static String key(String id) {
        return id.replace('-', 'n').replace('@', '-').replace(',', '-').replace("/", "-op");
    }

    /** Flow from one computed value to another is the strongest mark. */
    Look look(Link link) {
        Role role = switch (link.kind()) {
            case P -> Role.P_LINK;
            case R -> Role.R_LINK;
            case M -> Role.M_LINK;
            case S -> Role.S_LINK;
            case ARROW -> Role.ARROW;
        };
        boolean flow = (role == Role.P_LINK || role == Role.ARROW)
                && of(link.from()).node.writer().isPresent();
        return Look.of(role)
                .with(
                        switch (link.force()) {
                            case BINDS -> flow ? Accent.FLOW : Accent.NONE;
                            case EXCLUSIVE -> Accent.GREY;
                            case ASSUMED -> Accent.ASSUMED;
                        });
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    Folding folding() {
        return folding;
    }

    Dimensions sizes() {
        return sizes;
    }

    Abbreviations names() {
        return names;
    }

    /** Those of an outline; 0 for any other picture. */
    int columns() {
        return columns;
    }

    List<NodeEntry> nodes() {
        return nodes;
    }

    NodeEntry of(String id) {
        return Objects.requireNonNull(byId.get(id), id);
    }

    InstanceEntry of(Instance instance) {
        return Objects.requireNonNull(instances.get(instance));
    }

    /** The key of the box that stands for a node, which may be folded into its value or its reader. */
    String standIn(String id) {
        NodeEntry entry = of(id);
        if (folding == Folding.OUTLINE && entry.node.writer().isEmpty()) {
            return key(entry.node.reader().orElseThrow().instance().id());
        }
        return (folding == Folding.FULL ? entry : nodes.get(entry.value)).label.key;
    }

    List<LinkEntry> links() {
        return links;
    }

    List<Dependence> cycle(Unit knot) {
        return cycles.getOrDefault(knot, List.of());
    }
}
