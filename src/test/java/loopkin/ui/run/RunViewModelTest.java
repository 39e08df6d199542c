package loopkin.ui.run;

import static org.assertj.core.api.Assertions.assertThat;

import loopkin.figure.drawing.Tag;
import loopkin.run.Memories;
import loopkin.ui.Bench;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class RunViewModelTest {
    private final Bench bench = Bench.sample("reorder");
    private final RunViewModel model = new RunViewModel(bench.session);

    RunViewModelTest() {
        model.open().set(true);
        bench.settle();
    }

    @Test
    void aStepLightsItsOwnNodes() {
        model.jump(7, false);
        assertThat(model.currentNodes()).containsExactly(Tag.node("S3@2"));
        model.jump(3, true);
        assertThat(model.currentNodes()).map(Tag::id).containsExactlyInAnyOrder("S4@1", "S4@2", "S4@3", "S4@4");
    }

    @Test
    void aRightProgramIsNotFirstShownOnSymbolsThatDiffer() {
        bench.session.type("for (i = 0; i < n; i++) if (a[i] > m) { m = a[i]; p = i; }");
        bench.settle();
        assertThat(model.onSymbols.get()).isFalse();
        assertThat(model.pair().orElseThrow().differing()).isEmpty();
    }

    @Test
    void playingRunsToTheExitAndStops() {
        model.playing.set(true);
        bench.step();
        assertThat(model.position.get().steps()).isEqualTo(2);
        bench.settle();
        assertThat(model.playing.get()).isFalse();
        assertThat(model.position.get()).isEqualTo(RunViewModel.Position.WHOLE);
    }

    @Test
    void numbersCanBeEditedAndAnyOrderTried() {
        model.onSymbols.set(false);
        assertThat(model.edit(Memories.cell("F", 1), "many")).isFalse();
        model.edit(Memories.cell("F", 1), "100.5");
        model.edit(Memories.cell("E", 1), "1");
        bench.settle();
        assertThat(model.rows(false).get(0).values()).containsValue("101.5");
        assertThat(model.tryOrder("1,2", Words.ENGLISH)).isPresent();
        assertThat(model.tryOrder("1,2,3,4", Words.ENGLISH)).isEmpty();
        bench.settle();
        assertThat(model.pair().orElseThrow().differing()).isNotEmpty();
    }
}
