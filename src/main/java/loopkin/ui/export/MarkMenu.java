package loopkin.ui.export;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import loopkin.document.Retouch;
import loopkin.figure.drawing.Shape;
import loopkin.figure.retouch.FigureParts;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.OwnedDialog;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** What can be done to a part of the figure: to the part itself first, and then to its statement or its kind. */
final class MarkMenu extends ContextMenu {
    private static final double STEP_EMS = 0.5;

    private final Desk desk;
    private final MarksViewModel marks;

    /** The shape must have a name. */
    MarkMenu(Desk desk, MarksViewModel marks, FigureParts parts, Shape shape) {
        this.desk = desk;
        this.marks = marks;
        List<FigureParts.Name> names = parts.namesOf(shape);
        String target = names.get(0).target();
        MenuItem heading = new MenuItem(title(names.get(0)));
        heading.setMnemonicParsing(false);
        heading.setDisable(true);
        getItems().add(heading);
        getItems().addAll(shadings(names.get(0), "mark-"));
        if (parts.has(Retouch.nudge(target, STEP_EMS))) {
            getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            nudge(target, "ui.export.nudge.left", -STEP_EMS),
                            nudge(target, "ui.export.nudge.right", STEP_EMS));
        }
        if (parts.node(target).isPresent()) {
            getItems().addAll(new SeparatorMenuItem(), note(target));
        }
        if (names.size() > 1) {
            getItems().add(new SeparatorMenuItem());
        }
        for (FigureParts.Name wider : names.subList(1, names.size())) {
            Menu menu = new Menu(title(wider));
            menu.getItems().setAll(shadings(wider, "mark-all-"));
            getItems().add(menu);
        }
    }

    private String title(FigureParts.Name name) {
        return desk.words().sayOf("ui.export.part", name.scope(), name.target().replace("->", " → "));
    }

    private List<MenuItem> shadings(FigureParts.Name name, String id) {
        return Stream.of(Retouch.Kind.HIGHLIGHT, Retouch.Kind.DIM, Retouch.Kind.HIDE)
                .<MenuItem>map(kind -> {
                    CheckMenuItem item = new CheckMenuItem(desk.words().sayOf("ui.export.mark", kind));
                    item.setId(id + Words.slug(kind));
                    item.setSelected(marks.find(kind, name.target()).isPresent());
                    item.setOnAction(event -> marks.toggle(kind, name.target()));
                    return item;
                })
                .toList();
    }

    private MenuItem nudge(String target, String key, double ems) {
        return Widgets.menuItem(desk.say(key), () -> marks.nudge(target, ems));
    }

    /** The menu would take the arrow keys and the space bar from a field of its own, so a small dialog asks. */
    private MenuItem note(String target) {
        MenuItem item = new MenuItem(desk.say("ui.export.note"));
        item.setId("mark-note");
        item.setOnAction(event -> {
            TextField text = new TextField(
                    marks.find(Retouch.Kind.NOTE, target).map(Retouch::text).orElse(""));
            text.setId("note-text");
            text.setPrefColumnCount(28);
            text.setAccessibleText(desk.say("ui.export.note-on", target));
            OwnedDialog dialog = new OwnedDialog(getOwnerWindow(), text.getAccessibleText());
            ButtonType pin = new ButtonType(desk.say("ui.export.pin"), ButtonBar.ButtonData.OK_DONE);
            dialog.fill(new VBox(text), pin, OwnedDialog.cancelButton(desk.words()));
            dialog.resultProperty().subscribe(result -> {
                if (pin.equals(result)) {
                    marks.note(target, text.getText());
                }
            });
            dialog.show();
            text.requestFocus();
        });
        return item;
    }
}
