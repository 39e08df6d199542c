package loopkin.language.lower;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Jump;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Finds the one function or method of the text that a call means, where it can be inlined. */
final class Callees {
    private static final Pattern LIBRARY_METHOD =
            Pattern.compile("(?:np|math|random|plt|time)\\..*|.*\\.(?:append|add|copy|get|pop|sum|dot|write)");

    private final Lowering lowering;
    private final TextDefinitions definitions;

    Callees(Lowering lowering) {
        this.lowering = lowering;
        definitions = lowering.definitions;
    }

    /** The one function that a call means. Outside loops, one that has loops of its own is read by itself instead. */
    Phrase.Function inlinable(Term call) {
        List<Phrase.Function> callees = definitions.callees(call);
        Phrase.Function callee = callees.get(0);
        Phrase.Function root = lowering.routines.outermost();
        Phrase.Function caller = lowering.routines.innermost();
        boolean seen = callee.host().isEmpty()
                || (lowering.dialect != Dialect.FORTRAN
                        && caller != null
                        && caller.host().equals(callee.host()))
                || (call.isMember() && lowering.dialect == Dialect.JAVA)
                || (root != null
                        && ((root.host() + ".").startsWith(callee.host() + ".")
                                || callee.host().equals(root.name())));
        boolean apart = lowering.marks == null
                && !lowering.statements.isInLoop()
                && definitions.reachable(callee).stream().anyMatch(inner -> TextDefinitions.hasLoop(inner.body()));
        if (lowering.recovery.isEnabled()
                && (callees.size() > 1
                        || !seen
                        || apart
                        || (lowering.dialect == Dialect.PYTHON
                                && !definitions.tree.body().contains(callee)))) {
            throw new Unreadable(call.span(), Problem.CALL_NOT_READ, call.text());
        }
        return lowering.routines.asLoop(callee);
    }

    /** Whether a call means a function or a method of the text. */
    boolean isOwn(Term call) {
        return definitions.defines(call) || method(call).isPresent();
    }

    /** The one method that a call on an object means. Python's objects have no declared class, so there the name must tell. */
    Optional<Phrase.Function> method(Term call) {
        List<Phrase.Function> methods =
                lowering.recovery.isEnabled() && !definitions.defines(call) ? definitions.methods(call) : List.of();
        if (methods.size() == 2
                && areAlike(
                        methods.get(0), methods.get(1))) { // C++ writes an accessor twice, once for constant objects.
            methods = List.of(Collections.max(
                    methods, Comparator.comparingInt(method -> method.type().levels())));
        }
        if (methods.size() != 1
                || !(lowering.statements.isInLoop()
                        || methods.get(0).body().stream().allMatch(Jump.class::isInstance))) {
            return Optional.empty();
        } else if (lowering.dialect == Dialect.PYTHON) {
            return Optional.of(methods.get(0))
                    .filter(method -> !LIBRARY_METHOD.matcher(call.text()).matches() && !isMadeElsewhere(call.root()));
        }
        Term owner = call.owner();
        String structure = owner.isMember()
                ? lowering.places.variable(Term.name(PointerValue.name(owner), owner.span())).structure
                : lowering.places.structure(owner.text());
        return Optional.of(methods.get(0))
                .filter(method -> ("." + method.host()).endsWith("." + structure) && !structure.isEmpty());
    }

    /** Whether a name of Python is given an object whose class the text does not define. */
    private boolean isMadeElsewhere(String name) {
        return Phrase.all(definitions.tree.body()).stream()
                .flatMap(Uses::terms)
                .anyMatch(term -> term.isPlainAssignment()
                        && term.part(0).isNamed(name)
                        && term.part(1).is(Kind.CALL)
                        && definitions.structure(term.part(1).text()).isEmpty()
                        && !definitions.defines(term.part(1)));
    }

    private boolean areAlike(Phrase.Function one, Phrase.Function other) {
        return one.host().equals(other.host()) && text(one).equals(text(other));
    }

    private List<String> text(Phrase.Function function) {
        return Phrase.all(function.body()).stream()
                .map(phrase -> definitions.tree.typed(phrase.span()))
                .toList();
    }
}
