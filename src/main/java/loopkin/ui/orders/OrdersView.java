package loopkin.ui.orders;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import loopkin.derivation.Derivation;
import loopkin.ui.parts.CodeLine;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Mode;
import loopkin.ui.parts.Remarked;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** The target order, its family and its triples. */
public final class OrdersView extends VBox {
    private static final int LONG_FAMILY = 22;

    private final Desk desk;
    private final Rows rows;
    private final Follower follower;

    public OrdersView(Desk desk) {
        this.desk = desk;
        rows = new Rows(desk);
        rows.setId("orders");
        getStyleClass().add("pane");
        getChildren().addAll(desk.dimmedWhenBroken(Widgets.scrolling(rows)));
        follower = new Follower(desk);
        desk.watch(desk.session().derivation(), derivation -> list(derivation, OrdersViewModel.PAGE));
    }

    private void list(Optional<Derivation> derivation, int most) {
        Words words = desk.words();
        rows.clear();
        follower.prepare(
                () -> derivation
                        .filter(known -> known.board().isPresent())
                        .map(known -> OrdersViewModel.page(known, most, words)),
                page -> page.ifPresent(worded -> show(worded, () -> list(derivation, 4 * most))));
    }

    private void show(OrdersViewModel.OrdersPage page, Runnable more) {
        Node family = page.family().length() > LONG_FAMILY
                ? new CodeLine(page.family())
                : Widgets.text(page.family(), "code", "family");
        family.setId("family");
        Node lead = Widgets.text(page.lead(), "muted");
        // A flow pane would be as wide as the whole family.
        Pane line = family instanceof CodeLine ? new VBox(lead, family) : new FlowPane(lead, family);
        rows.add(List.of(), Widgets.growing(Widgets.styled(line, "family-line")));
        rows.addEach(
                page.rows(),
                row -> Widgets.styled(
                        rows.action(
                                desk.say("ui.orders.arrange", row.name(), row.remark()),
                                List.of(),
                                () -> desk.session().arrangeAs(row.order()),
                                Widgets.growing(
                                        new Remarked(row.name(), row.remark(), row.passes() ? "good" : "muted"))),
                        row.chosen() ? "current" : "other"));
        if (page.hasMore()) {
            String name = desk.say("ui.orders.more");
            rows.getChildren().add(rows.action(name, List.of(), more, Widgets.text(name, "link")));
        }
        if (desk.mode() == Mode.PRESENT) {
            // The copies are a later question, and the caption names the knot.
            return;
        }
        rows.addEach(
                page.prices(),
                price -> rows.line(
                        List.of(price.tag()),
                        Widgets.growing(
                                new VBox(Widgets.text(price.triples(), "costly"), new CodeLine(price.copy())))));
        rows.addEach(page.caveats(), caveat -> rows.line(List.of(), Widgets.text(caveat, "muted")));
    }
}
