package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import loopkin.OutsideTools;
import loopkin.document.source.DirectiveMender;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which names a clause must, and may, hold. The oracle is gcc. */
class ClauseScopeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c   |                                | const int k = 100;     | default(none) shared(a, n)    | a[i] = k;
            c   |                                | const int k = 100;     | default(none) shared(a, n, k) | a[i] = k;
            c   | const int k = 100;             |                        | default(none) shared(a, n)    | a[i] = k;
            c   | enum { k = 100 };              |                        | default(none) shared(a, n)    | a[i] = k;
            c   | static const int k[2] = {1,2}; |                        | default(none) shared(a, n)    | a[i] = k[i % 2];
            cpp | #include <vector>              | const int k = 100;     | default(none) shared(a, n)    | a[i] = k;
            cpp | #include <vector>              | const int k = n - 1;   | default(none) shared(a, n)    | a[i] = k;
            cpp | constexpr int k = 100;         | const int m = 2 * k;   | default(none) shared(a, n)    | a[i] = k + m;
            c   |                                |                        | private(i)                    | a[i] = 0;
            c   |                                | int i;                 | private(i)                    | a[i] = 0;
            c   |                                |                        | shared(a, n, i)               | a[i] = 0;
            c   |                                |                        | private(j)                    | for (int j = 0; j < 9; j++) a[i] += j;
            c   |                                |                        | reduction(+:s)                | { double s = a[i]; a[i] = s * s; }
            c   |                                |                        | private(t)                    | a[i] = 0;
            c   | int t;                         |                        | private(t)                    | a[i] = 0;
            c   |                                | { int t = 0; a[t] = 1; } | private(t)                  | a[i] = 0;
            c   |                                | extern int t;          | private(t)                    | a[i] = 0;
            c   | #define OWN t, u               | double t, u;           | private(OWN)                  | a[i] = 0;
            c   | #include <stdio.h>             |                        | shared(stderr) firstprivate(stdout) | a[i] = 0;
            c   | #define OWN t                  | double t;              | private(OWN)                  | { t = a[i]; a[i] = t * t; }
            c   | #define N 100                  |                        | shared(a, N)                  | a[i] = N;
            c   | #define N 100                  | double h[N];           | reduction(+:h[0:N])           | h[i % N] += a[i];
            c   | #include <stdlib.h>            |                        | default(none) shared(a, n)    | a[i] = RAND_MAX;
            c   | double k;                      |                        | default(none) shared(a, n)    | a[i] = k;
            cpp | template <int K>               |                        | default(none) shared(a, n)    | a[i] = K;
            """)
    void aDirectiveIsWrongJustWhereGccRefusesIt(String kind, String before, String local, String clauses, String body)
            throws Exception {
        OutsideTools.require("g++");
        String text =
                "%s\nvoid f(int n, double *a) {\n%s\n#pragma omp parallel for %s\nfor (int i = 0; i < n; i++) %s\n}\n"
                        .formatted(before == null ? "" : before, local == null ? "" : local, clauses, body);
        FileThreads threads = FileThreads.ofDraft(text);
        DirectiveVerdict verdict = threads.verdicts().get(0);

        boolean accepted = compiles(kind, text);
        assertThat(verdict.kind()).isEqualTo(accepted ? DirectiveVerdict.Kind.SAFE : DirectiveVerdict.Kind.WRONG);
        if (!accepted) {
            String mended = DirectiveMender.mend(threads, verdict).orElseThrow().text();
            assertThat(compiles(kind, mended)).as(mended).isTrue();
        }
    }

    @Test
    void aMemberNeedsNoClause() throws Exception {
        OutsideTools.require("g++");
        String text = """
                #include <vector>
                struct Field {
                  double *cells;
                  int n;
                  void clear() {
                #pragma omp parallel for default(none)
                    for (int i = 0; i < n; i++) cells[i] = 0;
                  }
                };
                """;
        assertThat(compiles("cpp", text)).isTrue();
        assertThat(FileThreads.ofDraft(text).verdicts())
                .extracting(DirectiveVerdict::kind)
                .containsExactly(DirectiveVerdict.Kind.SAFE);
    }

    @Test
    void aFewStatementsNeedDeclareNothing() {
        assertThat(FileThreads.ofDraft("#pragma omp parallel for private(t)\nfor (i = 0; i < n; i++) a[i] = 0;")
                        .verdicts())
                .extracting(DirectiveVerdict::kind)
                .containsExactly(DirectiveVerdict.Kind.SAFE);
    }

    private boolean compiles(String kind, String text) throws Exception {
        Files.writeString(folder.resolve("f." + kind), text);
        return OutsideTools.run(folder, "gcc", "-fopenmp", "-c", "f." + kind).status() == 0;
    }
}
