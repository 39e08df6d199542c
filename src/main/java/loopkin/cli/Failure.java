package loopkin.cli;

import java.util.List;
import java.util.function.Function;
import loopkin.ir.Span;
import loopkin.language.SourceFile;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** A command cannot go on with one file. It is worded when it is reported, and is of bad input unless a status says otherwise. */
final class Failure extends Exception {
    static final int NEGATIVE_ANSWER = 1;
    static final int BAD_INPUT = 2;

    private static final long serialVersionUID = 1L;

    /** @param line the text of the line that the span starts in; null where the error has no place */
    record Located(
            Span span,
            Function<Words, String> message,
            @Nullable String line) {
        static Located in(String source, Span span, Function<Words, String> message) {
            return new Located(
                    span,
                    message,
                    source.lines().skip(span.line() - 1L).findFirst().orElse(""));
        }

        static List<Located> all(SourceFile source, List<Diagnostic> errors) {
            return errors.stream()
                    .map(error -> in(source.text(), error.span(), words -> words.of(error)))
                    .toList();
        }

        /** As {@code file:line:column: message}, with the line and a caret. */
        String report(String file, Words words) {
            if (line == null) {
                return file + ": " + message.apply(words);
            }
            String head = file + ":" + span.line() + ":" + span.column() + ": " + message.apply(words);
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
        this.status = status;
        this.errors = errors;
    }

    Failure(int status, Function<Words, String> message) {
        this(status, List.of(new Located(Span.NONE, message, null)));
    }

    Failure(Function<Words, String> message) {
        this(BAD_INPUT, message);
    }

    Failure(String key, Object... arguments) {
        this(words -> words.say(key, arguments));
    }

    static Failure internal(Exception bug) {
        return new Failure("cli.internal", bug, bug.getStackTrace().length > 0 ? bug.getStackTrace()[0] : "");
    }

    String say(Words words) {
        return errors.get(0).message().apply(words);
    }

    int status() {
        return status;
    }

    List<Located> errors() {
        return errors;
    }
}
