package loopkin.ui.body;

import java.util.List;
import javafx.scene.layout.VBox;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Remarked;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Widgets;

/** The closed body. */
public final class BodyView extends VBox {
    public BodyView(Desk desk) {
        Rows rows = new Rows(desk);
        rows.setId("closed-body");
        getStyleClass().add("pane");
        getChildren().addAll(desk.dimmedWhenBroken(Widgets.scrolling(rows)));
        Runnable show = () -> {
            boolean withFates =
                    !desk.hidesAnswers() && !desk.attention().concealed().get();
            rows.clear();
            rows.addEach(
                    desk.piece()
                            .getValue()
                            .map(focus -> BodyViewModel.rows(focus, withFates, desk.words()))
                            .orElse(List.of()),
                    row -> rows.line(
                            List.of(row.tag()),
                            Widgets.chip(row.statement().name()),
                            Widgets.growing(new Remarked(desk.words().code().of(row.statement()), row.remark()))));
        };
        desk.watch(desk.piece(), piece -> show.run());
        desk.watch(desk.attention().concealed(), concealed -> show.run());
    }
}
