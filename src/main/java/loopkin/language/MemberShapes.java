package loopkin.language;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;

/**
 * Where a text puts the subscripts of its members. {@code p[i].x} is read as an array {@code p.x}, but its reader should
 * see {@code p[i].x} again.
 *
 * @param shapes for {@code p.x}, {@code p[].x}
 */
public record MemberShapes(Map<String, String> shapes) {
    public static final MemberShapes NONE = new MemberShapes(Map.of());

    private static final Pattern MEMBER = Pattern.compile("(?<![#\\w.])(\\w++(?:\\.\\w++)++)[\\[(]");

    static MemberShapes of(List<Phrase> text) {
        Map<String, String> shapes = new HashMap<>();
        for (Phrase phrase : Phrase.all(text)) {
            Term.all(phrase.terms()).stream()
                    .filter(term -> term.isReference() && term.isMember())
                    .map(Term::text)
                    // Two functions may use one name in two shapes.
                    .forEach(shape ->
                            shapes.merge(shape.replace("[]", ""), shape, (one, other) -> one.equals(other) ? one : ""));
        }
        shapes.values().removeIf(shape -> !shape.contains("[]"));
        return new MemberShapes(Map.copyOf(shapes));
    }

    /** @param code as this language spells it, but with all subscripts at the end */
    public String restore(String code, Dialect dialect) {
        Matcher member = MEMBER.matcher(code);
        while (!shapes.isEmpty() && member.find()) {
            String shape = shapes.get(member.group(1));
            List<String> subscripts = new ArrayList<>();
            int end = shape == null ? 0 : subscripts(code, member.end(), subscripts);
            if (shape != null && subscripts.size() >= inner(shape)) {
                subscripts.replaceAll(subscript -> restore(subscript.strip(), dialect));
                return code.substring(0, member.start())
                        + filled(shape, subscripts, dialect)
                        + restore(code.substring(end), dialect);
            }
        }
        return code;
    }

    /** Reads those that start here, and gives the place after them. */
    private static int subscripts(String code, int start, List<String> found) {
        int depth = 0;
        for (int from = start, at = start; at < code.length(); at++) {
            char sign = code.charAt(at);
            depth += sign == '[' || sign == '(' ? 1 : sign == ']' || sign == ')' ? -1 : 0;
            if (depth < 0 || (depth == 0 && sign == ',')) {
                found.add(code.substring(from, at));
                if (depth < 0 && !code.startsWith("][", at)) {
                    return at + 1;
                }
                from = at + (depth < 0 ? 2 : 1);
            }
        }
        found.clear();
        return start;
    }

    private static String filled(String shape, List<String> subscripts, Dialect dialect) {
        String template = (shape + "[]".repeat(subscripts.size() - inner(shape))).replace("[]", "[%s]");
        if (dialect != Dialect.C && dialect != Dialect.JAVA) {
            template = template.replace("][", ",");
        }
        if (!dialect.isCLike()) {
            template = template.replace('[', '(').replace(']', ')').replace(".", "%%");
        }
        return template.formatted(subscripts.toArray());
    }

    /** How many subscripts come before its last name. */
    private static int inner(String shape) {
        return shape.split("\\[]", -1).length - 1;
    }
}
