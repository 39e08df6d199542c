package loopkin.ui.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.util.Subscription;
import loopkin.derivation.Board;
import loopkin.derivation.Samples;
import loopkin.document.Document;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.Bench;
import org.junit.jupiter.api.Test;

class ChoresTest {
    private final Bench bench = Bench.sample("reorder");
    private final Chores chores = bench.session.chores();

    private void toggle() {
        chores.latest().getValue().orElseThrow().toggle().run();
        bench.settle();
    }

    @Test
    void theDetailsFollowANewAnalysisAfterItsPictureAndAMoveAtOnce() {
        List<String> told = new ArrayList<>();
        bench.desk.behindPicture().watch(bench.session.derivation(), unused -> told.add("details"));
        bench.desk.watch(bench.session.derivation(), unused -> told.add("picture"));
        told.clear();
        bench.type(Samples.named("temporary").source());
        assertThat(told).containsExactly("picture", "details");
        told.clear();
        bench.session.put(bench.board().solved());
        assertThat(told).containsExactly("details", "picture");
    }

    @Test
    void aStoppedAnalysisKeepsTheTextAndCanBeResumed() {
        String text = Samples.named("temporary").source();
        bench.session.open(Document.of(text));
        toggle();
        assertThat(bench.text()).isEqualTo(text);
        assertThat(bench.session.board()).isEmpty();
        toggle();
        assertThat(bench.board().outlook().temporaries()).isEqualTo(1);
        assertThat(chores.latest().getValue()).isEmpty();
    }

    @Test
    void aStoppedSliceChangesNothing() {
        Board before = bench.board();
        bench.session.slice(SliceSettings.of(2000));
        toggle();
        assertThat(bench.board()).isSameAs(before);
        assertThat(chores.latest().getValue()).isEmpty();
    }

    @Test
    void anEditTakesThePlaceOfASliceThatIsBeingBuilt() {
        bench.session.slice(SliceSettings.of(2000));
        bench.type(Samples.named("temporary").source());
        assertThat(bench.board().settings().isChosen()).isFalse();
    }

    @Test
    void aLargeBoardIsSolvedInOneStepOfTheHistory() {
        bench.session.slice(SliceSettings.of(200));
        bench.settle();
        bench.session.solve();
        bench.step();
        assertThat(bench.board().outlook().form()).isInstanceOf(Form.Standard.class);
        bench.session.undo();
        assertThat(bench.board().moves()).isEmpty();
    }

    @Test
    void aFailureIsThrownAndEndsTheChore() {
        chores.start(words -> "", () -> List.of().get(0), result -> {});
        assertThatThrownBy(bench::settle).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(chores.latest().getValue()).isEmpty();
    }

    @Test
    void typingIsAnalysedAtOnceAndShownAfterThePause() {
        List<Runnable> pauses = new ArrayList<>();
        Session session = new Session(new Scheduler() {
            @Override
            public Subscription after(int millis, Runnable task) {
                pauses.add(task);
                return Subscription.EMPTY;
            }

            @Override
            public <T> Subscription compute(Supplier<T> work, Consumer<T> done) {
                return bench.compute(work, done);
            }
        });
        session.type(Samples.named("temporary").source());
        bench.settle();
        assertThat(session.board()).isEmpty();
        pauses.forEach(Runnable::run);
        assertThat(session.board()).isPresent();
    }
}
