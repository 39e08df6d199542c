package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Look.Accent;
import loopkin.figure.drawing.Look.Role;
import loopkin.figure.hierarchy.StyledHierarchy.NodeEntry;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Link;
import loopkin.method.hierarchy.Node;
import loopkin.method.hierarchy.Rules;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** Makes the scene of one arrangement. */
final class SceneBuilder {
    /** The letter of an arrow from a mask to what it governs. */
    static final String GOVERNS = "if";

    /** The key of the note that spells out shortened names. It is no sentence, and the picture needs it. */
    static final String NAMES = "names";

    /** The key of the note on links that are not drawn, without which the picture would mislead. */
    static final String LEFT_OUT = "left-out";

    private final Rules rules;
    private final StyledHierarchy styled;
    private final Words words;
    private final Arrangement arrangement;
    private final boolean moved;
    private final Predicate<Node> shown;

    /** By the numbers of their nodes; null for those not shown. */
    private final @Nullable PlacedNode[] placed;

    private final List<List<NodeGroup>> rows = new ArrayList<>();
    private final List<Integer> generations = new ArrayList<>();

    SceneBuilder(
            Rules rules,
            StyledHierarchy styled,
            Words words,
            Arrangement arrangement,
            boolean moved,
            Predicate<Node> shown) {
        this.rules = rules;
        this.styled = styled;
        this.words = words;
        this.arrangement = arrangement;
        this.moved = moved;
        this.shown = shown;
        this.placed = new PlacedNode[styled.nodes().size()];
    }

    /** @param lineWidth a generation that is wider goes on in further rows */
    Scene build(Collection<Bond> selected, List<Scene.Note> moreNotes, double lineWidth) {
        if (styled.folding() != Folding.OUTLINE) {
            initialValues();
        }
        for (int generation = 1; generation <= arrangement.generations().size(); generation++) {
            for (List<Instance> line : lines(arrangement.generations().get(generation - 1), lineWidth)) {
                computedNodes(line, generation);
            }
        }
        StatementMarks marks = new StatementMarks(
                rules,
                styled,
                words,
                arrangement,
                instance -> placed[styled.of(instance).node().number()]);
        List<PlacedLink> links = new ArrayList<>(marks.links);
        addLinks(selected, marks, links);
        List<Scene.Note> notes = new ArrayList<>(marks.notes);
        notes.addAll(moreNotes);
        if (!styled.names().byName().isEmpty()) {
            notes.add(note(
                    NAMES, String.join(words.say("common.comma"), styled.names().explained())));
        }
        int leftOut = rules.hierarchy().drawn().leftOut().size();
        if (leftOut > 0) {
            notes.add(note(LEFT_OUT, words.say("figure.links-left-out", leftOut)));
        }
        if (arrangement.generations().isEmpty()) {
            boolean assigns = !rules.hierarchy().piece().body().statements().isEmpty();
            notes.add(note("empty", words.say(assigns ? "figure.empty-slice" : "loops.nothing-to-draw")));
        } else if (links.isEmpty() && styled.folding() == Folding.OUTLINE) {
            notes.add(note("unbound", words.say("figure.outline.unbound")));
        }
        if (rows.isEmpty()) {
            rows.add(List.of());
        }
        return new Scene(
                rows,
                generations,
                styled.columns(),
                moved && generations.contains(0),
                links,
                marks.rings,
                notes,
                Legend.of(links, styled.folding(), words),
                styled::standIn);
    }

    private static Scene.Note note(String key, String text) {
        return new Scene.Note(key, text, Look.of(Role.NOTE), List.of());
    }

    private void initialValues() {
        List<NodeGroup> row = new ArrayList<>();
        List<NodeEntry> values =
                Lists.filter(styled.nodes(), entry -> entry.node().writer().isEmpty());
        Instance last = null;
        for (NodeEntry entry : values) {
            Node node = entry.node();
            Instance reader = node.reader().map(Node.Read::instance).orElse(null);
            if (shown.test(node)) {
                if (styled.folding() == Folding.COMPACT
                        ? !node.isCopy()
                        : row.isEmpty() || !Objects.equals(reader, last)) {
                    row.add(new NodeGroup(0));
                }
                add(entry, row.get(row.size() - 1));
                last = reader;
            }
        }
        if (!row.isEmpty() || (values.isEmpty() && !arrangement.generations().isEmpty())) {
            rows.add(row);
            generations.add(0);
        }
    }

    /** As few as hold the generation, of about equal length. */
    private List<List<Instance>> lines(List<Instance> generation, double lineWidth) {
        if (Double.isInfinite(lineWidth)) {
            return List.of(generation);
        }
        double width = generation.stream()
                .mapToDouble(node ->
                        styled.of(node).node().label().width() + styled.sizes().gap())
                .sum();
        int length = (int) Math.ceil(generation.size() / Math.ceil(width / lineWidth));
        List<List<Instance>> lines = new ArrayList<>();
        for (int start = 0; start < generation.size(); start += length) {
            lines.add(generation.subList(start, Math.min(generation.size(), start + length)));
        }
        return lines;
    }

    private void computedNodes(List<Instance> line, int generation) {
        List<NodeGroup> row = new ArrayList<>();
        for (Instance instance : line) {
            NodeGroup group = new NodeGroup(rows.size());
            StyledHierarchy.InstanceEntry entry = styled.of(instance);
            group.column = entry.column();
            for (NodeEntry node : entry.occurrences()) {
                if (shown.test(node.node())) {
                    add(node, group);
                }
            }
            if (!group.members.isEmpty()) {
                row.add(group);
                findOperands(entry);
            }
        }
        if (!row.isEmpty()) {
            rows.add(row);
            generations.add(generation);
        }
    }

    /** Only those in higher rows matter, and they are there already. */
    private void findOperands(StyledHierarchy.InstanceEntry reader) {
        for (NodeEntry operand : styled.folding() == Folding.FULL ? reader.operands() : List.<NodeEntry>of()) {
            PlacedNode node = placed[operand.number()];
            if (node != null) {
                node.reader = placed[reader.node().number()];
            }
        }
    }

    private void add(NodeEntry node, NodeGroup group) {
        PlacedNode value = styled.folding() == Folding.FULL ? null : placed[node.value()];
        placed[node.number()] = value == null ? new PlacedNode(group, "", node.label()) : value;
    }

    private void addLinks(Collection<Bond> selected, StatementMarks marks, List<PlacedLink> links) {
        List<Bond> pairs = new ArrayList<>(selected);
        pairs.addAll(rules.inversions(arrangement));
        Set<Bond> stressedPairs = new HashSet<>(pairs);
        Map<Link, Bond> stressed = new HashMap<>();
        pairs.stream()
                .filter(bond -> styled.folding() != Folding.OUTLINE
                        && bond.kind() == Bond.Kind.PAIR
                        && placed[styled.of(bond.occurrence()).number()] != null)
                .forEach(pair -> stressed.putIfAbsent(pair.link(), pair));
        // In an outline, the arrow from a mask to what it governs also stands for a p-r pair between the two.
        Set<List<PlacedNode>> held = marks.links.stream()
                .filter(hold -> styled.folding() == Folding.OUTLINE)
                .map(hold -> List.of(hold.from, hold.to))
                .collect(Collectors.toSet());
        for (StyledHierarchy.LinkEntry entry : styled.links()) {
            Bond pair = entry.link().kind() == Link.Kind.R && !stressed.isEmpty() ? stressed.get(entry.link()) : null;
            List<PlacedNode> sources = placed(pair == null ? entry.sources() : List.of(styled.of(pair.occurrence())));
            PlacedNode to = placed[entry.to().number()];
            if (to != null && !sources.isEmpty()) {
                boolean strong = pair != null
                        || (entry.look().role() == Role.R_LINK && !Collections.disjoint(stressedPairs, entry.folded()));
                Look look = entry.look();
                if ((look.accent() == Accent.NONE || look.accent() == Accent.FLOW)
                        && (strong || marks.gatheredKnots.contains(entry.onCycle()))) {
                    look = look.with(strong ? Accent.STRONG : Accent.CYCLE);
                }
                if (strong || look.role() != Role.R_LINK || !held.contains(List.of(sources.get(0), to))) {
                    links.add(new PlacedLink(entry.key(), entry.letter(), look, entry.tags(), sources, to));
                }
            }
        }
    }

    private List<PlacedNode> placed(List<NodeEntry> entries) {
        PlacedNode only = entries.size() == 1 ? placed[entries.get(0).number()] : null;
        return only != null
                ? List.of(only)
                : entries.stream()
                        .map(entry -> placed[entry.number()])
                        .filter(Objects::nonNull)
                        .toList();
    }
}
