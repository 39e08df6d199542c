package loopkin.ui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Breaks a line of code as a programmer would: after an operator, inside as few brackets as will do, and indented. */
final class CodeBreaks {
    private static final String INDENT = "    ";

    /** A line is at least this full before a shallower break is preferred to a later one. */
    private static final double LEAST_FILL = 0.4;

    /** A subscript is read as one word, so it is far deeper than a product, at 1, or a parenthesis, at 2. */
    private static final int SUBSCRIPT = 8;

    /** @param before the width of the text up to it */
    private record Break(int offset, int depth, double before) {}

    private final String text;
    private final double indentWidth;
    private final List<Break> breaks;

    /** Measures the text once, since a layout tries many widths. */
    CodeBreaks(String text, IntToDoubleFunction characterWidth) {
        this.text = text;
        indentWidth = INDENT.length() * characterWidth.applyAsDouble(' ');
        breaks = breaks(text, characterWidth);
    }

    /** On one line. */
    double width() {
        return breaks.get(breaks.size() - 1).before;
    }

    List<String> lines(double room) {
        List<String> lines = new ArrayList<>();
        Break start = new Break(0, 0, 0);
        for (int first = 0; first < breaks.size(); ) {
            int chosen = endOfLine(first, start.before - (first == 0 ? 0 : indentWidth), room);
            lines.add((first == 0 ? "" : INDENT) + text.substring(start.offset, breaks.get(chosen).offset));
            start = breaks.get(chosen);
            first = chosen + 1;
        }
        return lines;
    }

    /** The place of the break, from the first on, that ends a line whose left edge is at this width of the text. */
    private int endOfLine(int first, double left, double room) {
        int chosen = first;
        for (int next = first + 1; next < breaks.size() && breaks.get(next).before - left <= room; next++) {
            if (breaks.get(chosen).before - left < LEAST_FILL * room
                    || breaks.get(next).depth <= breaks.get(chosen).depth) {
                chosen = next;
            }
        }
        return chosen;
    }

    /** The last is the end of the text. */
    private static List<Break> breaks(String text, IntToDoubleFunction characterWidth) {
        List<Break> breaks = new ArrayList<>();
        int depth = 0;
        double width = 0;
        for (int end = 0; end < text.length(); ) {
            int last = text.codePointAt(end);
            end += Character.charCount(last);
            width += characterWidth.applyAsDouble(last);
            depth += switch (last) {
                case '(' -> 2;
                case ')' -> -2;
                case '[' -> SUBSCRIPT;
                case ']' -> -SUBSCRIPT;
                default -> 0;
            };
            if (end < text.length() && "=+-*/,; ".indexOf(last) >= 0 && "=+-*/ ".indexOf(text.charAt(end)) < 0) {
                breaks.add(new Break(end, depth + ("*/".indexOf(last) >= 0 ? 1 : 0), width));
            }
        }
        breaks.add(new Break(text.length(), Integer.MIN_VALUE, width));
        return breaks;
    }
}
