package loopkin.ui.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import loopkin.derivation.check.RunTable;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Formulas;

/**
 * A table of code whose first row and column stay in sight. It builds only the cells that are in view and say something,
 * where a {@code TableView} would take seconds over the hundreds of columns of a run.
 */
final class CellGrid extends Region {
    /** In pixels at the normal scale. */
    private static final double ROW_HEIGHT = 21;

    private static final double CHARACTER = 7.1;
    private static final double PADDING = 7;
    private static final int LEAST_CHARACTERS = 4;

    private record Place(int row, int column) {}

    /** A node that is kept for as long as it would look the same. Without text, it is a background. */
    private record Paint(Place place, String text, String style) {}

    private final double scale;
    private final double rowHeight;
    private final IntConsumer chosen;
    private final Pane sheet = new Pane();
    private final Rectangle clip = new Rectangle();
    private final ScrollBar across = bar(Orientation.HORIZONTAL);
    private final ScrollBar down = bar(Orientation.VERTICAL);
    private final Map<Integer, Double> widths = new HashMap<>();
    private final Map<Paint, Node> painted = new HashMap<>();
    private Optional<Cells> cells = Optional.empty();
    private final List<Place> wanted = new ArrayList<>();

    /** @param chosen takes the row that the user has clicked, or moved to */
    CellGrid(Desk desk, String name, IntConsumer chosen) {
        this.chosen = chosen;
        scale = desk.appearance().scale();
        rowHeight = Math.rint(ROW_HEIGHT * scale);
        getStyleClass().add("trace");
        setAccessibleText(name);
        setFocusTraversable(true);
        setMinSize(0, 0);
        sheet.setManaged(false);
        sheet.setClip(clip);
        getChildren().addAll(sheet, across, down);
        addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        sheet.setOnScroll(this::wheel);
        sheet.setOnMouseClicked(event -> {
            int place = (int) (event.getY() / rowHeight);
            if (place > 0) {
                requestFocus();
                choose(first(down) + place - 1);
            }
        });
    }

    void show(Optional<Cells> next) {
        cells = next;
        widths.clear();
        wanted.clear();
        requestLayout();
    }

    /** Call it when the cells' texts or styles have changed. */
    void refresh() {
        requestLayout();
    }

    /** Scrolls no further than it must. Row 0 and column 0 are always in sight. */
    void reveal(int row, int column) {
        wanted.add(new Place(row, column));
        requestLayout();
    }

    private ScrollBar bar(Orientation orientation) {
        ScrollBar bar = new ScrollBar();
        bar.setOrientation(orientation);
        bar.setMin(1);
        bar.valueProperty().subscribe(this::requestLayout);
        return bar;
    }

    private static int first(ScrollBar bar) {
        return (int) Math.round(bar.getValue());
    }

    private static void scrollTo(ScrollBar bar, double first) {
        bar.setValue(Math.max(bar.getMin(), Math.min(bar.getMax(), first)));
    }

    private void wheel(ScrollEvent event) {
        scrollTo(down, down.getValue() - event.getDeltaY() / rowHeight);
        scrollTo(across, across.getValue() - event.getDeltaX() / (2 * rowHeight));
        event.consume();
    }

    private void key(KeyEvent event) {
        if (cells.isEmpty() || !isFocused() || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case UP -> choose(cells.get().current() - 1);
            case DOWN -> choose(cells.get().current() + 1);
            case HOME -> choose(1);
            case END -> choose(cells.get().rows() - 1);
            case LEFT -> across.decrement();
            case RIGHT -> across.increment();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void choose(int row) {
        if (cells.filter(now -> 0 < row && row < now.rows()).isPresent()) {
            reveal(row, 0);
            chosen.accept(row);
        }
    }

    @Override
    protected void layoutChildren() {
        Set<Node> shown = new LinkedHashSet<>();
        across.setVisible(false);
        down.setVisible(false);
        cells.ifPresent(now -> {
            placeBars(now);
            wanted.forEach(this::scrollIntoView);
            fill(now, shown);
        });
        wanted.clear();
        painted.values().retainAll(shown);
        // A control that was taken out and put back would lose the keyboard.
        sheet.getChildren().retainAll(shown);
        shown.removeIf(node -> node.getParent() != null);
        sheet.getChildren().addAll(shown);
        shown.forEach(Node::applyCss);
        if (shown.stream().anyMatch(Control.class::isInstance)) {
            // Tab follows the order of the children.
            FXCollections.sort(sheet.getChildren(), Comparator.comparingDouble(Node::getLayoutX));
        }
    }

    private void placeBars(Cells now) {
        double bar = down.prefWidth(-1);
        double width = getWidth() - snappedLeftInset() - bar;
        double height = getHeight() - bar;
        sheet.resizeRelocate(snappedLeftInset(), 0, width, height);
        clip.setWidth(width);
        clip.setHeight(height);
        across.resizeRelocate(0, height, getWidth() - bar, bar);
        down.resizeRelocate(getWidth() - bar, 0, bar, height);
        setRange(across, firstColumnShowing(now.columns() - 1), now.columns());
        setRange(down, firstRowShowing(now.rows() - 1), now.rows());
    }

    private static void setRange(ScrollBar bar, int lastFirst, int count) {
        bar.setVisible(lastFirst > 1);
        bar.setMax(lastFirst);
        bar.setBlockIncrement(count - lastFirst);
        bar.setVisibleAmount((lastFirst - 1.0) * (count - lastFirst) / Math.max(1, count - 1));
        scrollTo(bar, bar.getValue());
    }

    private void scrollIntoView(Place place) {
        if (place.row > 0) {
            scrollTo(down, Math.min(place.row, Math.max(first(down), firstRowShowing(place.row))));
        }
        if (place.column > 0 && place.column < cells.orElseThrow().columns()) {
            scrollTo(across, Math.min(place.column, Math.max(first(across), firstColumnShowing(place.column))));
        }
    }

    /** The least row after the headings with which this one is still wholly in view. */
    private int firstRowShowing(int row) {
        return Math.max(1, Math.min(row, row + 2 - (int) (sheet.getHeight() / rowHeight)));
    }

    private int firstColumnShowing(int column) {
        int first = Math.max(1, column);
        double used = width(0) + width(column);
        while (first > 1 && used + width(first - 1) <= sheet.getWidth()) {
            used += width(--first);
        }
        return first;
    }

    private double width(int column) {
        return widths.computeIfAbsent(column, unused -> {
            int longest = Math.min(RunTable.LONG_TERM, cells.orElseThrow().longest(column));
            return Math.ceil((CHARACTER * Math.max(LEAST_CHARACTERS, longest) + PADDING) * scale);
        });
    }

    private void fill(Cells now, Set<Node> shown) {
        double y = 0;
        for (int row = 0; row < now.rows() && y < sheet.getHeight(); row = row == 0 ? first(down) : row + 1) {
            double x = 0;
            for (int column = 0;
                    column < now.columns() && x < sheet.getWidth();
                    column = column == 0 ? first(across) : column + 1) {
                shown.addAll(cell(now, new Place(row, column), x, y));
                x += width(column);
            }
            shown.add(background(new Place(row, -1), now.rowStyle(row), 0, y, x));
            y += rowHeight;
        }
    }

    private List<Node> cell(Cells now, Place place, double x, double y) {
        List<Node> nodes = new ArrayList<>();
        String style = now.style(place.row, place.column);
        if (!style.isEmpty()) {
            nodes.add(background(place, style, x, y, width(place.column)));
        }
        Optional<Region> control = now.control(place.row, place.column);
        String text = now.text(place.row, place.column);
        if (control.isPresent()) {
            control.get().setManaged(false);
            control.get().resizeRelocate(x, y + 1, width(place.column), rowHeight - 2);
            nodes.add(control.get());
        } else if (!text.isEmpty()) {
            Node letters = painted.computeIfAbsent(new Paint(place, text, style), CellGrid::letters);
            letters.setLayoutX(x + PADDING * scale / 3);
            letters.setLayoutY(y + rowHeight / 2);
            nodes.add(letters);
        }
        return nodes;
    }

    private Node background(Place place, String style, double x, double y, double width) {
        Node background = painted.computeIfAbsent(new Paint(place, "", style), paint -> styled(new Region(), style));
        background.setViewOrder(place.column < 0 ? 2 : 1);
        background.resizeRelocate(x, y, width, rowHeight);
        return background;
    }

    private static Node letters(Paint paint) {
        Text letters = styled(new Text(Formulas.shortened(paint.text, RunTable.LONG_TERM)), paint.style);
        letters.setTextOrigin(VPos.CENTER);
        if (!letters.getStyleClass().contains("word")) {
            letters.getStyleClass().add("code");
        }
        if (!letters.getText().equals(paint.text)) {
            letters.setOnMouseEntered(event -> Tooltip.install(letters, Widgets.tooltip(paint.text)));
        }
        return letters;
    }

    private static <T extends Node> T styled(T node, String style) {
        node.setManaged(false);
        return Widgets.styled(node, style.split(" "));
    }
}
