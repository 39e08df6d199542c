package loopkin.ui.verdict;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import loopkin.figure.drawing.Tag;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Formulas;
import loopkin.wording.Words;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One answer: a sign, a few bold words, and a sentence. */
final class ConclusionCard extends HBox {
    /** Characters. More would push the panes off the screen. */
    private static final int MOST_SHOWN = 500;

    private final FontIcon sign = new FontIcon();
    private final Label headline = Widgets.styled(new Label(), "headline");
    private final Label subject = Widgets.styled(new SpareRoomLabel(), "muted");
    private final Label detail = Widgets.text("");
    private List<Tag> tags = List.of();

    /** @param actions stand after the headline */
    ConclusionCard(Desk desk, String id, Node... actions) {
        setId(id);
        headline.setId(id + "-headline");
        headline.setMinWidth(0);
        HBox first = Widgets.strip(headline, subject);
        first.getChildren().addAll(actions);
        first.setAlignment(Pos.BASELINE_LEFT);
        getChildren().addAll(Widgets.styled(new StackPane(sign), "sign"), Widgets.growing(new VBox(first, detail)));
        desk.pointsAt(detail, () -> tags);
        show(Conclusion.unknown("", " "));
    }

    void show(Conclusion conclusion) {
        getStyleClass().setAll("conclusion", Words.slug(conclusion.tone()));
        sign.setIconCode(
                switch (conclusion.tone()) {
                    case YES -> Feather.CHECK;
                    case PARTLY -> Feather.PIE_CHART;
                    case NO -> Feather.X;
                    case UNKNOWN -> Feather.MORE_HORIZONTAL;
                });
        headline.setText(Formulas.withShortNames(conclusion.headline()));
        subject.setText(conclusion.subject());
        detail.setText(Formulas.shortened(Formulas.withShortNames(conclusion.detail()), MOST_SHOWN));
        tags = conclusion.tags();
    }

    /** Takes only the room that its neighbours leave, so that the headline is the last to be cut short. */
    private static final class SpareRoomLabel extends Label {
        SpareRoomLabel() {
            setMinWidth(0);
            HBox.setHgrow(this, Priority.ALWAYS);
        }

        @Override
        protected double computePrefWidth(double height) {
            return 0;
        }

        @Override
        protected double computeMaxWidth(double height) {
            return super.computePrefWidth(height);
        }
    }
}
