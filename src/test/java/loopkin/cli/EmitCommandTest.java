package loopkin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmitCommandTest {
    private static final String REORDER = "samples/reorder.loop";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int emit(Object... arguments) {
        String[] all = Stream.concat(Stream.of("emit"), Stream.of(arguments).map(String::valueOf))
                .toArray(String[]::new);
        return Main.run(
                new Console(
                        new ByteArrayInputStream("A(1:N)=0".getBytes(StandardCharsets.UTF_8)),
                        new PrintWriter(out),
                        new PrintWriter(err)),
                all);
    }

    @ParameterizedTest
    @CsvSource({
        "paper, txt, D(K:L)=F(K:L)+E(K:L)",
        "fortran, f90, end block",
        "c, c, #pragma omp simd",
        "numpy, py, D[K:L+1]"
    })
    void writesWhatItWouldPrint(String language, String extension, String expected) {
        assertThat(emit(REORDER, "--to", language)).isZero();
        String printed = out.toString();
        assertThat(emit(REORDER, "-", "--to", language, "--out-dir", folder.resolve("new")))
                .isZero();
        assertThat(printed).contains(expected).isEqualTo(out.toString());
        assertThat(folder.resolve("new/reorder." + extension)).hasContent(printed);
        assertThat(folder.resolve("new/stdin." + extension)).exists();
    }

    @Test
    void theDriverTakesTheUsersValuesAndKeepsToTheAssumptions() {
        assertThat(emit("samples/offset.loop", "--to", "c", "--standalone", "--set", "n=40", "--assume", "k==7"))
                .isZero();
        assertThat(out.toString()).contains("int main(", "n=40", "k=7");
    }

    @Test
    void neverWritesOverAnInput() throws IOException {
        Path input = Files.copy(Path.of(REORDER), folder.resolve("loop.c"));
        assertThat(emit(input, "--to", "c", "--out-dir", folder)).isEqualTo(2);
        assertThat(input).hasSameTextualContentAs(Path.of(REORDER));
        assertThat(err.toString()).contains("is one of the input files");
    }

    @Test
    void keepsTheFirstOfTwoFilesWithOneName() throws IOException {
        Path other = Files.writeString(folder.resolve("reorder.f"), "A(1:N)=0");
        assertThat(emit(REORDER, other, "--to", "paper", "--out-dir", folder)).isEqualTo(2);
        assertThat(folder.resolve("reorder.txt")).content().contains("D(K:L)");
    }

    @Test
    void refusesWhatItCannotDo() {
        assertThat(emit(REORDER, "--to", "paper", "--standalone")).isEqualTo(2);
        assertThat(emit(REORDER, "--to", "c", "--out-dir", REORDER)).isEqualTo(2);
        assertThat(emit("samples/offset.loop", "--to", "c", "--standalone", "--set", "k=-1", "--assume", "k>0"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("has no driver", "--set").doesNotContain("Exception");
        assertThat(out.toString()).isEmpty();
    }
}
