package loopkin.ui.present;

import java.util.List;
import javafx.scene.layout.FlowPane;
import loopkin.analysis.body.BodyStatement;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Formulas;

/** The closed body on a line or two, since the picture needs the width. */
final class StatementStrip extends FlowPane {
    /** More would leave the picture no room. */
    private static final int MOST_STATEMENTS = 12;

    StatementStrip(Desk desk) {
        getStyleClass().add("statements");
        desk.watch(desk.piece(), piece -> {
            getChildren().clear();
            List<BodyStatement> all =
                    piece.map(known -> known.body().statements()).orElse(List.of());
            for (BodyStatement statement : all.subList(0, Math.min(all.size(), MOST_STATEMENTS))) {
                String code = Formulas.shortened(desk.words().code().of(statement), 96);
                getChildren().add(Widgets.strip(Widgets.chip(statement.name()), Widgets.word(code, "code")));
            }
            if (all.size() > MOST_STATEMENTS) {
                getChildren().add(Widgets.word(desk.say("analysis.more", all.size() - MOST_STATEMENTS), "muted"));
            }
        });
    }
}
