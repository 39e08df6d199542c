package loopkin.ui.guide;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The first lesson's instruction, over the picture. */
public final class FirstLessonCard extends HBox {
    public FirstLessonCard(Desk desk, FirstLesson lesson, GuideViewModel guide) {
        Label title = Widgets.text("", "title");
        Label text = Widgets.text("");
        Button act = Widgets.styled(new Button(), "primary");
        act.setId("lesson-action");
        act.setMinWidth(USE_PREF_SIZE);
        setId("first-lesson");
        getStyleClass().addAll("strip", "guide", "lesson");
        getChildren()
                .addAll(
                        Widgets.growing(new VBox(title, text)),
                        act,
                        Widgets.iconButton(Feather.X, desk.say("teach.lesson.close"), lesson::end));
        desk.watch(lesson.task(), task -> {
            Widgets.reveal(this, task.isPresent());
            task.ifPresent(now -> {
                boolean done = now == FirstLesson.Task.DONE;
                title.setText(desk.words().sayOf("teach.lesson.title", now));
                text.setText(desk.words().sayOf("teach.lesson.text", now));
                act.setText(desk.say(done ? "teach.lesson.tour" : "teach.lesson.show"));
                act.setOnAction(event -> {
                    if (done) {
                        guide.forward();
                    } else {
                        lesson.demonstrate();
                    }
                });
            });
        });
        desk.watch(guide.stop(), stop -> stop.ifPresent(opened -> lesson.end()));
    }
}
