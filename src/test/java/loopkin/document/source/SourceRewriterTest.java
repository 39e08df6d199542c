package loopkin.document.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.OutsideTools;
import loopkin.TestResources;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Options;
import loopkin.derivation.Transformation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole programs, run before and after the steps on their first line. Where that ends in "refused", no text may come out. */
class SourceRewriterTest {
    @TempDir
    private Path folder;

    static List<Path> programs() throws IOException {
        return TestResources.in("rewritten");
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theNewTextPrintsWhatTheOldOneDid(Path program) throws Exception {
        String text = Files.readString(program);
        String line = text.lines().findFirst().orElseThrow().replaceFirst("\\S+ +", "");
        Options options = new Options(
                Set.of(),
                List.of(),
                Stream.of(line.replace("refused", "").split(";"))
                        .map(step -> new Transformation(0, step.strip()))
                        .toList());
        Analysis analysis = ((Attempt.Done) Analysis.of(text, options)).analysis();
        assertThat(analysis.applied()).isEqualTo(options.transformations());
        if (line.endsWith("refused")) {
            assertThatThrownBy(() -> SourceRewriter.rewrite(analysis)).isInstanceOf(Unwritable.class);
        } else {
            String name = program.getFileName().toString();
            assertThat(output(name, SourceRewriter.rewrite(analysis).text()))
                    .isNotBlank()
                    .isEqualTo(output(name, text));
        }
    }

    @Test
    void aCommentAfterAHeadGoesWithItsLoop() throws Unwritable {
        String text = """
                for (int i = 0; i < n; i++) // rows
                {
                  for (int j = 0; j < n; /* columns */ j++)
                  {
                    a[i][j] = 0;
                  }
                }
                """;
        Options options = new Options(Set.of(), List.of(), List.of(new Transformation(0, "reverse(j)")));
        assertThat(SourceRewriter.rewrite(((Attempt.Done) Analysis.of(text, options)).analysis())
                        .text())
                .contains("// rows", "j--) { /* columns */");
    }

    private String output(String name, String text) throws IOException, InterruptedException {
        Files.writeString(folder.resolve(name), text);
        if (name.endsWith(".py")) {
            return OutsideTools.output(folder, "python3", name);
        } else if (name.endsWith(".java")) {
            return OutsideTools.output(
                    folder,
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    name);
        }
        String compiler = name.endsWith(".c") ? "gcc" : name.endsWith(".cpp") ? "g++" : "gfortran";
        OutsideTools.output(folder, compiler, "-o", "program", name);
        return OutsideTools.output(folder, folder.resolve("program").toString());
    }
}
