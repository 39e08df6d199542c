package loopkin.ui.parts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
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
        link(row, tags);
        return row;
    }

    /** A line that can be clicked, or reached with Tab and pressed. */
    public Button addAction(String name, List<Tag> tags, Runnable action, Node... cells) {
        HBox content = Widgets.strip(cells);
        Button row = Widgets.styled(new Button(null, content), "row", "action");
        row.setMaxWidth(Double.MAX_VALUE);
        row.setMinWidth(0);
        content.prefWidthProperty()
                .bind(widthProperty().subtract(32 * desk.appearance().scale()));
        row.setAccessibleText(name);
        row.setOnAction(event -> action.run());
        link(row, tags);
        return row;
    }

    private void link(Node row, List<Tag> tags) {
        tagged.put(row, tags);
        desk.pointsAt(row, () -> tags);
        desk.light(row, tags);
        getChildren().add(row);
    }
}
