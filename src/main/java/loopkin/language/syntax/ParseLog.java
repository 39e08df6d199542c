package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;

/** What the parsers find besides statements. They go on past every error that they enter here. */
final class ParseLog {
    final List<Diagnostic> errors = new ArrayList<>();
    final Set<Diagnostic> notes = new LinkedHashSet<>();
    final List<SourceDirective> directives = new ArrayList<>();

    /** By the span of its head, all that a loop or a function covers. */
    final Map<Span, Span> extents = new HashMap<>();

    /** The functions that were lifted out of classes and expressions. */
    final List<Phrase> lifted = new ArrayList<>();

    void error(Span span, Problem problem, Object... details) {
        errors.add(Diagnostic.of(span, problem, details));
    }

    <T extends Phrase> T reaches(T phrase, Span last) {
        Span head = phrase.span();
        extents.merge(
                head, head.to(Math.max(head.end(), last.end())), (one, other) -> one.end() > other.end() ? one : other);
        return phrase;
    }
}
