package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.dependence.Dependence;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Look.Accent;
import loopkin.figure.drawing.Look.Role;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Block;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Rules;
import loopkin.method.order.Unit;
import loopkin.method.plan.KnotForm;
import loopkin.wording.StatementNames;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** What a picture says of whole statements: a ring round each that is gathered, a knot's cycle, and a mask that comes too late. */
final class StatementMarks {
    final List<Scene.Ring> rings = new ArrayList<>();
    final List<Scene.Note> notes = new ArrayList<>();
    final List<PlacedLink> links = new ArrayList<>();
    final Set<Unit> gatheredKnots = new HashSet<>();

    private final Rules rules;
    private final Hierarchy hierarchy;
    private final StyledHierarchy styled;
    private final Words words;
    private final StatementNames names;
    private final Arrangement arrangement;
    private final Function<Instance, @Nullable PlacedNode> placed;

    /** @param placed null for a node that is not shown */
    StatementMarks(
            Rules rules,
            StyledHierarchy styled,
            Words words,
            Arrangement arrangement,
            Function<Instance, @Nullable PlacedNode> placed) {
        this.rules = rules;
        this.hierarchy = rules.hierarchy();
        this.styled = styled;
        this.words = words;
        this.names = StatementNames.in(hierarchy.piece());
        this.arrangement = arrangement;
        this.placed = placed;
        hierarchy.piece().precedence().units().forEach(this::mark);
    }

    private void mark(Unit unit) {
        if (!rules.isGathered(arrangement, unit)) {
            if (unit.statements().size() > 1) {
                unit.statements().forEach(number -> mark(new Unit(List.of(number), false)));
            }
            return;
        }
        List<Instance> instances = hierarchy.instances(unit);
        if (instances.isEmpty() || Lists.any(instances, instance -> placed.apply(instance) == null)) {
            return;
        }
        List<NodeGroup> groups = instances.stream()
                .sorted(Comparator.comparingInt(arrangement::seniority))
                .map(instance -> Objects.requireNonNull(placed.apply(instance)).group)
                .toList();
        List<Tag> tags =
                unit.statements().stream().map(styled::statementTag).distinct().toList();
        if (unit.isKnot()) {
            gatheredKnots.add(unit);
            markKnot(unit, groups, tags);
        } else {
            rings.add(new Scene.Ring(
                    "ring-" + unit.lowest(),
                    groups,
                    Dimensions.RING,
                    names.of(unit.lowest()) + " ✓",
                    Look.of(Role.OUTLINE, names.body().name(unit.lowest())),
                    tags));
        }
        unit.statements()
                .forEach(number -> markLateMask(unit, hierarchy.piece().body().statement(number), instances));
    }

    private static String knotKey(KnotForm form) {
        return form instanceof KnotForm.Scan
                ? "technique.ring.scan"
                : form.wavefront().isPresent() ? "technique.ring.wavefront" : "figure.knot";
    }

    /** Where the loop in focus carries none of a knot's dependences, the knot lies further in, and the ring says so. */
    private void markKnot(Unit knot, List<NodeGroup> groups, List<Tag> tags) {
        Block block = hierarchy.block(knot);
        List<String> carrying = block.indices(true);
        List<String> free = Lists.filter(block.indices(false), index -> !carrying.contains(index));
        boolean chains = block.isParallelOutside() && !free.isEmpty() && !carrying.isEmpty();
        String along = String.join(", ", carrying);
        String listed = String.join(", ", names.of(knot.statements()));
        rings.add(new Scene.Ring(
                "knot-" + knot.lowest(),
                groups,
                Dimensions.RING,
                chains
                        ? words.say("figure.chains", knot.statements().size() > 3 ? names.of(knot) : listed, along)
                        : free.isEmpty() || carrying.isEmpty()
                                ? words.say(knotKey(hierarchy.piece().form(knot)), names.of(knot))
                                : words.say("figure.knot-in", names.of(knot), along),
                chains
                        ? Look.of(
                                Role.OUTLINE,
                                knot.statements().size() == 1 ? names.body().name(knot.lowest()) : 0)
                        : Look.of(Role.KNOT),
                tags));
        List<Dependence> cycle = styled.cycle(knot);
        if (cycle.isEmpty()) {
            return;
        }
        String path = cycle.stream()
                .map(step -> " → " + names.of(step.to()))
                .collect(Collectors.joining("", names.of(cycle.get(0).from()), ""));
        String kinds = cycle.stream()
                .map(step -> words.sayOf("figure.cycle", step.kind(), step.variable()))
                .collect(Collectors.joining(words.say("common.comma")));
        String sentence = words.say(chains ? "figure.chain-cycle" : "figure.knot-cycle", names.of(knot), path, kinds);
        notes.add(new Scene.Note(
                "cycle-" + knot.lowest(),
                free.isEmpty()
                        ? sentence
                        : words.say("figure.side-by-side", sentence, String.join(", ", free), free.size()),
                Look.of(Role.KNOT),
                Lists.map(cycle, Tag::of)));
        // No link shows that a mask governs a statement, so the cycle would be drawn with a gap.
        cycle.stream()
                .filter(step -> step.kind() == Dependence.Kind.CONTROL)
                .forEach(step -> hierarchy.instances(knot).stream()
                        .filter(instance -> instance.statement() == step.to())
                        .forEach(governed -> govern(
                                maskOf(governed, step.from()),
                                governed,
                                Look.of(Role.ARROW).with(Accent.CYCLE),
                                List.of(Tag.of(step)))));
    }

    /** Draws the hold of each mask that the gathered statement stands ahead of. */
    private void markLateMask(Unit unit, BodyStatement statement, List<Instance> instances) {
        statement
                .guard()
                .innermost()
                .filter(term -> !unit.contains(term.mask()))
                .ifPresent(term -> {
                    for (Instance governed : instances) {
                        Instance mask =
                                governed.statement() == statement.number() ? maskOf(governed, term.mask()) : governed;
                        if (hierarchy.has(mask) && arrangement.seniority(mask) > arrangement.seniority(governed)) {
                            govern(mask, governed, Look.of(Role.BAD), List.of(styled.statementTag(term.mask())));
                        }
                    }
                });
    }

    private Instance maskOf(Instance governed, int mask) {
        int depth = hierarchy.piece().body().statement(mask).levels().size();
        return new Instance(
                mask,
                governed.iteration()
                        .subList(0, Math.min(depth, governed.iteration().size())));
    }

    private void govern(Instance mask, Instance governed, Look look, List<Tag> tags) {
        PlacedNode from = hierarchy.has(mask) && !mask.equals(governed) ? placed.apply(mask) : null;
        PlacedNode to = placed.apply(governed);
        if (from != null && to != null) {
            links.add(new PlacedLink(
                    "if-" + from.key + "-to-" + to.key, SceneBuilder.GOVERNS, look, tags, List.of(from), to));
        }
    }
}
