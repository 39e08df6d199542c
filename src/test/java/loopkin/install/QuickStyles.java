package loopkin.install;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/**
 * Prepares the application's style sheets, which take a tenth of its start. JavaFX reads a sheet's binary form where there
 * is one, and it tries every rule of its own sheet on each new kind of node, also the half for controls that are never shown.
 */
final class QuickStyles {
    private static final String MODENA = "com/sun/javafx/scene/control/skin/modena/modena.css";

    /** The starts of the style classes of the controls that {@code LayeringTest} rules out. */
    private static final Pattern UNUSED =
            Pattern.compile("\\.(?:accordion|titled-pane|tool-bar|tree-|color-|custom-color|date-"
                    + "|pagination|slider|radio-button|split-menu-button|progress-indicator|html-editor|web-view"
                    + "|chart|axis|default-color|negative|(?:stacked-)?bar-chart|\\w+-legend-symbol)");

    private QuickStyles() {}

    static void compile(FileSystem jar, Path scratch) throws IOException {
        Path modena = jar.getPath(MODENA);
        compile(withoutUnused(Files.readString(modena)), modena, scratch);
        try (DirectoryStream<Path> sheets = Files.newDirectoryStream(jar.getPath("loopkin/styles"), "*.css")) {
            for (Path sheet : sheets) {
                compile(Files.readString(sheet), sheet, scratch);
            }
        }
    }

    private static void compile(String rules, Path sheet, Path scratch) throws IOException {
        Path text = Files.writeString(scratch.resolve("sheet.css"), rules);
        Path binary = scratch.resolve("sheet.bss");
        Stylesheet.convertToBinary(text.toFile(), binary.toFile());
        String name = sheet.getFileName().toString().replace(".css", ".bss");
        Files.move(binary, sheet.resolveSibling(name), StandardCopyOption.REPLACE_EXISTING);
    }

    private static String withoutUnused(String sheet) {
        return Pattern.compile("([^{}]*+)(\\{[^}]*+})")
                .matcher(sheet.replaceAll("(?s)/\\*.*?\\*/", ""))
                .replaceAll(rule -> {
                    String kept = Stream.of(rule.group(1).split(","))
                            .filter(UNUSED.asPredicate().negate())
                            .collect(Collectors.joining(","));
                    return Matcher.quoteReplacement(kept.isBlank() ? "" : kept + rule.group(2));
                });
    }
}
