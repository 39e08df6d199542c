package loopkin.document.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import loopkin.Derivations;
import loopkin.derivation.Options;
import loopkin.derivation.Study;
import loopkin.derivation.Transformation;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class LoopThreadsTest {
    private static final String TEXT = """
            for (i = 1; i < n; i++)
              a[i] = a[i-1] * x[i];
            for (i = 1; i < n; i++)
              b[i] = b[i-1] * x[i];
            """;

    /** What is said of the first loop. */
    private static String reasonAfterTiling(int loop) {
        Options options = new Options(Set.of(), List.of(), List.of(new Transformation(loop, "tile(i=2)")));
        LoopThreads threads = LoopThreads.of(Study.of(Derivations.of(TEXT, options, SliceSettings.DEFAULT)))
                .orElseThrow();
        return threads.said(Words.ENGLISH).sentences(threads.answer()).get(0);
    }

    @Test
    void onlyALoopThatStandsInTheTextHasLines() {
        assertThat(reasonAfterTiling(1)).contains("a[i] (line 2)");
        assertThat(reasonAfterTiling(0)).contains("a[i]").doesNotContain("line");
    }
}
