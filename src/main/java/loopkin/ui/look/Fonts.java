package loopkin.ui.look;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.text.Font;
import loopkin.figure.drawing.Typeface;
import org.jspecify.annotations.Nullable;

/** The bundled fonts, as JavaFX knows them. */
public final class Fonts {
    private static final Map<Typeface, String> NAMES = new EnumMap<>(Typeface.class);
    private static final Map<String, Font> SIZED = new HashMap<>();

    private static final Pattern CHINESE =
            Pattern.compile("[\\p{IsHan}\\p{InCJKSymbolsAndPunctuation}\\p{InHalfwidthAndFullwidthForms}]");

    static final String USUAL_CHINESE = "Noto Sans CJK SC";

    private Fonts() {}

    /** Those that the style sheets name. */
    static void load() {
        List.of(Typeface.SANS, Typeface.BOLD, Typeface.MONO).forEach(Fonts::name);
    }

    /** With no face, the system's font. */
    public static Font of(@Nullable Typeface face, double size) {
        String name = face == null
                ? chinese(false).map(family -> Font.font(family).getName()).orElse("System Regular")
                : name(face);
        return SIZED.computeIfAbsent(name + size, unused -> new Font(name, size));
    }

    /** On Linux JavaFX does not fall back to these by itself, and would draw boxes. */
    static Optional<String> chinese(boolean monospaced) {
        return Stream.of(
                        monospaced ? "Noto Sans Mono CJK SC" : USUAL_CHINESE,
                        "Source Han Sans SC",
                        "Source Han Sans CN")
                .filter(Font.getFamilies()::contains)
                .findFirst();
    }

    /** The width of a text in characters of a fixed-width font, where a Chinese one takes two. */
    public static int columns(String text) {
        return text.codePoints()
                .map(each -> Character.isIdeographic(each) ? 2 : 1)
                .sum();
    }

    public static boolean needsChinese(String text) {
        // The pattern is slow, and a long file is mostly ASCII.
        return text.getBytes(StandardCharsets.UTF_8).length > text.length()
                && CHINESE.matcher(text).find();
    }

    private static String name(Typeface face) {
        return NAMES.computeIfAbsent(face, unused -> {
            try (InputStream file = face.open()) {
                return Font.loadFont(file, 12).getName();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
