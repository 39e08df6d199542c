package loopkin.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole source files on the command line, loop by loop. */
class SourceFilesTest {
    private static final String INPUTS = "src/test/resources/loopkin/inputs/";
    private static final String LAB = """
            #include <stdio.h>
            void smooth(int n, double *restrict out, double *restrict in) {
              for (int i = 1; i < n; i++) out[i] = in[i] + in[i - 1];
            }
            int main(void) {
              double u[9][9];
              for (int t = 0; t < 9; t++) {
                for (int j = 1; j < 9; j++) u[t][j] = u[t][j - 1] * u[t][j - 1];
                printf("%d", t);
              }
              for (int k = 0; k < 9; k++) u[k][0] = ;
            }
            """;

    private record Run(int status, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }

        /** The verdict and the answer on DOALL of every loop. */
        String answers() throws IOException {
            return StreamSupport.stream(json().get("allLoops").spliterator(), false)
                    .map(loop -> loop.get("verdict").asText() + " " + loop.get("doall"))
                    .collect(Collectors.joining(", "));
        }
    }

    private static Run run(String input, String... arguments) {
        return run(input.getBytes(UTF_8), arguments);
    }

    private static Run run(byte[] input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Console console = new Console(new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(err));
        return new Run(Main.run(console, arguments), out.toString(), err.toString());
    }

    @Test
    void aFunctionWhoseSubscriptsAreAllInMacrosIsC() {
        String text = """
                enum {HERE, NEXT, ENTRIES};
                #define AT(grid, entry) ((grid)[(entry) + (i)])
                void step(double *restrict from, double *restrict to) {
                  int i;
                #pragma omp parallel for
                  for (i = 0; i < 100; i += ENTRIES) {
                    AT(to, HERE) = (unsigned int) AT(from, NEXT);
                    AT(to, NEXT) = AT(from, HERE);
                  }
                }
                """;
        assertThat(run(text, "threads", "-").out()).contains("safe: #pragma omp parallel for");
    }

    @Test
    void aScalarThatIsSetUnderAConditionBeforeItIsReadIsOnlyReused() {
        String text = "for (i = 0; i < n; i++) { if (a[i] < 0) continue; r = 2 * a[i]; b[i] = r * r; }";
        assertThat(run(text, "analyze", "--brief", "-").out()).contains("reuses r in each iteration");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " is ", textBlock = """
            refused-array-constructor.f90 is parallel false
            refused-deallocate-integer-array.f90 is parallel true
            refused-do-concurrent-mask.f90 is parallel true
            refused-enum.c is parallel true
            refused-infinity.py is parallel false
            refused-java-class.java is parallel true
            refused-kind-without-colons.f90 is parallel true
            refused-memcpy.c is parallel true
            refused-new-array.cpp is parallel true
            refused-null-check.c is parallel true
            refused-pointer-swap.c is serial false, parallel true
            refused-printing-loop.c is parallel true, serial false
            refused-qualified-prange.py is parallel true
            refused-random-fill.c is serial false, parallel true
            refused-shape-unpacking.py is parallel true, parallel true
            refused-sizeof-pointer.c is parallel true
            refused-std-vector.cpp is parallel true
            refused-timer.c is parallel true
            slow-else-if-chain.c is parallel false
            wrong-global-set-by-main.c is partial false
            wrong-global-taken-as-constant.c is partial false
            wrong-local-scalar-not-doall.c is parallel true
            wrong-main-dropped.c is parallel true, parallel false
            wrong-preprocessor-branch.c is serial false
            wrong-random-is-doall.f90 is serial false
            wrong-same-array-passed-twice.c is parallel false
            """)
    void everyLoopHasItsAnswer(String file, String answers) throws IOException {
        assertThat(run("", "analyze", "--json", INPUTS + file).answers()).isEqualTo(answers);
    }

    @ParameterizedTest
    @CsvSource({
        "wrong-floor-division-or-comment.loop, read as the start of a comment",
        "wrong-same-array-passed-twice.c, passes one array for both to and from",
        "wrong-local-scalar-not-doall.c, if out does not overlap in",
        "refused-timer.c, is passed over"
    })
    void aViewThatTheReaderTookIsSaid(String file, String note) {
        assertThat(run("", "analyze", INPUTS + file).err()).contains(note);
    }

    @Test
    void theCOfALongCallGrowsInStepWithItsArguments() {
        assertThat(run("", "emit", "--to", "c", INPUTS + "slow-many-arguments.f90")
                        .out())
                .contains("m[")
                .hasSizeLessThan(3000);
    }

    @Test
    void aDeepNestIsAnswered() throws IOException {
        assertThat(run("", "analyze", "--json", INPUTS + "slow-deep-nest.c").answers())
                .endsWith("false, parallel true");
    }

    @Test
    void aMistypedOrOpaqueLoopHarmsNoOther() throws IOException {
        Run run = run(LAB, "analyze", "--json", "-");
        assertThat(run.status()).isZero();
        assertThat(run.answers()).isEqualTo("parallel true, serial false, serial false, unread null");
        assertThat(run.json().at("/allLoops/1/obstacle/line").asInt()).isEqualTo(9);
        assertThat(run.json().at("/allLoops/2/obstacle").isNull()).isTrue();
        assertThat(run.json().at("/allLoops/2/depth").asInt()).isEqualTo(2);
        assertThat(run.json().at("/allLoops/3/function").asText()).isEqualTo("main");
        assertThat(run(LAB, "analyze", "--brief", "-").out().lines())
                .hasSize(4)
                .element(1)
                .asString()
                .contains("-:7", "main", "printf must run in order");
    }

    @Test
    void theBriefAnswerIsOneLineForEachLoopAndNothingElse() {
        Run run = run("", "analyze", "--brief", INPUTS + "refused-timer.c", INPUTS + "wrong-local-scalar-not-doall.c");
        assertThat(run.err()).isEmpty();
        assertThat(run.out().lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("threads: yes")
                .endsWith("if out does not overlap in");
    }

    @Test
    void aLevelNamesTheStatementThatHoldsItBack() {
        assertThat(run(LAB, "analyze", "--line", "7", "-").out())
                .contains("Level 1 (t) is not DOALL: the statement at line 9 must run in order.");
    }

    @Test
    void theTwoLengthsOfAShapeAreToldApart() {
        assertThat(run("", "analyze", INPUTS + "refused-shape-unpacking.py").err())
                .contains("length of img is", "length of img[0] is");
    }

    @Test
    void aLineChoosesALoopAtAnyDepth() throws IOException {
        assertThat(run(LAB, "analyze", "--json", "--line", "8", "-")
                        .json()
                        .at("/statements/0/text")
                        .asText())
                .startsWith("u(t,j)=");
        assertThat(run(LAB, "check", "--line", "8", "-").out()).contains("the loop at line 8, in main: Same result");
        assertThat(run(LAB, "check", "--line", "7", "-").out()).contains("whose effects are unknown");
        assertThat(run(LAB, "analyze", "--line", "11", "-").status()).isEqualTo(2);
        assertThat(run(LAB, "analyze", "--line", "4", "-").err()).contains("line 4");
    }

    @Test
    void eachEmittedBlockNamesItsLoop() {
        assertThat(run(LAB, "emit", "--to", "c", "-").out())
                .containsSubsequence(
                        "Replaces the loop at line 3, in smooth",
                        "Keep the loop at line 7",
                        "Replaces the loop at line 8",
                        "Keep the loop at line 11");
    }

    @Test
    void bytesThatAreNotUtf8DoNoHarmInCommentsAndStrings() throws IOException {
        byte[] saved = LAB.replace("<stdio.h>", "<stdio.h> // 平滑")
                .replace("%d", "第%d步")
                .getBytes(Charset.forName("GBK"));
        assertThat(run(saved, "analyze", "--json", "-").answers())
                .isEqualTo(run(LAB, "analyze", "--json", "-").answers());
    }

    @Test
    void limitsApplyToALoopAndNotToTheFile() throws IOException {
        String many = IntStream.range(0, 1000)
                .mapToObj(at ->
                        "void f%d(int n, double *a) {\n  for (int i = 0; i < n; i++) {\n    a[i] = 1;\n    a[i] += 2;\n    a[i] *= 3;\n  }\n}\n\n\n\n"
                                .formatted(at))
                .collect(Collectors.joining());
        String tooLong =
                "void g(int n, double *a) {\n  for (int i = 0; i < n; i++) {\n" + "a[i] += 1;\n".repeat(500) + "}\n}\n";
        Run run = run(many + tooLong, "analyze", "--json", "-");
        assertThat(run.status()).isZero();
        assertThat(run.answers()).isEqualTo("parallel true, ".repeat(1000) + "unread null");
    }
}
