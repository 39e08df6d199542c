package loopkin.ui.parts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import loopkin.figure.drawing.Tag;
import org.jspecify.annotations.Nullable;

/** A column of lines that take part in linked highlighting. */
public final class Rows extends LongColumn {
    private final Desk desk;

    public Rows(Desk desk) {
        super(desk);
        this.desk = desk;
        getStyleClass().add("rows");
        desk.watch(desk.attention().pointed(), pointed -> light(this));
    }

    public void add(List<Tag> tags, Node... cells) {
        getChildren().add(line(tags, cells));
    }

    /** Makes a line, without adding it. */
    public HBox line(List<Tag> tags, Node... cells) {
        HBox row = Widgets.styled(new Line(tags, cells), "row");
        desk.pointsAt(row, () -> tags);
        light(row);
        return row;
    }

    private void light(Node node) {
        if (node instanceof Line line) {
            desk.light(line, line.tags);
        } else if (node instanceof Pane lines) {
            lines.getChildren().forEach(this::light);
        }
    }

    /** A line that can be clicked, or reached with Tab and pressed. */
    public HBox action(String name, List<Tag> tags, Runnable action, Node... cells) {
        HBox row = Widgets.styled(line(tags, cells), "action");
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

    /** JavaFX keeps no height that depends on a width, so each new line would have all the others measured again. */
    private static final class Line extends HBox {
        private final List<Tag> tags;
        private @Nullable Map<Double, Double> heights;
        private @Nullable Map<Double, Double> leastHeights;

        Line(List<Tag> tags, Node... cells) {
            super(cells);
            this.tags = tags;
        }

        @Override
        public void requestLayout() {
            heights = null;
            leastHeights = null;
            super.requestLayout();
        }

        @Override
        protected double computePrefHeight(double width) {
            heights = heights == null ? new HashMap<>() : heights;
            return heights.computeIfAbsent(width, super::computePrefHeight);
        }

        @Override
        protected double computeMinHeight(double width) {
            leastHeights = leastHeights == null ? new HashMap<>() : leastHeights;
            return leastHeights.computeIfAbsent(width, super::computeMinHeight);
        }
    }
}
