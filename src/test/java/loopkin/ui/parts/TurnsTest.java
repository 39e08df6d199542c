package loopkin.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import loopkin.ui.Bench;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final Bench bench = new Bench();
    private final List<String> done = new ArrayList<>();
    private final Turns turns = new Turns(bench.session.chores(), () -> true);

    @Test
    void eachTaskHasItsOwnFrameAndOneThatIsAddedMeanwhileComesLast() {
        turns.add(() -> {
            done.add("first");
            turns.add(() -> done.add("later"));
        });
        turns.add(() -> done.add("second"));
        turns.afterAll(() -> done.add("third"));
        assertThat(done).isEmpty();

        bench.step();
        assertThat(done).containsExactly("first");
        bench.settle();
        turns.afterAll(() -> done.add("at once"));

        assertThat(done).containsExactly("first", "second", "third", "later", "at once");
    }

    @Test
    void closingDropsWhatWaits() {
        turns.add(() -> done.add("never"));
        turns.close();
        bench.settle();

        assertThat(done).isEmpty();
        assertThat(bench.session.chores().latest().getValue()).isEmpty();
    }

    @Test
    void aWindowThatIsNotShowingIsBuiltAtOnce() {
        new Turns(bench.session.chores(), () -> false).add(() -> done.add("now"));

        assertThat(done).containsExactly("now");
    }
}
