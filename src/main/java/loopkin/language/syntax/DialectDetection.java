package loopkin.language.syntax;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import loopkin.language.rules.Dialect;

/** Tells which language a text leans to. */
final class DialectDetection {
    private static final Pattern COMMENT = Pattern.compile(
            "/\\*[\\s\\S]*?(?:\\*/|\\z)|\"\"\"[\\s\\S]*?(?:\"\"\"|\\z)|(?://|#[ !]|! ).*|^[Cc*] {2}.*|^ *+!.*",
            Pattern.MULTILINE);
    private static final Pattern PYTHON_SIGN = Pattern.compile(
            "\\bin ++(?:reversed *+\\( *+)?[\\w.]{0,9}range *+\\(|^ *+(?:def \\w|import (?:numpy|math)|from \\w++ import)"
                    + "|^ *+(?:for [\\w, ]{1,80} in|while|if|elif)\\b[^\\n;]{0,300}: *+$",
            Pattern.MULTILINE);
    private static final Pattern SLIDE_SIGN =
            Pattern.compile("(?i)\\bfor ++[\\p{L}\\w]++ *+(?:=|:=|←|<-|from\\b)|:=|←");
    private static final Pattern FOR = Pattern.compile("(?i)\\bfor(?: *+\\(| ++\\S++ ++in\\b)|\\) *+\\{");
    private static final Pattern FORTRAN_SIGN = Pattern.compile(
            "(?im)(?:^|;)[ \\d]*+(?:\\w++ *+: *+)?(?:do[ \\d,]++[\\p{L}\\w]++ *+=[^\\n;,]{1,200}+,|do[ \\d,]++while|end *+(?:do|where|forall)\\b"
                    + "|subroutine \\w|program \\w|implicit \\w|dimension \\w|double ++precision"
                    + "|(?:real|integer|logical)\\b[^\\n=]{0,200}::)");
    private static final Pattern C_SIGN = Pattern.compile("[\\p{L}\\w] *+\\[|\\)\\[");
    private static final Pattern C_TYPE = Pattern.compile("\\b(?:int|float|double|void|long|\\w{1,20}_t) ++[\\w*]");
    private static final Pattern DEREFERENCE = Pattern.compile("[=;{] *+\\*\\p{L}|\\*\\w++(?:\\+\\+|--) *+[-+*]?=");
    private static final Pattern ROUND_TARGET = Pattern.compile("\\) *+[-+*]?=(?!=)");

    /** What only a source file of each language has, so that no comment or string in it can mislead. */
    private static final Pattern JAVA_FILE = Pattern.compile(
            "(?m)^ *+(?:import java|package [\\w.]++;|public ++(?:final ++)?class \\w)|\\bSystem\\.(?:out|nanoTime|currentTime)"
                    + "|\\b(?:int|long|float|double|boolean|[A-Z]\\w*+) *+\\[] *+(?:\\[] *+)*+\\w|\\bpublic static \\w|\\w\\.length\\b *+[;-]");

    private static final Pattern FORTRAN_FILE = Pattern.compile(
            "(?im)^[ \\d]*+(?:end *+(?:program|subroutine|module|function|do)\\b[\\w ]*+|implicit ++none *+)$");
    private static final Pattern PYTHON_FILE = Pattern.compile(
            "(?m)^ *+(?:def \\w++ *+\\(.*+(?<=[:,(])|import [\\w.]++(?: as \\w++|(?:, *+\\w++)++)?|from [\\w.]++ import .*+) *+$");
    private static final Pattern C_FILE = Pattern.compile(
            "(?m)^ *+# *+include *+[<\"]|\\b(?:void|int|double|float) ++\\**+\\w++ *+\\([^;{}]{0,400}+\\{|\\bstd::\\w");
    private static final Pattern STRING = Pattern.compile("\"[^\"\\n]*+\"");

    private DialectDetection() {}

    static Dialect of(String text) {
        String code = replaced(STRING, replaced(COMMENT, text, ""), "\"\"");
        if (!Scan.lineStarts(PYTHON_FILE, code).isEmpty()) {
            return Dialect.PYTHON;
        } else if (!Scan.lineStarts(FORTRAN_FILE, code).isEmpty()
                && FORTRAN_SIGN.matcher(code).find()
                && !FOR.matcher(code).find()
                && !SLIDE_SIGN.matcher(code).find()) {
            return Dialect.FORTRAN;
        } else if (!code.contains("#include") && JAVA_FILE.matcher(code).find()) {
            return Dialect.JAVA;
        } else if (C_FILE.matcher(code).find()
                && code.contains(";")
                && (C_SIGN.matcher(code).find() || !ROUND_TARGET.matcher(code).find() || code.contains("#include"))) {
            return Dialect.C;
        }
        boolean slide = SLIDE_SIGN.matcher(code).find();
        if (!slide && PYTHON_SIGN.matcher(code).find()) {
            return Dialect.PYTHON;
        }
        if (!slide && FORTRAN_SIGN.matcher(code).find() && !FOR.matcher(code).find()) {
            return Dialect.FORTRAN;
        }
        boolean c = C_SIGN.matcher(code).find()
                || DEREFERENCE.matcher(code).find()
                || (C_TYPE.matcher(code).find() && !ROUND_TARGET.matcher(code).find());
        return c && !slide ? Dialect.C : Dialect.PAPER;
    }

    private static String replaced(Pattern pattern, String text, String replacement) {
        StringBuilder rest = new StringBuilder();
        int from = 0;
        for (MatchResult match : Scan.comments(pattern, text)) {
            rest.append(text.substring(from, match.start())).append(replacement);
            from = match.end();
        }
        return rest.append(text.substring(from)).toString();
    }
}
