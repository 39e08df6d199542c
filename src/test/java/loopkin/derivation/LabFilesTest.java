package loopkin.derivation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.TestResources;
import loopkin.derivation.check.Variant;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.rewrite.Rewriter;
import loopkin.run.compare.Check;
import loopkin.wording.Words;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whole files as courses hand them out. A comment on each loop's head gives its verdict, whether it is DOALL, what
 * holds it back, and whether the file opens on it.
 */
class LabFilesTest {
    private static final Pattern EXPECTED = Pattern.compile("=> (\\w+ \\w+(?: (?!OPENS)[A-Z_]+)?)( OPENS)?");

    static List<Path> labs() throws IOException {
        return TestResources.in("labs");
    }

    @ParameterizedTest
    @MethodSource("labs")
    void everyLoopGetsItsAnswer(Path lab) throws IOException {
        List<String> lines = Files.readAllLines(lab);
        SourceFile file = SourceFile.read(Files.readString(lab));
        Map<Integer, String> expected = new TreeMap<>();
        for (int line = 1; line <= lines.size(); line++) {
            Matcher comment = EXPECTED.matcher(lines.get(line - 1));
            if (comment.find()) {
                expected.put(line, comment.group(1));
                if (comment.group(2) != null) {
                    assertThat(file.opening().map(SourceLoop::line))
                            .as("%s opens on", lab)
                            .contains(line);
                }
            }
        }
        Map<Integer, String> found = new TreeMap<>();
        Survey.of(file, Options.DEFAULT)
                .forEach(answer -> found.putIfAbsent(answer.loop().line(), summary(answer)));
        assertThat(found).as(lab.toString()).isNotEmpty().isEqualTo(expected);
    }

    private static String summary(LoopAnswer answer) {
        return answer.verdict().map(Words::slug).orElse("unread") + " "
                + answer.doall().map(yes -> yes ? "yes" : "no").orElse("unknown")
                + answer.obstacle().map(obstacle -> " " + obstacle.problem()).orElse("");
    }

    @ParameterizedTest
    @MethodSource("labs")
    void everyInnermostLoopRunsLikeItsTargetProgram(Path lab) throws IOException {
        SourceFile file = SourceFile.read(Files.readString(lab));
        for (int place = 0; place < file.loops().size(); place++) {
            SourceLoop loop = file.loops().get(place);
            if (loop.routine().isPresent() && file.nest(loop).size() == 1) {
                Analysis analysis = ((Attempt.Done)
                                Analysis.of(file, Options.DEFAULT.on(OptionalInt.of(place), List.of())))
                        .analysis();
                Check check = new Variant(Optional.empty(), Rewriter.Copies.READ)
                        .check(Derivation.of(analysis, SliceSettings.DEFAULT));
                assertThat(check.counterExample()).as("%s:%d", lab, loop.line()).isEmpty();
            }
        }
    }
}
