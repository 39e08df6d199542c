package loopkin.figure.slides;

import java.util.List;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.listing.Content;

/**
 * One screen of a web page.
 *
 * @param pictures none, one for any screen, or one for a wide screen and one for a phone
 */
public record Slide(String title, String text, List<Content> parts, List<Drawing> pictures) {}
