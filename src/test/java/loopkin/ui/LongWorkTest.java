package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.canvas.DrawingView;
import org.junit.jupiter.api.Test;

class LongWorkTest extends WindowDriver {
    @Test
    void longWorkShowsItsProgressAndCancelInterruptsIt() {
        CountDownLatch interrupted = new CountDownLatch(1);
        interact(() -> window.session()
                .chores()
                .need(
                        words -> "Waiting",
                        () -> {
                            try {
                                new CountDownLatch(1).await();
                            } catch (InterruptedException e) {
                                interrupted.countDown();
                            }
                            return 0;
                        },
                        result -> {}));
        await(() -> lookup("#chore").query().isVisible());
        interact(() -> lookup("#chore-toggle").queryButton().fire());
        await(() -> interrupted.getCount() == 0);
        assertThat(textOf("#chore")).isEqualTo("Waiting: stopped");
        assertThat(lookup("#chore-toggle").queryButton().getText()).isEqualTo("Resume");
    }

    @Test
    void aLargeSliceHasSpritesOnlyInSightAndCanBeDraggedAnywhere() {
        openSample("temporary");
        interact(() -> window.session().slice(SliceSettings.of(300)));

        settle();
        DrawingView view = lookup("#hierarchy").query();
        assertThat(read(() -> view.lookup("#S1-100"))).isNull();
        dragNode("S1-2", rightOf("S1-3"));
        assertThat(board().moves()).hasSize(1);

        interact(() -> view.camera().fit());
        settle();
        assertThat(read(() -> view.lookup("#S1-100"))).isNotNull();
        assertThat(read(() -> view.sprites().lookupAll("Text"))).isEmpty();
    }
}
