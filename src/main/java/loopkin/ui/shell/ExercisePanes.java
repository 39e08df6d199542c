package loopkin.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import loopkin.teaching.exercise.Exercise;
import loopkin.ui.body.BodyView;
import loopkin.ui.exercise.AnswerView;
import loopkin.ui.exercise.Exercises;
import loopkin.ui.exercise.Sitting;
import loopkin.ui.hierarchy.HierarchyView;
import loopkin.ui.moves.MovesView;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Segments;
import loopkin.ui.parts.SourceView;
import loopkin.ui.parts.Split;
import loopkin.ui.parts.Widgets;
import loopkin.ui.views.View;
import org.kordamp.ikonli.feather.Feather;

/** The whole window during an exercise. It is built only from panes and commands that give no answer away. */
final class ExercisePanes extends BorderPane {
    ExercisePanes(Desk desk, MainWindow window, Sitting sitting, Map<String, double[]> dividers) {
        Exercise exercise = sitting.exercise();
        boolean drawn = exercise.showsHierarchy();
        List<Region> left = new ArrayList<>(List.of(new SourceView(desk, true)));
        if (drawn) {
            left.add(Widgets.titled(desk.say("ui.body.title"), new BodyView(desk)));
            left.add(Widgets.titled(desk.say("ui.moves.title"), new MovesView(desk)));
        }
        double[] shares = IntStream.range(1, left.size())
                .mapToDouble(part -> (double) part / left.size())
                .toArray();
        Region loop = new Split(Orientation.VERTICAL, shares, left.toArray(Region[]::new));
        BorderPane answers = new BorderPane();
        setTop(Widgets.styled(top(desk, window, sitting), "top"));
        desk.inTurn(() -> setCenter(
                drawn
                        ? new Split(
                                Orientation.HORIZONTAL,
                                dividers.computeIfAbsent("exercise", name -> new double[] {0.22, 0.72}),
                                loop,
                                new HierarchyView(desk),
                                answers)
                        : new Split(Orientation.HORIZONTAL, new double[] {0.4}, loop, answers)));
        desk.inTurn(() -> answers.setCenter(new AnswerView(desk, sitting)));
        setBottom(new StatusBar(desk, new SimpleObjectProperty<>(View.HIERARCHY)));
    }

    private static VBox top(Desk desk, MainWindow window, Sitting sitting) {
        Exercises exercises = window.teaching().exercises();
        Commands common = new Commands(desk, window.files(), window.stage());
        SharedMenus shared = new SharedMenus(desk, window);
        Command save = Command.of("save-answer", desk.say("teach.exercise.save"), exercises::save)
                .on("Shortcut+S");
        Command saveAs = Command.of("save-answer-as", desk.say("ui.file.save-as"), exercises::saveAs)
                .on("Shortcut+Shift+S");
        Command sheet = Command.of(
                        "sheet",
                        desk.say("teach.exercise.sheet"),
                        () -> exercises.print(desk.appearance().words()))
                .on("Shortcut+P");
        Command leave = Command.of("leave", desk.say("teach.exercise.leave"), exercises::leave)
                .on("Shortcut+W");
        Command mark = Command.of("mark", desk.say("teach.exercise.mark"), () -> sitting.mark(desk.words()))
                .on("F5")
                .when(sitting.exercise()::practice);
        Menu view = shared.menu("ui.menu.view");
        view.getItems().addAll(shared.appearance());
        Button primary = (sitting.exercise().practice() ? mark : save)
                .button(desk, sitting.exercise().practice() ? Feather.CHECK : Feather.SAVE);
        primary.getStyleClass().setAll("button", "primary");
        HBox toolbar = Widgets.styled(
                Widgets.strip(
                        common.undo.iconButton(desk, Feather.CORNER_UP_LEFT),
                        common.redo.iconButton(desk, Feather.CORNER_UP_RIGHT),
                        common.reset.button(desk, Feather.ROTATE_CCW),
                        new Separator(Orientation.VERTICAL),
                        primary),
                "toolbar");
        if (sitting.exercise().practice()) {
            toolbar.getChildren().add(save.button(desk, Feather.SAVE));
        }
        toolbar.getChildren()
                .addAll(
                        shared.another().button(desk, Feather.SHUFFLE),
                        Widgets.spring(),
                        leave.button(desk, Feather.LOG_OUT));
        List<Sitting> parts = sitting.homework().parts();
        if (parts.size() > 1) {
            Segments turn = new Segments(
                    "part",
                    IntStream.rangeClosed(1, parts.size())
                            .mapToObj(
                                    part -> parts.size() > 5 ? Integer.toString(part) : desk.say("marking.part", part))
                            .toArray(String[]::new));
            turn.choose(parts.indexOf(sitting));
            turn.onChange(() -> Platform.runLater(() -> exercises.turnTo(parts.get(turn.chosen()))));
            toolbar.getChildren().addAll(0, List.of(turn, new Separator(Orientation.VERTICAL)));
        }
        return new VBox(
                new MenuBar(
                        shared.menu("ui.menu.file", common.open, save, saveAs, sheet, leave, shared.quit()),
                        shared.menu("ui.menu.edit", common.undo, common.redo, common.reset),
                        shared.menu("teach.exercise.menu", mark, shared.another()),
                        view,
                        shared.examples(),
                        shared.help()),
                toolbar);
    }
}
