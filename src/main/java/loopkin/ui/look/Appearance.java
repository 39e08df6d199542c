package loopkin.ui.look;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import loopkin.lesson.wording.Words;

/**
 * Language, theme and size. The window's contents are built anew when it changes.
 *
 * @param scale of all text and strokes
 */
public record Appearance(Words words, Theme theme, double scale) {
    private static final double FONT_SIZE = 13;

    public Appearance {
        scale = Math.max(0.8, Math.min(2, Math.round(scale * 10) / 10.0));
    }

    public Appearance with(Words newWords) {
        return new Appearance(newWords, theme, scale);
    }

    public Appearance with(Theme newTheme) {
        return new Appearance(words, newTheme, scale);
    }

    public Appearance scaled(double newScale) {
        return new Appearance(words, theme, newScale);
    }

    /** The size is a sheet too, so that menus, pop-ups and dialogs take it. */
    public List<String> styleSheets() {
        Fonts.load();
        String size = ".root { -fx-font-size: " + Math.round(FONT_SIZE * scale) + "px; }";
        return List.of(
                sheet("base"),
                sheet(Words.slug(theme)),
                "data:text/css;base64," + Base64.getEncoder().encodeToString(size.getBytes(StandardCharsets.UTF_8)));
    }

    private static String sheet(String name) {
        return Objects.requireNonNull(Appearance.class.getResource("/loopkin/styles/" + name + ".css"), name)
                .toExternalForm();
    }
}
