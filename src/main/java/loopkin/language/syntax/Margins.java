package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.language.rules.Dialect;

/** Blanks all that is not code: line numbers, comments and continuation marks. Every character keeps its offset. */
final class Margins {
    private static final String STRING = "(\"[^\"\\n]*+\"|'[^'\\n]*+')|";
    private static final String C_COMMENT = "/\\*[\\s\\S]*?(?:\\*/|\\z)|(?://|▷|⊳).*|#(?![\\p{L}\\w#]).*|^ *+```.*";
    private static final String ESCAPED_STRING = "(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')|";
    private static final Pattern C_COMMENTS =
            lines(ESCAPED_STRING + "(?:/\\*[\\s\\S]*?(?:\\*/|\\z)|(?://|▷|⊳).*|(?<!#)#(?![\\p{L}\\w#]).*|^ *+```.*)");
    private static final Pattern PAPER_COMMENTS = lines(STRING + C_COMMENT + "|! .*|^ *+[!%].*");
    private static final Pattern FORTRAN_COMMENTS = lines(STRING
            + "!(?!=[ \\w(]).*|^\\*.*|(?:^|(?<= ))// [\\p{L} ]*+$|^ *+(?://|```).*|^ *+/\\*[\\s\\S]*?(?:\\*/|\\z)|(?:^|(?<= ))# .*"
            + "|^[Cc](?![\\p{L}\\w])(?! *+(?:\\([^=\\n]*+)?=(?!=)).*");
    private static final Pattern PYTHON_COMMENTS = lines("\"\"\"[\\s\\S]*?(?:\"\"\"|\\z)|'''[\\s\\S]*?(?:'''|\\z)|"
            + ESCAPED_STRING + "#.*|^ *+(?:%%?[a-z]|!(?!=)|```).*");
    private static final Pattern PROMPT = lines("^ *+(?:>>>|\\.\\.\\.(?= |$)|In \\[[\\d ]*+]:|\\.{3,}+:)");
    private static final Pattern FIRST_PROMPT = lines("^ *+(?:>>> |In \\[[\\d ]*+]: *+\\S)");
    private static final Pattern CELL = lines("^ *+(?:In \\[[\\d ]*+]:|Out\\[\\d*+]:.*)");
    private static final Pattern LINE = lines("^.++");
    static final Pattern CARD_NUMBER = lines("(?<=^.{72})[A-Z]{0,6} *+\\d{2,8} *+$");
    private static final Pattern CONDITIONAL = Pattern.compile("(?i)[!c*]\\$ ++(?:call .*|[^=]*+=.*)");
    private static final Pattern SENTINEL = Pattern.compile("(?i)[!c*]\\$omp(&?)");
    private static final Pattern DIVISION =
            Pattern.compile("// *+(?:\\d++|\\(|\\w++ *+[\\[(]|\\w$)[\\w\\[\\]()+*/ -]*+");
    private static final Pattern FIXED_FORM_COMMENT = lines("^[Cc].*");
    private static final Pattern FREE_FORM_LINE = lines("^(?: {1,4}\\p{L}|[\\p{L}&&[^Cc]](?!\\w*+:))");
    private static final Pattern FIXED_FORM_CONTINUATION = lines("\\n {5}[^ 0\\n](?<!\\p{L}(?=[\\w(=]| ++[=(]))");
    /** In column 6, {@code !} continues a statement. It is read so where an operator stands at the break, as none does at a comment. */
    private static final Pattern EXCLAIMED_CONTINUATION =
            lines("^ [^!\\n]*[-+*(,=] *+\\n {5}!|\\n {5}!(?= *+[-+*/,=] *+(?:[\\d(]|\\w++ *+(?:[-+*/(),]|$)))");

    private static final Pattern CONTINUATION = lines("& *+\\n[ \\n]*+&?|\\n *+&");
    private static final Pattern FIXED_FORM_SPLIT = lines("^.{71}[\\w.](?=( *+\\n {5}[^ 0\\n\\p{L}])([\\w.]++))");
    private static final Pattern FREE_FORM_SPLIT = lines("(?<=[\\w.])(& *+\\n[ \\n]*+&)(?=([\\w.]++))");
    private static final Pattern BACKSLASH = lines("\\\\ *+\\n");
    private static final Pattern DIRECTIVE = lines("^ *+(#) *+(?:(?:if|elif)\\b(?! *+=)"
            + "|(?:include|define|undef|pragma|ifdef|ifndef|else|endif|error|warning|line)\\b(?![(=]))");
    private static final Pattern LINE_NUMBER = lines("^ *+(?:\\((\\d{1,6})\\)|(\\d{1,6})(?::(?!=)|[.)]?(?= |$)))");

    private final StringBuilder text;
    private final List<MatchResult> comments = new ArrayList<>();
    private final List<MatchResult> splits = new ArrayList<>();
    private final Dialect dialect;

    Margins(StringBuilder text) {
        this.text = text;
        blankPrompts();
        blankLineNumbers();
        dialect = DialectDetection.of(text.toString());
        if (dialect != Dialect.PYTHON) {
            atLineStarts(DIRECTIVE).forEach(match -> text.setCharAt(match.start(1), '\u0001'));
        }
        if (dialect == Dialect.FORTRAN
                && text.indexOf("\n     !") >= 0
                && !FREE_FORM_LINE.matcher(text).find()) {
            matches(EXCLAIMED_CONTINUATION).forEach(mark -> text.setCharAt(mark.end() - 1, '&'));
        }
        blankComments(
                switch (dialect) {
                    case C, JAVA -> C_COMMENTS;
                    case FORTRAN -> FORTRAN_COMMENTS;
                    case PYTHON -> PYTHON_COMMENTS;
                    case PAPER -> PAPER_COMMENTS;
                });
        if (dialect == Dialect.FORTRAN && !FREE_FORM_LINE.matcher(text).find()) {
            atLineStarts(FIXED_FORM_COMMENT).stream()
                    .filter(match -> !match.group().matches("(?i)(?:call |continue|\\w++ *+[(=]).*"))
                    .forEach(this::blankComment);
            matches(CARD_NUMBER).forEach(this::blankComment);
            splits.addAll(matches(FIXED_FORM_SPLIT));
            matches(FIXED_FORM_CONTINUATION).forEach(this::join);
        }
        splits.addAll(dialect == Dialect.FORTRAN ? matches(FREE_FORM_SPLIT) : List.of());
        matches(dialect == Dialect.FORTRAN ? CONTINUATION : BACKSLASH).forEach(this::join);
    }

    private static Pattern lines(String regex) {
        return Pattern.compile(regex, Pattern.MULTILINE);
    }

    Dialect dialect() {
        return dialect;
    }

    List<MatchResult> comments() {
        return comments;
    }

    /** The continuations that cut a Fortran word or number in two. Group 1 is the gap, and group 2 the second part. */
    List<MatchResult> splits() {
        return splits;
    }

    /** On a slide, {@code b[i] // 2} may be Python's division. */
    List<MatchResult> doubtfulComments() {
        return comments.stream()
                .filter(comment -> {
                    int before = comment.start() - 1;
                    while (before >= 0 && text.charAt(before) == ' ') {
                        before--;
                    }
                    return before >= 0
                            && (Character.isLetterOrDigit(text.charAt(before))
                                    || "])".indexOf(text.charAt(before)) >= 0)
                            && (dialect == Dialect.PAPER || (dialect == Dialect.C && text.indexOf(";") < 0))
                            && DIVISION.matcher(comment.group().strip()).matches();
                })
                .toList();
    }

    /** Fortran's statements behind {@code !$}, which a compiler runs only with OpenMP. */
    List<MatchResult> conditionalLines() {
        return comments.stream()
                .filter(comment -> dialect == Dialect.FORTRAN
                        && CONDITIONAL.matcher(comment.group()).matches())
                .toList();
    }

    /** Fortran's OpenMP directives, each as the comments that make it up. */
    List<List<MatchResult>> commentDirectives() {
        List<List<MatchResult>> directives = new ArrayList<>();
        boolean continued = false;
        for (MatchResult comment : comments) {
            Matcher sentinel = SENTINEL.matcher(comment.group());
            if (dialect == Dialect.FORTRAN && sentinel.lookingAt()) {
                if (directives.isEmpty() || (!continued && sentinel.group(1).isEmpty())) {
                    directives.add(new ArrayList<>());
                }
                directives.get(directives.size() - 1).add(comment);
                continued = comment.group()
                        .substring(1)
                        .replaceFirst("!.*", "")
                        .strip()
                        .endsWith("&");
            }
        }
        return directives;
    }

    /** In a paste from Python's prompt, the lines with no prompt are what it printed. */
    private void blankPrompts() {
        if (Stream.of(">>> ", "In [", "Out[").allMatch(sign -> text.indexOf(sign) < 0)) {
            return;
        }
        if (atLineStarts(FIRST_PROMPT).stream()
                .findFirst()
                .filter(first -> text.lastIndexOf("\"\"\"", first.start()) < 0
                        && text.lastIndexOf("'''", first.start()) < 0
                        && text.lastIndexOf(";", first.start()) < 0)
                .isEmpty()) {
            atLineStarts(CELL).forEach(this::blankComment);
            return;
        }
        boolean continues =
                atLineStarts(PROMPT).stream().anyMatch(prompt -> prompt.group().contains("..."));
        Matcher prompt = PROMPT.matcher(text.toString());
        for (MatchResult line : atLineStarts(LINE)) {
            prompt.region(line.start(), line.end());
            if (prompt.lookingAt()) {
                blankComment(prompt.toMatchResult());
            } else if (continues) {
                blankComment(line);
            }
        }
    }

    /** Bare numbers could be Fortran's labels, so they go only where they count the lines. */
    private void blankLineNumbers() {
        List<MatchResult> numbers = atLineStarts(LINE_NUMBER);
        long lines = text.toString().lines().filter(line -> !line.isBlank()).count();
        boolean counting = numbers.size() > 1 && numbers.size() >= lines;
        for (int i = 1; counting && i < numbers.size(); i++) {
            int gap = number(numbers.get(i)) - number(numbers.get(i - 1));
            counting = gap == 1 || gap == 2;
        }
        for (MatchResult number : numbers) {
            if (counting
                    || (numbers.size() * 4L >= lines
                            && (number.group().endsWith(")") || number.group().endsWith(":")))) {
                blankComment(number);
            }
        }
    }

    private static int number(MatchResult match) {
        return Integer.parseInt(match.group(match.group(1) != null ? 1 : 2));
    }

    private void blankComments(Pattern pattern) {
        // The only group is that of a string.
        Scan.comments(pattern, text.toString()).stream()
                .filter(match -> match.group(1) == null)
                .forEach(this::blankComment);
    }

    private void blankComment(MatchResult match) {
        comments.add(match);
        for (int at = match.start(); at < match.end(); at++) {
            text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
    }

    /** Joins a line to the code before it, over any blank lines between them. */
    private void join(MatchResult mark) {
        int from = mark.start();
        while (from > 0
                && text.charAt(mark.start()) == '\n'
                && mark.start() - from < Limits.EXPRESSION_SIZE
                && Character.isWhitespace(text.charAt(from - 1))) {
            from--;
        }
        for (int at = from; at < mark.end(); at++) {
            text.setCharAt(at, ' ');
        }
    }

    private List<MatchResult> atLineStarts(Pattern pattern) {
        return Scan.lineStarts(pattern, text.toString());
    }

    private List<MatchResult> matches(Pattern pattern) {
        return pattern.matcher(text.toString()).results().toList();
    }
}
