package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Look.Accent;
import loopkin.figure.drawing.Look.Role;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.Room;
import loopkin.method.hierarchy.Arrangement;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Node;
import loopkin.method.order.Triple;
import loopkin.method.rewrite.Temporary;
import loopkin.wording.Words;

/** A p-r pair on its own, with α read off the r link, β off the p link, and γ by counting m links. */
public final class PairLayout {
    private static final double BETWEEN_PAIRS = 12;
    private static final int MOST_COLUMNS = 6;
    /** No page has room for the sentences of more pairs than this. */
    private static final int MOST_EXPLAINED = 24;

    private final Derivation derivation;
    private final Board board;
    private final ExportSettings settings;
    private final Words words;
    private final Dimensions sizes;
    private final StyledHierarchy styled;

    /** The derivation must have a board. */
    public PairLayout(Derivation derivation, ExportSettings settings, Words words) {
        this.derivation = derivation;
        this.board = derivation.board().orElseThrow();
        this.settings = settings;
        this.words = words;
        this.sizes = Dimensions.of(settings);
        this.styled = new StyledHierarchy(board.rules(), Folding.FULL, sizes, Abbreviations.NONE, words.code());
    }

    /** The first pair of each inverted triple; where nothing is inverted, of each triple that a move could invert. */
    private static List<Bond> pairs(Board board) {
        List<Bond> pairs = board.rules().inversions(board.arrangement());
        if (pairs.isEmpty()) {
            pairs = board.hierarchy().bonds().stream()
                    .filter(bond -> bond.kind() == Bond.Kind.PAIR && !bond.isWithinStatement())
                    .toList();
        }
        Map<Triple, Bond> firsts = new TreeMap<>();
        pairs.forEach(pair -> firsts.putIfAbsent(pair.triple(), pair));
        return List.copyOf(firsts.values());
    }

    public static List<String> panels(Board board) {
        return IntStream.rangeClosed(1, pairs(board).size())
                .mapToObj(number -> "pair-" + number)
                .toList();
    }

    /** One under another, or in a room that is too low for that, side by side, and then with fewer sentences. */
    public Drawing all() {
        List<Bond> pairs = pairs(board);
        int panel = panels(board).indexOf(settings.composition().panel());
        List<Bond> shown = panel < 0 ? pairs : pairs.subList(panel, panel + 1);
        return Room.of(settings)
                .first(Stream.of(Density.values())
                        .skip(
                                shown.size() > MOST_EXPLAINED
                                                && settings.type().heightMm() > 0
                                                && settings.type().isFixed()
                                        ? 2
                                        : 0)
                        .flatMap(density -> {
                            List<Drawing> pictures = shown.stream()
                                    .map(pair -> of(pair, board.arrangement(), density))
                                    .toList();
                            return IntStream.rangeClosed(1, Math.max(1, Math.min(MOST_COLUMNS, pictures.size())))
                                    .mapToObj(columns -> grid(pictures, columns));
                        }));
    }

    private Drawing grid(List<Drawing> pictures, int columns) {
        List<Shape> shapes = new ArrayList<>();
        double width = pictures.stream().mapToDouble(Drawing::width).max().orElse(0) + 2 * BETWEEN_PAIRS;
        double top = 0;
        double bottom = 0;
        for (int at = 0; at < pictures.size(); at++) {
            top = at % columns == 0 ? bottom : top;
            for (Shape shape : pictures.get(at).shapes()) {
                shapes.add(shape.moved(at % columns * width, top));
            }
            bottom = Math.max(bottom, top + pictures.get(at).height() + BETWEEN_PAIRS);
        }
        if (shapes.isEmpty()) {
            shapes.add(new Shape.Text(
                    "no-pairs",
                    new Point(0, 0),
                    Shape.Anchor.START,
                    sizes.small(words.say("figure.pair.none")),
                    Look.of(Role.NOTE),
                    List.of()));
        }
        return Drawing.cropped(words.say("figure.view.pairs"), shapes);
    }

    /** @param arrangement says which of the two is senior; it may be that of a drop not yet made */
    public Drawing of(Bond pair, Arrangement arrangement) {
        return of(pair, arrangement, Density.ROOMY);
    }

    private Drawing of(Bond pair, Arrangement arrangement, Density density) {
        return Room.of(settings)
                .first(Stream.of(6, 3, 1, 0)
                        .skip(density == Density.BARE ? 1 : 0)
                        .map(air -> of(pair, arrangement, air, density)));
    }

    private Drawing of(Bond pair, Arrangement arrangement, double air, Density density) {
        Hierarchy hierarchy = board.hierarchy();
        Triple triple = pair.triple();
        String prefix = "pair-" + key(triple) + "-";
        boolean inverted = !arrangement.keeps(pair) && !pair.isWithinStatement();
        List<Node> read = hierarchy.operands(pair.senior());
        List<PlacedNode> operands =
                read.stream().map(node -> placed(node, 0, prefix)).toList();
        PlacedNode reader = placed(hierarchy.node(pair.senior()), 1, prefix);
        PlacedNode replacer = placed(hierarchy.node(pair.junior()), 1, prefix);

        List<PlacedLink> links = new ArrayList<>();
        links.add(new PlacedLink(prefix + "p", "p", Look.of(Role.P_LINK), List.of(), operands.subList(0, 1), reader));
        for (int i = 1; i < operands.size(); i++) {
            links.add(new PlacedLink(
                    prefix + "m" + i,
                    "m",
                    Look.of(Role.M_LINK),
                    List.of(),
                    List.of(operands.get(i - 1)),
                    operands.get(i)));
        }
        Look replace = styled.look(pair.link());
        links.add(new PlacedLink(
                prefix + "r",
                "r",
                inverted && replace.accent() == Accent.NONE ? replace.with(Accent.STRONG) : replace,
                List.of(Tag.link(pair.link().id()), Tag.of(pair)),
                List.of(operands.get(triple.gamma() - 1)),
                replacer));

        List<Scene.Ring> rings = List.of(
                ring(prefix + "alpha", replacer, "α = " + triple.alpha()),
                ring(prefix + "beta", reader, "β = " + triple.beta()),
                ring(prefix + "gamma", operands.get(triple.gamma() - 1), "γ = " + triple.gamma()));
        List<List<NodeGroup>> rows = new ArrayList<>();
        rows.add(operands.stream().map(placed -> placed.group).toList());
        rows.add(
                arrangement.keeps(pair)
                        ? List.of(reader.group, replacer.group)
                        : List.of(replacer.group, reader.group));
        List<Scene.Note> notes = notes(pair, inverted, prefix).stream()
                .limit(
                        switch (density) {
                            case ROOMY -> Long.MAX_VALUE;
                            case TIGHT -> 1;
                            case BARE -> 0;
                        })
                .toList();
        Scene scene = new Scene(rows, List.of(), 0, false, links, rings, notes, List.of(), id -> id);
        Drawing drawing = new SceneLayout(scene, sizes.withAir(air), settings, Room.of(settings), 0)
                .draw("")
                .drawing();
        return Drawing.cropped(words.say("figure.view.pairs"), drawing.shapes());
    }

    private List<Scene.Note> notes(Bond pair, boolean inverted, String prefix) {
        Hierarchy hierarchy = board.hierarchy();
        Triple triple = pair.triple();
        List<String> lines = new ArrayList<>(List.of(
                inverted
                        ? words.say("figure.pair.inverted", triple)
                        : pair.isWithinStatement()
                                ? words.say("figure.pair.own")
                                : words.say("figure.pair.kept", triple),
                words.say(
                        "figure.pair.alpha",
                        triple.alpha(),
                        words.code().element(hierarchy.node(pair.junior()).label())),
                words.say(
                        "figure.pair.beta",
                        triple.beta(),
                        words.code().element(hierarchy.node(pair.senior()).label())),
                words.say("figure.pair.gamma", triple.gamma(), triple.gamma() - 1)));
        if (inverted) {
            // With the other inversions, so that the copy has the name that it has in the program.
            Set<Triple> triples = new TreeSet<>(List.of(triple));
            board.rules().inversions(board.arrangement()).forEach(other -> triples.add(other.triple()));
            derivation.temporaries(board.piece(), triples).stream()
                    .filter(temporary -> temporary.triples().contains(triple))
                    .forEach(temporary -> lines.add(words.say("figure.pair.copy", copy(temporary, words))));
        }
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new Scene.Note(
                        prefix + "note" + i,
                        lines.get(i),
                        Look.of(i == 0 && inverted ? Role.R_LINK : Role.TEXT),
                        List.of()))
                .toList();
    }

    /** The copy statement on one line. */
    public static String copy(Temporary temporary, Words words) {
        return words.code().arrayProgram(List.of(temporary.statement())).text().replaceAll("\\n\\s*", " ");
    }

    private PlacedNode placed(Node node, int row, String prefix) {
        StyledHierarchy.Label label = styled.label(node);
        // A label of the book's style has no room for a ring on its edge.
        return new PlacedNode(
                new NodeGroup(row),
                prefix,
                new StyledHierarchy.Label(
                        label.key(),
                        label.text(),
                        label.look(),
                        label.tags(),
                        label.width() + (sizes.book() ? 2 * Dimensions.RING : 0)));
    }

    /** It lies on the node's own edge, where the links end, so that none pierces it. */
    private static Scene.Ring ring(String key, PlacedNode placed, String caption) {
        return new Scene.Ring(key, List.of(placed.group), 0, caption, Look.of(Role.OUTLINE), List.of());
    }

    static String key(Triple triple) {
        return triple.alpha() + "-" + triple.beta() + "-" + triple.gamma();
    }
}
