package loopkin.ui.moves;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import loopkin.derivation.Derivation;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Widgets;

/** The list of moves, to jump in. */
public final class MovesView extends VBox {
    public MovesView(Desk desk) {
        MovesViewModel model = new MovesViewModel(desk.session());
        Rows rows = new Rows(desk);
        rows.setId("moves");
        ScrollPane scroll = Widgets.scrolling(new VBox(new ChainRows(desk), rows));
        getStyleClass().add("pane");
        getChildren().addAll(desk.dimmedWhenBroken(scroll));
        desk.watch(desk.session().derivation(), derivation -> {
            boolean focused = rows.isFocusWithin();
            model.follow(derivation.flatMap(Derivation::board));
            rows.clear();
            List<MovesViewModel.Row> all = model.rows(desk.words(), !desk.hidesAnswers());
            rows.addEach(all, row -> line(rows, model, row));
            if (!all.isEmpty()) {
                Node current = rows.reveal(model.current());
                if (focused) {
                    current.requestFocus();
                }
            }
        });
    }

    private static Node line(Rows rows, MovesViewModel model, MovesViewModel.Row row) {
        Label text =
                Widgets.text(row.text(), row.count() > model.current() ? "muted" : row.costs() ? "costly" : "plain");
        return Widgets.styled(
                rows.action(
                        row.text(),
                        row.tags(),
                        () -> model.jumpTo(row.count()),
                        Widgets.word(Integer.toString(row.count()), "line-number"),
                        text),
                row.count() == model.current() ? "current" : "other");
    }
}
