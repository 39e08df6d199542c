package loopkin.analysis.threads;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Under gcc's address sanitizer, with n = 32 and m = 8, just those that are not safe fail. */
class ReductionSectionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h[0:4]   | n | h[i % 8] | UNKNOWN
            h[0:8]   | n | h[i % 8] | SAFE
            h[:7]    | n | h[k[i]]  | UNKNOWN
            h[:8]    | n | h[k[i]]  | SAFE
            h[:m]    | n | h[k[i]]  | SAFE
            y[0:m-1] | m | y[i]     | WRONG
            y[0:m]   | m | y[i]     | SAFE
            y[1:m]   | m | y[i]     | WRONG
            y[1:m]   | m | y[i + 1] | SAFE
            y[:m]    | n | y[i]     | UNKNOWN
            y[:m]    | n | y[i % m] | SAFE
            y[:m]    | n | y[k[i]]  | SAFE
            y[:4]    | n | y[i % 8] | UNKNOWN
            """)
    void aSectionMustHoldEveryElementThatIsReduced(
            String section, String bound, String target, DirectiveVerdict.Kind verdict) {
        String text = """
                void f(int n, int m, double *restrict x, int *restrict k, double *restrict y) {
                  double h[8] = {0};
                  #pragma omp parallel for reduction(+:%s)
                  for (int i = 0; i < %s; i++)
                    %s += x[i];
                  x[0] = h[0];
                }
                """.formatted(section, bound, target);
        assertThat(FileThreads.ofDraft(text).verdicts())
                .extracting(DirectiveVerdict::kind)
                .containsExactly(verdict);
    }
}
