package loopkin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs each command of the installed application on inputs near the limits, and on ten times the loops. */
final class HeavyRows {
    private static final Path INPUT = Path.of("target/benchmark/heavy.c");
    private static final List<String> COMMANDS = List.of(
            "analyze",
            "analyze --json",
            "threads",
            "check",
            "emit --to c",
            "emit --to openmp",
            "export -o target/benchmark/heavy.svg",
            "export -o target/benchmark/heavy.html",
            "export -o target/benchmark/heavy.tex --view solution");

    private record Cost(double seconds, double megabytes) {}

    private HeavyRows() {}

    static void measure() throws IOException, InterruptedException {
        double slowest = 0;
        String which = "";
        for (HeavyInput input : HeavyInput.all()) {
            for (String command : COMMANDS) {
                double seconds = cost(input.source(), command).seconds();
                System.err.printf("%s, %s: %.1f s%n", input.name(), command, seconds);
                which = seconds > slowest ? "`" + command.replaceFirst(" -o.*", "") + "` on " + input.name() : which;
                slowest = Math.max(slowest, seconds);
            }
        }
        Table.row("Most processor time of a command near the limits (" + which + ")", slowest, "s");
        Cost few = cost(Workloads.fileOf(99), "analyze --brief");
        Cost many = cost(Workloads.fileOf(990), "analyze --brief");
        Table.row("Ten times the loops in a file: processor time", many.seconds() / few.seconds(), "times");
        Table.row("The same: memory", many.megabytes() / few.megabytes(), "times");
    }

    /** As GNU time reports it. */
    private static Cost cost(String source, String command) throws IOException, InterruptedException {
        Files.writeString(INPUT, source);
        Path report = Path.of("target/benchmark/time.txt");
        List<String> timed = Stream.concat(
                        Stream.of("/usr/bin/time", "-q", "-o", report.toString(), "-f", "%U %S %M"),
                        Processes.INSTALLED.stream())
                .toList();
        // A deep nest may run too long to be checked.
        Processes.run(
                Processes.of(timed, List.of((command + " " + INPUT).split(" "))), 0, command.equals("check") ? 2 : 0);
        double[] figures = Stream.of(Files.readString(report).strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Cost(figures[0] + figures[1], figures[2] / 1024);
    }
}
