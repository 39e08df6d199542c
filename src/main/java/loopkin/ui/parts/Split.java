package loopkin.ui.parts;

import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** A split pane whose parts keep their shares when the window is resized or built anew. */
public final class Split extends SplitPane {
    private final double[] shares;
    private double length;

    /** @param shares where the dividers stand; it is kept up to date as the user moves them */
    public Split(Orientation orientation, double[] shares, Region... parts) {
        this.shares = shares;
        setOrientation(orientation);
        for (Region part : parts) {
            part.setMinSize(0, 0);
            getItems().add(part);
        }
        setDividerPositions(shares);
        addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> System.arraycopy(getDividerPositions(), 0, shares, 0, shares.length));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        double now = getOrientation() == Orientation.HORIZONTAL ? getWidth() : getHeight();
        if (now != length) {
            length = now;
            setDividerPositions(shares);
            super.layoutChildren();
        }
    }
}
