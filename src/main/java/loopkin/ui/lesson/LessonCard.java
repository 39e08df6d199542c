package loopkin.ui.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.analysis.body.BodyStatement;
import loopkin.teaching.lesson.Lesson;
import loopkin.transform.hand.HandStep;
import loopkin.ui.parts.CodeLine;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/** A lesson's loop, and what it says and asks in each of its three parts. */
final class LessonCard extends VBox {
    private static final List<String> CHOICES = List.of("lesson.first", "lesson.second", "lesson.third");

    private final Desk desk;
    private final LessonViewModel model;
    private final Lesson lesson;
    private final VBox body = Widgets.styled(new VBox(), "lesson-part");
    private final Label outcome = Widgets.optional(Widgets.text(""));
    private final Button show;
    private final Button run;

    LessonCard(Desk desk, LessonViewModel model) {
        this.desk = desk;
        this.model = model;
        lesson = model.current();
        show = Widgets.button("lesson-show", desk.say("lesson.show"), model::demonstrate);
        run = Widgets.button("lesson-run", desk.say("lesson.run"), () -> model.goTo(LessonViewModel.Part.RUN));
        run.getStyleClass().add("primary");
        outcome.setId("lesson-outcome");
        body.setId("lesson-text");
        getStyleClass().add("lesson-card");
        getChildren().addAll(Widgets.text(wordsOf("lesson.title"), "lesson-title"), source(), parts(), body);
        desk.watch(model.part, part -> {
            body.getChildren()
                    .setAll(
                            switch (part) {
                                case PREDICT -> question();
                                case ACT -> task();
                                case RUN -> moral();
                            });
            // A keystroke that was meant for the last part's button must not press this part's.
            Platform.runLater(body::requestFocus);
        });
        desk.watch(model.standing, this::judge);
    }

    private String wordsOf(String prefix) {
        return desk.words().sayOf(prefix, lesson);
    }

    private Node source() {
        VBox lines = Widgets.styled(new VBox(), "well", "lesson-source");
        desk.watch(
                desk.session()
                        .derivation()
                        .map(known -> known.map(now -> now.analysis().untransformed())),
                analysis -> analysis.ifPresent(written -> {
                    Map<Integer, Integer> statements = written.asWritten(0).body().statements().stream()
                            .collect(Collectors.toMap(
                                    statement -> statement.origin().span().line(), BodyStatement::number));
                    lines.getChildren().clear();
                    written.source().lines().forEach(line -> {
                        int statement =
                                statements.getOrDefault(lines.getChildren().size() + 1, 0);
                        HBox row = Widgets.strip(Widgets.growing(new CodeLine(line)));
                        if (statement > 0 && lesson.activity() == Lesson.Activity.HIERARCHY) {
                            row.getChildren().add(Widgets.chip(statement));
                        }
                        lines.getChildren().add(row);
                    });
                }));
        return lines;
    }

    private Node parts() {
        HBox parts = Widgets.styled(Widgets.strip(), "lesson-parts");
        for (LessonViewModel.Part part : LessonViewModel.Part.values()) {
            Button name = Widgets.button(
                    "lesson-part-" + Words.slug(part), desk.words().sayOf("lesson.part", part), () -> model.goTo(part));
            desk.watch(
                    model.part,
                    now -> name.getStyleClass().setAll("button", "quiet", now == part ? "current" : "other"));
            Stream.of(model.prediction, model.standing)
                    .forEach(cause -> desk.watch(cause, unused -> name.setDisable(!model.canGoTo(part))));
            parts.getChildren().add(name);
        }
        return parts;
    }

    private List<Node> paragraphs(String prefix) {
        return wordsOf(prefix)
                .lines()
                .<Node>map(line -> line.startsWith("#pragma") ? Widgets.text(line, "code", "well") : Widgets.text(line))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private List<Node> question() {
        List<Node> nodes = paragraphs("lesson.opening");
        nodes.add(Widgets.text(wordsOf("lesson.question"), "title"));
        for (int at = 0; at < Lesson.CHOICES; at++) {
            int choice = at;
            Button button = Widgets.styled(
                    Widgets.button("lesson-choice-" + at, wordsOf(CHOICES.get(at)), () -> model.predict(choice)),
                    "prediction");
            button.setWrapText(true);
            button.setMinSize(0, USE_PREF_SIZE);
            nodes.add(button);
        }
        return nodes;
    }

    private List<Node> task() {
        List<Node> nodes = paragraphs("lesson.picture");
        nodes.add(Widgets.text(wordsOf("lesson.task"), "title"));
        FlowPane offers = Widgets.styled(new FlowPane(), "lesson-buttons");
        for (String step : lesson.offers()) {
            String id = "lesson-step-" + offers.getChildren().size();
            String name =
                    new TransformWords(desk.words()).of(HandStep.parse(step).orElseThrow());
            offers.getChildren().add(Widgets.button(id, name, () -> model.transform(step)));
        }
        Widgets.reveal(offers, !lesson.offers().isEmpty());
        Button again = Widgets.button("lesson-again", desk.say("lesson.again"), model::startAgain);
        FlowPane buttons = new FlowPane(run, show, Widgets.styled(again, "quiet"));
        nodes.addAll(List.of(offers, outcome, Widgets.styled(buttons, "lesson-buttons")));
        return nodes;
    }

    private void judge(Lesson.Standing standing) {
        boolean done = standing == Lesson.Standing.DONE;
        outcome.setText(
                switch (standing) {
                    case OPEN -> "";
                    case MISSED -> wordsOf("lesson.missed");
                    case DONE -> wordsOf("lesson.done");
                });
        outcome.getStyleClass().setAll("label", "lesson-outcome", done ? "full" : "part");
        Widgets.reveal(run, done);
        Widgets.reveal(show, !done);
    }

    private List<Node> moral() {
        int predicted = model.prediction.get().orElseThrow();
        boolean right = predicted == lesson.answer();
        List<Node> nodes = paragraphs("lesson.moral");
        String said = wordsOf(CHOICES.get(predicted));
        String verdict = right
                ? desk.say("lesson.right", said)
                : desk.say("lesson.wrong", said, wordsOf(CHOICES.get(lesson.answer())));
        nodes.add(0, Widgets.text(verdict, "lesson-outcome", right ? "full" : "part"));
        String next = desk.say(lesson.next().isPresent() ? "lesson.next" : "lesson.finish");
        nodes.add(Widgets.styled(Widgets.button("lesson-next", next, model::goOn), "primary"));
        return nodes;
    }
}
