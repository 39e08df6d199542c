package loopkin.ui.look;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import loopkin.wording.Words;

/**
 * Language, theme and size. The window's contents are built anew when it changes.
 *
 * @param scale of all text and strokes
 */
public record Appearance(Words words, Theme theme, double scale) {
    private static final double FONT_SIZE = 13;
    private static final double ICON_SIZE = 15;
    private static final double MOST_SCALE = 3.4;

    /** A presentation has 22-pixel text on 720 lines, and the same share of any other screen. */
    private static final double LINES_AT_NORMAL_SIZE = 424;

    public Appearance {
        scale = Math.max(0.8, Math.min(MOST_SCALE, Math.round(scale * 10) / 10.0));
    }

    public Appearance with(Words newWords) {
        return new Appearance(newWords, theme, scale);
    }

    public Appearance with(Theme newTheme) {
        return new Appearance(words, newTheme, scale);
    }

    public Appearance scaled(double newScale) {
        return new Appearance(words, theme, Math.min(2, newScale));
    }

    /** For a projector with this many lines. */
    public Appearance projected(double lines) {
        return new Appearance(words, Theme.CONTRAST, lines / LINES_AT_NORMAL_SIZE);
    }

    /**
     * Sizes and fonts are a sheet too, so that menus, pop-ups and dialogs take them.
     *
     * @param chineseSource whether the user's own text needs a Chinese font, whatever the window's language
     */
    public List<String> styleSheets(boolean chineseSource) {
        Fonts.load();
        String rules = ".root { -fx-font-size: " + Math.round(FONT_SIZE * scale) + "px; }"
                + ".ikonli-font-icon { -fx-icon-size: " + Math.round(ICON_SIZE * scale) + "px; }"
                + StatementColours.rules(theme.palette())
                + (chineseSource || words.equals(Words.CHINESE)
                        ? family(".root, .column-header > .label, .code-area .tooltip", Fonts.chinese(false))
                        // Listing the system's fonts would slow every start, for the sake of one menu item.
                        : family(".language", Optional.of(Fonts.USUAL_CHINESE)))
                + (chineseSource
                        ? family(".code, .paragraph-text > .text, .code-line > .letters", Fonts.chinese(true))
                        : "");
        return List.of(
                sheet("base"),
                sheet("teaching"),
                sheet(Words.slug(theme)),
                "data:text/css;base64," + Base64.getEncoder().encodeToString(rules.getBytes(StandardCharsets.UTF_8)));
    }

    private static String family(String selectors, Optional<String> family) {
        return family.map(name -> selectors + " { -fx-font-family: '" + name + "'; }")
                .orElse("");
    }

    private static String sheet(String name) {
        return Objects.requireNonNull(Appearance.class.getResource("/loopkin/styles/" + name + ".css"), name)
                .toExternalForm();
    }
}
