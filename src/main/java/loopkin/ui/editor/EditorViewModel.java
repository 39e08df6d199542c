package loopkin.ui.editor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.body.BodyStatement;
import loopkin.derivation.Attempt;
import loopkin.derivation.Derivation;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Origin;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.syntax.Highlighter;
import loopkin.ui.session.Work;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** What the editor marks in the text: colours, errors, and the lines of statements. */
final class EditorViewModel {
    /** A stretch of text with style classes. */
    record Mark(int start, int end, String style) {}

    /** @param span empty where the fault has no place in the text */
    record Complaint(Optional<Span> span, String sentence) {}

    private static final Set<Highlighter.Kind> PLAIN =
            EnumSet.of(Highlighter.Kind.NAME, Highlighter.Kind.OPERATOR, Highlighter.Kind.PUNCTUATION);

    private EditorViewModel() {}

    /** Only the tokens that have a colour: each mark splits its line into more nodes, which are dear. */
    static List<Mark> colours(String text) {
        return Highlighter.tokens(text).stream()
                .filter(token -> !PLAIN.contains(token.kind()))
                .map(token -> new Mark(token.span().start(), token.span().end(), "token-" + Words.slug(token.kind())))
                .toList();
    }

    /** The style classes of each character from one offset to just before another. */
    static List<Collection<String>> styles(Stream<Mark> marks, int from, int to) {
        List<Collection<String>> styles = new ArrayList<>(Collections.nCopies(to - from, List.of()));
        marks.forEach(mark -> {
            for (int at = Math.max(from, mark.start()); at < Math.min(to, mark.end()); at++) {
                Collection<String> under = styles.get(at - from);
                styles.set(
                        at - from,
                        under.isEmpty()
                                ? List.of(mark.style())
                                : Stream.concat(under.stream(), Stream.of(mark.style()))
                                        .toList());
            }
        });
        return styles;
    }

    /** The errors of all loops, and why the one in focus cannot be derived. */
    static List<Complaint> complaints(Work work, Words words) {
        Attempt failure = work.failure().orElse(null);
        Stream<Diagnostic> errors = Stream.concat(
                failure instanceof Attempt.Unreadable unreadable ? unreadable.errors().stream() : Stream.empty(),
                work.file().stream().flatMap(file -> file.errorsSoFar().stream()));
        Stream<Complaint> located = errors.distinct()
                .map(error -> new Complaint(
                        Optional.of(error.span()),
                        words.say("ui.editor.at-line", error.span().line(), words.of(error))));
        Stream<Complaint> other = Stream.ofNullable(failure)
                .filter(fault -> !(fault instanceof Attempt.Unreadable))
                .map(fault -> new Complaint(Optional.empty(), new MethodWords(words).of(fault)));
        return work.text().isBlank() ? List.of() : Stream.concat(other, located).toList();
    }

    /** Something that is missing has no width, so the visible character before it is underlined. */
    static Mark underline(Span span, String text) {
        int end = Math.min(span.end(), text.length());
        int start = Math.min(span.start(), end);
        if (text.substring(start, end).isBlank()) {
            end = text.substring(0, start).stripTrailing().length();
            start = Math.max(0, end - 1);
        }
        return new Mark(start, end, "mistake");
    }

    /** By line, from 0, the statements that start on it. */
    static Map<Integer, List<Tag>> statements(Derivation derivation) {
        return Stmts.all(derivation.analysis().program().body()).stream()
                .map(Stmt::origin)
                .collect(Collectors.groupingBy(
                        origin -> origin.span().line() - 1,
                        Collectors.mapping(origin -> Tag.statement(origin.id()), Collectors.toList())));
    }

    /** By line, the number of the first statement of the closed body that comes from it. */
    static Map<Integer, Integer> numbers(Derivation derivation) {
        return derivation.board().stream()
                .flatMap(board -> board.piece().body().statements().stream())
                .filter(statement -> statement.origin().role() != Origin.Role.BOOKKEEPING)
                .collect(Collectors.toMap(
                        statement -> statement.origin().span().line() - 1, BodyStatement::name, Math::min));
    }

    /** The indent of the line with the last brace that is still open. */
    static Optional<String> indentOfOpener(String text) {
        int open = 0;
        for (int at = text.length() - 1; at >= 0; at--) {
            open += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
            if (open > 0) {
                return Optional.of(
                        text.substring(text.lastIndexOf('\n', at) + 1, at).replaceFirst("\\S.*", ""));
            }
        }
        return Optional.empty();
    }
}
