package loopkin.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.language.LoopReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundSplittingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            i <= min(m, n)                              | 2
            i < (m < n ? m : n) - 1                     | 2
            (m >= n ? m : n) <= i                       | 2
            2 * (m > n ? n : m) > i                     | 2
            i + max(m, 1) <= min(min(m + 2, n), 2)      | 6
            i <= max(m, n)                              | 1
            i <= (m < n ? n : m)                        | 1
            i <= (m < n + 2 ? m : n)                    | 1
            i == min(m, n)                              | 1
            """)
    void thePartsHoldExactlyWhereTheConditionDoes(String text, int count) {
        Expr condition = LoopReader.condition(text, Map.of()).orElseThrow();
        List<Expr> parts = BoundSplitting.split(condition);
        assertThat(parts).hasSize(count);
        for (long at = 0; at < 7 * 7 * 7; at++) {
            Map<String, Long> values = Map.of("i", at % 7 - 3, "m", at / 7 % 7 - 3, "n", at / 49 - 3);
            assertThat(parts.stream().allMatch(part -> holds(part, values)))
                    .as(values.toString())
                    .isEqualTo(holds(condition, values));
        }
    }

    private static boolean holds(Expr condition, Map<String, Long> values) {
        return Evaluator.integer(condition, values).orElseThrow() != 0;
    }
}
