package loopkin.figure.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import loopkin.document.ExportSettings;
import loopkin.document.ExportSettings.Option;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.marks.Nudges;
import loopkin.figure.marks.Room;
import loopkin.ir.Lists;

/** Lays a scene out and turns it into shapes. Where the room is too low, the rows close up. */
final class SceneLayout {
    /** Past this many links, letters keep clear of nodes and of each other, but no longer of lines. */
    private static final int CAREFUL_LINKS = 400;

    private static final double EDGE = 2;

    /** Above an outline in the window, for the values that unfold there. */
    private static final double HEADROOM = 52;

    /** An arrowhead and as much of its shaft. */
    private static final double LEAST_CHANNEL = 14;

    private static final double MOST_CHANNEL = 56;
    private static final double MOST_LETTERED_CHANNEL = 76;
    private static final double LEAST_LETTERED_CHANNEL = 28;

    private final Scene scene;
    private final ExportSettings settings;
    private final Room room;
    private final double margin;
    private final Map<String, RichText> letterTexts = new HashMap<>();
    private final List<Shape> back = new ArrayList<>();
    private final List<Shape> front = new ArrayList<>();
    private final Map<String, Rect> boxes = new HashMap<>();
    private Dimensions sizes;
    private double right;
    private boolean even;

    /** @param wantedWidth a narrower scene is spread towards it */
    SceneLayout(Scene scene, Dimensions sizes, ExportSettings settings, Room room, double wantedWidth) {
        this.scene = scene;
        this.sizes = sizes;
        this.settings = settings;
        this.room = room;
        boolean tight = sizes.book() || sizes.air() == 0;
        this.margin = (tight ? EDGE : 8)
                + (isNumbered()
                        ? sizes.small(Collections.max(scene.generations()).toString())
                                        .width()
                                + numberGap()
                        : 0);
        double beyond = (tight ? EDGE : 10) + (room.interactive() ? 0 : 2 * Drawing.MARGIN);
        Rings.pad(scene);
        double nodes =
                NodePlacer.place(scene, sizes, margin, wantedWidth, room.width() - beyond - 0.5, new Nudges(settings));
        double captions = scene.rings().stream()
                .mapToDouble(ring -> sizes.small(ring.caption()).width() + 4)
                .max()
                .orElse(0);
        this.right = Math.max(nodes, margin + captions)
                + (Lists.any(scene.links(), PlacedLink::detours) ? 20 : 0)
                + (tight ? EDGE : 10);
    }

    /** With the margin that cropping adds. */
    double width() {
        return right + (room.interactive() ? 0 : 2 * Drawing.MARGIN);
    }

    private boolean isNumbered() {
        return settings.has(Option.GENERATIONS) && !scene.generations().isEmpty();
    }

    private double numberGap() {
        return sizes.book() || sizes.air() == 0 ? 6 : 9;
    }

    HierarchyPicture draw(String title) {
        Footer footer = footer();
        Map<Integer, Integer> tracks = Router.stackArcs(scene);
        stackRows(tracks.getOrDefault(0, 0), footer.bottom());
        if (!even && scene.columns() > 0 && tracks.keySet().stream().allMatch(side -> side == 0)) {
            Channels.of(scene, sizes.channel()).ifPresent(heights -> sizes = sizes.withChannels(heights));
        }
        double bottom = Math.max(
                band(scene.rows().size() - 1).bottom(), sizes.y(scene.rows().size() - 1) + below());
        double width = Math.max(right, footer.right() + EDGE);
        centre((width - right) / 2);
        LabelPlacer labels = new LabelPlacer(
                Rect.between(
                        0,
                        0,
                        Math.min(Math.max(width, room.width() - 2 * Drawing.MARGIN) - EDGE - 1, width + 110),
                        bottom),
                2 * scene.links().size());
        nodes(labels);
        Router router = new Router(scene, sizes, tracks, right - 14);
        List<Route> routes = Lists.map(scene.links(), router::route);
        for (int i = 0; i < routes.size(); i++) {
            line(scene.links().get(i), routes.get(i), labels);
        }
        rings(labels);
        for (boolean straight : settings.has(Option.LETTERS) ? List.of(true, false) : List.<Boolean>of()) {
            for (int i = 0; i < routes.size(); i++) {
                if (Router.isStraight(scene.links().get(i)) == straight) {
                    letter(scene.links().get(i), routes.get(i), labels);
                }
            }
        }
        right = Math.max(width, labels.right() + EDGE);
        List<Rect> stripes = stripes();
        stripes.add(stripes.remove(stripes.size() - 1).union(Rect.between(0, bottom, right, bottom)));
        List<Shape> shapes = new ArrayList<>();
        for (int i = scene.columns() > 0 ? 1 : 0;
                i < stripes.size() && !scene.generations().isEmpty() && hasBands();
                i += 2) {
            shapes.add(
                    new Shape.Box("band-" + i, stripes.get(i), 0, RichText.NONE, Look.of(Look.Role.BAND), List.of()));
        }
        shapes.addAll(back);
        shapes.addAll(front);
        footer.shapes().forEach(shape -> shapes.add(shape.moved(0, bottom + 2)));
        // The picture must not keep the scene, with all its nodes and links, alive.
        Map<String, Rect> byKey = boxes;
        Function<String, String> standIns = scene.standIns();
        return new HierarchyPicture(
                new Drawing(title, right, bottom + 2 + footer.bottom() + EDGE, shapes),
                id -> Objects.requireNonNull(byKey.get(standIns.apply(id))),
                stripes);
    }

    /** Over a footer that is wider than the nodes. */
    private void centre(double shift) {
        scene.rows().forEach(row -> row.forEach(group -> group.members.forEach(node -> node.x += shift)));
        scene.links().forEach(link -> Arrays.setAll(link.lanes, i -> link.lanes[i] + shift));
        right += shift;
    }

    private boolean hasBands() {
        return !sizes.book() && scene.rows().size() > 1;
    }

    private Footer footer() {
        Footer footer = new Footer(
                sizes,
                margin,
                0,
                Math.min(
                        room.width() - margin - EDGE - 2 * Drawing.MARGIN,
                        Math.max(right - margin - EDGE, room.interactive() ? 560 : 390)));
        scene.notes().stream()
                .filter(note -> settings.hasNotes()
                        || Set.of(SceneBuilder.NAMES, SceneBuilder.LEFT_OUT).contains(note.key()))
                .forEach(footer::note);
        footer.legend(settings.has(Option.LEGEND) ? scene.legend() : List.of());
        return footer;
    }

    /** From the middle of the last row, for its arcs and captions. */
    private double below() {
        boolean arcs = Lists.any(
                scene.links(),
                link -> link.span() == 0 && link.from.row() == scene.rows().size() - 1 && !Router.isStraight(link));
        return sizes.nodeHeight() / 2
                + Math.max(
                        scene.rings().isEmpty() ? 4 : Dimensions.RING + sizes.letter() + 6,
                        arcs ? Router.depth(sizes) + 2 : 0);
    }

    /** What the rows would like between them: links that run far sideways need more height to cross at clear angles. */
    double channel() {
        double shallow = scene.links().stream()
                .filter(link -> link.span() > 0 && link.hasArrow())
                .mapToDouble(link -> Math.abs(link.from.x - link.to.x) / link.span() / 3.5)
                .max()
                .orElse(0);
        return Math.max(
                sizes.channel(),
                Math.min(scene.columns() > 0 ? MOST_CHANNEL : MOST_LETTERED_CHANNEL, Math.rint(shallow)));
    }

    /** Asks for the same room between all rows, and at least this much. */
    void widenChannel(double least) {
        even = true;
        sizes = sizes.withRows(sizes.top(), Math.max(least, sizes.channel()));
    }

    private void stackRows(int topTracks, double footer) {
        double arcs =
                topTracks == 0 ? 0 : Router.FIRST_TRACK + (topTracks - 1) * Router.TRACK_PITCH + sizes.letter() + 4;
        double least = scene.columns() > 0 ? LEAST_CHANNEL : LEAST_LETTERED_CHANNEL;
        double channel = channel();
        do {
            sizes = sizes.withRows(
                    Math.max(Math.max(arcs, channel / 2), scene.columns() > 0 && room.interactive() ? HEADROOM : 0),
                    channel--);
        } while (channel >= least
                && sizes.y(scene.rows().size() - 1)
                                + Math.max(below(), (sizes.nodeHeight() + sizes.channel()) / 2)
                                + footer
                                + 2
                                + EDGE
                                + 2 * Drawing.MARGIN
                        > room.height());
    }

    /** The stripe of a row reaches halfway to its neighbours. */
    private Rect band(int row) {
        return Rect.between(0, (sizes.y(row - 1) + sizes.y(row)) / 2, right, (sizes.y(row) + sizes.y(row + 1)) / 2);
    }

    /** One for each generation from 0. */
    private List<Rect> stripes() {
        List<Rect> stripes = new ArrayList<>();
        if (scene.columns() > 0) {
            stripes.add(Rect.between(0, 0, right, band(0).y()));
        }
        for (int row = 0; row < scene.rows().size(); row++) {
            stripes.add(continues(row) ? stripes.remove(stripes.size() - 1).union(band(row)) : band(row));
        }
        return stripes;
    }

    /** Whether a row holds more of the generation above it. */
    private boolean continues(int row) {
        List<Integer> numbers = scene.generations();
        return row > 0 && row < numbers.size() && numbers.get(row).equals(numbers.get(row - 1));
    }

    private void nodes(LabelPlacer labels) {
        for (int row = 0; isNumbered() && row < scene.generations().size(); row++) {
            RichText number = sizes.small(scene.generations().get(row).toString());
            Shape.Text text = new Shape.Text(
                    "generation-" + (scene.columns() > 0 ? scene.generations().get(row) : row),
                    new Point(margin - numberGap(), number.baselineAround(sizes.y(row))),
                    Shape.Anchor.END,
                    number,
                    Look.of(Look.Role.NOTE),
                    List.of());
            if (!continues(row)) {
                front.add(text);
                labels.block(text.bounds());
            }
        }
        scene.rows()
                .forEach(row -> row.forEach(group -> group.members.forEach(node -> {
                    Rect box = node.box(sizes);
                    StyledHierarchy.Label label = node.label;
                    front.add(new Shape.Box(node.key, box, label.radius(), label.text(), label.look(), label.tags()));
                    boxes.put(node.key, box);
                    labels.block(box);
                })));
    }

    private boolean isCareful() {
        return scene.links().size() <= CAREFUL_LINKS;
    }

    private void line(PlacedLink link, Route route, LabelPlacer labels) {
        back.add(new Shape.Line(
                link.key,
                route,
                link.hasArrow(),
                new Shape.Edge(link.from.key, link.to.key, RichText.of(link.letter, Typeface.SANS, 0)),
                link.look,
                link.tags));
        if (isCareful()) {
            labels.avoid(route);
        }
    }

    private void rings(LabelPlacer labels) {
        List<List<Shape.Box>> rings = Lists.map(scene.rings(), ring -> Rings.boxes(ring, scene, sizes));
        rings.forEach(parts -> back.addAll(0, parts));
        if (isCareful()) {
            rings.forEach(parts -> parts.forEach(box -> labels.avoid(Rings.edge(box.bounds()))));
        }
        for (int i = 0; i < rings.size(); i++) {
            Rect last = rings.get(i).get(rings.get(i).size() - 1).bounds();
            Rings.caption(
                            scene.rings().get(i),
                            last,
                            last.bottom() > sizes.y(scene.rows().size() - 1),
                            labels,
                            sizes)
                    .ifPresent(caption -> {
                        front.add(caption);
                        // A letter right beside it would be read as part of it.
                        labels.block(caption.bounds()
                                .union(caption.bounds().moved(-4, 0))
                                .union(caption.bounds()
                                        .moved(
                                                Math.min(
                                                        6,
                                                        Math.max(
                                                                0,
                                                                right
                                                                        - caption.bounds()
                                                                                .right()
                                                                        - EDGE)),
                                                0)));
                    });
        }
    }

    /** A letter that finds no room is left out; the line's style still tells what the link is. */
    private void letter(PlacedLink link, Route route, LabelPlacer labels) {
        if (!link.letter.isEmpty()) {
            RichText text = letterTexts.computeIfAbsent(
                    link.letter, letter -> RichText.formula(letter, sizes.face(), sizes.letter()));
            labels.beside(route, text, link.span() == 0, link.isParent() ? sizes.channel() : 0)
                    .ifPresent(at -> front.add(new Shape.Text(
                            link.key.concat("-letter"), at, Shape.Anchor.MIDDLE, text, link.look, link.tags)));
        }
    }
}
