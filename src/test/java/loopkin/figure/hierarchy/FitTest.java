package loopkin.figure.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.LoopGenerator;
import loopkin.OutsideTools;
import loopkin.derivation.Board;
import loopkin.derivation.Carryover;
import loopkin.derivation.Derivation;
import loopkin.derivation.Samples;
import loopkin.derivation.ViewSettings;
import loopkin.document.Document;
import loopkin.document.ExportSettings;
import loopkin.document.TypeSize;
import loopkin.figure.FigureLoops;
import loopkin.figure.TextbookLoops;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.export.Exporter;
import loopkin.figure.marks.Room;
import loopkin.figure.view.FigureView;
import loopkin.figure.view.HierarchyFit;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.Outline;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.wording.Words;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pictures of all samples, the textbook loops and 200 generated ones, at the start and solved. */
class FitTest {
    private static final int GENERATED = 200;

    /** Over the samples' full pictures, at the start and solved, as version 1 of the layout drew them. */
    private static final int CROSSINGS_BEFORE = 716;

    private static final ExportSettings COLUMN =
            ExportSettings.DEFAULT.withWidthMm(85).with(new TypeSize(7, 110));

    private static final String FLOYD_WARSHALL = """
            for (k = 0; k < n; k++) for (i = 0; i < n; i++) for (j = 0; j < n; j++)
              if (d[i][k] + d[k][j] < d[i][j]) d[i][j] = d[i][k] + d[k][j];
            """;

    private static List<Derivation> known = List.of();
    private static List<Derivation> generated = List.of();

    @BeforeAll
    static void openAsTheWindowDoes() {
        known = Stream.concat(Samples.all().stream().map(Samples.Sample::source), TextbookLoops.all().values().stream())
                .map(FitTest::open)
                .toList();
        generated = LongStream.iterate(0, seed -> seed + 1)
                .mapToObj(seed -> open(LoopGenerator.loop(seed)))
                .filter(derivation -> derivation
                        .board()
                        .map(board -> board.piece().body())
                        .filter(body -> body.size() <= 6
                                && body.statements().stream()
                                        .allMatch(s -> s.levels().size() <= 3))
                        .isPresent())
                .limit(GENERATED)
                .toList();
    }

    private static Derivation open(String source) {
        return Carryover.fresh(FigureLoops.analyse(Document.of(source)), ViewSettings.DEFAULT);
    }

    @Test
    void everySampleAndNineLoopsInTenOpenWholeWithLabelsOfElevenPixels() {
        assertThat(sources(known.stream().filter(derivation -> !fitsWindow(derivation))))
                .isEmpty();
        assertThat(sources(generated.stream().filter(derivation -> !fitsWindow(derivation))))
                .hasSizeLessThanOrEqualTo(GENERATED / 10);
    }

    @Test
    void everySampleAndNineLoopsInTenFitAColumnAtSevenPoints() {
        assertThat(sources(known.stream().filter(derivation -> !fitsColumn(derivation))))
                .isEmpty();
        assertThat(sources(generated.stream().filter(derivation -> !fitsColumn(derivation))))
                .hasSizeLessThanOrEqualTo(GENERATED / 10);
    }

    @Test
    void theWindowsSliceHidesNoDependenceOfASampleOrATextbookLoop() {
        assertThat(sources(known.stream()
                        .filter(derivation ->
                                !board(derivation).hierarchy().hidden().isEmpty())))
                .isEmpty();
    }

    @Test
    void theWorkedExamplesOpenInFullAndAStencilInOutline() {
        for (String name : List.of("reorder", "temporary", "split")) {
            Board board = board(open(Samples.named(name).source()));
            assertThat(PictureDetail.AUTO.isOutline(board.hierarchy())).as(name).isFalse();
            assertThat(board.hierarchy().slice().iterations()).as(name).isEqualTo(4);
        }
        Board stencil = board(open(TextbookLoops.all().get("gauss-seidel")));
        assertThat(PictureDetail.AUTO.isOutline(stencil.hierarchy())).isTrue();
        assertThat(stencil.arrangement().generations()).map(List::size).containsExactly(1, 2, 3, 2, 1);
    }

    /** Read off the drawing: each bond has its own arrow or a path of solid ones, and each arrow is a bond. */
    @Test
    void theArrowsOfAnOutlineImplyEveryLinkThatBindsAMove() {
        Stream.concat(known.stream(), generated.stream())
                .filter(derivation -> !isCrowded(board(derivation)))
                .forEach(derivation -> {
                    Board board = board(derivation);
                    Drawing outline = inWindow(board, true);
                    Map<String, Set<String>> solid = new HashMap<>();
                    Set<List<String>> arrows = new HashSet<>();
                    for (Shape shape : outline.shapes()) {
                        if (shape instanceof Shape.Line line
                                && line.edge() != null
                                && !line.key().startsWith("if-")) {
                            arrows.add(List.of(line.edge().from(), line.edge().to()));
                            if (line.look().role() == Look.Role.P_LINK) {
                                solid.computeIfAbsent(line.edge().from(), unused -> new HashSet<>())
                                        .add(line.edge().to());
                            }
                        }
                    }
                    Set<List<String>> bonds = new HashSet<>();
                    for (Bond bond : board.hierarchy().bonds()) {
                        String from = StyledHierarchy.key(bond.senior().id());
                        String to = StyledHierarchy.key(bond.junior().id());
                        bonds.add(List.of(from, to));
                        boolean path = descendants(solid, from).contains(to);
                        assertThat(
                                        bond.kind() == Bond.Kind.PARENT
                                                ? solid.getOrDefault(from, Set.of())
                                                        .contains(to)
                                                : path
                                                        || arrows.contains(List.of(from, to))
                                                        || keys(outline).contains("if-" + from + "-to-" + to))
                                .as("%s in %s", bond, derivation.analysis().source())
                                .isTrue();
                        if (path && !solid.get(from).contains(to)) {
                            assertThat(arrows).doesNotContain(List.of(from, to));
                        }
                    }
                    assertThat(bonds.containsAll(arrows))
                            .as(derivation.analysis().source())
                            .isTrue();
                });
    }

    /** A path may use a p-r pair only where the rules refuse to invert it, and must descend where the bond does. */
    @Test
    void theArrowsOfACrowdedOutlineImplyThemToo() {
        List<Board> crowded = Stream.of(known, generated, List.of(open(FLOYD_WARSHALL)))
                .flatMap(List::stream)
                .map(FitTest::board)
                .flatMap(board -> Stream.of(
                        board, Board.of(board.piece(), board.settings().with(1, 6))))
                .filter(FitTest::isCrowded)
                .toList();
        assertThat(crowded).hasSizeGreaterThan(5);
        for (Board board : crowded) {
            Set<List<String>> arrows = inWindow(board, true).shapes().stream()
                    .flatMap(
                            shape -> shape instanceof Shape.Line line ? Stream.ofNullable(line.edge()) : Stream.empty())
                    .map(edge -> List.of(edge.from(), edge.to()))
                    .collect(Collectors.toSet());
            Map<Boolean, List<Bond>> drawn = board.hierarchy().bonds().stream()
                    .filter(bond -> bond.kind() != Bond.Kind.PAIR || !bond.isWithinStatement())
                    .collect(Collectors.partitioningBy(bond -> arrows.contains(List.of(
                            StyledHierarchy.key(bond.senior().id()),
                            StyledHierarchy.key(bond.junior().id())))));
            // Each node is there twice: as reached within the first generation, and as reached further down.
            Map<String, Set<String>> steps = new HashMap<>();
            for (Bond bond : drawn.get(true)) {
                if (bond.kind() != Bond.Kind.PAIR
                        || board.piece()
                                .precedence()
                                .unit(bond.senior().statement())
                                .contains(bond.junior().statement())) {
                    for (boolean lower : List.of(false, true)) {
                        steps.computeIfAbsent(bond.senior().id() + lower, unused -> new HashSet<>())
                                .add(bond.junior().id() + (lower || descends(bond)));
                    }
                }
            }
            for (Bond bond : drawn.get(false)) {
                assertThat(bond.kind()).isNotEqualTo(Bond.Kind.PARENT);
                assertThat(descendants(steps, bond.senior().id() + false))
                        .as("%s in %s", bond, board.piece().body().statements())
                        .containsAnyOf(bond.junior().id() + true, bond.junior().id() + descends(bond));
            }
        }
    }

    @Test
    void floydWarshallHasNoMoreHeavyArrowsThanTwoForEachNode() {
        Board board = board(open(FLOYD_WARSHALL));
        int nodes = board.hierarchy().slice().instances().size();
        assertThat(Outline.of(board.hierarchy())).hasSizeGreaterThan(5 * nodes / 2);
        assertThat(board.rules().outline())
                .filteredOn(arrow -> !arrow.implied())
                .hasSizeLessThan(2 * nodes);
    }

    private static boolean descends(Bond bond) {
        return bond.kind() == Bond.Kind.PARENT || (bond.kind() == Bond.Kind.REPLACED && !bond.isWithinStatement());
    }

    private static boolean isCrowded(Board board) {
        Hierarchy hierarchy = board.hierarchy();
        return Outline.of(hierarchy).size() > 2 * hierarchy.slice().instances().size();
    }

    private static List<String> keys(Drawing drawing) {
        return drawing.shapes().stream().map(Shape::key).toList();
    }

    @Test
    void everyFamilyUnfoldsWithAllItsOperandsAndNoOverlap() {
        for (Derivation derivation : known) {
            Board board = board(derivation);
            HierarchyLayout layout =
                    new HierarchyLayout(board.rules(), true, ExportSettings.DEFAULT, Room.WINDOW, Words.ENGLISH);
            HierarchyPicture picture = layout.of(board.arrangement());
            for (Instance node : board.hierarchy().slice().instances()) {
                Drawing family =
                        Drawing.cropped("", layout.unfold(picture, node).shapes());
                assertThat(Geometry.faults(family))
                        .as("%s in %s", node, derivation.analysis().source())
                        .noneMatch(fault -> !fault.contains("passes through"));
                assertThat(family.shapes().stream().flatMap(shape -> shape.tags().stream()))
                        .containsAll(board.hierarchy().operands(node).stream()
                                .map(operand -> Tag.node(operand.id()))
                                .toList())
                        .containsAll(board.hierarchy().seniors(node).stream()
                                .map(bond -> Tag.link(bond.link().id()))
                                .toList());
            }
        }
    }

    @Test
    void theSamplesHaveFewerCrossingsThanBeforeAndLittleMoreThanInDot(@TempDir Path folder) throws Exception {
        List<Drawing> pictures = Samples.all().stream()
                .map(sample -> FigureLoops.sample(sample.name()))
                .flatMap(start -> Stream.of(start, FigureLoops.solved(start)))
                .map(derivation -> FigureView.HIERARCHY.draw(derivation, ExportSettings.DEFAULT, Words.ENGLISH))
                .toList();
        int crossings = pictures.stream().mapToInt(Crossings::in).sum();
        assertThat(crossings).isLessThan(CROSSINGS_BEFORE);
        OutsideTools.require("dot");
        Files.write(
                folder.resolve("all.dot"),
                pictures.stream().map(Crossings::dotGraph).toList());
        OutsideTools.Outcome dot = OutsideTools.run(folder, "dot", "-Tplain", "all.dot");
        assertThat(dot.status()).isZero();
        assertThat((double) crossings).isLessThanOrEqualTo(1.5 * Crossings.inDot(dot.output()));
    }

    private static Set<String> descendants(Map<String, Set<String>> children, String node) {
        List<String> open = new ArrayList<>(List.of(node));
        Set<String> found = new HashSet<>();
        while (!open.isEmpty()) {
            children.getOrDefault(open.remove(0), Set.of()).stream()
                    .filter(found::add)
                    .forEach(open::add);
        }
        return found;
    }

    /** The view is 760 by 480 pixels, with a margin of 12. */
    private static boolean fitsWindow(Derivation derivation) {
        Board start = board(derivation);
        return Stream.of(start, start.solved()).allMatch(board -> {
            Drawing drawing = inWindow(board, PictureDetail.AUTO.isOutline(board.hierarchy()));
            assertThat(Geometry.faults(drawing))
                    .as(derivation.analysis().source())
                    .isEmpty();
            return Drawing.LABEL_SIZE * Math.min(736 / drawing.width(), 456 / drawing.height()) >= 11 - 1e-6;
        });
    }

    private static boolean fitsColumn(Derivation derivation) {
        Derivation start = HierarchyFit.withSlice(derivation, COLUMN, Words.ENGLISH);
        return Stream.of(start, FigureLoops.solved(start)).allMatch(step -> {
            Drawing drawing = FigureView.HIERARCHY.draw(step, COLUMN, Words.ENGLISH);
            assertThat(Geometry.faults(drawing))
                    .as(derivation.analysis().source())
                    .isEmpty();
            assertThat(new Exporter(COLUMN, null).smallestText(drawing)).isGreaterThanOrEqualTo(7 - 1e-6);
            double mm = 7 / Drawing.LABEL_SIZE * 25.4 / 72;
            return drawing.width() * mm <= 85.001 && drawing.height() * mm <= 110.001;
        });
    }

    private static Drawing inWindow(Board board, boolean outline) {
        return new HierarchyLayout(board.rules(), outline, ExportSettings.DEFAULT, Room.WINDOW, Words.ENGLISH)
                .of(board.arrangement())
                .drawing();
    }

    private static Board board(Derivation derivation) {
        return derivation.board().orElseThrow();
    }

    private static List<String> sources(Stream<Derivation> derivations) {
        return derivations.map(derivation -> derivation.analysis().source()).toList();
    }
}
