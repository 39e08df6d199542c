package loopkin.figure.space;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.space.Inequality;
import loopkin.analysis.space.IterationSpace;
import loopkin.analysis.space.IterationSpace.Arc;
import loopkin.analysis.space.IterationSpace.Iteration;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.document.source.LoopThreads;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.DependenceMarks;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.ThreadColours;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** The picture of an iteration space. Unless its axes are turned, the loop runs the points as one reads: along each row, and then down. */
public final class IterationFigure {
    /** From one point to the next. */
    public static final double PITCH = 54;

    /** From a point to the edge of its tile. */
    public static final double TILE_MARGIN = 22;

    private static final int MOST_ARCS = 500;
    private static final Look WAVE = Look.of(Look.Role.GOOD).with(Look.Accent.ASSUMED);
    private static final Look BACKWARDS = Look.of(Look.Role.BAD).with(Look.Accent.STRONG);

    private final IterationSpace space;
    private final FigurePage page;
    private final String prefix;
    private final Map<Look, RichText> legend;
    private final Lattice lattice;
    private final double radius;
    private final List<Point> centres;
    private final List<Shape> shapes = new ArrayList<>();
    private @Nullable ThreadColours threads;

    /**
     * @param prefix keeps the keys of two pictures on one page apart
     * @param legend takes the kinds of arrow that are drawn
     */
    IterationFigure(IterationSpace space, FigurePage page, String prefix, Map<Look, RichText> legend) {
        this.space = space;
        this.page = page;
        this.prefix = prefix;
        this.legend = legend;
        lattice = new Lattice(space, page.settings().composition().axis(), page.density());
        radius = lattice.radius();
        centres = space.points().stream().map(lattice::centre).toList();
    }

    /** For the window, which has the verdicts beside it. */
    public static Drawing of(Study study, IterationSpace space, ExportSettings settings, Words words) {
        FigurePage page = new FigurePage(settings);
        Map<Look, RichText> legend = new LinkedHashMap<>();
        if (!space.points().isEmpty()) {
            page.pictures(
                    List.of(new IterationFigure(space, page, "", legend).picture(study, Optional.empty(), words)));
        }
        page.legend(legend);
        noteOmissions(space, page, words);
        return page.drawing(words.say("analysis.space.title"));
    }

    static void noteOmissions(IterationSpace space, FigurePage page, Words words) {
        if (arcs(space, page).size() > MOST_ARCS) {
            page.note(
                    words.say(
                            "analysis.too-many-arrows",
                            MOST_ARCS,
                            arcs(space, page).size()),
                    Look.Role.BAD);
        }
    }

    /** Threads race on a scalar unless a clause says otherwise, so their picture has its arrows. */
    private static List<Arc> arcs(IterationSpace space, FigurePage page) {
        return page.settings().has(ExportSettings.Option.BY_THREAD) ? space.sharedArcs() : space.arcs();
    }

    /** The densest page has dots, with no room for the number of their wavefront. */
    static boolean isNumbered(FigurePage page) {
        return page.density() != Density.BARE;
    }

    /** @param bounds empty for no boundary */
    Drawing picture(Study study, Optional<List<Inequality>> bounds, Words words) {
        if (centres.isEmpty()) {
            return Drawing.cropped("", List.of())
                    .withCautions(page.settings().hasNotes() ? List.of() : List.of(words.say("analysis.space.empty")));
        }
        if (page.settings().has(ExportSettings.Option.BY_THREAD)) {
            deal(study, words);
        }
        if (space.axes().size() < 3) {
            tiles();
            if (threads == null) {
                waves(words);
            }
        }
        arcs(new DependenceMarks(study), words);
        points();
        Map<Inequality, RichText> labels = new LinkedHashMap<>();
        for (Inequality bound : bounds.orElse(List.of())) {
            String text = words.code().tight(bound.index())
                    + (bound.upper() ? " ≤ " : " ≥ ")
                    + words.code().tight(bound.bound());
            labels.put(bound, page.small(text.replace('-', '−')));
        }
        boolean tiled = space.points().stream().anyMatch(point -> !point.tile().isEmpty());
        List<Shape> sides = space.axes().size() == 2 && space.points().stream().allMatch(point -> point.beside() == 0)
                ? new Boundary(space, labels, lattice, tiled ? lattice.pitch() / 2 : radius + lattice.pitch() / 7)
                        .shapes(shapes)
                : List.of();
        Rect inside = Stream.concat(
                        centres.stream().map(centre -> Rect.centred(centre.x(), centre.y(), 2 * radius, 2 * radius)),
                        sides.stream().map(side -> side.bounds().grown(-4)))
                .reduce(Rect::union)
                .orElseThrow();
        shapes.addAll(
                (int) shapes.stream()
                        .takeWhile(Shape.Box.class::isInstance)
                        .filter(shape -> shape.key().startsWith("tile"))
                        .count(),
                Stream.concat(SpaceFrame.of(space, lattice, page, inside).stream(), sides.stream())
                        .toList());
        if (sides.isEmpty()) {
            list(List.copyOf(labels.values()));
        }
        return Drawing.cropped(
                        "", shapes.stream().map(shape -> shape.prefixed(prefix)).toList())
                .withCautions(
                        bounds.isPresent() && labels.isEmpty()
                                ? List.of(words.say("figure.space.unbounded"))
                                : List.of());
    }

    /** The threads share out the outermost level of the picture. */
    private void deal(Study study, Words words) {
        Level level = study.levels().get(0);
        threads = new ThreadColours(
                IntStream.range(0, centres.size())
                        .mapToObj(this::iteration)
                        .distinct()
                        .sorted()
                        .toList(),
                arcs(space, page).stream()
                        .map(arc -> List.of(iteration(arc.from()), iteration(arc.to())))
                        .toList(),
                LoopThreads.of(study)
                        .flatMap(loop -> loop.inner(
                                level.origin().span(),
                                IterationSpace.pathTo(study.body(), level).size())));
        threads.legend(words).forEach((look, name) -> legend.put(look, page.small(name)));
    }

    private long iteration(int point) {
        return space.points().get(point).places().get(0);
    }

    /** Inequalities that have no sides to stand by go underneath, two to a line. */
    private void list(List<RichText> inequalities) {
        Rect all = shapes.stream().map(Shape::bounds).reduce(Rect::union).orElseThrow();
        for (int at = 0; at < inequalities.size(); at++) {
            int line = at / 2;
            double x = all.centre().x() + (at % 2 == 0 ? -10 : 10);
            Shape.Anchor anchor = at % 2 == 0 ? Shape.Anchor.END : Shape.Anchor.START;
            shapes.add(FigurePage.text(
                    "bound-" + at, x, all.bottom() + 15 + 17 * line, anchor, inequalities.get(at), Look.Role.TEXT));
        }
    }

    private void tiles() {
        double side = 2 * TILE_MARGIN * lattice.pitch() / PITCH;
        Map<List<Long>, Rect> tiles = new LinkedHashMap<>();
        for (int at = 0; at < centres.size(); at++) {
            List<Long> tile = space.points().get(at).tile();
            if (!tile.isEmpty()) {
                tiles.merge(
                        tile, Rect.centred(centres.get(at).x(), centres.get(at).y(), side, side), Rect::union);
            }
        }
        tiles.forEach((tile, box) -> {
            shapes.add(FigurePage.blank("tile" + key(tile), box, 8, Look.Role.BAND));
            shapes.add(FigurePage.blank("tile" + key(tile) + "-edge", box, 8, Look.Role.RULE));
        });
    }

    /** The same in every transformation of the nest, so that the points glide. */
    public static String key(IterationSpace space, int at) {
        Iteration point = space.points().get(at);
        int statement = point.beside() > 0
                ? point.beside()
                : point.sweep() == space.points().get(0).sweep() ? 0 : point.sweep();
        return "at" + key(point.written()) + (statement == 0 ? "" : "-S" + statement);
    }

    private String key(int at) {
        return key(space, at);
    }

    private static String key(List<Long> numbers) {
        return numbers.stream()
                .map(number -> "-" + number.toString().replace('-', 'm'))
                .collect(Collectors.joining());
    }

    private Shape.Edge edge(int from, int to) {
        return new Shape.Edge(key(from), key(to));
    }

    private void points() {
        for (int at = 0; at < centres.size(); at++) {
            Iteration point = space.points().get(at);
            int colour = threads != null
                    ? threads.thread(iteration(at))
                    : point.beside() > 0 ? point.beside() : point.sweep();
            RichText wave = threads != null
                    ? page.small(isNumbered(page) ? Integer.toString(colour) : "")
                    : space.waves().isEmpty() || !isNumbered(page)
                            ? RichText.NONE
                            : page.small(space.waves().get(at).toString());
            Rect box = Rect.centred(
                    centres.get(at).x(), centres.get(at).y(), Math.max(2 * radius, wave.width() + 2), 2 * radius);
            // In the book's style a node has no outline, and one with no number would vanish.
            Look look = Look.of(wave.isEmpty() ? Look.Role.OUTLINE : Look.Role.NODE, colour);
            shapes.add(new Shape.Box(key(at), box, radius, wave, look, List.of()));
        }
    }

    /** A wavefront gets a line where its points lie on one. */
    private void waves(Words words) {
        Map<Integer, List<Integer>> fronts = IntStream.range(0, space.waves().size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(
                                at -> centres.get(at).y())
                        .thenComparingDouble(at -> centres.get(at).x()))
                .collect(Collectors.groupingBy(space.waves()::get, TreeMap::new, Collectors.toList()));
        for (List<Integer> front : fronts.values()) {
            Point first = centres.get(front.get(0));
            Point last = centres.get(front.get(front.size() - 1));
            if (front.stream().map(centres::get).allMatch(centre -> distance(first, last, centre) < 1)) {
                for (int at = 1; at < front.size(); at++) {
                    int from = front.get(at - 1);
                    int to = front.get(at);
                    Route route = route(from, to, 0);
                    if (isClear(route, from, to)) {
                        shapes.add(new Shape.Line("wave-" + key(to), route, false, edge(from, to), WAVE, List.of()));
                        legend.put(WAVE, page.small(words.say("analysis.legend.wavefront")));
                    }
                }
            }
        }
    }

    private void arcs(DependenceMarks marks, Words words) {
        for (Arc arc : arcs(space, page).stream()
                .filter(own -> !isImplied(own))
                .sorted(Comparator.comparing(own -> !own.backwards()))
                .limit(MOST_ARCS)
                .toList()) {
            Dependence.Kind kind = Collections.min(
                    arc.dependences().stream().map(Dependence::kind).toList());
            Optional<Look> crossing = Optional.ofNullable(threads)
                    .filter(unused -> iteration(arc.from()) != iteration(arc.to()))
                    .map(colours -> colours.crossing(arc.dependences().stream().map(Dependence::variable), false));
            Look look = crossing.orElse(arc.backwards() ? BACKWARDS : DependenceMarks.look(kind));
            Route route = bends(arc)
                    .mapToObj(bend -> route(arc.from(), arc.to(), bend))
                    .filter(own -> isClear(own, arc.from(), arc.to()))
                    .findFirst()
                    .orElseGet(() -> route(arc.from(), arc.to(), 36));
            String key = key(arc.from()) + "-to-" + key(arc.to());
            shapes.add(
                    new Shape.Line(key, route, true, edge(arc.from(), arc.to()), look, marks.tags(arc.dependences())));
            String name = arc.backwards() ? words.say("analysis.legend.backwards") : new MethodWords(words).of(kind);
            legend.put(look, page.small(crossing.isPresent() ? ThreadColours.name(look, words) : name));
        }
    }

    /** Between sweeps, an output dependence that two other arrows already order would only hide them. */
    private boolean isImplied(Arc arc) {
        return (space.points().get(0).sweep() > 0
                        || space.points().get(arc.from()).beside()
                                        + space.points().get(arc.to()).beside()
                                > 0)
                && arc.dependences().stream().allMatch(edge -> edge.kind() == Dependence.Kind.OUTPUT)
                && arcs(space, page).stream()
                        .filter(first -> first.from() == arc.from())
                        .anyMatch(first -> arcs(space, page).stream()
                                .anyMatch(second -> second.from() == first.to() && second.to() == arc.to()));
    }

    /** Best first. Along a single row the longer arrows arch higher, so that they do not run together. */
    private IntStream bends(Arc arc) {
        int span = (int) Math.round(centres.get(arc.from()).distance(centres.get(arc.to())) / lattice.pitch());
        return space.axes().size() == 1 ? IntStream.of(0, 8 + 16 * span) : IntStream.of(0, 28, -28, 36, -36, 46, 60);
    }

    /** Along a single row every curve arches upwards, away from the axis. */
    private Route route(int source, int sink, double bend) {
        Point from = centres.get(source);
        Point to = centres.get(sink);
        double length = from.distance(to);
        double scale = lattice.pitch() / PITCH;
        double side = scale * (to.x() < from.x() ? -bend : bend) / length;
        double dx = (to.y() - from.y()) * side;
        double dy = (from.x() - to.x()) * side;
        double along = Math.min(0.3, scale * Math.max(30, 0.7 * bend) / length);
        Point first = from.towards(to, along).moved(dx, dy);
        Point second = to.towards(from, along).moved(dx, dy);
        Point start = from.towards(first, (radius + 1) / from.distance(first));
        Point end = to.towards(second, (radius + 1) / to.distance(second));
        return bend == 0
                ? Route.straight(start, end)
                : Route.from(start.x(), start.y()).curveTo(first, second, end).build();
    }

    private boolean isClear(Route route, int source, int sink) {
        List<Point> corners = route.flattened(16);
        Rect reach = route.bounds().grown(radius + 2);
        return IntStream.range(0, centres.size())
                .filter(at -> at != source && at != sink)
                .mapToObj(centres::get)
                .filter(reach::contains)
                .noneMatch(centre -> IntStream.range(1, corners.size())
                        .anyMatch(at -> distance(corners.get(at - 1), corners.get(at), centre) < radius + 2));
    }

    private static double distance(Point from, Point to, Point point) {
        return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), point.x(), point.y());
    }
}
