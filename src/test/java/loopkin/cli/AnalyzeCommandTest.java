package loopkin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.Samples;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AnalyzeCommandTest {
    private static final String TEMPORARY = "samples/temporary.loop";

    private record Run(int status, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    private static Run run(String input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Console console = new Console(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err));
        return new Run(Main.run(console, arguments), out.toString(), err.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " is ", quoteCharacter = '`', textBlock = """
            /verdict is "parallel"
            /statements/0/text is "X(j)=Z(j)*Y(j)"
            /statements/0/guard is null
            /statements/2/guard is "#LX(j)"
            /statements/3/parallel is true
            /dependences/6/kind is "anti"
            /dependences/6/source is 4
            /dependences/6/sink is 3
            /dependences/6/variable is "Z"
            /dependences/6/direction is ["<"]
            /dependences/6/distance is [1]
            /dependences/6/assumed is false
            /slice/iterations is 3
            /slice/generations/2 is ["#LX(1)2","#LX(2)2","#LX(3)2"]
            /slice/links is {"p":12,"r":6,"m":3,"s":5}
            /family is "<1,<3,4>||<2>>"
            /order is [1,2,3,4]
            /triples is [[3,4,1]]
            /levels is [{"index":"j","doall":false}]
            /inductions is []
            /loops/0/line is 3
            /loops/0/pieces/0/order is [1,2,3,4]
            """)
    void theJsonKeepsItsFields(String field, String value) throws IOException {
        assertThat(run("", "analyze", "--json", "--iterations", "3", TEMPORARY)
                        .json()
                        .at(field)
                        .toString())
                .isEqualTo(value);
    }

    @Test
    void aBadFileIsLocatedAndTheNextIsStillRead() throws IOException {
        Run run = run("FOR(i=1;i<=N;i++){\n  A(i)=B(i)+*2\n}", "analyze", "--json", "-", TEMPORARY);
        assertThat(run.status).isEqualTo(2);
        assertThat(run.out.lines()).hasSize(2);
        assertThat(run.json().at("/errors/0/line").asInt()).isEqualTo(2);
        assertThat(run.err).matches("(?s)-:2:\\d+: [^\n]+\n  A\\(i\\)=B\\(i\\)\\+\\*2\n +\\^\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--order 1,2,4,3;0;#Y(M:L)=Y(M:L)",
                "--order 1,3,4,2;1;S3 comes before its mask S2",
                "--order 2,1,3,4;1;S1 must come before S2",
                "--order 1,2,3;1;exactly once",
                "--order [1,2],3,4;1;no knot",
                "--order one;2;is no order",
                "--iterations 0;2;from 1 up",
                "--iterations 2000000000;2;Choose fewer iterations",
                "--set M=7;0;Z(7)",
                "--loop 2;2;no loop 2",
                "--level 2;2;level 2",
                "--without magic;2;no technique",
                "--assume M>M;2;cannot hold",
                "--assume M>;2;no condition",
                "--lang zh;0;目标程序"
            })
    void eachFlagDoesItsWorkOrSaysWhyNot(String flag, int status, String text) {
        Run run = run("", ("analyze " + TEMPORARY + " " + flag).split(" "));
        assertThat(run.status).isEqualTo(status);
        assertThat(status == 0 ? run.out : run.err).contains(text);
    }

    @ParameterizedTest
    @CsvSource({
        "--lang=en,partial",
        "--assume=k>0,parallel",
        "--assume=k<0,serial",
        "--without=run-time-test,serial",
        "--without=all,serial",
        "--set=k=1,partial"
    })
    void anAssumptionSettlesAnOffsetAndASampleValueDoesNot(String flag, String verdict) throws IOException {
        assertThat(run("", "analyze", "--json", flag, "samples/offset.loop")
                        .json()
                        .get("verdict")
                        .asText())
                .isEqualTo(verdict);
    }

    @Test
    void aLevelIsDoallWhereItCarriesNothing() throws IOException {
        assertThat(run("", "analyze", "--json", "samples/interchange.loop")
                        .json()
                        .get("levels")
                        .toString())
                .isEqualTo("[{\"index\":\"I\",\"doall\":true},{\"index\":\"J\",\"doall\":false}]");
    }

    @Test
    void aSerialVerdictNamesItsCycle() {
        assertThat(run("", "analyze", "samples/late-mask.loop").out)
                .contains("not vectorizable", "S1 → S2 → S1", "The closed body has the order <2,1>");
    }

    @Test
    void aFileWithNoLoopIsItsOwnProgram() throws IOException {
        assertThat(run("x = y + 1", "analyze", "--json", "-")
                        .json()
                        .get("program")
                        .asText())
                .isEqualTo("x=y+1");
    }

    static Stream<String> pastALimit() {
        return Stream.of(
                "for(i=0;i<n;i++){" + "a[i]=b[i];".repeat(401) + "}",
                "for(i=0;i<n;i++){" + "a[i]=a[i+1]+a[i-1];".repeat(300) + "}",
                IntStream.range(0, 9)
                                .mapToObj("for(i%1$d=0;i%1$d<n;i%1$d++)"::formatted)
                                .collect(Collectors.joining()) + "a[0]=1;",
                "for(i=1;i<=9000000000000000000;i++) a[4000000000000000000*i]=a[9000000000000000000*i+9000000000000000000];");
    }

    @ParameterizedTest
    @MethodSource("pastALimit")
    void aLoopPastALimitIsRefused(String source) {
        Run run = run(source, "analyze", "-");
        assertThat(run.status).isEqualTo(2);
        assertThat(run.err).containsPattern("at most|more than|largest integer").doesNotContain("Exception");
    }

    @Test
    void aTimeLoopThatIsPastALimitLeavesTheLoopsThatItCalls() {
        String nest = IntStream.range(0, 8)
                .mapToObj(level -> "for (int i%1$d = 0; i%1$d < n; i%1$d++)\n".formatted(level))
                .collect(Collectors.joining());
        Run run = run(
                "void step(int n, double *a) {\n" + nest + "a[i7] = 0;\n}\n"
                        + "void run(int n, double *a) {\nfor (int t = 0; t < 9; t++) step(n, a);\n}\n",
                "analyze",
                "--brief",
                "-");
        assertThat(run.status).isZero();
        assertThat(run.out.lines()).hasSize(9).last().asString().contains("line 13: The nesting is too deep");
    }

    @Test
    void hugeBoundsGetARightAnswer() throws IOException {
        String loop = "for(i=1;i<=%d;i++) a[i+1000000000000000000]=a[i];";
        assertThat(run(loop.formatted(1_000_000_000_000_000_000L), "analyze", "--json", "-")
                        .json()
                        .get("dependences"))
                .isEmpty();
        assertThat(run(loop.formatted(1_000_000_000_000_000_001L), "analyze", "--json", "-")
                        .json()
                        .get("dependences"))
                .hasSize(1);
    }

    @Test
    void aDamagedSampleGivesAnAnalysisOrALocatedError() {
        Random random = new Random(1);
        for (Samples.Sample sample : Samples.all()) {
            for (int round = 0; round < 12; round++) {
                StringBuilder text = new StringBuilder(sample.source().split("\n", 3)[2]);
                int at = random.nextInt(text.length() - 1);
                switch (round % 4) {
                    case 0 -> text.delete(at, at + 1 + random.nextInt(4));
                    case 1 -> text.setCharAt(at, text.charAt(random.nextInt(text.length())));
                    case 2 -> text.setLength(at);
                    default -> text.insert(at, "0-9i*/[(;nk".charAt(random.nextInt(11)));
                }
                Run run = run(text.toString(), "analyze", "-");
                assertThat(run.status == 0 || run.err.matches("(?s).*-:\\d+:\\d+: .*"))
                        .as("%s\n%s", text, run.err)
                        .isTrue();
                assertThat(run.err).as(text.toString()).doesNotContain("Exception");
            }
        }
    }

    @Test
    void everyCommandHasHelpWithAnExample() {
        List<String> commands = run("", "--help")
                .out
                .split("Commands:")[1]
                .lines()
                .filter(line -> line.matches("  \\w+ +[A-Z].*"))
                .map(line -> line.strip().split(" ")[0])
                .toList();
        assertThat(commands)
                .contains("analyze", "emit")
                .allSatisfy(
                        command -> assertThat(run("", command, "--help").out).contains("  loopkin " + command));
        assertThat(run("", "--version").out).startsWith("Loopkin ");
    }

    @Test
    void theLanguageMayStandBeforeTheSubcommand() {
        String loop = "for (i = 1; i < n; i++) a[i] = a[i-1];";
        assertThat(run(loop, "--lang=zh", "analyze", "-").out)
                .isEqualTo(run(loop, "analyze", "--lang=zh", "-").out)
                .isNotEqualTo(run(loop, "analyze", "-").out);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                          | ''         | DOALL
            scanf("%d", &k);            | ''         | DOALL
            ''                          | k = 0;     | DOALL
            k = k / 2;                  | ''         | not DOALL
            if (n > 9) k--;             | ''         | not DOALL
            while (n < 99) {            | k--; n++;} | not DOALL
            for (k = 0; k < 9; k++) {   | }          | not DOALL
            """)
    void anAssumptionLapsesWhereItsSymbolIsAssigned(String before, String after, String level) {
        String text = """
                void g(int n, double *b) { for (int j = 0; j < n; j++) b[j] = 0; }
                void f(int n, int k, double *a) { %s
                  for (int i = 0; i < n; i++) a[i+k] = a[i] + 1;
                %s }
                """.formatted(before, after);
        assertThat(run(text, "analyze", "--line", "3", "--assume", "k>=n", "-").out)
                .contains("i: " + level);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (i = 0; i < n; i++) x[i] = i / (double) NX;                  | c       | i / (double)NX
            for (i = 0; i < n; i++) x[i] = (double) a[i] / b[i];             | c       | (double)a[i] / b[i]
            for (i = 0; i < n; i++) x[i] = i / (double) (NX - 1);            | fortran | i / dble(NX - 1)
            for (i = 0; i < n; i++) x[i] = r[i] / (double) RAND_MAX;         | c       | (double)RAND_MAX;
            subroutine f; use m; do i = 1, n; x(i) = i / dble(cells); end do; end | fortran | i / dble(cells)
            """)
    void theConversionOfAnUndeclaredNameIsKept(String text, String language, String expected) {
        assertThat(run(text, "emit", "--to", language, "-").out).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mass(i) = 1.0d0 / i            | mass(i) = 1.0d0 / i
            mass(i) = mod(i, nout)         | mod(i, nout)
            k1 = v(i); x(i) = mod(x(i) + k1, lbox) | k1_(1:n) = v(1:n)
            ip = x(i); w(i) = x(i) - ip    | integer, allocatable :: ip_
            """)
    void aNameFromAnUnseenModuleGetsItsLikeliestType(String statement, String expected) {
        String text = "subroutine f(n)\nuse m\nimplicit none\ninteger n, i\ndo i = 1, n\n%s\nend do\nend";
        assertThat(run(text.formatted(statement), "emit", "--to", "fortran", "-").out)
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (uidx_t i = 0; i < n; i++) a[i] = i;                    | reverse(i)       | (int) i >= 0
            for (int i = 0; i < r; i++) a[i] = i;                       | reverse(i)       | ceil(r)
            for (int i = 0; i < n; i++) { t = a[i] / 3.0; a[i] = t; }   | distribute(i,S2) | DATA_TYPE t_each
            """)
    void aTransformedLoopSuitsAnyTypeThatAHeaderMayMean(String loop, String step, String expected) {
        String text = "void f(int n, real_t r, DATA_TYPE *a) {\n  DATA_TYPE t;\n  %s\n}\n".formatted(loop);
        assertThat(run(text, "transform", "--apply", step, "-").out).contains(expected);
    }

    @Test
    void floatOfAPythonParametersElementIsKept() {
        String text = "def f(img, g, n):\n    for i in range(n):\n        g[i] = float(img[i+1]) - float(img[i])\n";
        assertThat(run(text, "emit", "--to", "numpy", "-").out).contains("img[0:n].astype(");
    }

    @Test
    void aNestWithThousandsOfDependencesGetsAShortListAndASmallSlice() throws IOException {
        String text = "for (i = 0; i < n; i++) for (j = 0; j < n; j++) for (k = 0; k < n; k++) {\n"
                + "s = s * x[k] + 1;\n".repeat(25) + "}";
        JsonNode json = run(text, "analyze", "--json", "-").json();
        int dependences = json.get("dependences").size();
        assertThat(dependences).isGreaterThan(2_000);
        assertThat(json.at("/slice/links/p").asInt())
                .as("four iterations of i, and one of j and k")
                .isEqualTo(4 * 25);
        assertThat(run(text, "analyze", "-").out()).contains(Words.ENGLISH.say("analysis.more", dependences - 2_000));
    }
}
