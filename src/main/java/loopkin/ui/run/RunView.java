package loopkin.ui.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import loopkin.derivation.check.RunTable;
import loopkin.derivation.check.SideBySide;
import loopkin.derivation.check.Variant;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.view.FigureView;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.canvas.Emphasis;
import loopkin.ui.canvas.StillPicture;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Mode;
import loopkin.ui.parts.Split;
import loopkin.ui.parts.Widgets;
import loopkin.wording.CheckWords;
import loopkin.wording.Words;

/** The serial and the parallel run side by side, with the hierarchy and the results under every outcome. */
public final class RunView extends BorderPane {
    private static final double FITTED_HEIGHT = 400;

    private final Desk desk;
    private final RunViewModel model;
    private final Label verdict = Widgets.text("");
    private final Label setting = Widgets.text("", "muted");
    private List<Shape> shapes = List.of();

    public RunView(Desk desk, RunViewModel model) {
        this.desk = desk;
        this.model = model;
        setId("run");
        verdict.setId("run-verdict");
        Region parallel = new TraceTable(desk, model, true);
        setTop(new RunControls(desk, model));
        Region serial = new TraceTable(desk, model, false);
        // From the back of a room, each table needs the whole width.
        if (desk.mode() == Mode.PRESENT) {
            desk.inTurn(() -> setCenter(desk.dimmedWhenBroken(split(Orientation.VERTICAL, 0.5, serial, parallel))));
        } else {
            BorderPane corner = new BorderPane();
            Region right = split(Orientation.VERTICAL, 0.48, parallel, corner);
            desk.inTurn(() -> setCenter(desk.dimmedWhenBroken(split(Orientation.HORIZONTAL, 0.5, serial, right))));
            desk.inTurn(() -> {
                TabPane aside = aside();
                desk.inTurn(() -> corner.setCenter(aside));
            });
        }
        setBottom(Widgets.styled(new VBox(verdict, setting), "run-verdict"));
        Widgets.reveal(setting, desk.mode() != Mode.PRESENT);
        desk.watch(model.shown, shown -> conclude());
        desk.watch(model.outcome, outcome -> conclude());
    }

    private static SplitPane split(Orientation orientation, double share, Region first, Region second) {
        return new Split(orientation, new double[] {share}, first, second);
    }

    private TabPane aside() {
        DrawingView picture = new DrawingView(desk);
        picture.setId("run-hierarchy");
        Follower follower = new Follower(desk);
        desk.watch(
                model.shown.map(shown -> shown.flatMap(now -> now.derivation().board())), board -> {
                    Words words = desk.words();
                    follower.prepare(
                            () -> board.map(known -> StillPicture.of(known, false, words))
                                    .orElse(new Drawing("", 1, 1, List.of())),
                            drawing -> {
                                picture.show(drawing);
                                // A larger picture stays readable, and follows the step.
                                if (drawing.height() < FITTED_HEIGHT && drawing.width() < 3 * FITTED_HEIGHT) {
                                    picture.camera().fit();
                                }
                                shapes = drawing.shapes();
                            });
                });
        desk.watch(model.position, position -> {
            Set<Tag> nodes = model.currentNodes();
            picture.sprites().emphasize(Emphasis.SELECTED, nodes);
            shapes.stream()
                    .filter(shape -> !Collections.disjoint(shape.tags(), nodes))
                    .findFirst()
                    .ifPresent(shape -> picture.camera().reveal(shape.bounds().grown(30), Double.MAX_VALUE));
        });
        TabPane tabs = new TabPane(
                new Tab(desk.say("ui.hierarchy.title"), picture),
                new Tab(desk.say("teach.run.exits"), new ExitTable(desk, model)));
        Tab firing = new Tab(desk.say("analysis.firing.title"));
        firing.setId("tab-firing");
        firing.setOnSelectionChanged(event -> {
            if (firing.getContent() == null) {
                firing.setContent(new FiringView(desk, firing.selectedProperty().and(model.open())));
            }
        });
        tabs.getTabs().add(firing);
        desk.shows(model.open(), () -> firing.isSelected() ? FigureView.FIRING : FigureView.RUN, () -> false);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        return tabs;
    }

    private void conclude() {
        CheckWords words = new CheckWords(desk.words());
        verdict.setText(desk.say("teach.run.running"));
        verdict.getStyleClass().setAll("label", "muted");
        setting.setText("");
        model.shown.get().ifPresent(shown -> {
            RunTable table = shown.table();
            SideBySide run = table.run();
            SideBySide.Pair pair = model.pair().orElseThrow();
            List<String> sentences = new ArrayList<>();
            if (!pair.agrees() || !run.outcomes().vary() || !run.agrees()) {
                sentences.add(words.of(table, pair, shown.check().passed()));
            } else {
                sentences.add(desk.say("teach.run.alike-under", words.outcomes(run.outcomes())));
            }
            // A program that is wrong may still end alike on the values in sight.
            if (!model.variant.get().equals(Variant.DERIVED) && (pair.agrees() || !pair.finished())) {
                sentences.add(words.whatIf(shown.check()));
            }
            verdict.setText(desk.words().sentences(sentences));
            String shade = shown.check().counterExample().isPresent() ? "bad" : pair.agrees() ? "good" : "costly";
            verdict.getStyleClass().setAll("label", "title", shade);
            List<String> notes = new ArrayList<>(List.of(words.setting(table)));
            if (run.outcomes().vary() && !run.agrees()) {
                notes.add(desk.say("teach.run.among", words.outcomes(run.outcomes())));
            }
            notes.add(desk.say(run.onSymbols() ? "teach.run.legend" : "teach.run.legend-numbers"));
            table.abbreviations(pair).stream().limit(2).forEach(notes::add);
            setting.setText(desk.words().sentences(notes));
        });
    }
}
