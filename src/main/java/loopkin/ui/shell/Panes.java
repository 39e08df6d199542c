package loopkin.ui.shell;

import java.util.Map;
import javafx.geometry.Orientation;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import loopkin.lesson.derivation.Derivation;
import loopkin.ui.body.BodyView;
import loopkin.ui.dependences.DependencesView;
import loopkin.ui.editor.EditorView;
import loopkin.ui.hierarchy.HierarchyView;
import loopkin.ui.moves.MovesView;
import loopkin.ui.notes.NotesView;
import loopkin.ui.orders.OrdersView;
import loopkin.ui.pair.PairView;
import loopkin.ui.parts.Desk;
import loopkin.ui.program.ProgramView;
import loopkin.ui.techniques.TechniquesView;

/** Where the panes stand. A new view is one more tab here. */
final class Panes extends BorderPane {
    private final Desk desk;
    private final Map<String, double[]> dividers;
    private final EditorView editor;
    private final HierarchyView hierarchy;
    private final TabPane views;

    /** @param dividers where the user left them, by split; kept across rebuilds */
    Panes(Desk desk, Map<String, double[]> dividers) {
        this.desk = desk;
        this.dividers = dividers;
        editor = new EditorView(desk);
        hierarchy = new HierarchyView(desk);
        views = tabs("views", new Tab(desk.say("ui.hierarchy.title"), hierarchy));
        setCenter(new Split(
                Orientation.HORIZONTAL,
                dividers.computeIfAbsent("columns", name -> new double[] {0.2, 0.795}),
                column("left", new double[] {0.44, 0.72}, editor, new BodyView(desk), new MovesView(desk)),
                column("centre", new double[] {0.715}, views, details()),
                column("right", new double[] {0.4}, new OrdersView(desk), new ProgramView(desk))));
    }

    HierarchyView hierarchy() {
        return hierarchy;
    }

    void focusEditor() {
        editor.lookup("#editor").requestFocus();
    }

    void focusPicture() {
        views.getSelectionModel().selectFirst();
        hierarchy.drawing().requestFocus();
    }

    private TabPane details() {
        Tab dependences = new Tab("", new DependencesView(desk));
        Tab pair = new Tab(desk.say("ui.pair.title"), new PairView(desk));
        Tab techniques = new Tab("", new TechniquesView(desk));
        Tab notes = new Tab("", new NotesView(desk));
        TabPane details = tabs("details", dependences, pair, techniques, notes);
        desk.watch(desk.session().derivation(), derivation -> {
            count(
                    dependences,
                    "ui.dependences.title",
                    derivation
                            .flatMap(Derivation::board)
                            .map(board -> board.piece().dependences().all().size())
                            .orElse(0));
            details.setDisable(derivation.isEmpty());
            count(
                    techniques,
                    "ui.techniques.title",
                    TechniquesView.steps(derivation).size());
            count(
                    notes,
                    "ui.notes.title",
                    NotesView.notes(derivation, desk.words()).size());
        });
        desk.watch(desk.attention().pair(), open -> {
            if (open.isPresent() || pair.isSelected()) {
                details.getSelectionModel().select(open.isPresent() ? pair : dependences);
            }
        });
        return details;
    }

    private void count(Tab tab, String key, int count) {
        tab.setText(desk.say(key) + (count == 0 ? "" : " · " + count));
    }

    private static TabPane tabs(String id, Tab... tabs) {
        TabPane pane = new TabPane(tabs);
        pane.setId(id);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        return pane;
    }

    private Split column(String name, double[] shares, Region... parts) {
        return new Split(Orientation.VERTICAL, dividers.computeIfAbsent(name, unused -> shares), parts);
    }
}
