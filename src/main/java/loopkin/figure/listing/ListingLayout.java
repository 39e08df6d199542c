package loopkin.figure.listing;

import java.util.ArrayList;
import java.util.List;
import loopkin.backend.Listing;
import loopkin.document.Style;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.drawing.Typeface;
import loopkin.figure.marks.Density;
import loopkin.figure.marks.FigurePage;
import loopkin.ir.Origin;

/** A program, one line under another, each marked with the colour of the statement that it comes from. */
public final class ListingLayout {
    private static final double SIZE = 13;
    private static final double LINE = 20;
    private static final double TIGHT_LINE = 15;
    private static final String HANGING = "    ";
    private static final double SWATCH = 4;
    private static final Look TEXT = Look.of(Look.Role.TEXT);

    private ListingLayout() {}

    /** Lines that are too long for the page wrap. The prefix keeps the keys of two listings on one page apart. */
    public static Drawing of(String prefix, Listing listing, FigurePage page) {
        List<Shape> shapes = new ArrayList<>();
        double letter = RichText.of(" ", Typeface.MONO, SIZE).width();
        double pitch = page.density() == Density.ROOMY ? LINE : TIGHT_LINE;
        int letters = (int) ((page.mostWidth() - 2.5 * SWATCH - 2 * Drawing.MARGIN) / letter);
        int row = 0;
        for (int i = 0; i < listing.lines().size(); i++) {
            Listing.Line line = listing.lines().get(i);
            Origin origin = line.origin();
            List<Tag> tags = origin == null ? List.of() : List.of(Tag.statement(origin.id()));
            List<String> parts = CodeText.lines(line.text(), letters - 2 * line.depth(), HANGING);
            if (origin != null && origin.name() > 0 && page.settings().style() == Style.COLOR) {
                double middle = (row + (parts.size() - 1) / 2.0) * pitch;
                Rect bar = Rect.centred(-2 * SWATCH, middle, SWATCH, parts.size() * pitch - 4);
                shapes.add(swatch(prefix + "mark-" + i, bar, origin.name(), tags));
            }
            for (int part = 0; part < parts.size(); part++) {
                String key = prefix + "line-" + i + (part == 0 ? "" : "-" + part);
                double x = letter * (2 * line.depth() + (part == 0 ? 0 : HANGING.length()));
                RichText code = RichText.of(parts.get(part).stripLeading(), Typeface.MONO, SIZE);
                shapes.add(FigurePage.text(key, x, row++ * pitch, Shape.Anchor.START, code, TEXT, tags));
            }
        }
        return Drawing.cropped("", shapes);
    }

    /** The bar of a statement's colour beside its line. */
    public static Shape swatch(String key, Rect bar, int statement, List<Tag> tags) {
        return new Shape.Box(key, bar, 1, RichText.NONE, Look.of(Look.Role.SWATCH, statement), tags);
    }
}
