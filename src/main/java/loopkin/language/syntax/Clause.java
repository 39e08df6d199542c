package loopkin.language.syntax;

import java.util.Locale;
import loopkin.ir.Span;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * A parsed clause with its place on the page.
 *
 * @param content its tree; null for the clauses that the grammar need not see, such as a brace, a label or END
 * @param indent the column at which its line starts
 */
record Clause(
        Token first,
        Span span,
        String text,
        LoopParser.@Nullable ContentContext content,
        int indent,
        boolean startsLine) {
    int type() {
        return first.getType();
    }

    int line() {
        return first.getLine();
    }

    int column() {
        return first.getCharPositionInLine();
    }

    String word() {
        return first.getText().toLowerCase(Locale.ROOT);
    }
}
