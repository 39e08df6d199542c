package loopkin.ui.shell;

import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.BorderPane;
import loopkin.ui.lesson.LessonView;
import loopkin.ui.lesson.LessonViewModel;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** The whole window during a lesson. It has no word in it that the lessons have not brought in. */
final class LessonPanes extends BorderPane {
    LessonPanes(Desk desk, MainWindow window) {
        LessonViewModel lessons = window.teaching().lessons();
        SharedMenus shared = new SharedMenus(desk, window);
        Commands common = new Commands(desk, window.files(), window.stage());
        Command leave = Command.of("leave-lessons", desk.say("lesson.leave"), lessons::leave)
                .on("Shortcut+W");
        Menu view = shared.menu("ui.menu.view");
        view.getItems().addAll(shared.appearance());
        MenuBar menus = new MenuBar(
                shared.menu("ui.menu.file", leave, shared.quit()),
                shared.menu("ui.menu.edit", common.undo, common.redo),
                view);
        menus.setMinWidth(USE_PREF_SIZE);
        setTop(Widgets.styled(
                Widgets.strip(
                        menus,
                        Widgets.spring(),
                        LessonView.path(desk, lessons),
                        Widgets.spring(),
                        leave.button(desk, Feather.LOG_OUT)),
                "top",
                "menu-row"));
        desk.inTurn(() -> setCenter(new LessonView(desk, lessons)));
    }
}
