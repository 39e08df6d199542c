package loopkin.figure.export;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Typeface;

/** Characters as outlines: of the bundled fonts, or of a system font where they have none. */
final class Glyphs {
    private static final float SIZE = 1000;
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
    private static final Map<Typeface, Font> BUNDLED = new ConcurrentHashMap<>();
    private static final Map<Integer, Optional<Font>> SYSTEM = new ConcurrentHashMap<>();

    private Glyphs() {}

    /** The outline of a fragment of text, whose line starts at the given point. */
    static Path2D outline(RichText.Fragment fragment, Point start) {
        Path2D outline = new Path2D.Double();
        Typeface face = fragment.face();
        double x = 0;
        for (int codePoint : fragment.text().codePoints().toArray()) {
            Font font = face == null ? system(codePoint).orElseGet(() -> bundled(Typeface.SANS)) : bundled(face);
            GlyphVector glyph = font.createGlyphVector(UNHINTED, Character.toChars(codePoint));
            outline.append(glyph.getOutline((float) x, 0), false);
            x += face == null ? SIZE : glyph.getGlyphMetrics(0).getAdvanceX();
        }
        double scale = fragment.size() / SIZE;
        outline.transform(new AffineTransform(
                scale * fragment.scaleX(), 0, 0, scale * fragment.scaleY(), fragment.dx(), fragment.dy()));
        outline.transform(AffineTransform.getTranslateInstance(start.x(), start.y()));
        return outline;
    }

    /** The characters of a drawing that no font on this machine has. */
    static String missing(Drawing drawing) {
        return drawing.texts().stream()
                .flatMap(text -> text.text().fragments().stream())
                .filter(fragment -> fragment.face() == null)
                .flatMapToInt(fragment -> fragment.text().codePoints())
                .distinct()
                .filter(codePoint -> system(codePoint).isEmpty())
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static Font bundled(Typeface typeface) {
        return BUNDLED.computeIfAbsent(typeface, face -> {
            try (InputStream file = face.open()) {
                return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont(SIZE);
            } catch (IOException | FontFormatException e) {
                throw new IllegalStateException("bundled font " + face, e);
            }
        });
    }

    private static Optional<Font> system(int codePoint) {
        return SYSTEM.computeIfAbsent(
                codePoint,
                wanted -> Stream.concat(
                                // Han characters differ by region, so a Simplified Chinese font comes first.
                                Stream.of("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", Font.SANS_SERIF),
                                Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                        .getAvailableFontFamilyNames(Locale.ROOT)))
                        .map(family -> new Font(family, Font.PLAIN, (int) SIZE))
                        .filter(font -> font.canDisplay(wanted))
                        .findFirst());
    }
}
