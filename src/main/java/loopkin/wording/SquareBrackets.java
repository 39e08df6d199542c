package loopkin.wording;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Respells a line of paper notation for readers of C, Java and Python: {@code A(i,1:N)=0} becomes
 * {@code A[i][1..N] = 0}. A section takes two dots, since a colon would leave its last element out in Python.
 */
final class SquareBrackets {
    private static final Pattern TOKEN =
            Pattern.compile("\\d+(?:\\.\\d+)?(?:E-?\\d+)?|[#\\p{L}_][#\\p{L}\\w.]*\\(?|\\+\\+|--|[-+<>=!]=|.");
    /** A subscript before a member, which the program has after it. */
    private static final Pattern MEMBER = Pattern.compile("(\\[(?:[^\\[\\]]|\\[[^\\[\\]]*+])*+])(\\.\\p{L}\\w*+)");

    private static final Set<String> HEADS = Set.of("FOR", "FORALL", "DOALL", "IF", "WHILE");

    /** A bracket that is still open, and how many colons its current part has had. */
    private static final class Open {
        final boolean subscripts;
        int colons;
        boolean inList;

        Open(boolean subscripts) {
            this.subscripts = subscripts;
        }
    }

    private final String between;
    private final Predicate<String> isVariable;
    private final Deque<Open> open = new ArrayDeque<>(List.of(new Open(false)));
    private final StringBuilder text = new StringBuilder();

    private SquareBrackets(String between, Predicate<String> isVariable) {
        this.between = between;
        this.isVariable = isVariable;
    }

    /**
     * @param between what parts two subscripts
     * @param isVariable the other names are keywords and functions
     */
    static String respell(String paper, String between, Predicate<String> isVariable) {
        SquareBrackets line = new SquareBrackets(between, isVariable);
        TOKEN.matcher(paper).results().forEach(token -> line.text.append(line.spelled(token.group())));
        return line.text.toString();
    }

    /** The way back, for a program that a student has typed as the window shows it. */
    static String toPaper(String text) {
        String arrays = text;
        for (String before = ""; !arrays.equals(before); ) {
            before = arrays;
            arrays = MEMBER.matcher(arrays).replaceAll("$2$1");
        }
        Deque<Character> closers = new ArrayDeque<>();
        StringBuilder paper = new StringBuilder();
        for (char sign : arrays.replace("][", ",")
                .replace("..", ":")
                .replace(" by ", ":")
                .toCharArray()) {
            boolean subscripts =
                    sign == '[' && !paper.isEmpty() && Character.isJavaIdentifierPart(paper.charAt(paper.length() - 1));
            if (sign == '[') {
                closers.push(subscripts ? ')' : ']');
            }
            paper.append(subscripts ? '(' : sign == ']' && !closers.isEmpty() ? closers.pop() : sign);
        }
        return paper.toString();
    }

    private String spelled(String token) {
        Open innermost = open.element();
        boolean spaced = open.stream().noneMatch(bracket -> bracket.subscripts || bracket.inList);
        boolean afterOperand = !text.isEmpty()
                && (Character.isLetterOrDigit(text.charAt(text.length() - 1))
                        || ")]_".indexOf(text.charAt(text.length() - 1)) >= 0);
        if (token.endsWith("(")) {
            String name = token.substring(0, token.length() - 1);
            boolean array = !name.isEmpty() && isVariable.test(name);
            open.push(new Open(array));
            return array ? name + "[" : word(name) + (HEADS.contains(name) ? " (" : "(");
        }
        return switch (token) {
            case ")" -> open.size() > 1 && open.pop().subscripts ? "]" : ")";
            case ",", ";" -> {
                innermost.colons = 0;
                yield innermost.subscripts ? between : token + " ";
            }
            case ":" -> innermost.colons++ % 2 == 0 ? ".." : " by ";
            case "[", "]" -> {
                innermost.colons = 0;
                innermost.inList = token.equals("[");
                yield token;
            }
            case "+", "-" -> spaced && afterOperand && !isInHead() ? " " + token + " " : token;
            case "=", "+=", "-=", "<=", ">=" -> afterOperand ? " " + token + " " : token;
            case "{" -> " {";
            case "ELSE" -> " else";
            default -> word(token);
        };
    }

    private boolean isInHead() {
        return text.indexOf("for") == 0 || text.indexOf("doall") == 0;
    }

    /** Paper notation's own words are in capitals. */
    private String word(String name) {
        return name.matches("[A-Z][A-Z0-9]+") && !isVariable.test(name) ? name.toLowerCase(Locale.ROOT) : name;
    }
}
