package loopkin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Runs the compilers and converters that tests compare against. */
public final class OutsideTools {
    private OutsideTools() {}

    public record Outcome(int status, String output) {}

    /** Skips the test where a program is not on the path; in CI, fails it. */
    public static void require(String program) {
        require(
                program,
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))));
    }

    public static void require(String what, boolean present) {
        if (Boolean.parseBoolean(System.getenv("LOOPKIN_REQUIRE_TOOLS"))) {
            assertThat(present).as("%s is installed", what).isTrue();
        }
        assumeTrue(present, what + " is not installed");
    }

    /** What a command prints, which must succeed. A program that is not named by its path must be installed. */
    public static String output(Path folder, String... command) throws IOException, InterruptedException {
        if (!Path.of(command[0]).isAbsolute()) {
            require(command[0]);
        }
        Outcome outcome = run(folder, command);
        assertThat(outcome.status()).as(outcome.output()).isZero();
        return outcome.output();
    }

    public static Outcome run(Path folder, String... command) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, "output", ".log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.getOutputStream().close();
        if (!process.waitFor(5, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new AssertionError(command[0] + " hangs");
        }
        return new Outcome(process.exitValue(), new String(Files.readAllBytes(log), StandardCharsets.UTF_8));
    }
}
