package loopkin.ui.parts;

import javafx.scene.AccessibleRole;
import javafx.scene.layout.FlowPane;
import javafx.scene.text.Text;

/** A line of code that wraps after an operator, rather than inside a name. */
public final class Code extends FlowPane {
    /** Within brackets it breaks only where a part would grow longer than this. */
    private static final int LONG_PART = 14;

    public Code(String text) {
        int depth = 0;
        int start = 0;
        for (int end = 1; end <= text.length(); end++) {
            char last = text.charAt(end - 1);
            depth += last == '(' ? 1 : last == ')' ? -1 : 0;
            if (end == text.length()
                    || ("=+-*/,.; ".indexOf(last) >= 0 && (end - start > LONG_PART || (depth == 0 && last != '.')))) {
                getChildren().add(Widgets.styled(new Text(text.substring(start, end)), "part"));
                start = end;
            }
        }
        getStyleClass().add("code-line");
        setAccessibleRole(AccessibleRole.TEXT);
        setAccessibleText(text);
        setMinSize(0, USE_PREF_SIZE);
    }

    @Override
    protected double computePrefWidth(double height) {
        return getChildren().stream()
                        .mapToDouble(part -> snapSizeX(part.prefWidth(-1)))
                        .sum()
                + 1;
    }

    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(width < 0 ? computePrefWidth(-1) : width);
    }
}
