package loopkin.figure.marks;

import java.util.Comparator;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;

/**
 * The most that a picture may take, in the drawing's units.
 *
 * @param interactive whether it is for dragging, which needs each generation on one line, and room above the first
 */
public record Room(double width, double height, boolean interactive) {
    private static final double ANY = Double.POSITIVE_INFINITY;

    /** A view of 760 by 480 pixels, less its margins, with labels of 11 pixels. */
    public static final Room WINDOW = new Room(736 * Drawing.LABEL_SIZE / 11, 456 * Drawing.LABEL_SIZE / 11, true);

    private static final Room UNLIMITED = new Room(ANY, ANY, false);

    /** Only a fixed size of type sets limits; otherwise the figure is scaled. */
    public static Room of(ExportSettings settings) {
        if (!settings.type().isFixed()) {
            return UNLIMITED;
        }
        double perMm = 72 / 25.4 * Drawing.LABEL_SIZE / settings.type().points();
        double height = settings.type().heightMm();
        return new Room(
                settings.widthMm() == 0 ? ANY : settings.widthMm() * perMm, height == 0 ? ANY : height * perMm, false);
    }

    public boolean holds(Drawing drawing) {
        return drawing.width() <= width + 1e-6 && drawing.height() <= height + 1e-6;
    }

    /** The first layout that it holds, or else the one that exceeds it least. Later ones are made only where they are needed. */
    public Drawing first(Stream<Drawing> layouts) {
        // A page can take a taller figure, but a column no wider one.
        Comparator<Drawing> byExcess = Comparator.comparing((Drawing layout) -> layout.width() > width + 1e-6)
                .thenComparingDouble(this::excess);
        Drawing least = null;
        for (Iterator<Drawing> each = layouts.iterator(); each.hasNext(); ) {
            Drawing layout = each.next();
            if (holds(layout)) {
                return layout;
            }
            least = least == null || byExcess.compare(layout, least) < 0 ? layout : least;
        }
        return Objects.requireNonNull(least);
    }

    double excess(Drawing drawing) {
        return Math.max(drawing.width() / width, drawing.height() / height);
    }
}
