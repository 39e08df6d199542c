package loopkin.ui.panels;

import java.util.OptionalDouble;
import javafx.scene.layout.Region;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;

/** The code on the left, as wide as its longest line while the picture has its room, and the views on the right. */
public final class TwoColumns extends Region {
    /** All in pixels at the normal scale. */
    private static final double LEAST_CODE = 400;

    private static final double FOLDED_CODE = 190;
    private static final double LEAST_PICTURE = 762;
    private static final double LEAST_WIDE_VIEW = 1100;
    /** The divider moves by whole steps, so that it stands still while a line is typed. */
    private static final double STEP = 40;

    private static final double GRIP = 7;

    private final PaneLayout layout;
    private final double scale;
    private final PanelColumn code;
    private final PanelColumn views;
    private final Region divider = Widgets.styled(new Region(), "divider");
    private boolean wide;

    public TwoColumns(Desk desk, PaneLayout layout, PanelColumn code, PanelColumn views) {
        this.layout = layout;
        this.scale = desk.appearance().scale();
        this.code = code;
        this.views = views;
        getChildren().addAll(code, views, divider);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        divider.setOnMouseDragged(event -> layout.codeShare()
                .set(OptionalDouble.of(Math.max(
                        0.1, Math.min(0.9, sceneToLocal(event.getSceneX(), 0).getX() / getWidth())))));
        divider.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                layout.codeShare().set(OptionalDouble.empty());
            }
        });
        desk.onClose(layout.subscribe(this::requestLayout));
    }

    /** A wide view takes the code's room too, where both do not fit. */
    public void setWide(boolean isWide) {
        wide = isWide;
        requestLayout();
    }

    private double codeWidth() {
        double width = getWidth() / scale;
        if (!views.isShown() || !code.isShown()) {
            return code.isShown() ? getWidth() : 0;
        }
        double wanted = Math.ceil(code.wantedWidth().orElse(0) / STEP) * STEP;
        double own = code.wantedWidth().isEmpty()
                ? FOLDED_CODE
                : layout.codeShare().get().isPresent()
                        ? layout.codeShare().get().getAsDouble() * width
                        : Math.max(
                                Math.min(LEAST_CODE, 0.4 * width),
                                Math.min(wanted, Math.min(width / 2, width - LEAST_PICTURE)));
        return wide && width - own < LEAST_WIDE_VIEW ? 0 : snapPositionX(own * scale);
    }

    @Override
    protected void layoutChildren() {
        double left = codeWidth();
        boolean both = left > 0 && left < getWidth();
        double right = both ? left + 1 : left;
        code.setVisible(left > 0);
        divider.setVisible(both);
        if (left > 0) {
            code.resizeRelocate(0, 0, left, getHeight());
        }
        views.resizeRelocate(right, 0, getWidth() - right, getHeight());
        divider.resizeRelocate(left - 3, 0, GRIP, getHeight());
    }
}
