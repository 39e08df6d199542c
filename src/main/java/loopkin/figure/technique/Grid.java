package loopkin.figure.technique;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Room;
import loopkin.ir.Origin;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** Boxes in rows and columns, with captions on the left, headings on top, and straight arrows between them. */
final class Grid {
    private static final double BOX_HEIGHT = 22;
    private static final double PADDING = 14;
    /** The room for an arrow between two boxes side by side. */
    private static final double ARROW = 20;

    private static final int LONGEST_LABEL = 18;
    private static final int LONGEST_CAPTION = 30;

    record Seat(int row, int column) {}

    private record Cell(RichText text, Look look, List<Tag> tags) {}

    private record Arrow(Seat from, Seat to, Look look) {}

    private final String name;
    private final FigurePage page;
    private final Map<Seat, Cell> cells = new LinkedHashMap<>();
    private final Map<Integer, RichText> captions = new TreeMap<>();
    private final Map<Integer, RichText> headings = new TreeMap<>();
    private final Set<Arrow> arrows = new LinkedHashSet<>();

    /** @param name starts the key of each shape */
    Grid(String name, FigurePage page) {
        this.name = name;
        this.page = page;
    }

    /** A box in the colour of a statement. */
    Seat put(int row, int column, String text, Origin statement, Look.Accent accent) {
        return put(row, column, text, Look.of(Look.Role.NODE, statement.name()).with(accent), statement);
    }

    /** A box without colour, for what a statement only reads or passes over. */
    Seat putPlain(int row, int column, String text, Origin statement, Look.Accent accent) {
        return put(row, column, text, Look.of(Look.Role.NODE).with(accent), statement);
    }

    /** Only a true one has its condition's colour. */
    Seat putOutcome(int row, int column, boolean outcome, Origin test, Words words) {
        return outcome
                ? put(row, column, words.say("technique.figure.true"), test, Look.Accent.NONE)
                : putPlain(row, column, words.say("technique.figure.false"), test, Look.Accent.NONE);
    }

    private Seat put(int row, int column, String text, Look look, Origin statement) {
        Seat seat = new Seat(row, column);
        cells.put(
                seat,
                new Cell(
                        page.formula(Formulas.shortened(text, LONGEST_LABEL)),
                        look,
                        List.of(Tag.statement(statement.id()))));
        return seat;
    }

    void caption(int row, String text) {
        captions.put(row, page.small(Formulas.shortened(text, LONGEST_CAPTION)));
    }

    void heading(int column, String text) {
        headings.put(column, page.small(Formulas.shortened(text, LONGEST_LABEL)));
    }

    void arrow(Seat from, Seat to, Look.Role role) {
        arrows.add(new Arrow(from, to, Look.of(role)));
    }

    /** On the densest page, a grid that is too wide has its rows stood on end. */
    Drawing draw(String title) {
        Drawing level = level(title);
        return page.density() == Density.BARE && level.width() > page.mostWidth()
                ? new Room(page.mostWidth(), Double.POSITIVE_INFINITY, false)
                        .first(Stream.of(3.0, 2.0, 1.5, 1.0).map(arrows -> turned(title, arrows * ARROW)))
                : level;
    }

    private Drawing turned(String title, double gap) {
        Map<Integer, Double> widths = new TreeMap<>();
        cells.forEach((seat, cell) -> widths.merge(seat.row, cell.text.width() + PADDING / 2, Math::max));
        Map<Integer, Double> middles = new TreeMap<>();
        List<Shape> shapes = new ArrayList<>();
        double x = 0;
        for (Map.Entry<Integer, Double> row : widths.entrySet()) {
            RichText caption = captions.getOrDefault(row.getKey(), RichText.NONE);
            double room = Math.max(row.getValue(), caption.width() - ARROW / 2);
            middles.put(row.getKey(), x + room / 2);
            if (!caption.isEmpty()) {
                shapes.add(label("row-" + row.getKey(), x + room / 2, -BOX_HEIGHT, Shape.Anchor.MIDDLE, caption));
            }
            x += room + gap;
        }
        double down = BOX_HEIGHT + (hasSidewaysArrows() ? 14 : 5);
        headings.forEach(
                (column, text) -> shapes.add(label("column-" + column, -8, column * down, Shape.Anchor.END, text)));
        shapes.addAll(graph(
                seat -> Rect.centred(
                        middles.getOrDefault(seat.row, 0.0),
                        seat.column * down,
                        widths.getOrDefault(seat.row, 0.0),
                        BOX_HEIGHT),
                Grid::turnedRoute));
        return Drawing.cropped(title, shapes);
    }

    private static Route turnedRoute(Rect from, Rect to) {
        UnaryOperator<Rect> flipped = box -> new Rect(box.y(), box.x(), box.height(), box.width());
        Route route = route(flipped.apply(from), flipped.apply(to));
        return Route.straight(
                new Point(route.start().y(), route.start().x()),
                new Point(route.end().y(), route.end().x()));
    }

    private boolean hasSidewaysArrows() {
        return arrows.stream().anyMatch(arrow -> arrow.from.row == arrow.to.row);
    }

    private Shape label(String key, double x, double y, Shape.Anchor anchor, RichText text) {
        return FigurePage.text(name + "-" + key, x, y, anchor, text, Look.Role.NOTE);
    }

    private Drawing level(String title) {
        boolean roomy = page.density() == Density.ROOMY;

        double width = Stream.concat(
                        cells.values().stream().map(cell -> cell.text.width() + PADDING),
                        headings.values().stream().map(RichText::width))
                .reduce(BOX_HEIGHT, Math::max);
        double across = width + (hasSidewaysArrows() ? ARROW : roomy ? 10 : 3);
        double down = BOX_HEIGHT + (roomy ? 26 : 18);
        List<Shape> shapes =
                graph(seat -> Rect.centred(seat.column * across, seat.row * down, width, BOX_HEIGHT), Grid::route);
        captions.forEach(
                (row, text) -> shapes.add(label("row-" + row, -width / 2 - 12, row * down, Shape.Anchor.END, text)));
        headings.forEach((column, text) ->
                shapes.add(label("column-" + column, column * across, -BOX_HEIGHT, Shape.Anchor.MIDDLE, text)));
        return Drawing.cropped(title, shapes);
    }

    private List<Shape> graph(Function<Seat, Rect> box, BiFunction<Rect, Rect, Route> router) {
        List<Shape> shapes = new ArrayList<>();
        for (Arrow arrow : arrows) {
            shapes.add(new Shape.Line(
                    key(arrow.from) + "-to-" + arrow.to.row + "-" + arrow.to.column,
                    router.apply(box.apply(arrow.from), box.apply(arrow.to)),
                    true,
                    new Shape.Edge(key(arrow.from), key(arrow.to)),
                    arrow.look,
                    List.of()));
        }
        cells.forEach((seat, cell) ->
                shapes.add(new Shape.Box(key(seat), box.apply(seat), 5, cell.text, cell.look, cell.tags)));
        return shapes;
    }

    private String key(Seat seat) {
        return name + "-" + seat.row + "-" + seat.column;
    }

    /** A slanting arrow keeps to the near side of both boxes, so that it meets no upright one. */
    private static Route route(Rect from, Rect to) {
        double side = Math.signum(to.x() - from.x());
        double fall = Math.signum(to.y() - from.y());
        double reach = fall == 0 ? from.width() / 2 : from.width() / 3;
        return Route.straight(
                from.centre().moved(side * reach, fall * from.height() / 2),
                to.centre().moved(-side * reach, -fall * to.height() / 2));
    }
}
