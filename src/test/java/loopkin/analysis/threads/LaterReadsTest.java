package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import loopkin.ir.Lists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
