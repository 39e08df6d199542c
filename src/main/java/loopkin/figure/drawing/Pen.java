package loopkin.figure.drawing;

import java.util.List;

/**
 * A look resolved. Colours are 0xRRGGBB, or {@link #NONE}. An arrowhead is filled with the stroke's colour.
 *
 * @param dashes lengths on and off in turn, with butt caps; empty for a solid line
 */
public record Pen(int fill, int stroke, double width, List<Double> dashes, int text) {
    public static final int NONE = -1;

    public boolean fills() {
        return fill != NONE;
    }

    public boolean strokes() {
        return stroke != NONE;
    }

    /** A colour as CSS and SVG write it. */
    public static String hex(int colour) {
        return colour == NONE
                ? "none"
                : "#" + Integer.toHexString(0x1000000 | colour).substring(1);
    }
}
