package loopkin.figure.hierarchy;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import loopkin.document.ExportSettings;
import loopkin.document.ExportSettings.Option;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.marks.Room;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Node;
import loopkin.method.hierarchy.Rules;
import loopkin.wording.Words;

/**
 * Draws the arrangements of one hierarchy. Keep one while dragging: it holds all the work that no move changes. A picture
 * that is too wide for its room first closes up, then shortens its names, and in print at last wraps its generations.
 */
public final class HierarchyLayout {
    private static final double PRINT_POINTS = 9;
    private static final double SLIDE_POINTS = 20;
    private static final int NARROW = 9;

    /** With more computed nodes than this no room holds a picture, however it is squeezed. */
    private static final int MOST_SQUEEZED = 100;

    /** More links than this widen the rows that they pass, so once wrapping has not helped, more of it will not. */
    private static final int MOST_WRAPPED_LINKS = 100;

    /** In the tightest style, from one node to the next and from one row to the next. */
    private static final double LEAST_NODE_PITCH = 16;

    private static final double LEAST_ROW_PITCH = 30;

    private final Rules rules;
    private final ExportSettings settings;
    private final Room room;
    private final Words words;
    private final Arrangement initial;
    private StyledHierarchy styled;

    /** Those that were made to measure the present style. Drawing changes a layout, so each is drawn only once. */
    private final Map<Arrangement, SceneLayout> measured = new ConcurrentHashMap<>();

    /** The full picture, or the compact one where the settings ask for it. */
    public HierarchyLayout(Rules rules, ExportSettings settings, Words words) {
        this(rules, false, settings, Room.of(settings), words);
    }

    /** Of the settings it uses the style, the sizes, and the options COMPACT, LETTERS, GENERATIONS and LEGEND. */
    public HierarchyLayout(Rules rules, boolean outline, ExportSettings settings, Room room, Words words) {
        Hierarchy hierarchy = rules.hierarchy();
        this.rules = rules;
        this.settings = settings;
        this.room = hierarchy.slice().instances().size() > MOST_SQUEEZED && room.interactive()
                ? new Room(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, true)
                : room;
        this.words = words;
        this.initial = hierarchy.initial();
        Folding folding = outline ? Folding.OUTLINE : settings.has(Option.COMPACT) ? Folding.COMPACT : Folding.FULL;
        Dimensions sizes = dimensions(folding);
        styled = new StyledHierarchy(rules, folding, sizes, Abbreviations.NONE, words.code());
        if (Double.isFinite(this.room.width())) {
            for (double air = Math.ceil(sizes.air()) - 1; air >= 0 && !isNarrowEnough(); air--) {
                restyle(folding, sizes.withAir(air), Abbreviations.NONE);
            }
            List<Node> nodes = outline
                    ? hierarchy.slice().instances().stream()
                            .map(hierarchy::node)
                            .toList()
                    : hierarchy.nodes();
            for (int letters : new int[] {8, 5, 3}) {
                Abbreviations names = Abbreviations.of(nodes, letters);
                if (!names.byName().isEmpty() && !isNarrowEnough()) {
                    restyle(folding, sizes.withAir(0), names);
                }
            }
        }
    }

    private void restyle(Folding folding, Dimensions sizes, Abbreviations names) {
        styled = new StyledHierarchy(rules, folding, sizes, names, words.code());
        measured.clear();
    }

    /** Lets a narrow picture breathe, keeps a deep one short, and gives a wide and shallow one room for its long links. */
    private Dimensions dimensions(Folding folding) {
        Dimensions sizes = Dimensions.of(settings);
        int generations = initial.generations().size();
        boolean narrow = initial.generations().stream().allMatch(row -> row.size() <= NARROW)
                && (folding == Folding.OUTLINE
                        || rules.hierarchy().generations(initial).stream().allMatch(row -> row.size() <= NARROW));
        double channel = folding == Folding.OUTLINE
                ? (generations > 5 ? 32 : generations > 2 ? 42 : 52)
                : sizes.channel() * (generations > 5 ? 0.72 : generations <= 2 && !narrow ? 1.3 : 1);
        boolean fixed = settings.type().isFixed();
        return sizes.withRows(0, channel).withAir(narrow && (settings.widthMm() == 0 || fixed) ? 2 : 1);
    }

    /** Whether some style might fit it into the room. It needs no layout, so a large slice is turned down at once. */
    public static boolean mayFit(Hierarchy hierarchy, Room room) {
        double rows = hierarchy.initial().generations().stream()
                .mapToDouble(row -> Math.max(1, Math.ceil(row.size() * LEAST_NODE_PITCH / room.width())))
                .sum();
        return (rows - 1) * LEAST_ROW_PITCH <= room.height();
    }

    /** Whether the labels of some generation alone are wider than the room. */
    private boolean overflows(Arrangement arrangement) {
        return Lists.any(
                arrangement.generations(),
                row -> row.stream()
                                .mapToDouble(
                                        node -> styled.of(node).node().label().width())
                                .sum()
                        > room.width());
    }

    private boolean isNarrowEnough() {
        List<Arrangement> ends = List.of(initial, rules.hierarchy().standard());
        return Lists.none(ends, this::overflows)
                && ends.stream()
                        .allMatch(arrangement -> measured.computeIfAbsent(
                                                arrangement,
                                                unused ->
                                                        layout(scene(arrangement, List.of(), Double.POSITIVE_INFINITY)))
                                        .width()
                                <= room.width());
    }

    /** Whether the start and the solver's standard form both fit the room, with no generation wrapped unless that is allowed. */
    public boolean fits(boolean wrapped) {
        return (wrapped || isNarrowEnough())
                && fits(initial)
                && fits(rules.hierarchy().standard());
    }

    private boolean fits(Arrangement arrangement) {
        SceneLayout layout = wrapped(arrangement, List.of());
        // Drawing takes longer than placing, and can only widen a picture.
        return layout.width() - 2 * Drawing.MARGIN <= room.width() + 1
                && room.holds(layout.draw("").drawing());
    }

    /** The arrangement need not be one that the rules allow. */
    public HierarchyPicture of(Arrangement arrangement) {
        return of(arrangement, List.of());
    }

    /** Also stresses some p-r pairs, as it does the inverted ones: their r links leave from the operand that is read. */
    public HierarchyPicture of(Arrangement arrangement, Collection<Bond> selected) {
        return wrapped(arrangement, selected).draw(words.say("figure.view.hierarchy"));
    }

    private SceneLayout wrapped(Arrangement arrangement, Collection<Bond> selected) {
        SceneLayout known = selected.isEmpty() && !measured.isEmpty() ? measured.remove(arrangement) : null;
        SceneLayout layout = known != null ? known : layout(scene(arrangement, selected, Double.POSITIVE_INFINITY));
        boolean wraps = styled.folding() == Folding.OUTLINE && !room.interactive();
        int rows = arrangement.generations().size();
        for (double line = room.width();
                wraps && layout.width() > room.width() && line > room.width() / 3;
                line *= 0.85) {
            Scene scene = scene(arrangement, selected, line);
            if (scene.rows().size() == rows) {
                // A shorter line that makes no more rows gives the same layout.
                continue;
            }
            rows = scene.rows().size();
            SceneLayout wrapped = layout(scene);
            if (wrapped.width() < layout.width()) {
                layout = wrapped;
            } else if (styled.links().size() > MOST_WRAPPED_LINKS) {
                break;
            }
        }
        return layout;
    }

    /** With each generation at one height in all of them, as far as the room allows. */
    public List<Drawing> frames(List<Arrangement> arrangements) {
        List<SceneLayout> layouts = arrangements.stream()
                .map(arrangement -> wrapped(arrangement, List.of()))
                .toList();
        double channel =
                layouts.stream().mapToDouble(SceneLayout::channel).max().orElse(0);
        layouts.forEach(layout -> layout.widenChannel(channel));
        List<HierarchyPicture> pictures = layouts.stream()
                .map(layout -> layout.draw(words.say("figure.view.hierarchy")))
                .toList();
        double lowest =
                pictures.stream().mapToDouble(HierarchyPicture::top).max().orElse(0);
        return pictures.stream()
                .map(picture -> picture.drawing().lowered(lowest - picture.top()))
                .toList();
    }

    /** The p, r, m and s links of one node, and the values that they join, to lay over an outline that this layout drew. */
    public Unfolding unfold(HierarchyPicture picture, Instance node) {
        return new Unfolder(styled, picture, node).unfold();
    }

    /** Some nodes on their own, with the operands of the computed ones, and the triples of the pairs among them. */
    public Drawing selection(Arrangement arrangement, Collection<String> nodeIds) {
        Hierarchy hierarchy = rules.hierarchy();
        Set<String> shown = new HashSet<>(nodeIds);
        for (String id : nodeIds) {
            Node node = hierarchy.node(id);
            node.writer()
                    .filter(writer -> !node.isCopy())
                    .ifPresent(writer -> hierarchy.operands(writer).forEach(operand -> shown.add(operand.id())));
        }
        if (settings.has(Option.COMPACT)) {
            List.copyOf(shown).forEach(id -> shown.add(hierarchy.node(id).value()));
        }
        List<Scene.Note> triples = rules.inversions(arrangement).stream()
                .filter(pair -> shown.contains(pair.senior().id())
                        && shown.contains(pair.junior().id()))
                .map(Bond::triple)
                .distinct()
                .sorted()
                .map(triple -> new Scene.Note(
                        "triple-" + PairLayout.key(triple),
                        words.say("figure.pair.inverted", triple),
                        Look.of(Look.Role.R_LINK),
                        List.of()))
                .toList();
        Scene scene = builder(arrangement, node -> shown.contains(node.id()))
                .build(List.of(), triples, Double.POSITIVE_INFINITY);
        Drawing drawing = layout(scene).draw(words.say("figure.view.hierarchy")).drawing();
        return Drawing.cropped(drawing.title(), drawing.shapes());
    }

    /** A small hierarchy is spread over the figure's width, since scaling it up would dwarf the text around it. */
    private double wantedWidth() {
        double points = settings.widthMm() > ExportSettings.TWO_COLUMNS_MM ? SLIDE_POINTS : PRINT_POINTS;
        return settings.type().isFixed() ? 0 : settings.widthMm() * 72 / 25.4 * Drawing.LABEL_SIZE / points;
    }

    private Scene scene(Arrangement arrangement, Collection<Bond> selected, double lineWidth) {
        return builder(arrangement, node -> true).build(selected, List.of(), lineWidth);
    }

    private SceneBuilder builder(Arrangement arrangement, Predicate<Node> shown) {
        return new SceneBuilder(rules, styled, words, arrangement, !arrangement.equals(initial), shown);
    }

    private SceneLayout layout(Scene scene) {
        return new SceneLayout(scene, styled.sizes(), settings, room, wantedWidth());
    }
}
