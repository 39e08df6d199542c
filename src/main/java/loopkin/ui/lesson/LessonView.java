package loopkin.ui.lesson;

import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import loopkin.teaching.lesson.Lesson;
import loopkin.ui.hierarchy.HierarchyView;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.ui.space.SpacePicture;
import loopkin.wording.Words;

/** One lesson: its text on the left, and on the right the picture to work in or the runs. */
public final class LessonView extends BorderPane {
    public LessonView(Desk desk, LessonViewModel model) {
        Region runs = new RunsView(desk, model);
        Region activity = switch (model.current().activity()) {
            case HIERARCHY -> new HierarchyView(desk);
            case ITERATIONS ->
                new SpacePicture(
                        desk,
                        model.part.map(part -> part == LessonViewModel.Part.ACT),
                        model.current() == Lesson.TILING);
            case THREADS -> new ThreadTurns(desk, model);
        };
        // Until skewing has been explained, the iteration space is only to look at.
        activity.setMouseTransparent(model.current() == Lesson.NEST);
        setId("lesson");
        setLeft(Widgets.styled(Widgets.scrolling(new LessonCard(desk, model)), "lesson-side"));
        setCenter(new StackPane(runs, activity));
        desk.watch(model.part, part -> {
            Widgets.reveal(activity, part == LessonViewModel.Part.ACT);
            Widgets.reveal(runs, part != LessonViewModel.Part.ACT);
        });
    }

    /** A button for each lesson, which shows whether it is finished. */
    public static HBox path(Desk desk, LessonViewModel model) {
        HBox path = Widgets.styled(new HBox(), "strip", "tight");
        for (Lesson lesson : Lesson.values()) {
            String title = desk.words().sayOf("lesson.title", lesson);
            Button button = Widgets.button("lesson-" + Words.slug(lesson), "", () -> model.open(lesson));
            button.setGraphic(Widgets.word(Integer.toString(path.getChildren().size() + 1), "badge"));
            button.setAccessibleText(title);
            Widgets.tip(button, title);
            desk.watch(model.part, part -> {
                String state = lesson == model.current() ? "current" : model.isFinished(lesson) ? "done" : "ahead";
                button.getStyleClass().setAll("button", "quiet", "phase", state);
            });
            path.getChildren().add(button);
        }
        return path;
    }
}
