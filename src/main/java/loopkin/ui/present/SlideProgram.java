package loopkin.ui.present;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import loopkin.derivation.Derivation;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.teaching.guide.Explanation;
import loopkin.teaching.guide.Stop;
import loopkin.ui.parts.CodeLine;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Listings;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Widgets;

/** The code on the right of a slide: the program at a stop's stage, or what a technique made of the loop. */
final class SlideProgram extends VBox {
    private final Desk desk;
    private final Label title = Widgets.word("", "title");
    private final Rows rows;

    SlideProgram(Desk desk) {
        this.desk = desk;
        rows = new Rows(desk);
        rows.setId("program");
        getChildren().addAll(Widgets.styled(Widgets.strip(title), "heading"), rows);
    }

    void show(Derivation derivation) {
        list(derivation, Stage.OPTIMIZED, Rewriter.Copies.READ);
    }

    void show(Derivation derivation, Stop stop, Explanation said) {
        if (stop.phase() == Stop.Phase.PREPARE && !said.code().isEmpty()) {
            title.setText(desk.say("ui.techniques.after"));
            rows.clear();
            add(said.code(), "line");
            return;
        }
        list(derivation, stop.stage(), stop.copies());
        if (!said.code().isEmpty()) {
            rows.add(List.of(), new Label());
            add(said.code(), "copy");
        }
    }

    private void list(Derivation derivation, Stage stage, Rewriter.Copies copies) {
        title.setText(desk.say("ui.program.title"));
        Listings.fill(
                rows,
                desk.words()
                        .code()
                        .arrayProgram(derivation.program(stage, copies).body()),
                desk);
    }

    private void add(String code, String style) {
        rows.addEach(code.lines().toList(), line -> Widgets.styled(rows.line(List.of(), new CodeLine(line)), style));
    }
}
