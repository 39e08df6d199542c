package loopkin.figure.drawing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One element of a drawing. */
public sealed interface Shape {
    /**
     * Unique in its drawing, and the same in every drawing of the same thing, so that the screen can animate it. It
     * is also the id in SVG and the node's name in TikZ, so it holds only ASCII letters, digits and hyphens, and
     * starts with a letter.
     */
    String key();

    Look look();

    List<Tag> tags();

    Rect bounds();

    Shape moved(double dx, double dy);

    Shape with(Look newLook);

    /** With a prefix to its key, and to those of the nodes that it joins. */
    Shape prefixed(String prefix);

    /** A rectangle with rounded corners, and perhaps text in its middle. */
    record Box(String key, Rect bounds, double radius, RichText text, Look look, List<Tag> tags) implements Shape {
        @Override
        public Box moved(double dx, double dy) {
            return new Box(key, bounds.moved(dx, dy), radius, text, look, tags);
        }

        @Override
        public Box prefixed(String prefix) {
            return new Box(prefix + key, bounds, radius, text, look, tags);
        }

        @Override
        public Box with(Look newLook) {
            return new Box(key, bounds, radius, text, newLook, tags);
        }

        /** Whether it stands for a node or a statement, unlike a band, an outline or a sample in the legend. */
        public boolean isNode() {
            return (look.role() == Look.Role.NODE || look.role() == Look.Role.COPY) && !tags.isEmpty();
        }

        /** Its text, placed. */
        public Text label() {
            Point centre = bounds.centre();
            return new Text(
                    key, new Point(centre.x(), text.baselineAround(centre.y())), Anchor.MIDDLE, text, look, tags);
        }
    }

    /** Which point of its baseline places a text. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    record Text(String key, Point at, Anchor anchor, RichText text, Look look, List<Tag> tags) implements Shape {
        @Override
        public Text moved(double dx, double dy) {
            return new Text(key, at.moved(dx, dy), anchor, text, look, tags);
        }

        @Override
        public Text prefixed(String prefix) {
            return new Text(prefix + key, at, anchor, text, look, tags);
        }

        @Override
        public Text with(Look newLook) {
            return new Text(key, at, anchor, text, newLook, tags);
        }

        @Override
        public Rect bounds() {
            double width = text.width();
            return new Rect(
                    at.x()
                            - switch (anchor) {
                                case START -> 0;
                                case MIDDLE -> width / 2;
                                case END -> width;
                            },
                    at.y() - RichText.ASCENT * text.size(),
                    width,
                    (RichText.ASCENT + RichText.DESCENT) * text.size());
        }
    }

    /** Makes a line an edge of a graph, between the boxes with these keys. */
    record Edge(String from, String to, RichText label) {
        public Edge(String from, String to) {
            this(from, to, RichText.NONE);
        }
    }

    /** A route, perhaps with an arrowhead at its end. Renderers stroke {@link #shaft} and fill {@link #head}. */
    record Line(
            String key,
            Route route,
            boolean arrow,
            @Nullable Edge edge,
            Look look,
            List<Tag> tags) implements Shape {
        private static final double HEAD_LENGTH = 7;
        private static final double HEAD_WIDTH = 5.4;

        @Override
        public Line moved(double dx, double dy) {
            return new Line(key, route.moved(dx, dy), arrow, edge, look, tags);
        }

        @Override
        public Rect bounds() {
            return route.bounds().grown(arrow ? HEAD_WIDTH / 2 : 0);
        }

        @Override
        public Line prefixed(String prefix) {
            return new Line(
                    prefix + key,
                    route,
                    arrow,
                    edge == null ? null : new Edge(prefix + edge.from, prefix + edge.to, edge.label),
                    look,
                    tags);
        }

        @Override
        public Line with(Look newLook) {
            return new Line(key, route, arrow, edge, newLook, tags);
        }

        /** Whether it is an edge of the graph, unlike a highlight or the pin of a note, which only follow its nodes. */
        public boolean isLink() {
            return edge != null && look.role() != Look.Role.HIGHLIGHT && look.role() != Look.Role.PIN;
        }

        public Route shaft() {
            return arrow ? route.shortened(HEAD_LENGTH - 1) : route;
        }

        /** The three corners of the arrowhead, or none. */
        public List<Point> head() {
            if (!arrow) {
                return List.of();
            }
            Point tip = route.end();
            Point base = route.shortened(HEAD_LENGTH).end();
            double dx = (tip.y() - base.y()) * HEAD_WIDTH / 2 / HEAD_LENGTH;
            double dy = (base.x() - tip.x()) * HEAD_WIDTH / 2 / HEAD_LENGTH;
            return List.of(tip, base.moved(dx, dy), base.moved(-dx, -dy));
        }
    }
}
