package loopkin.document.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fortran that is copied loses its labels, since two copies could not have the same. Its loops then need END DO. */
final class LabelledLoops {
    private record Open(String label, int indent) {}

    private static final Pattern HEAD = Pattern.compile("(?i)([ \\t\\d]*+)(do) *+0*+(\\d++) *+,? *+(?=[a-z])");
    private static final Pattern LABELLED =
            Pattern.compile("(?i) *+0*+(\\d++)[ \\t]++(?=[a-z])(continue\\b|end *do\\b)?");

    private LabelledLoops() {}

    static List<String> withEndDo(List<String> lines) {
        List<String> changed = new ArrayList<>();
        Deque<Open> open = new ArrayDeque<>();
        for (String line : lines) {
            Matcher head = HEAD.matcher(line);
            Matcher labelled = LABELLED.matcher(line);
            if (head.lookingAt()) {
                open.push(new Open(head.group(3), head.end(1)));
                changed.add(head.replaceFirst("$1$2 "));
            } else if (labelled.lookingAt() && closes(open, labelled.group(1))) {
                if (labelled.group(2) == null) {
                    changed.add(line);
                }
                while (closes(open, labelled.group(1))) {
                    changed.add(end(open.pop()));
                }
            } else {
                changed.add(line);
            }
        }
        // These share their last line with the loop around them.
        open.forEach(loop -> changed.add(end(loop)));
        return changed;
    }

    private static boolean closes(Deque<Open> open, String label) {
        return !open.isEmpty() && open.getFirst().label.equals(label);
    }

    private static String end(Open loop) {
        return " ".repeat(loop.indent) + "end do";
    }
}
