package loopkin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folders of small programs that tests go through. */
public final class TestResources {
    private TestResources() {}

    /** In the order of their names. */
    public static List<Path> in(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/loopkin", folder))) {
            return files.sorted().toList();
        }
    }
}
