package loopkin.ui.moves;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import loopkin.derivation.Chain;
import loopkin.derivation.Study;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Mode;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Widgets;

/** The transformations of the loop in focus, to jump back in. It is empty where there are none. */
public final class ChainRows extends VBox {
    public ChainRows(Desk desk) {
        Rows rows = new Rows(desk);
        rows.setId("chain");
        getChildren().add(rows);
        desk.watch(
                desk.session()
                        .derivation()
                        .map(known -> known.map(Study::of)
                                .filter(Study::hasLoop)
                                .map(Chain::of)
                                .filter(chain -> !chain.steps().isEmpty())),
                chain -> {
                    rows.clear();
                    Widgets.reveal(this, chain.isPresent());
                    chain.ifPresent(own ->
                            IntStream.rangeClosed(0, own.steps().size()).forEach(count -> add(desk, rows, own, count)));
                });
    }

    private static void add(Desk desk, Rows rows, Chain chain, int count) {
        String text =
                count == 0 ? desk.say("transform.ui.as-written") : chain.steps().get(count - 1);
        Runnable jump = () -> {
            if (desk.mode() != Mode.EXERCISE
                    && desk.session()
                            .work()
                            .getValue()
                            .current()
                            .filter(known -> known.analysis().equals(chain.analysis()))
                            .isPresent()) {
                desk.session().choose(chain.withOnly(chain.steps().subList(0, count)));
            }
        };
        Node row = rows.action(
                text,
                List.of(),
                jump,
                Widgets.word(count == 0 ? " " : count > chain.made().size() ? "✗" : "→", "line-number"),
                Widgets.text(
                        text,
                        count == 0 ? "plain" : "code",
                        count > chain.made().size() ? "bad" : "plain"));
        if (count == chain.steps().size()) {
            row.getStyleClass().add("current");
        }
        rows.getChildren().add(row);
    }
}
