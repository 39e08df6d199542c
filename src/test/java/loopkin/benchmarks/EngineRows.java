package loopkin.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import loopkin.install.JavaOptions;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the JMH benchmarks, with the Java options of the installed application. */
final class EngineRows {
    private EngineRows() {}

    static void measure() throws RunnerException {
        Table.row(
                "A loop of 100 statements, analysed and solved",
                millis(run("LoopBenchmark").get(0)),
                "ms");
        for (String step : List.of("build", "layout", "export")) {
            List<RunResult> sizes = run("SliceBenchmark." + step);
            growth(step + " time", millis(sizes.get(0)), millis(sizes.get(1)), "ms");
            growth(step + " allocation", megabytes(sizes.get(0)), megabytes(sizes.get(1)), "MB");
        }
    }

    private static void growth(String what, double small, double large, String unit) {
        Table.row(
                "2,000 to 20,000 nodes: %s (%s to %s %s)"
                        .formatted(what, Table.number(small), Table.number(large), unit),
                large / small,
                "times");
    }

    private static double millis(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    private static double megabytes(RunResult result) {
        return result.getSecondaryResults().get("gc.alloc.rate.norm").getScore() / (1 << 20);
    }

    private static List<RunResult> run(String name) throws RunnerException {
        return List.copyOf(new Runner(new OptionsBuilder()
                        .include(name)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MILLISECONDS)
                        .forks(1)
                        .jvmArgs(JavaOptions.SUBCOMMAND.toArray(String[]::new))
                        .jvmArgsAppend("-Dslf4j.internal.verbosity=ERROR")
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.seconds(1))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .output("target/benchmark/" + name + ".txt")
                        .build())
                .run());
    }
}
