package loopkin.cli;

import java.util.List;
import loopkin.ir.Span;
import org.jspecify.annotations.Nullable;

/** A command cannot go on with one file. */
final class Failure extends Exception {
    static final int NEGATIVE_ANSWER = 1;
    static final int BAD_INPUT = 2;

    private static final long serialVersionUID = 1L;

    /** @param line the text of the line that the span starts in; null where the error has no place */
    record Located(Span span, String message, @Nullable String line) {
        static Located in(String source, Span span, String message) {
            return new Located(
                    span,
                    message,
                    source.lines().skip(span.line() - 1L).findFirst().orElse(""));
        }

        /** As {@code file:line:column: message}, with the line and a caret. */
        String report(String file) {
            if (line == null) {
                return file + ": " + message;
            }
            String head = file + ":" + span.line() + ":" + span.column() + ": " + message;
            if (line.isBlank()) {
                return head;
            }
            int column = Math.min(span.column() - 1, line.length());
            int from = Math.max(0, column - 100);
            String shown =
                    line.substring(from, Math.min(line.length(), column + 100)).replaceAll("[\\p{Cntrl}&&[^\\t]]", "?");
            // Tabs and wide characters must take the same room under the line as in it.
            String indent = shown.substring(0, column - from)
                    .replaceAll("[^\\t\\p{IsHan}\\u3000-\\u303f\\uff00-\\uff60]", " ")
                    .replaceAll("[^\\t ]", "  ");
            return head + "\n" + shown + "\n" + indent + "^";
        }
    }

    private final int status;
    private final transient List<Located> errors;

    Failure(int status, List<Located> errors) {
        super(errors.get(0).message());
        this.status = status;
        this.errors = errors;
    }

    Failure(int status, String message) {
        this(status, List.of(new Located(Span.NONE, message, null)));
    }

    int status() {
        return status;
    }

    List<Located> errors() {
        return errors;
    }

    void report(String file, Console console) {
        errors.forEach(error -> console.complain(error.report(file)));
    }
}
