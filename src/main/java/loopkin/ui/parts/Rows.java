package loopkin.ui.parts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.figure.drawing.Tag;

/** A column of lines that take part in linked highlighting. */
public final class Rows extends VBox {
    private final Desk desk;
    private final Map<Node, List<Tag>> tagged = new HashMap<>();

    public Rows(Desk desk) {
        this.desk = desk;
        getStyleClass().add("rows");
        desk.watch(desk.attention().pointed(), pointed -> tagged.forEach(desk::light));
    }

    public void clear() {
        tagged.clear();
        getChildren().clear();
    }

    public HBox add(List<Tag> tags, Node... cells) {
        HBox row = Widgets.styled(new HBox(cells), "row");
        tagged.put(row, tags);
        desk.pointsAt(row, () -> tags);
        desk.light(row, tags);
        getChildren().add(row);
        return row;
    }

    /** A line that can be clicked, or reached with Tab and pressed. */
    public HBox addAction(String name, List<Tag> tags, Runnable action, Node... cells) {
        HBox row = Widgets.styled(add(tags, cells), "action");
        row.setAccessibleRole(AccessibleRole.BUTTON);
        row.setAccessibleText(name);
        row.setFocusTraversable(true);
        row.setOnMouseClicked(event -> action.run());
        row.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
                event.consume();
                action.run();
            }
        });
        return row;
    }
}
