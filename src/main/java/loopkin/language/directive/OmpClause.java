package loopkin.language.directive;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One clause of a directive.
 *
 * @param name in lower case
 * @param argument what stands in its brackets, or empty
 */
public record OmpClause(String name, String argument) {
    private static final Set<String> LISTS =
            Set.of("private", "firstprivate", "lastprivate", "shared", "reduction", "linear", "threadprivate");

    /** Whether it gives variables their sharing. */
    public boolean listsVariables() {
        return LISTS.contains(name);
    }

    /** The operator of a reduction, the step of a linear clause, or a word such as {@code conditional}; else empty. */
    public String modifier() {
        List<String> sides = split(argument, ':');
        return sides.size() < 2 ? "" : sides.get(name.equals("linear") ? 1 : 0);
    }

    /** Its items as they are written, such as {@code h[0:n]}. */
    public List<String> items() {
        List<String> sides = split(argument, ':');
        return split(sides.get(name.equals("linear") ? 0 : sides.size() - 1), ',').stream()
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** Its argument without a modifier, as the condition in {@code if(parallel: n > 9)}. */
    public String value() {
        return argument.replaceFirst("^\\s*parallel\\s*:(?!:)", "").strip();
    }

    public List<String> variables() {
        return listsVariables() ? items().stream().map(OmpClause::variable).toList() : List.of();
    }

    /** The variable that an item names. */
    public static String variable(String item) {
        return item.replaceFirst("\\s*[\\[(].*", "");
    }

    /** The first subscript and the length in an item such as {@code h[2:n]} or {@code h[:n]}; none in any other. */
    public static List<String> section(String item) {
        int opener = item.indexOf('[');
        List<String> bounds = opener < 0
                ? List.of()
                : split(split(item.substring(opener + 1), ']').get(0), ':');
        return bounds.size() == 2 && !bounds.get(1).isEmpty()
                ? List.of(bounds.get(0).isEmpty() ? "0" : bounds.get(0), bounds.get(1))
                : List.of();
    }

    public OmpClause withItems(List<String> items) {
        String list = String.join(",", items);
        return new OmpClause(
                name,
                modifier().isEmpty()
                        ? list
                        : name.equals("linear") ? list + ":" + modifier() : modifier() + ":" + list);
    }

    public String text() {
        return argument.isEmpty() ? name : name + "(" + argument + ")";
    }

    /** Cuts a text at a sign, but not inside brackets or quotes. */
    public static List<String> split(String text, char sign) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int from = 0;
        char quote = 0;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (quote != 0) {
                quote = next == quote ? 0 : quote;
            } else if (next == '"' || next == '\'') {
                quote = next;
            } else if (next == sign && depth == 0) {
                parts.add(text.substring(from, at).strip());
                from = at + 1;
            } else {
                depth += next == '(' || next == '[' ? 1 : next == ')' || next == ']' ? -1 : 0;
            }
        }
        parts.add(text.substring(from).strip());
        return parts;
    }
}
