package loopkin.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import loopkin.install.JavaOptions;

/** Measures the built jar and application, for the Maven profile {@code benchmarks}. */
public final class Benchmarks {
    private static final List<String> PARTS =
            List.of("edits", "drags", "file", "long", "engine", "start", "commands", "heavy", "refusals");

    private Benchmarks() {}

    /** Takes {@code all}, or some parts with commas between them; or one of the tables of emitted C. */
    public static void main(String[] arguments) throws Exception {
        switch (String.join(" ", arguments)) {
            case "c-nests" -> EmittedNests.main(new String[0]);
            case "c-samples" -> EmittedC.main(new String[0]);
            default -> measure(arguments);
        }
    }

    private static void measure(String[] arguments) throws Exception {
        List<String> parts =
                arguments.length == 0 || arguments[0].equals("all") ? PARTS : List.of(arguments[0].split(","));
        if (!PARTS.containsAll(parts)) {
            System.err.println("Choose all, or some of " + String.join(",", PARTS));
            System.exit(2);
        }
        Files.createDirectories(Path.of("target/benchmark"));
        Table.head();
        for (String part : PARTS.stream().filter(parts::contains).toList()) {
            switch (part) {
                case "engine" -> EngineRows.measure();
                case "start" -> StartRows.measure();
                case "commands" -> CommandRows.measure();
                case "heavy" -> HeavyRows.measure();
                case "refusals" -> RefusalRows.measure();
                default -> script(part);
            }
        }
    }

    private static void script(String part) throws Exception {
        List<String> options = Stream.concat(
                        JavaOptions.WINDOW.stream(), Frames.javaOptions(part.equals("edits") || part.equals("drags")))
                .toList();
        Processes.run(Processes.of(Processes.installed(WindowScript.class, options), List.of(part))
                .redirectOutput(ProcessBuilder.Redirect.INHERIT));
    }
}
