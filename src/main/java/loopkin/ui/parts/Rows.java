package loopkin.ui.parts;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import loopkin.figure.drawing.Tag;
import org.jspecify.annotations.Nullable;

/** A column of lines that take part in linked highlighting. */
public final class Rows extends VBox {
    private static final int AT_ONCE = 60;
    private static final int EACH_FRAME = 12;

    private final Desk desk;
    private final Map<Node, List<Tag>> tagged = new HashMap<>();
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private Subscription adding = Subscription.EMPTY;

    public Rows(Desk desk) {
        this.desk = desk;
        getStyleClass().add("rows");
        desk.watch(desk.attention().pointed(), pointed -> tagged.forEach(desk::light));
        desk.onClose(waiting::clear);
    }

    /** Adds a line for each item: a few at once, and many over the next frames, so that the window answers. */
    public <T> void addEach(List<T> items, Consumer<T> addLine) {
        items.forEach(item -> waiting.add(() -> addLine.accept(item)));
        addWaiting(
                waiting.size() + getChildren().size() <= AT_ONCE
                        ? AT_ONCE
                        : EACH_FRAME - getChildren().size());
    }

    private void addWaiting(int most) {
        adding.unsubscribe();
        for (int added = 0; added < most && !waiting.isEmpty(); added++) {
            waiting.remove().run();
        }
        if (!waiting.isEmpty()) {
            adding = desk.session().scheduler().afterFrame(() -> addWaiting(EACH_FRAME));
        }
    }

    public void clear() {
        waiting.clear();
        tagged.clear();
        getChildren().clear();
    }

    public HBox add(List<Tag> tags, Node... cells) {
        HBox row = Widgets.styled(new MeasuredRow(cells), "row");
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

    /** JavaFX keeps no height that depends on a width, so each new line would have all the others measured again. */
    private static final class MeasuredRow extends HBox {
        private @Nullable Map<Double, Double> heights;
        private @Nullable Map<Double, Double> leastHeights;

        MeasuredRow(Node... cells) {
            super(cells);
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
