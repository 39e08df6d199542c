package loopkin.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.teaching.lesson.LessonRun;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Player;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** A lesson's programs side by side, each above its memory. They take their steps together, so the parallel one ends first. */
final class RunsView extends BorderPane {
    private final Desk desk;
    private final LessonViewModel model;
    private final List<IntConsumer> followers = new ArrayList<>();

    RunsView(Desk desk, LessonViewModel model) {
        this.desk = desk;
        this.model = model;
        HBox columns = Widgets.styled(new HBox(), "lesson-runs");
        columns.setId("lesson-runs");
        ScrollPane scroll = Widgets.scrolling(columns);
        setTop(player());
        setCenter(scroll);
        desk.watch(model.runs, runs -> {
            followers.clear();
            columns.pseudoClassStateChanged(PseudoClass.getPseudoClass("crowded"), runs.size() > 2);
            columns.getChildren().setAll(runs.stream().map(this::column).toList());
            follow(model.position.get());
        });
        desk.watch(model.position, this::follow);
    }

    private void follow(int steps) {
        followers.forEach(follower -> follower.accept(steps));
    }

    private Node player() {
        Player buttons = new Player(
                desk,
                "lesson",
                model.playing,
                model::playOrPause,
                by -> model.jump(model.position.get() + by),
                model::jump);
        Button play = buttons.play();
        play.getStyleClass().remove("quiet");
        desk.watch(model.playing, playing -> play.setText(desk.say(playing ? "lesson.pause" : "lesson.play")));
        buttons.getChildren()
                .addAll(
                        Widgets.spring(),
                        Widgets.word(desk.say("lesson.read"), "element", "key", "read"),
                        Widgets.word(desk.say("lesson.written"), "element", "key", "written"));
        return Widgets.styled(buttons, "lesson-player");
    }

    private Node column(LessonRun run) {
        Label count = Widgets.text("");
        MemoryView memory = new MemoryView(run);
        Words words = desk.words();
        boolean inC = run.kind() != LessonRun.Kind.HASTY && run.kind() != LessonRun.Kind.YOURS;
        StepListing listing = new StepListing(
                inC ? words.code().serialProgram(run.program()) : words.code().arrayProgram(run.program()),
                run.kind() == LessonRun.Kind.SHARED || run.kind() == LessonRun.Kind.PRIVATE);
        followers.add(steps -> {
            boolean over = steps > run.length();
            memory.show(steps);
            listing.mark(run.step(steps).map(step -> step.statement().origin()));
            count.setText(
                    !over
                            ? desk.say("lesson.step", steps)
                            : desk.say(
                                    run.kind() == LessonRun.Kind.SERIAL
                                            ? "lesson.ended"
                                            : run.wrong().isEmpty() ? "lesson.same" : "lesson.differs",
                                    run.length()));
            boolean judged = over && run.kind() != LessonRun.Kind.SERIAL;
            count.getStyleClass()
                    .setAll(
                            "label",
                            "lesson-count",
                            !judged ? "muted" : run.wrong().isEmpty() ? "good" : "bad");
        });
        VBox head = new VBox(Widgets.text(words.sayOf("lesson.kind", run.kind()), "title"), count);
        VBox column = Widgets.growing(Widgets.styled(new VBox(head, memory, listing), "lesson-run"));
        column.setId("run-" + Words.slug(run.kind()));
        column.setPrefWidth(1);
        column.setMaxWidth(460 * desk.appearance().scale());
        return column;
    }
}
