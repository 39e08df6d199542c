package loopkin.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import loopkin.document.DocumentException;
import loopkin.document.DocumentJson;
import loopkin.method.hierarchy.Arrangement;
import loopkin.ui.Bench;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class MarginViewModelTest {
    private static final String LAB = """
            int main(void) {
              double a[9], b[9], c[9], t = omp_get_wtime();
              for (int i = 1; i < 9; i++) {
                c[i] = b[i - 1];
                b[i] = a[i];
              }
              for (int r = 0; r < 3; r++) {
                for (int i = 1; i < 9; i++) a[i] = a[i - 1] * a[i - 1];
                printf("%d", r);
              }
            }
            """;

    private final Bench bench = Bench.with(LAB);
    private final MarginViewModel margin = new MarginViewModel(bench.session, Words.ENGLISH);

    private int click(int line) {
        margin.pointAt(line - 1, true);
        bench.settle();
        return bench.session.work().getValue().loop().orElseThrow().line();
    }

    @Test
    void eachLoopHasItsVerdictOnItsLine() {
        margin.follow(bench.session.work().getValue());
        bench.settle();
        assertThat(margin.verdicts().getValue()).containsOnlyKeys(2, 6, 7);
        assertThat(margin.verdicts().getValue().get(2).style()).isEqualTo("parallel");
        assertThat(margin.verdicts().getValue().get(6).sentence()).contains("printf must run in order");
        assertThat(margin.verdicts().getValue().get(7).style()).isEqualTo("serial");

        List<String> described = new ArrayList<>();
        margin.describe(margin.verdicts().getValue().get(2), described::add);
        bench.settle();
        assertThat(described).singleElement().asString().doesNotContain("…").containsIgnoringCase("threads");
    }

    @Test
    void theCursorChoosesTheLoop() {
        assertThat(click(8)).isEqualTo(8);
        assertThat(click(5)).isEqualTo(3);
        assertThat(click(2)).isEqualTo(3);
        assertThat(click(7)).isEqualTo(7);
    }

    @Test
    void movesOutlastAnotherLoopAnEditAndSaving() throws DocumentException {
        click(3);
        bench.solve();
        Arrangement solved = bench.board().arrangement();
        click(8);
        bench.type("// a line more\n" + LAB);
        bench.session.open(DocumentJson.read(DocumentJson.write(bench.session.document())));
        bench.settle();
        assertThat(bench.session.work().getValue().loop().orElseThrow().line()).isEqualTo(9);
        click(4);
        assertThat(bench.board().arrangement()).isEqualTo(solved);
    }
}
