package loopkin.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.Route;
import loopkin.figure.drawing.Shape;
import org.junit.jupiter.api.Test;

class VisibleAreaTest {
    private final VisibleArea visible = new VisibleArea(new Rect(0, 0, 400, 400), false);

    @Test
    void linesAlongOneTrackCoverEachOtherUntilOneLeavesItInSight() {
        assertThat(trace(300, 900)).isEqualTo(trace(300, 2000)).isNotEqualTo(trace(300, 350));
    }

    @Test
    void linesOnOtherTracksDoNot() {
        assertThat(trace(300, 900)).isNotEqualTo(trace(310, 900));
    }

    /** Out to a track, down it, and back. */
    private List<Object> trace(double track, double end) {
        Route route = Route.from(10, 10)
                .lineTo(track, 40)
                .lineTo(track, end)
                .lineTo(10, end + 30)
                .build();
        return visible.trace(new Shape.Line("link", route, true, null, Look.of(Look.Role.TEXT), List.of()));
    }
}
