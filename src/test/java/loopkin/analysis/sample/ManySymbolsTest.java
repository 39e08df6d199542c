package loopkin.analysis.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Stmt;
import loopkin.language.Readings;
import org.junit.jupiter.api.Test;

class ManySymbolsTest {
    @Test
    void theChosenValuesHoldAndTheOthersFitThem() {
        List<Stmt> loop = Readings.program(IntStream.range(0, 30)
                        .mapToObj(at -> "a[i+k%d] = 0;".formatted(at))
                        .collect(Collectors.joining("\n", "for (i = k0; i < n; i++) {", "}")))
                .body();
        assertThat(Sampling.of(loop, Facts.NONE, Map.of("k0", 5L, "k7", -3L), range -> 4))
                .hasSize(31)
                .containsAllEntriesOf(Map.of("k0", 5L, "k7", -3L, "k8", 1L, "n", 9L));
    }
}
