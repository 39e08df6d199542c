package loopkin.figure.export;

import java.text.Normalizer;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.figure.drawing.Point;
import loopkin.figure.drawing.RichText;
import loopkin.figure.drawing.Typeface;

/**
 * Turns any text into LaTeX that shows just that text, with no package but TikZ and no font but Computer Modern.
 * Characters that those fonts lack become outlines, which {@link #definitions} defines.
 */
final class Tex {
    private static final Map<Integer, String> SYMBOLS = symbols(
            "αβγδεζηθικλμνξπρςστυφχψωΓΔΘΛΞΠΣΥΦΨΩ≤≥≠×·→←⇒∈∞∧∨¬±∥≡−′…∅∩∪",
            "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho varsigma sigma tau"
                    + " upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega leq geq"
                    + " neq times cdot rightarrow leftarrow Rightarrow in infty wedge vee neg pm parallel equiv"
                    + " mathord{-} prime ldots emptyset cap cup");

    private final boolean chinese;
    private final SortedSet<Integer> outlined = new TreeSet<>();

    /** In a Chinese document, ctex sets Chinese characters itself. */
    Tex(boolean chinese) {
        this.chinese = chinese;
    }

    String text(String text) {
        return escape(text, Tex::plain);
    }

    /** For the typewriter font, which has all of ASCII in its usual places. */
    String code(String text) {
        return escape(
                text,
                c -> c == ' '
                        ? "\\ "
                        : "#$%&\\^_{}~<>\"'`-,".indexOf(c) < 0 ? Character.toString(c) : "{\\char" + c + "}");
    }

    /** For math mode. Signs get no space round them, since labels are measured without. */
    String math(String text) {
        String math = escape(text, c -> {
            if (Character.isLetterOrDigit(c) || "()[]./*".indexOf(c) >= 0) {
                return Character.toString(c);
            }
            return "+-=<>,:|".indexOf(c) >= 0
                    ? "{" + Character.toString(c) + "}"
                    : c == '#' ? "\\#" : "\\mbox{" + plain(c) + "}";
        });
        // Chinese has no math alphabet.
        return chinese ? math.replaceAll("\\p{IsHan}+", "\\\\mbox{$0}") : math;
    }

    private static String plain(int c) {
        return switch (c) {
            case '#', '%', '&', '_', '{', '}' -> "\\" + Character.toString(c);
            case '$' -> "{\\char36}";
            case '\\' -> "\\textbackslash{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '^', '~', '"', '`' -> "\\texttt{\\char" + c + "}";
            // The kern stops a ligature; the braces stop a bracket or a star being read as an argument.
            case '-', '\'' -> Character.toString(c) + "\\/";
            case '[', ']', '*' -> "{" + Character.toString(c) + "}";
            default -> Character.toString(c);
        };
    }

    private String escape(String text, IntFunction<String> ascii) {
        String plain = RichText.of(text, Typeface.SANS, 0).plain();
        StringBuilder escaped = new StringBuilder();
        for (int at = 0; at < plain.length(); at = plain.offsetByCodePoints(at, 1)) {
            int c = plain.codePointAt(at);
            escaped.append(c < 128 ? ascii.apply(c) : foreign(c));
        }
        return escaped.toString();
    }

    private String foreign(int c) {
        String character = Character.toString(c);
        if (SYMBOLS.containsKey(c)) {
            return "\\ensuremath{\\" + SYMBOLS.get(c) + "}";
        }
        if (c >= '₀' && c <= '₉') {
            return "\\ensuremath{{}_{" + (c - '₀') + "}}";
        }
        boolean accented = c < 0x100
                && Normalizer.normalize(character, Normalizer.Form.NFD).length() > 1;
        if (accented || "‘’“”–—".indexOf(c) >= 0) {
            return "\\textnormal{" + character + "}";
        }
        if (chinese && isChinese(c)) {
            return character;
        }
        outlined.add(c);
        // A macro with a parameter could not be defined inside a Beamer frame.
        return (Character.isIdeographic(c) ? "\\allowbreak" : "") + "\\mbox{" + outline(c) + "}";
    }

    private static String outline(int c) {
        return "\\csname" + c + "-lkchar\\endcsname";
    }

    /** Defines the outlines that the text so far needs. Where the document can set Chinese, it does. */
    String definitions() {

        StringBuilder tex = new StringBuilder();
        for (int c : outlined) {
            RichText character = RichText.of(Character.toString(c), Typeface.SANS, 100);
            String path = Painter.routes(Glyphs.outline(character.fragments().get(0), new Point(0, 0))).stream()
                    .map(route -> Tikz.path(route, 1))
                    .collect(Collectors.joining("\n  "));
            String picture =
                    "\\tikz[baseline=0pt,x=0.01em,y=-0.01em,sharp corners]{\\useasboundingbox (0,0) rectangle ("
                            + ScaledDrawing.number(character.width()) + ",-78);\\fill[fill=.]\n  " + path + ";}";
            tex.append("\\expandafter\\def")
                    .append(outline(c))
                    .append("{")
                    .append(
                            isChinese(c)
                                    ? "\\ifdefined\\CJKfamily " + Character.toString(c) + "\\else" + picture + "\\fi"
                                    : picture)
                    .append("}%\n");
        }
        return tex.toString();
    }

    /** Han characters, and the punctuation that goes with them. */
    private static boolean isChinese(int c) {
        return Character.isIdeographic(c) || (c >= 0x3000 && c < 0x3040) || (c >= 0xFF00 && c < 0xFF60);
    }

    private static Map<Integer, String> symbols(String characters, String names) {
        String[] commands = names.split(" ");
        return IntStream.range(0, commands.length)
                .boxed()
                .collect(Collectors.toMap(characters::codePointAt, i -> commands[i]));
    }
}
