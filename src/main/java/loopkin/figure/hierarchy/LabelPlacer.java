package loopkin.figure.hierarchy;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Route;
import org.jspecify.annotations.Nullable;

/** Finds room for labels: never over a node or another label, and clear of lines where it can. */
final class LabelPlacer {
    private static final double SQUARE = 48;

    /** A label that this many lines cross is unreadable, and one such place is as good as another. */
    private static final int MOST_CROSSINGS = 12;

    /** Where along a step a letter is tried, best first. */
    private static final double[] STOPS = {0.5, 0.36, 0.64, 0.24, 0.76, 0.43, 0.57, 0.3, 0.7, 0.16, 0.84};

    /** In channel heights, so that the letters of long and short p links stand level. */
    private static final double[] LEVEL_STOPS = {0.3, 0.2, 0.42, 0.54, 0.66, 0.8, 1.2, 1.7, 1.9, 2.1, 3.2};

    private record Chord(Point from, Point to) {
        boolean crosses(Rect box) {
            return new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height())
                    .intersectsLine(from.x(), from.y(), to.x(), to.y());
        }
    }

    /** The boxes in one square, as a chain. */
    private record Taken(Rect box, @Nullable Taken next) {}

    private final Rect frame;
    private final List<@Nullable Taken> taken;
    private final Map<Integer, List<Chord>> chords = new HashMap<>();

    private double right;

    /** @param expected about how many boxes it will hold */
    LabelPlacer(Rect frame, int expected) {
        this.frame = frame;
        this.taken = new ArrayList<>(Collections.nCopies(Integer.highestOneBit(expected + 64) * 2, null));
    }

    /** The right end of all that it holds. */
    double right() {
        return right;
    }

    void block(Rect box) {
        right = Math.max(right, box.right());
        for (int square : squares(box)) {
            int slot = square & (taken.size() - 1);
            taken.set(slot, new Taken(box, taken.get(slot)));
        }
    }

    void avoid(Route route) {
        List<Point> points = route.flattened(12);
        for (int i = 1; i < points.size(); i++) {
            Chord chord = new Chord(points.get(i - 1), points.get(i));
            for (int square : squares(Route.straight(chord.from, chord.to).bounds())) {
                chords.computeIfAbsent(square, key -> new ArrayList<>()).add(chord);
            }
        }
    }

    /**
     * Takes the first place that is clear of everything, or else the free one that the fewest lines cross.
     *
     * @param middles the candidates for the middle of the text, by number, best first
     * @return where its baseline's middle goes
     */
    Optional<Point> place(RichText text, int count, IntFunction<Point> middles) {
        double width = text.width();
        Point best = null;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < count && fewest > 0; i++) {
            Point middle = middles.apply(i);
            Point at = new Point(middle.x(), middle.y() + 0.27 * text.size());
            Rect box = box(at, width, text.size());
            if (isFree(box)) {
                int crossings = crossings(text, width, middle, Math.min(fewest, MOST_CROSSINGS));
                if (crossings < fewest) {
                    fewest = crossings;
                    best = at;
                }
            }
        }
        if (best != null) {
            block(box(best, width + 1, text.size()));
        }
        return Optional.ofNullable(best);
    }

    /**
     * Places a letter beside a link: above a level one, left of a p link, and right of any other, where there is room.
     *
     * @param channel for a p link, the height of the channel that its letter should stand in; otherwise 0
     */
    Optional<Point> beside(Route route, RichText text, boolean level, double channel) {
        double halfWidth = text.width() / 2 + 2.5;
        double halfHeight = 0.4 * text.size() + 2;
        double[] stops = channel > 0 ? LEVEL_STOPS : STOPS;
        // The longest step of an arc is its level one.
        List<Integer> steps = IntStream.range(0, Math.min(route.steps().size(), chords.isEmpty() ? 1 : 5))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        i -> level ? -route.startOf(i).distance(route.startOf(i + 1)) : i))
                .toList();
        return place(text, 2 * stops.length * steps.size(), i -> {
            int index = steps.get(i / 2 / stops.length);
            Route.Step step = route.steps().get(index);
            Point from = route.startOf(index);
            double share = channel > 0 && index == 0
                    ? Math.min(1, channel / Math.abs(step.end().y() - from.y()))
                    : 1;
            double t = Math.min(share * stops[i / 2 % stops.length], 0.85);
            Point on = step.at(from, t);
            Point ahead = step.at(from, t + 0.01);
            double length = Math.max(1e-9, on.distance(ahead));
            double nx = (ahead.y() - on.y()) / length;
            double ny = (on.x() - ahead.x()) / length;
            boolean flip = level ? ny > 0 : (nx > 0) == (channel > 0);
            double away = (Math.abs(nx) * halfWidth + Math.abs(ny) * halfHeight) * (flip == (i % 2 == 0) ? -1 : 1);
            return on.moved(nx * away, ny * away);
        });
    }

    private static Rect box(Point at, double width, double size) {
        return new Rect(
                at.x() - width / 2,
                at.y() - RichText.ASCENT * size,
                width,
                (RichText.ASCENT + RichText.DESCENT) * size);
    }

    private boolean isFree(Rect box) {
        if (box.x() < frame.x()
                || box.right() > frame.right()
                || box.y() < frame.y()
                || box.bottom() > frame.bottom()) {
            return false;
        }
        for (int square : squares(box)) {
            for (Taken other = taken.get(square & (taken.size() - 1)); other != null; other = other.next) {
                if (other.box.overlaps(box)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a text with this middle would touch nothing. */
    boolean isClear(RichText text, Point middle) {
        double width = text.width();
        return isFree(box(middle.moved(0, 0.27 * text.size()), width, text.size()))
                && crossings(text, width, middle, 1) == 0;
    }

    /** It counts no further than to the most. */
    private int crossings(RichText text, double width, Point middle, int most) {
        Rect box = Rect.centred(middle.x(), middle.y(), width + (text.formula() ? 2 : 8), 0.8 * text.size());
        int crossings = 0;
        for (int square : squares(box)) {
            for (Chord chord : chords.getOrDefault(square, List.of())) {
                if (chord.crosses(box) && ++crossings == most) {
                    return most;
                }
            }
        }
        return crossings;
    }

    /** Far-off squares may share a number, which costs only a needless comparison. */
    private static int[] squares(Rect box) {
        int left = (int) (box.x() / SQUARE);
        int top = (int) (box.y() / SQUARE);
        int across = (int) (box.right() / SQUARE) - left + 1;
        int[] squares = new int[across * ((int) (box.bottom() / SQUARE) - top + 1)];
        for (int i = 0; i < squares.length; i++) {
            squares[i] = (top + i / across) * 40_009 + left + i % across;
        }
        return squares;
    }
}
