package loopkin.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import loopkin.ir.Lists;

/** Starts the built product, and programs beside it. */
final class Processes {
    static final List<String> INSTALLED = List.of("target/app/Loopkin/bin/Loopkin");
    static final List<String> JAR = List.of(java(), "-jar", "target/loopkin.jar");

    static final Path ERRORS = Path.of("target/benchmark/errors.txt");
    private static final int PATIENCE_SECONDS = 600;

    private Processes() {}

    /** A main class of the tests, with the jar for its libraries. */
    static List<String> beside(Class<?> main, List<String> options) {
        return Stream.of(
                        List.of(java(), "-cp", "target/loopkin.jar" + File.pathSeparator + "target/test-classes"),
                        options,
                        List.of(main.getName()))
                .flatMap(List::stream)
                .toList();
    }

    /** The same in the installed application's runtime, which has its classes ready. */
    static List<String> installed(Class<?> main, List<String> options) {
        return Lists.concat(
                List.of(
                        "target/app/Loopkin/lib/runtime/bin/java",
                        "--add-modules",
                        "loopkin",
                        "-cp",
                        "target/test-classes"),
                options,
                List.of(main.getName()));
    }

    /** With software rendering and an empty home folder, so that no settings or recovery files count. */
    static ProcessBuilder of(List<String> program, List<String> arguments) throws IOException {
        Path work = Path.of("target/benchmark");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(program.stream(), arguments.stream()).toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ERRORS.toFile());
        builder.environment()
                .put(
                        "JAVA_TOOL_OPTIONS",
                        "-Dprism.order=sw -Djavafx.cachedir="
                                + work.resolve("javafx").toAbsolutePath() + " -Duser.home="
                                + Files.createTempDirectory(work, "home"));
        return builder;
    }

    /** Runs it to its end, and returns the seconds that it took. */
    static double run(ProcessBuilder builder) throws IOException, InterruptedException {
        return run(builder, 0);
    }

    static double run(ProcessBuilder builder, Integer... statuses) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    || !List.of(statuses).contains(process.exitValue())) {
                throw new IllegalStateException(builder.command().get(0) + " failed; see " + ERRORS);
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroyForcibly();
        }
    }

    /** The most that a process has had resident, in MB, as Linux counts it. */
    static double peakMegabytes(long pid) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
                .findFirst()
                .orElseThrow();
    }

    private static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }
}
