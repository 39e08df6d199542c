package loopkin.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code transform}, and {@code --apply} on the other commands. */
class TransformCommandTest {
    private static final String SWEEP = """
    void sweep(int n, double a[n][n]) {
      // in place
      for (int i = 1; i < n; i++)
        for (int j = 1; j < n - 1; j++)
          a[i][j] = a[i-1][j+1] * a[i][j-1]; /* kept */
    }
    """;

    private record Run(int status, String out, String err) {}

    private static Run run(String input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintWriter(out), new PrintWriter(err));
        return new Run(Main.run(console, arguments), out.toString(), err.toString());
    }

    private static Run transform(String input, String steps) {
        return run(input, "transform", "-", "--apply", steps);
    }

    @Test
    void onlyTheLoopChanges() {
        assertThat(transform(SWEEP, "skew(j, i)")).isEqualTo(new Run(0, """
    void sweep(int n, double a[n][n]) {
      // in place
      for (int i = 1; i < n; i++) {
        for (int j2 = i+1; j2 < n+i-1; j2++) {
          a[i][j2-i] = a[i-1][j2-i+1] * a[i][j2-i-1]; /* kept */
        }
      }
    }
    """, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    interchange(i,j)|1|S1 writes a(1,2) at i=1, j=2, and then S1 reads a(1,2) at i=2, j=1
    tile(i=4,j=4)|1|at distance (1,-1)
    reverse(j)|1|from S1 a(i,j) to S1 a(i,j-1)
    reverse(k)|2|no counted loop k
    fuse(i)|2|no counted loop follows
    distribute(j,S1)|2|not its first statement
    shift(S7,1)|2|no statement S7
    tile(i=0)|2|other than 0
    unroll(i)|2|write interchange(i,j)
    """)
    void aRefusalSaysWhy(String steps, int status, String reason) {
        Run run = transform(SWEEP, steps);
        assertThat(run.err).contains(reason);
        assertThat(run.status).isEqualTo(status);
        assertThat(run.out).isEmpty();
    }

    @Test
    void aWitnessGivesAnElementInABoundOneValue() {
        // The rows i and i+1 meet at r[i+1], so they never share a j.
        Run run = transform("for (i = 0; i < n; i++) for (j = r[i]; j < r[i+1]; j++) y[j] = i;", "reverse(i)");
        assertThat(run.err).contains("is illegal", "at i=0, j=0, and then S1 writes y(0) at i=2, j=0");
    }

    @Test
    void aFewTypedLinesKeepTheirSemicolons() {
        assertThat(transform("for (int i = 0; i < n; i++)\n  a[i] = 0;\nx = 1;\n", "reverse(i)").out)
                .isEqualTo("for (int i = n-1; i >= 0; i--) {\n  a[i] = 0;\n}\nx = 1;\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    parallel for // rows|interchange(i,j)|// #pragma
    parallel for collapse(2)|peel(j,1)|// #pragma
    parallel for collapse(1)|peel(j,1)|#pragma
    for|reverse(i)|#pragma
    for|peel(i,1)|''
    """)
    void aDirectiveStaysOnlyWhereItStillFits(String directive, String steps, String start) {
        String nest = "\nfor (i = 0; i < n; i++)\n  for (j = 0; j < n; j++)\n    a[i][j] = 0;\n";
        Run run = transform("#pragma omp " + directive + nest, steps);
        assertThat(run.out.replaceFirst("(?s) omp.*", "")).isEqualTo(start);
    }

    @Test
    void anArrayOfTheBodyIsNoWitness() {
        Run run = transform("for (int i = 0; i < n; i++) { int t[1]; t[0] = a[i]; b[i] = t[0]; }", "distribute(i,S2)");
        assertThat(run.err).contains("the array t, which the body declares");
        assertThat(run.status).isEqualTo(2);
    }

    @Test
    void aStepFindsTheLoopThatHasItsIndex() {
        String text = """
                void f(int n, double *a) { for (int k = 0; k < n; k++) a[k] = 0; }
                void g(int n, double b[n][n]) { for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[i][j] = 0; }
                """;
        assertThat(transform(text, "reverse(k)").out).contains("k--");
    }

    @Test
    void theTilesOfASkewedNestRunInWavefronts() {
        Run run = transform(SWEEP, "skew(j,i); tile(i=8,j=8); skew(jj,ii); interchange(ii,jj)");
        assertThat(run.status).as(run.err).isZero();
        assertThat(transform(SWEEP, "skew(j,i); tile(i=8,j=8); reverse(jj)").status)
                .isOne();
    }

    @Test
    void aBoundDividesPlainlyWhereRoundingCannotMatter() {
        assertThat(transform(SWEEP, "skew(j,i,2); interchange(i,j)").out)
                .contains("i = 1 > (j2-n+3)/2 ? 1 : (j2-n+3)/2;")
                .doesNotContain("< 0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for i = 1 to n do\n  S: A[i] := B[i – 1] // kept\n  T: B[i] := D[i] × 2\nendfor\n",
                "(1)  for i ← 1 to n do // kept\n(2)    A[i] ← B[i − 1]\n(3)    B[i] ← D[i] ∗ 2\n(4)  end for\n",
                "FOR（i＝1；i≤n；i＋＋）｛ // kept\n　A（i）＝B（i－1）\n　B（i）＝D（i）＊2\n｝\n"
            })
    void pseudocodeComesBackInPaperNotation(String loop) {
        assertThat(transform("// above\n" + loop + "x = 1\n", "peel(i,1)").out).isEqualTo("""
    // above
    // kept
    IF(n.GE.1){
      A(1)=B(0)
      B(1)=D(1)*2
    }
    FOR(i=2;i<=n;i++){
      A(i)=B(i-1)
      B(i)=D(i)*2
    }
    x = 1
    """);
    }

    @Test
    void aLoopThatPrintsIsRefusedForThat() {
        assertThat(transform("void f(int n) { for (int i = 0; i < n; i++) printf(\"%d\", i); }", "reverse(i)").err)
                .contains("unknown effects");
    }

    @Test
    void aHeadThatIsAMacroBecomesAFor() {
        String macro = "#define rep(i, a, b) for (int i = a; i < b; i++)\n";
        assertThat(transform(macro + "void f(int n, int a[]) {\n  rep(k, 0, n) a[k] = k;\n}\n", "reverse(k)").out)
                .isEqualTo(macro
                        + "void f(int n, int a[]) {\n  for (int k = n-1; k >= 0; k--) {\n    a[k] = k;\n  }\n}\n");
    }

    @Test
    void theFramesOfTheIterationSpaceAreTheStepsOfTheChain(@TempDir Path folder) {
        Run run = run(
                SWEEP,
                "export",
                "-",
                "--view",
                "iterations",
                "--frames",
                "--apply",
                "skew(j,i); tile(i=2,j=2)",
                "-o",
                folder.resolve("step.svg").toString());
        assertThat(run.status).as(run.err).isZero();
        assertThat(folder.resolve("step-00.svg")).content().doesNotContain("Legal");
        assertThat(folder.resolve("step-01.svg"))
                .content()
                .contains("Legal", "(j2)")
                .doesNotContain("(jj)");
        assertThat(folder.resolve("step-02.svg")).content().contains("(jj)");
        assertThat(folder.resolve("step-03.svg")).doesNotExist();
    }
}
