package loopkin.ui.run;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import loopkin.derivation.Study;
import loopkin.document.source.LoopThreads;
import loopkin.ir.Expr;
import loopkin.run.threads.MemoryStep;
import loopkin.run.threads.ThreadRun;
import loopkin.run.threads.TwoThreads;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.LongColumn;
import loopkin.ui.parts.Mode;
import loopkin.ui.parts.Player;
import loopkin.ui.parts.Segments;
import loopkin.ui.parts.Widgets;
import loopkin.ui.run.TwoThreadsViewModel.Play;
import loopkin.ui.session.Work;
import loopkin.wording.InterleavingWords;
import loopkin.wording.Words;

/** Two threads load by load, beside the same work done serially. Below them stands the answer on threads in full. */
final class TwoThreadsView extends BorderPane {
    private static final int PACE_MS = 900;

    /** More would leave the run no room. */
    private static final int MOST_SENTENCES = 10;

    private static final int WHOLE = Integer.MAX_VALUE;
    private static final PseudoClass COMING = PseudoClass.getPseudoClass("coming");
    private static final PseudoClass NOW = PseudoClass.getPseudoClass("now");

    private final Desk desk;
    private final Follower follower;
    private final HBox choices = new HBox();
    private final LongColumn table;
    private final Label outcome = Widgets.optional(Widgets.text(""));
    private final Label sentences = Widgets.optional(Widgets.text("", "muted"));
    private final Button edit = Widgets.styled(new Button(), "slim");
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private Subscription ticking = Subscription.EMPTY;
    /** The number of steps that have been taken. */
    private int position = WHOLE;

    private int length;

    TwoThreadsView(Desk desk, RunViewModel model) {
        this.desk = desk;
        follower = new Follower(desk);
        setId("two-threads");
        outcome.setId("threads-outcome");
        edit.setId("threads-edit");
        edit.setMnemonicParsing(false);
        table = Widgets.styled(new LongColumn(desk), "interleavings");
        Player player = new Player(desk, "threads", playing, () -> playing.set(!playing.get()), this::step, this::jump);
        Segments kinds = RunSwitch.buttons(desk, model, "threads-kind");
        setTop(Widgets.styled(new FlowPane(kinds, Widgets.styled(player, "tight"), choices), "run-controls"));
        setCenter(desk.dimmedWhenBroken(Widgets.scrolling(table)));
        setBottom(desk.dimmedWhenBroken(
                Widgets.styled(new VBox(outcome, sentences, edit), "run-verdict", "threads-verdict")));
        follower.start(model.onThreads.and(model.open()), this::follow);
        playing.subscribe(this::tick);
        desk.onClose(() -> ticking.unsubscribe());
    }

    /** With all shown, stepping on starts from the beginning. */
    private void step(int by) {
        jump(position != WHOLE ? position + by : by > 0 ? 1 : length);
    }

    private void tick() {
        ticking.unsubscribe();
        if (playing.get()) {
            step(1);
            playing.set(position != WHOLE);
            ticking = playing.get() ? desk.session().scheduler().after(PACE_MS, this::tick) : Subscription.EMPTY;
        }
    }

    private void jump(int steps) {
        position = steps > length ? WHOLE : Math.max(0, steps);
        table.lookupAll(".interleaving").forEach(this::markProgress);
    }

    private void markProgress(Node line) {
        int row = (Integer) line.getUserData();
        line.pseudoClassStateChanged(COMING, row > position);
        line.pseudoClassStateChanged(NOW, row == position && row > 0);
    }

    private void follow() {
        Words words = desk.words();
        TwoThreadsViewModel nothing = new TwoThreadsViewModel(List.of(), List.of(), Optional.empty());
        Optional<Study> study = follower.loop();
        follower.compute(
                () -> study.flatMap(LoopThreads::of)
                        .map(loop -> TwoThreadsViewModel.of(loop, words))
                        .orElse(nothing),
                found -> fill(
                        found, study.map(known -> known.analysis().source()).orElse("")),
                refusal -> fill(nothing, ""));
    }

    private void fill(TwoThreadsViewModel model, String text) {
        Segments titles = new Segments(
                "threads-play", model.plays().stream().map(Play::title).toArray(String[]::new));
        titles.onChange(() -> show(Optional.of(model.plays().get(titles.chosen()))));
        choices.getChildren().setAll(model.plays().size() > 1 ? List.of(titles) : List.of());
        sentences.setText(String.join("\n", desk.words().firstLines(model.sentences(), MOST_SENTENCES, some -> some)));
        Widgets.reveal(edit, model.edit().isPresent() && desk.mode() != Mode.PRESENT);
        model.edit().ifPresent(change -> {
            edit.setText(change.title());
            edit.setOnAction(event -> {
                Work work = desk.session().work().getValue();
                if (work.text().equals(text)) {
                    desk.session().replace(change.text(), work.options());
                }
            });
        });
        show(model.plays().stream().findFirst());
    }

    private void show(Optional<Play> play) {
        playing.set(false);
        table.clear();
        length = 0;
        outcome.setText(desk.say("threads.run.none"));
        outcome.getStyleClass().setAll("label", "title");
        play.ifPresent(this::show);
        jump(WHOLE);
    }

    private void show(Play play) {
        TwoThreads run = play.run();
        InterleavingWords words = new InterleavingWords(desk.words(), run);
        length = Math.max(run.serial().steps().size(), run.threaded().steps().size());
        OptionalInt astray = run.firstAstray();
        table.addEach(IntStream.rangeClosed(0, length + 1).boxed().toList(), row -> line(row, run, astray, words));
        outcome.setText(words.outcome(play.safe()));
        outcome.getStyleClass().add(!run.differing().isEmpty() ? "bad" : play.safe() ? "good" : "costly");
    }

    /** The headings, the steps from 1 on, and the results. */
    private Node line(int row, TwoThreads run, OptionalInt astray, InterleavingWords words) {
        GridPane line = Widgets.styled(new GridPane(), "interleaving");
        ColumnConstraints third = new ColumnConstraints();
        third.setPercentWidth(100.0 / 3);
        line.getColumnConstraints().addAll(Collections.nCopies(3, third));
        if (row == 0) {
            line.addRow(
                    0,
                    cell(desk.say("threads.run.serial"), "title"),
                    cell(words.thread(0), "title"),
                    cell(words.thread(1), "title"));
        } else if (row > length) {
            line.add(results(run, run.serial(), words), 0, 0);
            line.add(results(run, run.threaded(), words), 1, 0, 2, 1);
        } else {
            run.serial().steps().stream()
                    .skip(row - 1)
                    .findFirst()
                    .ifPresent(step -> line.add(step(step, words), 0, 0));
            run.threaded().steps().stream().skip(row - 1).findFirst().ifPresent(step -> {
                Label label = step(step, words);
                if (astray.equals(OptionalInt.of(row - 1))) {
                    label.getStyleClass().add("astray");
                }
                line.add(label, 1 + step.thread(), 0);
            });
        }
        line.setUserData(row);
        markProgress(line);
        return line;
    }

    private static Label cell(String text, String... classes) {
        return Widgets.styled(Widgets.growing(Widgets.styled(new Label(text), "step")), classes);
    }

    private static Label step(MemoryStep step, InterleavingWords words) {
        Label label = cell(words.of(step), "code");
        label.setGraphic(Widgets.swatch(step.thread() + 1));
        return label;
    }

    private static FlowPane results(TwoThreads run, ThreadRun side, InterleavingWords words) {
        FlowPane results = Widgets.styled(new FlowPane(), "results");
        List<Expr.Ref> differing = run.differing();
        run.results()
                .forEach(result -> results.getChildren()
                        .add(Widgets.word(
                                words.result(side, result),
                                "code",
                                !differing.contains(result) ? "plain" : side.equals(run.serial()) ? "good" : "bad")));
        return results;
    }
}
