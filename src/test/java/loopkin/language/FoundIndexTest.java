package loopkin.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoundIndexTest {
    @ParameterizedTest
    @CsvSource({"k = -1, k = i, true", "k = 0.5, k = i, false", "k = 0, k = a[i], false", "k = 0, k /= i, false"})
    void pythonKeepsTheIndexThatASearchFindsAnInteger(String start, String found, boolean integer) {
        String text = """
                %s
                for i in range(1, n):
                    if a[i] == x:
                        %s
                """.formatted(start, found);
        assertThat(Readings.program(text).variables().get("k").type().isInteger())
                .isEqualTo(integer);
    }
}
