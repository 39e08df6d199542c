package loopkin.document.source;

import java.util.regex.Pattern;
import loopkin.ir.Span;
import loopkin.language.SourceFile;
import loopkin.language.directive.OmpDirective;
import loopkin.language.rules.Dialect;

/** Adds, replaces and removes the lines of directives in a text, and changes no other line. */
record DirectiveLines(String text, boolean fortran) {
    private static final int FIXED_WIDTH = 72;
    private static final int FREE_WIDTH = 120;
    /** A statement that starts before column 7, or a line that ends in an ampersand, is free form. */
    private static final Pattern FREE_FORM =
            Pattern.compile("(?im)^(?: {1,4}[a-z]|[abd-z]|contains)|^[^!c*\\n][^!\\n]{0,70}&[ \\t]*\\r?$");

    DirectiveLines(SourceFile file) {
        this(file.text(), file.dialect() == Dialect.FORTRAN);
    }

    private String before(Span span) {
        return text.substring(text.lastIndexOf('\n', span.start() - 1) + 1, span.start())
                .replace("\ufeff", "");
    }

    boolean startsLine(Span span) {
        return before(span).isBlank();
    }

    private String newline() {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    private DirectiveLines replaced(int from, int to, String with) {
        return new DirectiveLines(text.substring(0, from) + with + text.substring(to), fortran);
    }

    DirectiveLines insertBefore(Span statement, String directive) {
        int at = statement.start() - before(statement).length();
        return replaced(at, at, laidOut(directive, before(statement)) + newline());
    }

    /** Puts a directive in the place that its span gives. */
    DirectiveLines replace(OmpDirective directive) {
        Span old = directive.span();
        int comment = fortran ? old.in(text).lastIndexOf(" ! ") : -1;
        int end =
                comment < 0 || text.substring(old.start() + comment, old.end()).contains("\n")
                        ? old.end()
                        : old.start() + comment;
        String indent = before(old);
        int to = text.charAt(end - 1) == '\r' ? end - 1 : end;
        return replaced(old.start() - indent.length(), to, laidOut(directive.text(fortran), indent));
    }

    DirectiveLines remove(Span old) {
        int end = text.indexOf('\n', old.end() - 1);
        boolean alone =
                end >= 0 && text.substring(Math.min(old.end(), end), end).isBlank();
        return alone ? replaced(old.start() - before(old).length(), end + 1, "") : replaced(old.start(), old.end(), "");
    }

    /** What may be fixed form gets lines that are valid in both forms: the sentinel in column 1, and an ampersand in column 73. */
    private String laidOut(String directive, String indent) {
        if (!fortran) {
            return indent + directive;
        }
        boolean free = FREE_FORM.matcher(text).find();
        String start = free ? indent : "";
        int width = free ? FREE_WIDTH : FIXED_WIDTH;
        StringBuilder lines = new StringBuilder();
        String line = start;
        for (String part : directive.split("(?<=[ ,])")) {
            if (line.length() + part.length() > width) {
                lines.append(free ? line : String.format("%-" + FIXED_WIDTH + "s", line))
                        .append('&')
                        .append(newline());
                line = start + "!$omp& ";
            }
            line += part;
        }
        return lines + line;
    }
}
