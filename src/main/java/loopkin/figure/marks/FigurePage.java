package loopkin.figure.marks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import loopkin.document.ExportSettings;
import loopkin.document.Style;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.drawing.Typeface;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/**
 * The text of one style, and a page that grows downwards by pictures, legends, notes and tables. Where the size of type is
 * fixed, all text has that size, and everything wraps to the width of the room.
 */
public final class FigurePage {
    /** The name of the panel that is a view's table. */
    public static final String TABLE = "table";

    static final double LINE = 17;
    private static final double SMALL = 12;
    private static final double LEAST_WIDTH = 420;
    private static final double HOPELESS = 4;
    private static final double SWATCH = 26;
    private static final Look.Role NOTE = Look.Role.NOTE;

    /** One row of pictures or one table, as places among the shapes. */
    private record Block(int from, int to, double width) {}

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();
    private final List<String> cautions = new ArrayList<>();
    private final ExportSettings settings;
    private final Density density;
    private final Typeface face;
    private final double mostWidth;
    private double width;
    private double y;

    public FigurePage(ExportSettings settings) {
        this(settings, Density.ROOMY);
    }

    private FigurePage(ExportSettings settings, Density density) {
        this.settings = settings;
        this.density = density;
        face = face(settings);
        mostWidth = Room.of(settings).width() - 2 * Drawing.MARGIN;
        width = Math.min(mostWidth, density == Density.ROOMY || Double.isInfinite(mostWidth) ? LEAST_WIDTH : mostWidth);
    }

    /** Fills ever denser pages, until one fits the room. */
    public static Drawing fitted(ExportSettings settings, Function<FigurePage, Drawing> filling) {
        Room room = Room.of(settings);
        Drawing roomy = filling.apply(new FigurePage(settings));
        // One that is many times too large goes straight to the densest.
        int passed = room.excess(roomy) > HOPELESS ? Density.values().length - 1 : 1;
        return room.first(
                Stream.concat(Stream.of(roomy), denser(settings).skip(passed).map(filling)));
    }

    /**
     * The same for pictures over a table, which is left out where the room cannot hold both.
     *
     * @param filling takes whether to put the table in
     */
    public static Drawing fitted(
            ExportSettings settings, boolean withTable, Words words, BiFunction<FigurePage, Boolean, Drawing> filling) {
        Drawing whole = fitted(settings, page -> filling.apply(page, withTable));
        return !withTable
                        || !settings.composition().panel().isEmpty()
                        || Room.of(settings).holds(whole)
                ? whole
                : fitted(settings, page -> filling.apply(page, false))
                        .withCautions(List.of(words.say("figure.table-left-out")));
    }

    /** An empty page of each density. */
    public static Stream<FigurePage> denser(ExportSettings settings) {
        return Stream.of(Density.values()).map(density -> new FigurePage(settings, density));
    }

    public static Typeface face(ExportSettings settings) {
        return settings.style() != Style.BOOK
                ? Typeface.SANS
                : settings.type().isFixed() ? Typeface.WIDE_SERIF : Typeface.SERIF;
    }

    public ExportSettings settings() {
        return settings;
    }

    public Density density() {
        return density;
    }

    /** What a picture may take of the room's width. */
    public double mostWidth() {
        return mostWidth;
    }

    public RichText small(String text) {
        return RichText.of(text, face, smallSize());
    }

    public RichText formula(String text) {
        return RichText.formula(text, face, smallSize());
    }

    private double smallSize() {
        return settings.type().isFixed() ? Drawing.LABEL_SIZE : SMALL;
    }

    public RichText strong(String text) {
        return RichText.of(text, face.isSerif() ? face : Typeface.BOLD, Drawing.LABEL_SIZE);
    }

    /** A name, and the code that it stands for where there is room for that. */
    public RichText named(String name, String code) {
        return code.isEmpty() || density == Density.BARE
                ? strong(name)
                : strong(name).then(" " + Formulas.shortened(code, 40), face.isSerif() ? face : Typeface.MONO);
    }

    public Typeface face() {
        return face;
    }

    public static Shape.Text text(
            String key, double x, double middle, Shape.Anchor anchor, RichText text, Look look, List<Tag> tags) {
        return new Shape.Text(key, new Point(x, text.baselineAround(middle)), anchor, text, look, tags);
    }

    /** A text that stands for nothing. */
    public static Shape.Text text(
            String key, double x, double middle, Shape.Anchor anchor, RichText text, Look.Role role) {
        return text(key, x, middle, anchor, text, Look.of(role), List.of());
    }

    /** A box with no text, which stands for nothing. */
    public static Shape.Box blank(String key, Rect bounds, double radius, Look.Role role) {
        return new Shape.Box(key, bounds, radius, RichText.NONE, Look.of(role), List.of());
    }

    /** A stroke of the marker pen, to go behind a text. */
    public static Shape marker(String key, Shape text) {
        return blank(key, text.bounds().grown(-1), 1, Look.Role.HIGHLIGHT);
    }

    public static Shape.Line rule(String key, Point from, Point to, Look look) {
        return new Shape.Line(key, Route.straight(from, to), false, null, look, List.of());
    }

    public static Shape.Line rule(String key, Point from, Point to) {
        return rule(key, from, to, Look.of(Look.Role.RULE));
    }

    /** Whether the figure has this panel: it is the one that was asked for, or none was. */
    public boolean shows(String panel) {
        return settings.composition().panel().isEmpty()
                || settings.composition().panel().equals(panel);
    }

    /** Pictures side by side, level at the top, each under its title unless that is empty or it is a panel on its own. */
    public void pictures(List<Drawing> pictures) {
        place(pictures, mostWidth);
    }

    /** The same on one line, however wide that is. */
    public void row(List<Drawing> pictures) {
        place(pictures, Double.POSITIVE_INFINITY);
    }

    private void place(List<Drawing> pictures, double line) {
        double gap = density == Density.ROOMY ? 40 : 20;
        double x = 0;
        double bottom = y;
        int first = shapes.size();
        for (Drawing picture : pictures) {
            boolean titled =
                    !picture.title().isEmpty() && settings.composition().panel().isEmpty();
            RichText title = strong(titled ? picture.title() : "");
            double room = Math.max(picture.width(), title.width());
            if (x > 0 && x + room > line) {
                blocks.add(new Block(first, shapes.size(), x - gap));
                first = shapes.size();
                x = 0;
                y = bottom + gap / 2;
            }
            double left = x + (room - picture.width()) / 2;
            double top = y + (!titled ? 0 : density == Density.ROOMY ? 30 : 20);
            if (titled) {
                shapes.add(text("title-" + shapes.size(), x + room / 2, y + 8, Shape.Anchor.MIDDLE, title, NOTE));
            }
            picture.shapes().forEach(shape -> shapes.add(shape.moved(left, top)));
            cautions.addAll(picture.cautions());
            width = Math.max(width, Math.min(mostWidth, x + room));
            x += room + gap;
            bottom = Math.max(bottom, top + picture.height());
        }
        blocks.add(new Block(first, shapes.size(), x - gap));
        y = bottom + space();
    }

    /** Parts what follows from the sentences above it. */
    public void skip() {
        y += space();
    }

    private double space() {
        return density == Density.ROOMY ? 16 : 6;
    }

    /** Does nothing where the settings leave the legend out. */
    public void legend(Map<Look, RichText> entries) {
        if (entries.isEmpty() || !settings.has(ExportSettings.Option.LEGEND)) {
            return;
        }
        double x = 0;
        int number = 0;
        for (Map.Entry<Look, RichText> entry : entries.entrySet()) {
            double length = SWATCH + 6 + entry.getValue().width();
            y += x > 0 && x + length > width ? LINE : 0;
            x = x + length > width ? 0 : x;
            String key = "legend-" + number++;
            shapes.add(rule(key, new Point(x, y + LINE / 2), new Point(x + SWATCH, y + LINE / 2), entry.getKey()));
            shapes.add(text(key + "-text", x + SWATCH + 6, y + LINE / 2, Shape.Anchor.START, entry.getValue(), NOTE));
            x += length + 16;
        }
        y += LINE + 4;
    }

    /** In a figure without sentences, a bad one becomes a caution for the author. */
    public void note(String note, Look.Role role) {
        if (!settings.hasNotes()) {
            if (role == Look.Role.BAD) {
                cautions.add(note);
            }
            return;
        }
        for (String line : Wrapping.lines(note, width, part -> small(part).width())) {
            shapes.add(text("note-" + (int) y, 0, y + LINE / 2, Shape.Anchor.START, small(line), role));
            y += LINE;
        }
    }

    public void table(List<String> headings, List<List<String>> rows) {
        if (shows(TABLE)) {
            TableLayout.parts(this, headings, rows).forEach(this::table);
        }
    }

    private void table(Drawing table) {
        blocks.add(new Block(shapes.size(), shapes.size() + table.shapes().size(), table.width()));
        table.shapes().forEach(shape -> shapes.add(shape.moved(0, y)));
        width = Math.max(width, Math.min(mostWidth, table.width()));
        y += table.height() + Math.max(6, space() - 6);
    }

    /** In print, pictures and tables are centred over what is wider. */
    public Drawing drawing(String title) {
        double whole = shapes.stream()
                .mapToDouble(shape -> shape.bounds().right())
                .max()
                .orElse(0);
        List<Shape> placed = new ArrayList<>(shapes);
        for (Block block : settings.type().isFixed() ? blocks : List.<Block>of()) {
            placed.subList(block.from, block.to)
                    .replaceAll(shape -> shape.moved(Math.max(0, whole - block.width) / 2, 0));
        }
        return Drawing.cropped(title, placed).withCautions(cautions);
    }
}
