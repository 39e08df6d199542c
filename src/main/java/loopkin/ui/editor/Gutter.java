package loopkin.ui.editor;

import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.util.Duration;
import loopkin.ui.editor.MarginViewModel.Verdict;
import loopkin.ui.parts.Widgets;
import loopkin.ui.session.Work;
import org.jspecify.annotations.Nullable;

/** The margin of one line: its number, the verdict on a loop that starts there, and the colour of its statement. It has as few nodes as will do, since each line that comes into view pays for them. */
final class Gutter extends Region {
    private static final PseudoClass IN_FOCUS = PseudoClass.getPseudoClass("in-focus");

    /**
     * What the margin shows, by line from 0.
     *
     * @param first the first line of the loop in focus, or -1 where there is no other loop to tell it from
     */
    record Marks(Map<Integer, Integer> statements, Map<Integer, Verdict> verdicts, int first, int last) {
        static final Marks NONE = new Marks(Map.of(), Map.of(), -1, -1);

        Marks with(Map<Integer, Verdict> newVerdicts) {
            return new Marks(statements, newVerdicts, first, last);
        }

        Marks on(Map<Integer, Integer> numbers, Work work) {
            return work.file()
                    .filter(file -> file.loops().size() > 1
                            || !file.loops().stream()
                                    .allMatch(loop -> loop.function().isEmpty()))
                    .flatMap(file -> work.loop()
                            .map(loop -> new Marks(numbers, verdicts, loop.line() - 1, file.lastLine(loop) - 1)))
                    .orElse(new Marks(numbers, verdicts, -1, -1));
        }
    }

    /** The widths of its parts, in those of a digit. */
    private static final double LEAST_NUMBER = 3.5;

    private static final double MARK = 2.5;
    private static final double SWATCH = 1.2;

    private final int line;
    private final MarginViewModel margin;
    private final Text digits;
    private @Nullable Region swatch;
    private @Nullable Region mark;
    private int statement;
    private @Nullable Verdict verdict;

    Gutter(int line, Marks marks, MarginViewModel margin) {
        this.line = line;
        this.margin = margin;
        digits = Widgets.styled(new Text(Integer.toString(line + 1)), "digits");
        digits.setTextOrigin(VPos.TOP);
        getStyleClass().add("gutter");
        getChildren().add(digits);
        show(marks);
    }

    void show(Marks marks) {
        pseudoClassStateChanged(IN_FOCUS, marks.first() <= line && line <= marks.last());
        if (statement != marks.statements().getOrDefault(line, 0)) {
            statement = marks.statements().getOrDefault(line, 0);
            swatch = replaced(swatch, statement == 0 ? null : Widgets.swatch(statement));
        }
        Verdict now = marks.verdicts().get(line);
        if (!Objects.equals(style(verdict), style(now))) {
            mark = replaced(mark, now == null ? null : mark(now.style()));
        }
        verdict = now;
        if (mark != null && now != null) {
            mark.setAccessibleText(now.sentence());
        }
    }

    private static @Nullable String style(@Nullable Verdict verdict) {
        return verdict == null ? null : verdict.style();
    }

    private @Nullable Region replaced(@Nullable Region old, @Nullable Region part) {
        getChildren().remove(old);
        if (part != null) {
            getChildren().add(part);
        }
        return part;
    }

    /** Full, half and empty discs differ in shape as well as in colour. */
    private Region mark(String style) {
        StackPane disc = Widgets.styled(new StackPane(Widgets.styled(new Region(), "disc")), "loop-mark", style);
        disc.setAccessibleRole(AccessibleRole.BUTTON);
        disc.setOnMouseEntered(event -> explain(disc, Objects.requireNonNull(verdict)));
        disc.setOnMouseClicked(event -> {
            margin.pointAt(line, true);
            event.consume();
        });
        return disc;
    }

    /** A tooltip is a window of its own, so it is made only when the pointer arrives. */
    private void explain(Region disc, Verdict shown) {
        Tooltip tip = new Tooltip(shown.sentence());
        // It takes the editor's dark ink, which could not be read on a plain tooltip.
        tip.getStyleClass().add("term");
        tip.setShowDelay(Duration.millis(150));
        tip.setWrapText(true);
        tip.setMaxWidth(420);
        Tooltip.install(disc, tip);
        margin.describe(shown, tip::setText);
    }

    private double digit() {
        return digits.getLayoutBounds().getWidth() / digits.getText().length();
    }

    @Override
    protected double computePrefWidth(double height) {
        return snapSizeX(digit() * (Math.max(LEAST_NUMBER, digits.getText().length()) + MARK + SWATCH));
    }

    @Override
    protected void layoutChildren() {
        double swatchLeft = snapPositionX(getWidth() - digit() * SWATCH);
        double markLeft = swatchLeft - digit() * MARK;
        digits.relocate(snapPositionX(markLeft - digits.getLayoutBounds().getWidth()), snapPositionY(digit() / 4));
        if (mark != null) {
            layoutInArea(mark, markLeft, 0, digit() * MARK, mark.minHeight(-1), 0, HPos.CENTER, VPos.TOP);
        }
        if (swatch != null) {
            swatch.resizeRelocate(swatchLeft, 0, snapSizeX(swatch.minWidth(-1)), getHeight());
        }
    }
}
