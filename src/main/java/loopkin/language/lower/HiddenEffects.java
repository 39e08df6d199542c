package loopkin.language.lower;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/**
 * Finds what a statement does besides what is read of it. Output and the first values of arrays are left out, and a
 * constructor is not inlined, but each may run a function of the text, or step a variable.
 */
final class HiddenEffects {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\w]*+");
    private static final Pattern STEP = Pattern.compile("\\w\\s*+(?:\\+\\+|--)|(?:\\+\\+|--)\\s*+\\w");
    private static final Pattern STRING = Pattern.compile("(?<![fF])(?:\"[^\"]*+\"|'[^']*+')");

    private final TextDefinitions definitions;
    private final Map<Span, Boolean> changing = new ConcurrentHashMap<>();

    HiddenEffects(TextDefinitions definitions) {
        this.definitions = definitions;
    }

    /** For a statement that holds no other, and whose own text is its span. */
    boolean areIn(Phrase phrase) {
        return runsFunction(phrase) || steps(phrase);
    }

    /** Whether it names a function of the text that changes something outside itself, other than in a call that is read. */
    boolean runsFunction(Phrase phrase) {
        if (definitions.functions.isEmpty() || !isSimple(phrase)) {
            return false;
        }
        Set<String> read = isLeftOut(phrase)
                ? Set.of()
                : Uses.terms(phrase)
                        .filter(Term::isReference)
                        .filter(term -> term.is(Kind.CALL) || term.isMember() || definitions.dialect == Dialect.FORTRAN)
                        .map(term -> definitions.key(Term.unqualified(term.lastName())))
                        .collect(Collectors.toSet());
        Stream<String> object = phrase instanceof Phrase.Declare declare
                        && definitions.dialect == Dialect.C
                        && !declare.pointer()
                        && !declare.is(Qualifier.REFERENCE)
                ? declare.type().structure().stream()
                : Stream.empty();
        return Stream.concat(object, WORD.matcher(code(phrase)).results().map(word -> definitions.key(word.group())))
                .filter(word -> !read.contains(word))
                .anyMatch(
                        word -> Lists.any(definitions.named(word), this::changesOutside) && !isVariable(word, phrase));
    }

    /** Whether a local variable hides the function of this name, as {@code double force} may in {@code force()}. */
    private boolean isVariable(String name, Phrase phrase) {
        return definitions.dialect.isCLike()
                && !code(phrase).matches("(?s).*\\b" + Pattern.quote(name) + "\\s*+\\(.*")
                && Lists.any(definitions.functions, function -> declares(function.body(), name, phrase));
    }

    /** Whether a block holds a statement, and there or further in declares the name ahead of it. */
    private static boolean declares(List<Phrase> block, String name, Phrase statement) {
        boolean declared = false;
        for (Phrase phrase : block) {
            declared |=
                    phrase instanceof Phrase.Declare declare && declare.name().isNamed(name);
            if (Phrase.all(List.of(phrase)).contains(statement)) {
                List<List<Phrase>> inner = phrase instanceof Phrase.If branch
                        ? List.of(branch.whenTrue(), branch.whenFalse())
                        : List.of(phrase.body());
                return declared || Lists.any(inner, each -> declares(each, name, statement));
            }
        }
        return false;
    }

    private boolean steps(Phrase phrase) {
        return isSimple(phrase)
                && isLeftOut(phrase)
                && (definitions.dialect == Dialect.PYTHON
                        ? code(phrase).contains(":=")
                        : definitions.dialect.isCLike()
                                && STEP.matcher(code(phrase)).find());
    }

    private static boolean isSimple(Phrase phrase) {
        return phrase instanceof Phrase.Evaluate
                || (phrase instanceof Phrase.Declare declare && !declare.is(Qualifier.EXTERNAL))
                || (phrase instanceof Phrase.Remark remark && remark.is(Phrase.Remark.Kind.WRITE));
    }

    private static boolean isLeftOut(Phrase phrase) {
        Stream<Term> value = phrase instanceof Phrase.Declare declare
                ? declare.value().stream()
                : phrase.terms().stream().map(term -> term.isPlainAssignment() ? term.part(1) : term);
        return phrase instanceof Phrase.Remark
                || value.anyMatch(term -> PointerValue.isAllocation(term)
                        || (term.is(Kind.CALL)
                                && (Transfers.isOutput(term.text())
                                        || term.text().equals("assert"))));
    }

    private String code(Phrase phrase) {
        List<Term> terms = phrase.terms();
        String text = phrase instanceof Phrase.Declare
                ? terms.stream()
                        .map(term -> definitions.tree.typed(term.span()))
                        .collect(Collectors.joining(" "))
                : definitions.tree.typed(phrase.span());
        return STRING.matcher(text).replaceAll("");
    }

    private boolean changesOutside(Phrase.Function function) {
        return changing.computeIfAbsent(
                function.span(), span -> Lists.any(definitions.reachable(function), this::assignsOutside));
    }

    private boolean assignsOutside(Phrase.Function function) {
        Set<String> own = definitions.ownNames(function);
        Set<String> fields = definitions.fieldsOf(function).stream()
                .filter(field -> !field.is(Qualifier.STATIC))
                .map(definitions::key)
                .collect(Collectors.toSet());
        Set<String> references = function.parameters().stream()
                .filter(parameter -> definitions.dialect == Dialect.FORTRAN || parameter.is(Qualifier.REFERENCE))
                .map(definitions::key)
                .collect(Collectors.toSet());
        return Uses.assignedIn(function.body())
                .map(target -> definitions.key(Term.withoutThis(target.root())))
                .anyMatch(name -> references.contains(name)
                        || !(own.contains(name)
                                || fields.contains(name)
                                || name.equals(definitions.key(function.result()))));
    }
}
