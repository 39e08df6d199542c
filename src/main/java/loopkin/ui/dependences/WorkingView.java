package loopkin.ui.dependences;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.VPos;
import javafx.scene.control.ComboBox;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Segments;
import loopkin.ui.parts.TextTable;
import loopkin.ui.parts.Widgets;
import loopkin.wording.WorkingWords;

/** Dependences, independent pairs and Bernstein's conditions on the left; the working for the chosen one on the right. */
public final class WorkingView extends SplitPane {
    private static final int DEPENDENCES = 0;
    private static final int BERNSTEIN = 2;

    private final Desk desk;
    private final Segments list;
    private final TextTable table;
    private final List<ComboBox<String>> statements;
    private final VBox pickers;
    private final GridPane board = Widgets.styled(new GridPane(), "form", "remarks");
    private Optional<WorkingViewModel> model = Optional.empty();

    public WorkingView(Desk desk, ObservableValue<Boolean> seen) {
        this.desk = desk;
        list = new Segments(
                "working",
                desk.say("analysis.ui.dependences"),
                desk.say("analysis.ui.independent"),
                desk.say("analysis.ui.bernstein"));
        table = new TextTable(desk, "working-table");
        statements = Stream.of(desk.say("analysis.ui.column.first"), desk.say("analysis.ui.column.second"))
                .map(name -> Widgets.<String>longChoice(name, 1, text -> text))
                .toList();
        pickers = Widgets.styled(new VBox(statements.get(0), statements.get(1)), "remarks");
        board.setId("working-board");
        board.setStyle("-fx-vgap: 0.3em");
        getItems()
                .addAll(
                        new VBox(
                                Widgets.styled(Widgets.strip(list), "tools"),
                                Widgets.growing(new StackPane(table, pickers))),
                        Widgets.scrolling(board));
        setDividerPositions(0.55);
        desk.dimmedWhenBroken(this);
        list.choose(desk.attention().workingList().get());
        list.onChange(() -> {
            desk.attention().workingList().set(list.chosen());
            list();
        });
        table.getSelectionModel().selectedIndexProperty().addListener((value, old, now) -> work());
        for (ComboBox<String> box : statements) {
            IntegerProperty kept = desk.attention().compared().get(statements.indexOf(box));
            box.setMaxWidth(Double.MAX_VALUE);
            box.getSelectionModel().selectedIndexProperty().addListener((value, old, now) -> {
                // There is no model while the lists are filled, which is not the user's choice.
                model.ifPresent(shown -> kept.set(now.intValue()));
                work();
            });
        }
        list();
        Follower follower = new Follower(desk);
        follower.start(
                seen,
                () -> follower.loop()
                        .ifPresentOrElse(
                                study -> follower.compute(
                                        () -> WorkingViewModel.of(study, desk.words()),
                                        done -> show(Optional.of(done)),
                                        reason -> show(Optional.empty())),
                                () -> show(Optional.empty())));
    }

    private void show(Optional<WorkingViewModel> next) {
        model = Optional.empty();
        table.getItems().clear();
        for (int at = 0; at < statements.size(); at++) {
            ComboBox<String> box = statements.get(at);
            box.getItems().setAll(next.map(WorkingViewModel::statements).orElse(List.of()));
            int kept = desk.attention().compared().get(at).get();
            int size = box.getItems().size();
            box.getSelectionModel().select(kept < size ? kept : Math.min(at, size - 1));
        }
        model = next;
        list();
    }

    private void list() {
        pickers.setVisible(list.chosen() == BERNSTEIN);
        table.setVisible(list.chosen() != BERNSTEIN);
        table.getSelectionModel().clearSelection();
        model.ifPresentOrElse(
                now -> {
                    if (list.chosen() == DEPENDENCES) {
                        table.fill(
                                now.dependenceHeadings(),
                                Set.of(1, 2, 3, 4),
                                now.dependences(),
                                desk.say("analysis.ui.no-dependence"));
                    } else {
                        table.fill(
                                now.pairHeadings(), Set.of(0, 1), now.independent(), desk.say("analysis.ui.no-pair"));
                    }
                },
                () -> table.fill(List.of(), Set.of(), List.of(), desk.say("analysis.no-loop")));
        table.getSelectionModel().selectFirst();
        work();
    }

    private void work() {
        int row = table.getSelectionModel().getSelectedIndex();
        List<WorkingWords.Entry> entries = model.map(now -> {
                    if (list.chosen() == BERNSTEIN) {
                        return now.bernstein(number(0), number(1));
                    }
                    return row < 0
                            ? List.<WorkingWords.Entry>of()
                            : list.chosen() == DEPENDENCES ? now.dependence(row) : now.pair(row);
                })
                .orElse(List.of());
        board.getChildren().clear();
        for (int at = 0; at < entries.size(); at++) {
            WorkingWords.Entry entry = entries.get(at);
            board.addRow(
                    at,
                    Widgets.word(entry.heading(), "muted"),
                    Widgets.text(
                            entry.text().replaceAll(" ([≤=∩]) ", "\u00a0$1\u00a0"),
                            entry.formula() && entry.text().codePoints().noneMatch(Character::isIdeographic)
                                    ? "code"
                                    : "plain"));
        }
        if (entries.isEmpty() && list.chosen() == BERNSTEIN) {
            board.add(Widgets.text(desk.say("analysis.ui.two-statements"), "muted"), 0, 0);
        }
        board.getChildren().forEach(cell -> GridPane.setValignment(cell, VPos.TOP));
    }

    private int number(int picker) {
        return statements.get(picker).getSelectionModel().getSelectedIndex() + 1;
    }
}
