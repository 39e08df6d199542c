package loopkin.ui.parts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import loopkin.wording.Formulas;

/** A line of code that goes on, where it must, after an operator and indented, as a programmer would break it. */
public final class CodeLine extends Region {
    private static final int MOST_WIDTHS = 8;

    /** The size of each character that has been shown, by font. Code has no kerning. */
    private static final Map<Font, Map<Integer, Bounds>> SIZES = new HashMap<>();

    private final String text;
    private final Text shown = Widgets.styled(new Text(), "letters");

    /** By width. One layout asks for the same few many times. */
    private final Map<Double, List<String>> broken = new HashMap<>();

    public CodeLine(String text) {
        this.text = Formulas.withShortNames(text);
        shown.setManaged(false);
        shown.setTextOrigin(VPos.TOP);
        shown.fontProperty().subscribe(() -> {
            broken.clear();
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
        return Math.ceil(width(text)) + 1;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil((width < 0 ? 1 : lines(width).size()) * size('0').getHeight());
    }

    @Override
    protected void layoutChildren() {
        shown.setText(String.join("\n", lines(getWidth())));
    }

    private List<String> lines(double width) {
        if (broken.size() > MOST_WIDTHS) {
            broken.clear();
        }
        return broken.computeIfAbsent(width, unused -> CodeBreaks.lines(text, width, this::width));
    }

    private double width(String part) {
        double width = 0;
        for (int at = 0; at < part.length(); at = part.offsetByCodePoints(at, 1)) {
            width += size(part.codePointAt(at)).getWidth();
        }
        return width;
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
