package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.canvas.DrawingView;
import org.junit.jupiter.api.Test;

class LongWorkTest extends WindowDriver {
    @Test
    void aLargeSliceHasSpritesOnlyInSightAndCanBeDraggedAnywhere() {
        openSample("temporary");
        interact(() -> window.session().slice(SliceSettings.of(300)));
        await(() -> !window.session().chores().isBusy());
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
