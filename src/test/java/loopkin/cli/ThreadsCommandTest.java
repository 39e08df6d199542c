package loopkin.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreadsCommandTest {
    private static final String AREA =
            "double w, area = 0;\n#pragma omp parallel for reduction(+:area)\nfor (int p = 0; p < count; p++) {\n  w = edge[p + 1] - edge[p];\n  area += w * height[p];\n}\n";

    private record Run(int status, String out) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    private static Run run(String text, String... arguments) {
        StringWriter out = new StringWriter();
        int status = Main.run(
                new Console(
                        new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                        new PrintWriter(out),
                        new PrintWriter(new StringWriter())),
                arguments);
        return new Run(status, out.toString());
    }

    @Test
    void aRacingDirectiveExitsWithOneAndNamesItsVariable() throws IOException {
        Run run = run(AREA, "threads", "--json", "-");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().at("/loops/0").toString())
                .startsWith(
                        "{\"line\":3,\"answer\":\"yes\",\"private\":[\"w\"],\"lastprivate\":[],\"linear\":[],\"reduction\":{\"area\":\"+\"},\"directive\":\"#pragma omp parallel for private(w) reduction(+:area)\"");
        assertThat(run.json().at("/directives/0").toString())
                .startsWith("{\"line\":2,\"verdict\":\"race\",\"variables\":[\"w\"]");
        assertThat(run(run(AREA, "emit", "--to", "openmp", "-").out(), "threads", "-")
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, firstprivate(f)", "i, null"})
    void firstprivateServesOnlyForElementsThatNoIterationWrites(String read, String clause) throws IOException {
        String text = """
                void g(double *restrict v) {
                  double f[9] = {0};
                  for (int t = 0; t < 2; t++)
                    for (int i = 1; i < 6; i++) { f[8] = i; v[i] += f[%s] + f[8]; f[i] = t + 1; }
                }""".formatted(read);
        assertThat(run(text, "threads", "--json", "-")
                        .json()
                        .at("/loops/1/directive")
                        .asText())
                .endsWith(clause);
    }

    @Test
    void aLargeCopyGetsAWarningAndNoDirective() {
        String text =
                "double c[1200][1200];\nfor (int k = 0; k < 4; k++)\n  for (int i = 0; i < 1200; i++)\n    c[i][0] += k;\n";
        assertThat(run(text, "threads", "-").out()).contains("copy of c takes 12 MB");
        assertThat(run(text, "emit", "--to", "openmp", "-").out())
                .contains("#pragma omp parallel for\n  for (int i")
                .doesNotContain("reduction");
    }

    @Test
    void aCutIsAdvisedOnlyForThePartThatItHelps() {
        String cut = "for (int i = 1; i < n; i++) { b[i] = a[i] * 2; x[i] = x[i-1] + b[i]; }";
        assertThat(run(cut, "threads", "-").out()).contains("one of the two i loops");
        String solve =
                "for (int i = 0; i < n; i++) { double s = b[i]; for (int j = 0; j < i; j++) s -= x[j]; x[i] = s; }";
        assertThat(run(solve, "threads", "-").out()).doesNotContain("distribute");
    }

    @Test
    void aSubscriptThatLeavesItsRowIsNeverDoall() throws IOException {
        String text =
                "double g[9][9];\nfor (int r = 1; r < 9; r++)\n  for (int c = 0; c < 9; c++)\n    g[r][c] = g[r][c - 1];";
        JsonNode json = run(text, "analyze", "--json", "-").json();
        assertThat(json.at("/allLoops/0/doall").isNull()).isTrue();
        assertThat(json.at("/allLoops/0/threads").asText()).isEqualTo("unknown");
        assertThat(json.at("/notes/0/message").asText()).contains("g[r][c-1]", "c=0");
        assertThat(run(text, "analyze", "-").out()).doesNotContain("r: DOALL");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
for (i = 0; i < n; i++) a[idx[i]] = b[i];                                        | unknown | it may depend on the data
for (i = 0; i < n; i++) a[i + k] = a[i];                                         | no      | This happens when k=
for (i = 0; i < n; i++) if (a[i] == key) break;                                  | no      | can end early
for (i = 0; i < n; i++) if (a[i] > 0) last = i;                                  | no      | need not be the last
for (i = 0; i < n; i++) printf("%d", i);                                         | no      | must run in order
for (i = 0; i < n; i++) y[k] += a[i];                                            | yes     | reduction(+:y[k:1])
for (i = 0; i < n; i++) for (j = 0; j < m; j++) a[i * m + j] = 0;                | yes     | private(j)
for (i = 1; i < n; i++) for (j = 0; j < m; j++) a[i][j] = a[i - 1][j];           | no      | After interchange(i,j), the j loop
for (i = 1; i < n; i++) for (j = 1; j < m; j++) a[i][j] = a[i-1][j] + a[i][j-1]; | no      | After skew(j,i); interchange(i,j)
for (i = 1; i < n; i++) { a[i] = b[i]; c[i] = a[i - 1]; }                        | no      | After distribute(i,S2)
void f(int n, double *p, double *q) { for (int i = 0; i < n; i++) p[i] = q[i]; } | yes     | only if p does not overlap q
int next() { static int c; return c++; } void f(int *y) { for (int i = 0; i < 9; i++) y[i] = next(); } | no | dependence on c
double s; void add(double x) { s += x; } void f(double *y) { for (int i = 0; i < 9; i++) add(y[i]); }  | no | a called function names
void f(double *y) { for (int i = 0; i < 9; i++) { static double t; t = y[i]; y[i] = t * t; } }          | no | no clause can give it one
double f(double *y) { double s = 0, *p = &s; for (int i = 0; i < 9; i++) *p += y[i]; return s; }       | unknown | also reaches s
double f(double *y, int n) { double t = 3; for (int i = 0; i < n; i++) { t = y[i]; y[i] = t * t; } return t; } | yes | firstprivate(t) lastprivate(t)
double f(double *y) { double t = 3; for (int i = 0; i < 9; i++) { t = y[i]; y[i] = t * t; } return t; }        | yes | for lastprivate(t)
int f(double *y, int n) { int i; for (i = 0; i < n; i++) y[i] = 0; return i; }                                 | yes | leaves i undefined
int f(int n) { int s = 2; for (int i = s; i < n; i++) s += i; return s; }                                      | unknown | the clause on s
struct S { double s; void f(int n) { for (int i = 0; i < n; i++) this->s += i; } };                            | unknown | also reaches s
double t; double twice() { return 2 * t; } void f(double *y) { for (int i = 0; i < 9; i++) { t = y[i]; y[i] = t + twice(); } } | no | a called function names
void f(double *y) { double t; auto last = [&] { return t; }; for (int i = 0; i < 9; i++) { t = y[i]; y[i] = t * t; } printf("%g", last()); } | yes | lastprivate(t)
void f(double *y) { auto at = [&](int i) { return y[i]; }; for (int i = 0; i < 9; i++) y[i] = 0; }              | yes | parallel forNo iteration
thread_local double c; void f(double *y) { c = 3; for (int i = 0; i < 9; i++) y[i] = c; }                      | unknown | threadprivate(c)
void f(std::vector<double> &y, double *x, int k) { for (int i = 0; i < 9; i++) y[k] += x[i]; }                 | no | no clause can give it one
void f(double *y) { for (int i{0}; i < 9; i++) y[i] = 0; }                                                     | yes | OpenMP needs the loop written
void f(double *y) { for (int i = 0; (i < 9); i++) y[i] = 0; }                                                  | yes | OpenMP needs the loop written
void f(double *y, int i) { for (i = i + 1; i < 9; i++) y[i] = 0; }                                             | yes | OpenMP needs the loop written
struct B { unsigned k : 2; }; void f(int *y) { for (int i = 0; i < 9; i++) { struct B c; c.k = i; y[c.k]++; } } | unknown | c.k
namespace A { int t; } using namespace A; void f(int *y) { for (int i = 0; i < 9; i++) { y[i] = A::t; t = i; } } | unknown | A::t
""")
    void anAnswerSaysWhy(String text, String answer, String reason) throws IOException {
        JsonNode loop = run(text, "threads", "--json", "-").json().at("/loops/0");
        assertThat(loop.get("answer").asText()).isEqualTo(answer);
        assertThat(loop.get("directive").asText() + loop.get("reason").asText()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
def f(s):/  r = ''/  for c in s:/    r = c + r                                          | unknown | r is not
def f(a, n):/  r = set()/  for i in range(n):/    r -= a[i]                             | unknown | r is not
def f(a, n):/  k = input()/  k = float(k)/  for i in range(n):/    a[i] = k             | yes     | prange
import numpy as np/p = np.array([0, 0])/for i in range(n):/  p[0] += b[i] * 0.5         | no      | dependence on p
subroutine s(b)/integer b(9), i/do i = 1, 9/b(i) = f()/end do/contains/function f()/f = i/end function/end | unknown | names i
subroutine s(a)/real a(9), max/do i = 1, 9/if (a(i) > max) max = a(i)/end do/end        | unknown | the clause on max
subroutine s(a)/real a(9), t/namelist @g@ t/do i = 1, 9/t = i/a(i) = t/end do/end       | no      | no clause can give it one
subroutine s(a)/use grid/real a(9)/do i = 1, 9/a(i) = width(i)/end do/end               | yes     | width is read as an array
""")
    void anAnswerOnSeveralLinesSaysWhy(String lines, String answer, String reason) throws IOException {
        anAnswerSaysWhy(lines.replace('/', '\n').replace('@', '/'), answer, reason);
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', unknown",
        "copyin(c), '', unknown",
        "'', copyprivate(t), unknown",
        "copyin(c), copyprivate(t), safe"
    })
    void aValueThatOneThreadSetsMustBeCopiedToTheOthers(String region, String single, String verdict)
            throws IOException {
        String text = """
                double c;
                #pragma omp threadprivate(c)
                void f(double *y) {
                  c = 3;
                #pragma omp parallel %s
                  {
                    double t = 0;
                #pragma omp single %s
                    t = 5;
                #pragma omp for
                    for (int i = 0; i < 9; i++) y[i] = c + t;
                  }
                }
                """.formatted(region, single);
        assertThat(firstVerdict(text)).isEqualTo(verdict);
    }

    /** A line that starts with @ is a directive, and a slash ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
@parallel/{ double l;/@for/for (i = 0; i < 9; i++) l += y[i];/@critical/s += l; }                      | wrong   | l is private
@parallel private(t)/{/@master/t = 2;/@for/for (i = 0; i < 9; i++) y[i] = t; }                         | unknown | t may be read
@parallel private(s)/{ s = 0; for (int k = omp_get_thread_num(); k < 9; k += 4) s += y[k]; }           | wrong   | thrown away
@parallel reduction(+:s)/{/@for/for (i = 0; i < 9; i++) s += y[i];/@single/y[0] = s; }                 | unknown | the clause on s
@parallel reduction(+:s)/for (int k = 0; k < 9; k++) s += y[k];                                        | safe    | every thread runs all
@parallel private(s)/{/@for reduction(+:s)/for (i = 0; i < 9; i++) s += y[i]; }                        | wrong   | needs a shared one
@parallel for/for (i = 0; i < 9; i++) { y[i] = 0;/@barrier/y[i]++; }                                   | wrong   | inside “parallel for”
@parallel/{ if (omp_get_thread_num() == 0) {/@for/for (i = 0; i < 9; i++) y[i] = 0; } }                | unknown | must reach “for” alike
@parallel for private(t)/for (i = 0; i < 9; i++) { double u = rand(); t = rand(); y[i] = t * u; }   | unknown | must run in order
omp_set_num_threads(1); omp_set_num_threads(omp_get_num_procs());/@parallel for/for (i = 0; i < 9; i++) s += y[i]; | race | race on s
omp_set_num_threads(1); for (int k = 0; k < 2; k++) {/@parallel for/for (i = 0; i < 9; i++) s += y[i];/omp_set_num_threads(4); } | race | race on s
@parallel for schedule(KIND)/for (i = 0; i < 9; i++) y[i] = 0;                                         | safe    | No two
double w[2] = {1, 2};/@parallel for firstprivate(w)/for (i = 0; i < 9; i++) { w[1] = y[i]; for (int j = 0; j < 2; j++) y[i] += w[j]; } | safe | No two
@parallel for nowait/for (i = 0; i < 9; i++) y[i] = 0;                                                 | wrong   | “nowait”
@parallel for private(s) reduction(+:s)/for (i = 0; i < 9; i++) s += y[i];                             | wrong   | two clauses
@parallel for reduction(+:y)/for (i = 0; i < 9; i++) y[0] += i;                                        | wrong   | reduction(+:y)
@parallel for/for (i = 0; i < 9; i++) {/@atomic/s = fmax(s, y[i]); }                                   | wrong   | no form
@parallel for/for (i = 0; i < 9; i++) {/@atomic/s = s + fabs(y[i]); }                                  | safe    | No two
@parallel/{/@master/p = malloc(72);/@for/for (i = 0; i < 9; i++) p[i] = 0; }                           | race    | race on p
@parallel private(p)/{ p = calloc(1, 8);/@for/for (i = 0; i < 9; i++) p[0] += y[i];/@atomic/s += p[0]; } | safe    | No two
""")
    void aRegionGetsItsVerdict(String lines, String verdict, String reason) throws IOException {
        String text = "double f(double *y) {\ndouble s = 0, t, *p;\nint i;\n"
                + lines.replace("@", "#pragma omp ").replace('/', '\n') + "\nreturn s;\n}";
        assertFirstDirective(text, verdict, reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
m = 0/for i in prange(n):/  if a[i] > m:/    m = a[i]/print(m)                                         | wrong | Numba reduces only
m = 0/for i in prange(n):/  m = max(m, a[i])/print(m)                                                  | safe  | No two
for i in prange(n):/  for k in prange(n):/    c[i] += a[i, k]                                          | safe  | No two
import numpy as np/for i in prange(n):/  t = np.zeros(3)/  t[0] = a[i]/  b[i] = t[0]                   | safe  | No two
subroutine s(a)/real a(9)/!$omp parallel do/do i = 1, 9/k = 0/do while (k < 5)/a(i) = a(i) + k/k = k + 1/end do/end do/end | race | race on k
subroutine s(a)/real a(9)/!$omp parallel private(x)/call random_number(x)/if (x > 2) print *, x/!$omp end parallel/end | unknown | random_number
struct P { int w[2]; }; void f(struct P p, int *b) {/#pragma omp parallel for firstprivate(p)/for (int i = 0; i < 9; i++) { p.w[0] = i; b[i] = p.w[0]; } } | safe | No two
struct P { int *w; }; void f(struct P p, int *b) {/#pragma omp parallel for firstprivate(p)/for (int i = 0; i < 9; i++) { p.w[0] = i; b[i] = p.w[0]; } } | race | race on p.w
void f(std::vector<int> a, int *b) {/#pragma omp parallel for firstprivate(a)/for (int i = 0; i < 9; i++) { a[0] = i; b[i] = a[0]; } } | safe | No two
""")
    void eachLanguageKeepsItsOwnRules(String lines, String verdict, String reason) throws IOException {
        assertFirstDirective(lines.replace('/', '\n'), verdict, reason);
    }

    private static void assertFirstDirective(String text, String verdict, String reason) throws IOException {
        JsonNode directive = run(text, "threads", "--json", "-").json().at("/directives/0");
        assertThat(directive.get("verdict").asText()).as(directive.toString()).isEqualTo(verdict);
        assertThat(directive.get("reason").asText()).contains(reason);
    }

    @Test
    void aTransformedNestIsAnsweredAsItWouldBeWritten() throws IOException {
        JsonNode json = run(
                        "for (int i = 1; i < n; i++)\n  for (int j = 1; j < m; j++)\n    a[i][j] = a[i-1][j] + a[i][j-1];\n",
                        "threads",
                        "--json",
                        "--apply",
                        "skew(j,i); interchange(i,j)",
                        "-")
                .json();
        assertThat(json.get("loops").findValuesAsText("answer")).containsExactly("no", "yes");
    }

    @Test
    void prangeIsChecked() throws IOException {
        String head = "from numba import prange\ndef f(a, y, n):\n    s = 0.0\n    for i in prange(n):\n        ";
        assertThat(run(head + "s += a[i]\n    return s\n", "threads", "--json", "-")
                        .json()
                        .at("/directives/0/verdict")
                        .asText())
                .isEqualTo("safe");
        assertThat(run(head + "y[i % 4] += a[i]\n", "threads", "--json", "-")
                        .json()
                        .at("/directives/0/verdict")
                        .asText())
                .isEqualTo("race");
        assertThat(run(head + "y[i] = 0\n", "emit", "--to", "openmp", "-").status())
                .isEqualTo(2);
    }

    @Test
    void anotherConstructIsUnknownByName() {
        Run run = run("#pragma omp taskloop\nfor (int i = 1; i < n; i++) a[i] = a[i - 1];", "threads", "-");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("-:1: unknown", "does not check “taskloop”");
    }

    private static final String COLUMNS = """
            void f(int m, int n, int lda, double *a) {
              %s
              for (int j = 0; j < n; j++)
                for (int i = 0; i < m; i++) a[j*lda+i] *= 2;
              %s
            }
            """;

    private static String firstVerdict(String text) throws IOException {
        return run(text, "threads", "--json", "-")
                .json()
                .at("/directives/0/verdict")
                .asText();
    }

    private static JsonNode outerLoop(String text, String... flags) throws IOException {
        String[] arguments = Stream.concat(Stream.of("threads", "--json", "-"), Stream.of(flags))
                .toArray(String[]::new);
        return run(text, arguments).json().at("/loops/0");
    }

    @Test
    void rowsOverlapAtAPositiveLength() throws IOException {
        JsonNode loop = outerLoop(COLUMNS.formatted("", ""));
        assertThat(loop.get("answer").asText()).isEqualTo("no");
        assertThat(loop.at("/witness/symbols/lda").asLong()).isPositive();
        assertThat(loop.get("reason").asText()).contains("an assumption");
    }

    @Test
    void anAssumptionDecidesTheAnswerAndIsNamed() throws IOException {
        JsonNode loop = outerLoop(COLUMNS.formatted("", ""), "--assume", "lda>=m");
        assertThat(loop.get("answer").asText()).isEqualTo("yes");
        assertThat(loop.get("assumes").toString()).contains("lda>=m");
        assertThat(run(COLUMNS.formatted("", ""), "analyze", "--assume", "lda>=m", "-")
                        .out())
                .contains("j: DOALL")
                .doesNotContain("threads: no");
    }

    @Test
    void aWitnessMeetsTheAssumptions() throws IOException {
        JsonNode loop = outerLoop(COLUMNS.formatted("", ""), "--assume", "lda>=7");
        assertThat(loop.get("answer").asText()).isEqualTo("no");
        assertThat(loop.at("/witness/symbols/lda").asLong()).isGreaterThanOrEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource({"lda = lda - 1;, '', lda>=m", "'', lda = lda + 1;, lda>=m", "'', '', lda>m && lda<m"})
    void anAssumptionThatNeedNotHoldAtTheLoopIsNotUsed(String before, String after, String assumption)
            throws IOException {
        assertThat(outerLoop(COLUMNS.formatted(before, after), "--assume", assumption)
                        .get("answer")
                        .asText())
                .isEqualTo("no");
    }

    @Test
    void everyDirectionOfALatticeCellIsKeptApart() throws IOException {
        String stores = IntStream.range(0, 19)
                .mapToObj(q -> "f[((z*ny+y)*nx+x)*19+%d] = %d;".formatted(q, q))
                .collect(Collectors.joining("\n"));
        String text = "for (z = 1; z < nz-1; z++) for (y = 1; y < ny-1; y++) for (x = 1; x < nx-1; x++) {\n%s\n}";
        assertThat(run(text.formatted(stores), "threads", "--json", "-")
                        .json()
                        .get("loops")
                        .findValuesAsText("answer"))
                .containsExactly("yes", "yes", "yes");
    }

    @Test
    void aWitnessThatNeedsANegativeSizeComesWithTheAssumptionThatMendsIt() throws IOException {
        String edges = "for (j = 1; j <= N; j++) { x[(M+2)*j] = x[1+(M+2)*j]; x[M+1+(M+2)*j] = x[M+(M+2)*j]; }";
        assertThat(outerLoop(edges).get("reason").asText()).contains("assume M>0.");
        assertThat(outerLoop(edges, "--assume", "M>0").get("answer").asText()).isEqualTo("yes");
    }

    @Test
    void aWitnessWithPositiveSizesIsPreferredToThatOfAnEarlierPair() throws IOException {
        String text = "for (j = 1; j <= N; j++) { x[(M+2)*j] = x[1+(M+2)*j]; x[2+(M+2)*j] = x[2+(M+2)*(j-1)]; }";
        assertThat(outerLoop(text).at("/witness/symbols/M").asLong()).isPositive();
    }

    @Test
    void peelingIsNotAdvisedWhereItLeavesOneIteration() throws IOException {
        assertThat(outerLoop("for (int c = 0; c < 2; c++) a[c+1] = a[c];")
                        .get("reason")
                        .asText())
                .doesNotContain("peel");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assert(lda >= m);                | ''                | yes
            assert(a && m > 0 && lda >= m);  | ''                | yes
            assert(lda >= m); lda--;         | ''                | no
            if (n > 9) assert(lda >= m);     | ''                | no
            assert(lda >= m - 1);            | ''                | no
            ''                               | assert(lda >= m); | no
            """)
    void anAssertionHoldsAfterIt(String before, String after, String answer) throws IOException {
        assertThat(outerLoop(COLUMNS.formatted(before, after)).get("answer").asText())
                .isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            real :: y(m)                | yes
            real :: y(2*m)              | yes
            real :: y(:)                | yes
            real :: y(*)                | no
            real :: y( 0 : * )          | no
            real :: y(1)                | no
            real, dimension(*) :: y     | no
            real, dimension(0:*), intent(inout) :: y | no
            real y; dimension y(*)      | no
            """)
    void onlyItsOwnDeclarationKeepsAFortranArrayFromBeingCopied(String declaration, String answer) throws IOException {
        String text = """
                subroutine f(m, n, a, y)
                  real :: a(m, n)
                  %s
                  do j = 1, n
                    do i = 1, m
                      y(i) = y(i) + a(i, j)
                    end do
                  end do
                end
                subroutine g(y)
                  real, dimension(*) :: y
                end
                """;
        assertThat(outerLoop(text.formatted(declaration)).get("answer").asText())
                .isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource({
        "*, reduction(+:h), wrong",
        "1, reduction(+:h), wrong",
        "*, firstprivate(h), wrong",
        "m, reduction(+:h), safe"
    })
    void aClauseCannotCopyAnArrayOfAssumedSize(String bound, String clause, String verdict) throws IOException {
        String text = """
                subroutine f(m, n, b, h)
                  integer :: b(n)
                  real :: h(%s)
                  !$omp parallel do %s
                  do i = 1, n
                    h(b(i)) = h(b(i)) + 1
                  end do
                end
                """.formatted(bound, clause);
        assertThat(firstVerdict(text)).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"real_t, false", "Real, false", "DATA_TYPE, false", "idx_t, true", "IndexType, true"})
    void aTypeFromAHeaderIsNoIntegerOnlyBecauseItFeedsASubscript(String type, boolean takesThreads) throws IOException {
        JsonNode loop = outerLoop("""
                void f(int n, %s dx, double *rho) {
                  assert(dx > 0);
                  for (int i = 0; i < n; i++) { %1$s x = i * dx; int cell = x; rho[cell] += 1; }
                }
                """.formatted(type));
        assertThat(loop.get("answer").asText().equals("yes")).isEqualTo(takesThreads);
        assertThat(loop.get("reason").asText().contains(type + " is not defined here"))
                .isEqualTo(takesThreads);
    }

    @Test
    void theFirstLetterOfAModulesNameProvesNothingUnderImplicitNone() throws IOException {
        String text = """
                subroutine f(n, a)
                  use physics
                  implicit none
                  integer :: n, i
                  real :: a(n)
                  do i = 2, n
                    if (lambda > 0 .and. lambda < 1) a(i) = a(i-1)
                  end do
                end
                """;
        assertThat(outerLoop(text).get("answer").asText()).isNotEqualTo("yes");
        assertThat(outerLoop(text.replace("a(i-1)", "0")).get("reason").asText())
                .contains("types of its names are guessed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[1]*5 for _ in range(5)] | false
            np.ones((5, 5))           | true
            """)
    void theCopyOfAParameterSharesTheRowsOfAList(String grid, boolean takesThreads) throws IOException {
        String text = """
                import numpy as np
                def step(g):
                    new = g.copy()
                    for i in range(1, 4):
                        for j in range(5):
                            new[i][j] = g[i-1][j] + g[i+1][j]
                    return new
                grid = %s
                print(step(grid))
                """;
        assertThat(outerLoop(text.formatted(grid)).get("answer").asText().equals("yes"))
                .isEqualTo(takesThreads);
    }

    @Test
    void aLoopOfRandomNumbersIsNotCalledUncounted() throws IOException {
        String text =
                "class R { static void f(double[] a) { for (int i = 0; i < a.length; i++) a[i] = Math.random(); } }";
        assertThat(outerLoop(text).get("reason").asText())
                .contains("Math.random")
                .doesNotContain("its head");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "int f = 0;#f = 1#reduction(||:f)",
                "int f = 1;#f = 0#reduction(&&:f)",
                "bool f = a[0] > 2;#f = true#reduction(||:f)",
                "double f = 1;#f /= a[i]#reduction(*:f)",
                "int f = 64;#f /= 2#null",
                "int f = 2;#f = 1#null",
                "int f = n;#f = 1#null",
                "int f = 0; if (n > 3) f = 5;#f = 1#null",
                "int f = 0; scanf(\"%d\", &f);#f = 1#null",
                "int f = 0;#f = 1; else if (a[i] > 9) f = 0#null",
                "int f = 0;#{ f = 1; } else a[i] = f#null"
            })
    void aFlagThatIsOnlySetOrOnlyClearedIsAReduction(String before, String step, String clause) throws IOException {
        String text = "double g(double *a, int n) {\n%s\nfor (int i = 0; i < n; i++) if (a[i] < 0) %s;\nreturn f; }"
                .formatted(before, step);
        assertThat(run(text, "threads", "--json", "-")
                        .json()
                        .at("/loops/0/directive")
                        .asText())
                .endsWith(clause);
    }

    @ParameterizedTest
    @CsvSource({"||, safe", "|, safe", "max, safe", "&&, unknown", "+, unknown"})
    void aFlagTakesEachOperatorThatKeepsItsValue(String operator, String verdict) throws IOException {
        String text = """
                int g(double *a, int n) { int f = 0;
                #pragma omp parallel for reduction(%s:f)
                for (int i = 0; i < n; i++) if (a[i] < 0) f = 1;
                return f; }""".formatted(operator);
        assertThat(run(text, "threads", "--json", "-")
                        .json()
                        .at("/directives/0/verdict")
                        .asText())
                .isEqualTo(verdict);
    }

    @Test
    void aCopyOfUnknownSizeGetsAWarning() {
        String text =
                "subroutine s(u, n)\nreal :: u(n+1)\ndo i = 1, n\nu(i) = u(i) + 1\nu(i+1) = u(i+1) + 2\nend do\nend";
        assertThat(run(text, "threads", "-").out()).contains("reduction(+:u)", "lies on its stack");
    }

    @Test
    void anAssumedDependenceIsNotSaidToBeThere() {
        String text = "for (i = 1; i < k; i++) { int j = k - i; t[i][j] = t[i-1][j-1] + t[i-1][j]; }";
        assertThat(run(text, "analyze", "--brief", "-").out()).contains("threads: yes", "carries no dependence");
        assertThat(run(text, "analyze", "-").out())
                .contains("not known to be DOALL")
                .doesNotContain("not DOALL");
    }

    @ParameterizedTest
    @CsvSource({"double force = 2;, yes", "{ double force = 2; }, unknown"})
    void aLocalVariableHidesItsFunction(String before, String answer) throws IOException {
        String text =
                "long b[64];\nvoid force(int n) { %s\nfor (int i = 0; i < n; i++) b[i] += force; }".formatted(before);
        assertThat(run(text, "threads", "--json", "-")
                        .json()
                        .at("/loops/0/answer")
                        .asText())
                .isEqualTo(answer);
    }

    @Test
    void aPythonCountStaysAnInteger() {
        String text = "def f(a, n):\n    p = 3\n    for i in range(n):\n        a[i] *= 2\n    return list(range(p))\n";
        assertThat(run(text, "emit", "--to", "numpy", "-").out())
                .contains("a[0:n]")
                .doesNotContain("3.0");
    }

    @Test
    void theSearchForAScalarsWitnessLeavesTheArraysTheirSteps() throws IOException {
        String text = """
                def dye(c, u):
                    ny, nx = c.shape
                    for j in range(1, ny - 1):
                        for i in range(1, nx - 1):
                            if u[j, i] > 0: fx = 1.0
                            else: fx = 2.0
                            c[j, i] -= fx
                """;
        assertThat(run(text, "threads", "--json", "-")
                        .json()
                        .at("/loops/0/answer")
                        .asText())
                .isEqualTo("yes");
    }
}
