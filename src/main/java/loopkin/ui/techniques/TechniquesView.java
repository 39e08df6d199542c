package loopkin.ui.techniques;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import loopkin.derivation.Derivation;
import loopkin.ir.Stmt;
import loopkin.transform.technique.Step;
import loopkin.ui.parts.CodeLine;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.LongColumn;
import loopkin.ui.parts.Widgets;
import loopkin.wording.MethodWords;

/** The steps that the techniques took on the loop in focus, each with its code before and after. */
public final class TechniquesView extends ScrollPane {
    public TechniquesView(Desk desk) {
        LongColumn list = Widgets.styled(new LongColumn(desk), "remarks");
        list.setId("techniques");
        setContent(desk.dimmedWhenBroken(list));
        setFitToWidth(true);

        desk.watch(desk.session().derivation().map(TechniquesView::steps), steps -> {
            MethodWords method = new MethodWords(desk.words());
            list.getChildren().clear();
            for (Step step : steps) {
                list.getChildren().add(Widgets.text(method.of(step.technique()), "title"));
                list.addEach(step.findings(), finding -> Widgets.text(method.of(finding)));
                if (!desk.words().code().spellsAlike(step.before(), step.after())) {
                    list.getChildren()
                            .add(Widgets.strip(
                                    code(desk, "ui.techniques.before", step.before()),
                                    code(desk, "ui.techniques.after", step.after())));
                }
            }
            if (steps.isEmpty()) {
                list.getChildren().add(Widgets.text(desk.say("ui.techniques.none"), "muted"));
            }
            Hyperlink options = new Hyperlink(desk.say("ui.techniques.options"));
            options.setOnAction(event -> new OptionsDialog(desk, getScene().getWindow()).show());
            list.getChildren().add(options);
        });
    }

    public static List<Step> steps(Optional<Derivation> derivation) {
        return derivation
                .flatMap(known -> known.board()
                        .map(board -> known.analysis().steps(known.analysis().loopOf(board.piece()))))
                .orElse(List.of());
    }

    private static VBox code(Desk desk, String caption, List<Stmt> statements) {
        LongColumn lines = new LongColumn(desk);
        lines.addEach(
                desk.words().code().serialProgram(statements).text().lines().toList(), CodeLine::new);
        VBox box = Widgets.growing(Widgets.styled(new VBox(Widgets.word(desk.say(caption), "remark"), lines), "well"));
        box.setPrefWidth(100);
        return box;
    }
}
