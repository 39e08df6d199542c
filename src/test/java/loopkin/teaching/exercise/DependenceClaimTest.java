package loopkin.teaching.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import loopkin.wording.Words;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DependenceClaimTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    S1 δ(1) S2|flow S1 → S2 1
    S1 δ(2) S1|flow S1 → S1 2
    S2 δ⁻¹(1,-1) S1  a|anti S2 → S1 (1,-1)
    S1 δ°(<,=) S3|output S1 → S3 (*,0)
    flow  S1 a(i) → S2 a(i-1)  <  1  for example i=1, then i=2|flow S1 → S2 1
    flow S1 A(i,j) → S1 A(i-1,j)  (<,=)  (1,0)|flow S1 → S1 (1,0)
    flow S1 S1 (1,0) (<,=)|flow S1 → S1 (1,0)
    flow S1 S1 (1,0) level 1|flow S1 → S1 (1,0)
    flow S1 S1 (=,<)|flow S1 → S1 (0,*)
    """)
    void whatLoopkinPrintsIsReadBack(String line, String claim) {
        assertThat(DependenceClaim.parse(line).orElseThrow().text(Words.ENGLISH))
                .isEqualTo(claim);
    }
}
