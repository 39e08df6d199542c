package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import loopkin.ir.Lists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Statements that the IR leaves out, and that read what a loop has left in a scalar. */
class LaterReadsTest {
    private static List<String> clauses(String text) {
        FileThreads threads = FileThreads.ofDraft(text);
        return Lists.map(
                threads.answer(threads.source().loops().get(0)).clauses(),
                clause -> clause.kind() + " " + clause.variable());
    }

    private static List<String> clausesBefore(String statement) {
        return clauses("""
                #include <vector>
                struct R { int x, y; };
                void f(int *a) {
                  int i, m;
                  for (i = 0; i < 100; i++) { m = i + 1; a[i] = m * m; }
                  %s
                }
                """.formatted(statement));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "struct R r = {m, 1};",
                "int r[2] = {m, 1};",
                "int r[m];",
                "std::vector<int> v(m);",
                "int *p = new int[m];",
                "int *p; p = malloc(m * sizeof(int));",
                "exit(m);",
                "throw m;"
            })
    void aSizeAListOrAStatusNeedsTheLastValue(String statement) {
        assertThat(clausesBefore(statement)).containsExactly("LASTPRIVATE m");
    }

    @Test
    void onlyWhatIsNamedIsRead() {
        assertThat(clausesBefore("int r[4];")).containsExactly("PRIVATE m");
        assertThat(clausesBefore("int r[i];")).containsExactly("PRIVATE m", "LASTPRIVATE i");
    }

    @Test
    void anIndexThatItsHeadDeclaresIsNotThatOfALaterLoop() {
        assertThat(clauses("""
                void f(int *b, char *s) {
                  for (int i = 0; i < 7; i++) b[i] = 2 * i;
                  for (int i = 0; i < strlen(s); i++) s[i] = 0;
                }
                """)).isEmpty();
    }

    @Test
    void theTypeBeforeAFunctionIsThatOfItsResult() {
        assertThat(clauses("""
                real function mean(n, x)
                  real x(n)
                  do i = 1, n
                    mean = mean + x(i)
                  end do
                end function
                """)).containsExactly("REDUCTION mean");
    }

    private static DirectiveVerdict.Kind verdict(String text) {
        return FileThreads.ofDraft(text).verdicts().get(0).kind();
    }

    private static DirectiveVerdict.Kind verdictBetween(String before, String after) {
        return verdict("""
                void use(int); void other(void);
                void f(int *a) {
                  int i, k = 0, m = 0;
                  %s
                  #pragma omp parallel for private(m)
                  for (i = 1; i < 100; i++) { m = i + 1; a[i] = m * m; }
                  %s
                }
                """.formatted(before, after));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''                                     | use(m);                            | UNKNOWN
                    ''                                     | use(i);                            | UNKNOWN
                    ''                                     | if (a[0] > 0) m = 1; a[0] = m;     | UNKNOWN
                    for (k = 0; k < 9; k++) { a[0] += m;   | }                                  | UNKNOWN
                    again: a[0] += m;                      | if (k++ < 3) goto again;           | UNKNOWN
                    again: m = k; a[0] += m;               | if (k++ < 3) goto again;           | SAFE
                    ''                                     | m = 1; use(m);                     | SAFE
                    ''                                     | other();                           | SAFE
                    """)
    void privateIsNotSafeWhereTheValueMayBeRead(String before, String after, DirectiveVerdict.Kind expected) {
        assertThat(verdictBetween(before, after)).isEqualTo(expected);
    }

    @Test
    void norInARegionNorInCommon() {
        assertThat(verdict("""
                        void use(int);
                        void f(int *a) {
                          int m = 0;
                          #pragma omp parallel private(m)
                          {
                            #pragma omp for
                            for (int i = 0; i < 100; i++) { m = i + 1; a[i] = m * m; }
                          }
                          use(m);
                        }
                        """)).isEqualTo(DirectiveVerdict.Kind.UNKNOWN);
        assertThat(verdict("""
                        subroutine s(a)
                        real a(9)
                        common /c/ t
                        !$omp parallel do private(t)
                        do i = 1, 9
                          t = a(i)
                          a(i) = t * t
                        end do
                        call other()
                        end
                        """)).isEqualTo(DirectiveVerdict.Kind.UNKNOWN);
    }

    @Test
    void aNameThatAContinuationSplitsIsRead() {
        assertThat(
                        clauses(
                                "program p\nreal a(9)\ndo i = 1, 9\nlast = i\na(i) = la&\n  &st * last\nend do\nprint *, l&\n&ast\nend"))
                .containsExactly("LASTPRIVATE last");
        String card = "      PRINT *," + " ".repeat(56) + "LA\n     1ST\n";
        assertThat(clauses(
                        "      PROGRAM P\n      REAL\n     &A(9)\n      DO 1 I = 1, 9\n      LAST = I\n    1 A(I) = LAST * LAST\n"
                                + card + "      END"))
                .containsExactly("LASTPRIVATE LAST");
    }

    @Test
    void soDoFortranAndPython() {
        assertThat(
                        clauses(
                                "program p\nreal a(9)\nreal, allocatable :: w(:)\ndo i = 1, 9\nm = i\na(i) = m * m\nend do\nallocate(w(m))\nend program"))
                .containsExactly("LASTPRIVATE m");
        assertThat(
                        clauses(
                                "def f(a):\n    for i in range(9):\n        m = i + 1\n        a[i] = m * m\n    w = np.zeros(m)"))
                .containsExactly("LASTPRIVATE m");
    }
}
