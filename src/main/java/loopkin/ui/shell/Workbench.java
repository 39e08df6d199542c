package loopkin.ui.shell;

import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import loopkin.ui.guide.GuideCard;
import loopkin.ui.lesson.LessonInvitation;
import loopkin.ui.panels.PaneLayout;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.ui.verdict.VerdictBar;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What the window holds while a loop is derived: the menus, the answer, the panes, and what to do next. */
final class Workbench extends BorderPane {
    /** From this height on, in pixels at the normal scale, the details are open at first. */
    private static final double TALL = 860;

    private final Desk desk;
    private final Teaching teaching;
    private final PaneLayout layout;
    private @Nullable Panes panes;

    Workbench(Desk desk, MainWindow window) {
        this.desk = desk;
        this.teaching = window.teaching();
        this.layout = window.layout();
        Commands commands = new Commands(desk, window.files(), window.stage());
        TeachCommands teach = new TeachCommands(desk, window);
        getStyleClass().add("workbench");
        desk.watch(
                desk.attention().concealed(),
                concealed -> pseudoClassStateChanged(PseudoClass.getPseudoClass("concealed"), concealed));
        desk.watch(
                heightProperty()
                        .map(height ->
                                height.doubleValue() >= TALL * desk.appearance().scale()),
                layout::setTall);
        VBox top = new VBox(Widgets.styled(
                Widgets.strip(
                        Widgets.growing(new Menus(desk, commands, teach, window, this::panes).bar()),
                        commands.open.iconButton(desk, Feather.FOLDER),
                        commands.save.iconButton(desk, Feather.SAVE),
                        new Separator(Orientation.VERTICAL),
                        commands.undo.iconButton(desk, Feather.CORNER_UP_LEFT),
                        commands.redo.iconButton(desk, Feather.CORNER_UP_RIGHT),
                        new Separator(Orientation.VERTICAL),
                        commands.export.button(desk, Feather.SHARE),
                        teach.present.button(desk, Feather.MONITOR)),
                "top",
                "menu-row"));
        setTop(top);
        desk.inTurn(() -> top.getChildren().add(band(teach)));
        desk.inTurn(() -> setBottom(new StatusBar(desk, teaching.view().chosen(), new MoveBar(desk, commands, teach))));
    }

    /** Puts the panes in. The editor styles its lines as it joins a scene, so the frame must have its styles by then. */
    void furnish() {
        desk.inTurn(this::panes);
        desk.inTurn(() -> {
            applyCss();
            setCenter(panes());
            giveFocus();
        });
    }

    /** The guide takes the answer's place, since it leads up to it. */
    private VBox band(TeachCommands teach) {
        Button explain = teach.explain.button(desk, Feather.BOOK_OPEN);
        explain.getStyleClass().remove("quiet");
        VerdictBar verdict = new VerdictBar(desk, explain, teaching.run()::runThreads);
        GuideCard guide = new GuideCard(desk, teaching.guide());

        desk.watch(guide.visibleProperty(), taken -> Widgets.reveal(verdict, !taken));
        return new VBox(new LessonInvitation(desk, teaching.lessons()), verdict, guide);
    }

    private Panes panes() {
        if (panes == null) {
            panes = new Panes(desk, teaching, layout);
        }
        return panes;
    }

    private void giveFocus() {
        desk.watch(desk.session().work(), work -> {
            if (work.text().isEmpty() && work.opened().isPresent()) {
                Platform.runLater(() -> {
                    if (desk.session().work().getValue().text().isEmpty()) {
                        panes().focusEditor();
                    }
                });
            }
        });
        Platform.runLater(panes()::focusFirst);
    }
}
