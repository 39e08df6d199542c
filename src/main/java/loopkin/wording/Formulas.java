package loopkin.wording;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Distance;
import loopkin.ir.Expr;

/** Notation that is the same in every language. */
public final class Formulas {
    private static final Pattern LONG_NAME = Pattern.compile("(?<!\\w)(\\w{24})\\w{28,}(\\w{12})");

    private Formulas() {}

    public static String values(Map<String, Long> values) {
        return values.entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .collect(Collectors.joining(", "));
    }

    static String set(List<Expr.Ref> refs, Words words) {
        return refs.isEmpty() ? "∅" : "{" + words.code().list(refs) + "}";
    }

    public static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** For the screen. A name that is longer than Fortran's longest keeps only its two ends. */
    public static String withShortNames(String text) {
        return LONG_NAME.matcher(text).replaceAll("$1…$2");
    }

    /** As the text of an HTML element. */
    public static String markup(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** What follows δ. */
    public static String superscript(Dependence.Kind kind) {
        return switch (kind) {
            case FLOW -> "";
            case ANTI -> "-1";
            case OUTPUT -> "o";
            case CONTROL -> "c";
        };
    }

    public static String delta(Dependence.Kind kind) {
        return "δ" + superscript(kind).replace("-1", "⁻¹").replace('o', '°').replace('c', 'ᶜ');
    }

    /** Distances where they are constant, and directions elsewhere. */
    public static String vector(Dependence dependence) {
        return Distance.text(Distance.of(dependence));
    }

    /** Such as {@code S1 δ(1) S2}. */
    public static String edge(Dependence dependence) {
        return MethodWords.name(dependence.source().name()) + " " + delta(dependence.kind()) + vector(dependence) + " "
                + MethodWords.name(dependence.sink().name());
    }
}
