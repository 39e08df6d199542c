package loopkin.language;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import loopkin.ir.*;
import loopkin.ir.Lists;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.directive.*;
import loopkin.language.lower.Lowerer;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.SyntaxTree;
import loopkin.language.syntax.Term;

/** A text with its directives, read for the questions about threads. Each function is lowered when it is first asked for. */
public final class MarkedFile {
    private final SyntaxTree tree;
    private final Lowerer lowerer;
    private final ConstructPlaces places;
    private final Map<Span, Optional<MarkedRoutine>> routines = new HashMap<>();
    private final Set<Span> canonical;
    private final Map<Span, Set<String>> namedByCalls = new HashMap<>();

    MarkedFile(SyntaxTree tree, Lowerer lowerer) {
        this.tree = tree;
        this.lowerer = lowerer;
        places = new ConstructPlaces(tree);
        canonical = Phrase.all(tree.body()).stream()
                .filter(this::isCanonical)
                .map(Phrase::span)
                .collect(Collectors.toSet());
    }

    public ConstructPlaces places() {
        return places;
    }

    /** The head of the function around a place; {@link Span#NONE} outside any. */
    public Span functionAt(Span place) {
        return lowerer.functionAt(place).map(Phrase::span).orElse(Span.NONE);
    }

    /** The head of the main program. */
    public Optional<Span> main() {
        return lowerer.functions().stream()
                .filter(Phrase.Function::main)
                .map(Phrase::span)
                .findFirst();
    }

    /** The function around a place, or the statements outside any; empty where that cannot be read. */
    public Optional<MarkedRoutine> routineAt(Span place) {
        Optional<Phrase.Function> function = lowerer.functionAt(place);
        return routines.computeIfAbsent(function.map(Phrase::span).orElse(Span.NONE), unused -> {
            try {
                return Optional.of(lowerer.marked(function.orElse(null), places));
            } catch (Unreadable unreadable) {
                return Optional.empty();
            }
        });
    }

    /** Whether a function that is called in a loop or a stretch of the text names this variable, and has none of its own of that name. */
    public boolean isNamedByCalls(Span headOrExtent, String variable) {
        return namedByCalls
                .computeIfAbsent(tree.extents().getOrDefault(headOrExtent, headOrExtent), lowerer::namedByCalls)
                .contains(
                        tree.dialect() == Dialect.FORTRAN
                                ? variable.toLowerCase(Locale.ROOT)
                                : Term.unqualified(variable));
    }

    public boolean isDeclaration(Span statement) {
        return Phrase.only(Phrase.all(tree.body()), Phrase.Declare.class)
                .anyMatch(declare -> declare.span().contains(statement));
    }

    /** The first typing error in a stretch of the text. */
    public Optional<Diagnostic> errorIn(Span extent) {
        return Lists.first(tree.errors(), error -> extent.contains(error.span()));
    }

    /** Whether a loop is written in the form that OpenMP asks for. A {@code while} that counts is not. */
    public boolean isCanonical(Span head, MarkedRoutine routine) {
        // OpenMP counts an unsigned index that ends by wrapping round as running no iteration.
        boolean wraps = tree.typed(head).matches("(?s).*!=\\s*(?:\\([\\w ]+\\)\\s*)?-.*");
        return canonical.contains(head)
                && Lists.none(
                        routine.notes(),
                        note -> (note.problem() == Problem.REAL_BOUND
                                        || (wraps && note.problem() == Problem.WRAP_AROUND))
                                && note.span().equals(head));
    }

    private boolean isCanonical(Phrase phrase) {
        if (!(phrase instanceof Phrase.Tested loop)) {
            return phrase instanceof Phrase.Counted;
        }
        String index = Lowerer.index(loop);
        Predicate<Term> sets =
                term -> term.isAssignment() && term.part(0).text().equals(index) && !isBracketed(term);
        return loop.start().size() == 1
                && (loop.start().get(0) instanceof Phrase.Declare declare
                        ? declare.name().text().equals(index)
                                && tree.typed(declare.span()).contains("=")
                        : Lists.all(
                                loop.start().get(0).terms(),
                                sets.and(term -> !term.part(1).anyPart(part -> part.isNamed(index)))))
                && !isBracketed(loop.test())
                && Lists.any(
                        loop.test().parts(),
                        side -> side.is(Term.Kind.NAME) && side.text().equals(index))
                && loop.update().filter(sets).isPresent();
    }

    /** Whether a part of a head has brackets of its own, which compilers refuse under a directive. */
    private boolean isBracketed(Term part) {
        int start = part.span().start();
        return tree.text().substring(Math.max(0, start - 20), start).matches("(?s).*[;(]\\s*\\(\\s*");
    }
}
