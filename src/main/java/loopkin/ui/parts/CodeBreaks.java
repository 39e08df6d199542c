package loopkin.ui.parts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Breaks a line of code as a programmer would: after an operator, inside as few brackets as will do, and indented. */
final class CodeBreaks {
    private static final String INDENT = "    ";

    /** A line is at least this full before a shallower break is preferred to a later one. */
    private static final double LEAST_FILL = 0.4;

    /** A subscript is read as one word, so it is far deeper than a product, at 1, or a parenthesis, at 2. */
    private static final int SUBSCRIPT = 8;

    private record Break(int offset, int depth) {}

    private CodeBreaks() {}

    static List<String> lines(String text, double room, ToDoubleFunction<String> width) {
        if (width.applyAsDouble(text) <= room) {
            return List.of(text);
        }
        List<String> lines = new ArrayList<>();
        List<Break> breaks = breaks(text);
        for (int start = 0; start < text.length(); ) {
            String indent = lines.isEmpty() ? "" : INDENT;
            List<Break> wanted = new ArrayList<>();
            double used = width.applyAsDouble(indent);
            int end = start;
            for (Break next : breaks) {
                used += width.applyAsDouble(text.substring(end, next.offset));
                if (used > room && end > start) {
                    break;
                }
                end = next.offset;
                if (used >= LEAST_FILL * room) {
                    wanted.add(0, next);
                }
            }
            int chosen = wanted.stream()
                    .min(Comparator.comparingInt(Break::depth))
                    .map(Break::offset)
                    .orElse(end);
            lines.add(indent + text.substring(start, chosen));
            int passed = (int)
                    breaks.stream().takeWhile(next -> next.offset <= chosen).count();
            breaks = breaks.subList(passed, breaks.size());
            start = chosen;
        }
        return lines;
    }

    /** The last is the end of the text. */
    private static List<Break> breaks(String text) {
        List<Break> breaks = new ArrayList<>();
        int depth = 0;
        for (int end = 1; end < text.length(); end++) {
            char last = text.charAt(end - 1);
            depth += switch (last) {
                case '(' -> 2;
                case ')' -> -2;
                case '[' -> SUBSCRIPT;
                case ']' -> -SUBSCRIPT;
                default -> 0;
            };
            if ("=+-*/,; ".indexOf(last) >= 0 && "=+-*/ ".indexOf(text.charAt(end)) < 0) {
                breaks.add(new Break(end, depth + ("*/".indexOf(last) >= 0 ? 1 : 0)));
            }
        }
        breaks.add(new Break(text.length(), Integer.MIN_VALUE));
        return breaks;
    }
}
