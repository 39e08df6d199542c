package loopkin.figure.export;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

public enum Format {
    SVG,
    PDF,
    PNG,
    /** TikZ. */
    TEX,
    DOT;

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The format that a file's extension asks for. */
    public static Optional<Format> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.extension()))
                .findFirst();
    }
}
