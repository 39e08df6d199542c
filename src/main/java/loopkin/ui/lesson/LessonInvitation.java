package loopkin.ui.lesson;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import loopkin.teaching.lesson.Lesson;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** Offers the lessons, above the panes. */
public final class LessonInvitation extends HBox {
    public LessonInvitation(Desk desk, LessonViewModel model) {
        Label title = Widgets.word("", "title");
        Button start = Widgets.styled(Widgets.button("start-lessons", "", model::resume), "primary");
        start.setMinWidth(USE_PREF_SIZE);

        Button decline = Widgets.iconButton(Feather.X, desk.say("lesson.invite.decline"), model::decline);
        decline.setId("decline-lessons");
        setId("invitation");
        getStyleClass().addAll("strip", "guide", "invitation");
        Label text = Widgets.text(desk.say("lesson.invite.text", Lesson.values().length));
        getChildren().addAll(title, Widgets.growing(text), start, decline);
        desk.watch(model.inviting(), inviting -> {
            Widgets.reveal(this, inviting);
            Lesson due = model.due();
            boolean begun = due != Lesson.ROWS;
            title.setText(
                    begun
                            ? desk.say("lesson.invite.back", desk.words().sayOf("lesson.title", due))
                            : desk.say("lesson.invite.title"));
            start.setText(desk.say(begun ? "lesson.invite.resume" : "lesson.invite.start"));
        });
    }
}
