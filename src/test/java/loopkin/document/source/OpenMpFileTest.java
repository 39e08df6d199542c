package loopkin.document.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import loopkin.OutsideTools;
import loopkin.analysis.threads.FileThreads;
import loopkin.language.SourceFile;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The emitted file is compiled with OpenMP, and must print on 2 and on 5 threads what the user's file prints without it. */
class OpenMpFileTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/loopkin/threads");

    @TempDir
    Path folder;

    private static String emitted(String text) {
        return OpenMpFile.of(SourceFile.read(text), Words.ENGLISH).text();
    }

    private static List<String> code(String text) {
        return text.lines()
                .filter(line -> !line.matches("(?i)\\s*(?:#pragma omp|!\\$omp).*"))
                .toList();
    }

    static Stream<String> programs() {
        return Stream.of(
                "master-has-no-barrier.c",
                "shared-temporary.c",
                "counts-under-a-test.c",
                "last-value-lost.c",
                "shared-inner-index.c",
                "shared-counter.c",
                "shared-scratch-array.c",
                "plain-histogram.c",
                "end-written-late.c",
                "sweeps-nowait.c",
                "reads-ahead.c",
                "reduced-then-read.c",
                "maximum-under-lock.c",
                "partial-sum-shared.c",
                "reduction-read-early.c",
                "shared-row-pointer.c",
                "private-sum.f90",
                "nowait-then-read.f90",
                "across-columns.f90",
                "last-value-shared.f90");
    }

    @Test
    void aFileWithTooManyFaultsToMendSaysThatSomeRemain() {
        String racing = "#pragma omp parallel for\nfor (i = 0; i < n; i++) { t = a[i]; b[i] = t * t; }\n";
        OpenMpFile few = OpenMpFile.of(SourceFile.read(racing.repeat(3)), Words.ENGLISH);
        assertThat(DirectiveMender.atFault(FileThreads.ofDraft(few.text()))).isEmpty();
        assertThat(few.remarks().toString()).doesNotContain("some remain");

        OpenMpFile many = OpenMpFile.of(SourceFile.read(racing.repeat(40)), Words.ENGLISH);
        assertThat(DirectiveMender.atFault(FileThreads.ofDraft(many.text()))).isNotEmpty();
        assertThat(many.remarks().toString()).contains("some remain");
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aMendedFileAgreesWithTheSerialOne(String name) throws Exception {
        String text = Files.readString(PROGRAMS.resolve(name));
        assertThat(DirectiveMender.atFault(FileThreads.ofDraft(emitted(text)))).isEmpty();
        assertAgrees(name, text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"unmarked.c", "unmarked.cpp", "unmarked.f90", "unmarked.f"})
    void addedDirectivesAgreeWithTheSerialFile(String name) throws Exception {
        String text = Files.readString(PROGRAMS.resolveSibling("openmp").resolve(name));
        assertThat(emitted(text))
                .isEqualTo(Files.readString(
                        PROGRAMS.resolveSibling("openmp").resolve(name.replace("unmarked", "marked"))));
        assertAgrees(name, text);
    }

    @ParameterizedTest
    @CsvSource({"reduced-then-read.c, reduction(+:sum), nowait", "maximum-under-lock.c, reduction(max:top), single"})
    void aMendKeepsTheThreads(String name, String kept, String gone) throws IOException {
        assertThat(emitted(Files.readString(PROGRAMS.resolve(name))))
                .contains(kept)
                .doesNotContain(gone, "single");
    }

    @Test
    void aCountdownThatEndsByWrappingRoundGetsNoDirective() {
        String text = "void f(double *a, size_t n) {\n  for (size_t i = n - 1; i != (size_t) -1; --i) a[i] = 1;\n}\n";
        assertThat(emitted(text)).isEqualTo(text);
        assertThat(emitted(text.replace("size_t", "long"))).contains("#pragma omp parallel for");
    }

    @Test
    void lineEndsAndCommentsStay() {
        assertThat(
                        emitted(
                                "double s = 0;\r\n\t#pragma omp parallel for // sum\r\n\tfor (int i = 0; i < n; i++) s += a[i];\r\nfor (int i = 0; i < n; i++) a[i] = s;"))
                .isEqualTo(
                        "double s = 0;\r\n\t#pragma omp parallel for reduction(+:s) // sum\r\n\tfor (int i = 0; i < n; i++) s += a[i];\r\n#pragma omp parallel for\r\nfor (int i = 0; i < n; i++) a[i] = s;");
    }

    private void assertAgrees(String name, String text) throws Exception {
        String compiler = name.endsWith(".c") ? "gcc" : name.endsWith(".cpp") ? "g++" : "gfortran";
        OutsideTools.require(compiler);
        String parallel = emitted(text);
        assertThat(code(parallel)).isEqualTo(code(text));
        Files.writeString(folder.resolve("serial-" + name), text);
        Files.writeString(folder.resolve(name), parallel);
        output(compiler, "serial-" + name, "-o", "serial", "-lm", "-lgomp");
        output(compiler, "-fopenmp", name, "-o", "parallel", "-lm");
        String expected = output("./serial");
        for (int threads : List.of(2, 5)) {
            assertThat(output("env", "OMP_NUM_THREADS=" + threads, "OMP_WAIT_POLICY=passive", "./parallel"))
                    .as(parallel)
                    .isEqualTo(expected);
        }
    }

    private String output(String... command) throws Exception {
        OutsideTools.Outcome outcome = OutsideTools.run(folder, command);
        assertThat(outcome.status()).as(outcome.output()).isZero();
        return outcome.output();
    }
}
