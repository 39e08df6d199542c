package loopkin.backend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.LoopGenerator;
import loopkin.OutsideTools;
import loopkin.backend.lower.Site;
import loopkin.backend.trial.Comparison;
import loopkin.backend.trial.Trial;
import loopkin.derivation.Options;
import loopkin.derivation.Samples;
import loopkin.method.rewrite.Stage;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs emitted code against the serial loop, and that against the interpreter, on arrays of exactly the size that it touches. */
class EmittedCodeTest {
    private static final int FIRST_SEED = Integer.getInteger("loopkin.firstSeed", 0);
    private static final int GENERATED = Integer.getInteger("loopkin.generated", 100);
    private static final Pattern SAME =
            Pattern.compile("^(loop \\d+ .*)\\nThe results are the same \\(total change +(\\S+)\\)", Pattern.MULTILINE);

    private static final List<String> SOURCES = new ArrayList<>();
    private static final List<Comparison> COMPARISONS = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void derive() throws IOException {
        for (Samples.Sample sample : Samples.all()) {
            assertThat(add(sample.source(), Options.DEFAULT, Stage.OPTIMIZED))
                    .as(sample.name())
                    .isTrue();
        }
        for (String source : Loops.awkward()) {
            assertThat(add(source, Options.DEFAULT, Stage.OPTIMIZED)).as(source).isTrue();
        }
        for (int seed = FIRST_SEED; seed < FIRST_SEED + GENERATED; seed++) {
            add(
                    LoopGenerator.loop(seed),
                    seed % 13 == 0 ? new Options(Set.of(), List.of()) : Options.DEFAULT,
                    seed % 7 == 0 ? Stage.GUARDED : Stage.OPTIMIZED);
        }
    }

    /** The many iterations of a single loop are more than two strips. Returns false where the loop always traps or overflows. */
    private static boolean add(String source, Options options, Stage stage) {
        Translation translation = Loops.translation(source, options, stage);
        boolean nest = Site.all(translation.serial().body()).stream()
                .anyMatch(site -> site.ranges().size() > 1);
        int[][] sizes = {{-3, 1}, {0, 0}, {1, 1}, {2, -1}, {nest ? 4 : 23, -2}, {nest ? 6 : 601, 3}};
        List<Trial> trials = Arrays.stream(sizes)
                .flatMap(size ->
                        Loops.trial(translation, size[0], size[1], title -> "loop " + SOURCES.size() + " " + title)
                                .stream())
                .distinct()
                .toList();
        if (!trials.isEmpty()) {
            SOURCES.add(source);
            COMPARISONS.add(new Comparison(translation, trials));
        }
        return !trials.isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void agreesWithTheSerialLoop(Toolchain tools) throws Exception {
        tools.require(folder);
        String program = tools.driver().write(COMPARISONS).text();
        OutsideTools.Outcome outcome = tools.run(folder, program);
        assertThat(outcome.status())
                .withFailMessage(() -> explain(outcome.output(), tools))
                .isZero();
        List<Trial> trials = COMPARISONS.stream()
                .flatMap(comparison -> comparison.trials().stream())
                .toList();
        List<Double> changes = SAME.matcher(outcome.output())
                .results()
                .map(line -> Double.parseDouble(line.group(2)))
                .toList();
        assertThat(changes).hasSameSizeAs(trials);
        for (int at = 0; at < trials.size(); at++) {
            Trial trial = trials.get(at);
            assertThat(changes.get(at))
                    .as(() -> trial.title() + "\n"
                            + SOURCES.get(Integer.parseInt(trial.title().split(" ", -1)[1])))
                    .isCloseTo(
                            trial.change(),
                            Offset.offset(100 * Double.parseDouble(trial.tolerance()) * Math.max(1, trial.change())));
        }
        assertThat(program.lines()
                        .filter(line -> line.contains("This is the serial loop"))
                        .count())
                .isLessThanOrEqualTo(COMPARISONS.size() / 100);
    }

    /** The first complaint, and the loop that it follows. */
    private static String explain(String output, Toolchain tools) {
        String complaints = output.replaceAll("(?m)^loop .*\\nThe results are the same.*\\nserial .*\\n", "");
        Matcher title =
                Pattern.compile("(?m)^loop (\\d+)|(?:serial|target)_(\\d+)").matcher(complaints);
        String head = complaints.substring(0, Math.min(complaints.length(), 2500));
        if (!title.find()) {
            return head;
        }
        int loop = Integer.parseInt(Objects.requireNonNullElse(title.group(1), title.group(2)));
        return head + "\n" + SOURCES.get(loop) + "\n"
                + tools.backend.dropIn(COMPARISONS.get(loop).translation()).text();
    }
}
