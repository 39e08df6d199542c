package loopkin.ui.parts;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import loopkin.wording.Formulas;
import org.jspecify.annotations.Nullable;

/** A line of code that goes on, where it must, after an operator and indented, as a programmer would break it. */
public final class CodeLine extends Region {
    /** The size of each character that has been shown, by font. Code has no kerning. */
    private static final Map<Font, Map<Integer, Bounds>> SIZES = new HashMap<>();

    private final String text;
    private final Text shown = Widgets.styled(new Text(), "letters");

    private @Nullable CodeBreaks breaks;

    public CodeLine(String text) {
        this.text = Formulas.withShortNames(text);
        shown.setManaged(false);
        shown.setTextOrigin(VPos.TOP);
        shown.fontProperty().subscribe(() -> {
            breaks = null;
            requestLayout();
        });
        getChildren().add(shown);
        getStyleClass().add("code-line");
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(text);
        setMinSize(0, USE_PREF_SIZE);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return Math.ceil(breaks().width()) + 1;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(
                (width < 0 ? 1 : breaks().lines(width).size()) * size('0').getHeight());
    }

    @Override
    protected void layoutChildren() {
        shown.setText(String.join("\n", breaks().lines(getWidth())));
    }

    private CodeBreaks breaks() {
        if (breaks == null) {
            breaks = new CodeBreaks(text, character -> size(character).getWidth());
        }
        return breaks;
    }

    private Bounds size(int character) {
        return SIZES.computeIfAbsent(shown.getFont(), font -> new HashMap<>())
                .computeIfAbsent(character, this::measure);
    }

    private Bounds measure(int character) {
        Text probe = new Text(Character.toString(character));
        probe.setFont(shown.getFont());
        return probe.getLayoutBounds();
    }
}
