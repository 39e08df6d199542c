package loopkin.language.lower;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import loopkin.ir.Lists;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.TypeNames;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import org.jspecify.annotations.Nullable;

/** What the whole text does with each name, which is all there is to go by where it has no declaration. */
final class Usage {
    /** Of the names from I to N, those that are nearly always integers; {@code ke} and {@code mass} are not. */
    private static final Pattern COUNTER = Pattern.compile("(?i)(?!nu$|norm)[ijn].*");

    private final Dialect dialect;
    private final Map<String, Variable> known;
    private final boolean allIntegers;
    private final boolean declaresArrays;
    private final Spellings spellings;
    private final Set<String> written = new HashSet<>();
    private final Set<String> declared = new HashSet<>();
    private final Set<String> indices = new HashSet<>();
    private final Set<String> dictionaries = new HashSet<>();
    private final Map<Character, Type> implicit = new HashMap<>();
    private final Inference inference;
    private final Set<String> integersOfPython = new HashSet<>();
    private boolean keepsIntegers;
    private BooleanSupplier trustsFirstLetter = () -> true;

    Usage(Dialect dialect, List<Phrase> text, Map<String, Variable> known, boolean allIntegers) {
        this.dialect = dialect;
        this.known = known;
        this.allIntegers = allIntegers;
        List<Phrase> phrases = Phrase.all(text);
        declaresArrays = Lists.any(
                phrases,
                phrase -> phrase instanceof Phrase.Declare declare
                        && !declare.extents().isEmpty());
        spellings = new Spellings(dialect, phrases, known.keySet());
        for (Phrase phrase : phrases) {
            Uses.assigned(phrase).forEach(target -> written.add(spellings.key(target.text())));
            Uses.indices(phrase).forEach(index -> indices.add(spellings.key(index.text())));
            Uses.declared(phrase).forEach(name -> declared.add(spellings.key(name.text())));
            if (dialect == Dialect.PYTHON) {
                Uses.terms(phrase)
                        .filter(term -> term.isPlainAssignment() && makesDictionary(term.part(1)))
                        .forEach(term -> dictionaries.add(term.part(0).text()));
            }
            if (phrase instanceof Phrase.Remark remark && remark.is(Phrase.Remark.Kind.IMPLICIT)) {
                implicit.putAll(TypeNames.implicit(remark.text()));
            }
        }
        inference = new Inference(dialect, phrases, spellings, written, known);
        if (isPython() && !allIntegers && known.isEmpty()) {
            integersOfPython.addAll(PythonIntegers.in(phrases));
            integersOfPython.removeIf(inference::isInteger);
        }
    }

    /** Takes {@link PythonIntegers} for integers, unless a doubtful view is allowed: saved documents have them as reals. */
    void keepIntegers(BooleanSupplier doubt) {
        keepsIntegers = !integersOfPython.isEmpty() && !doubt.getAsBoolean();
    }

    /** Under IMPLICIT NONE, the first letter of a module's name says nothing. Nothing false is proved of what is taken for a real. */
    void ignoreFirstLetters(BooleanSupplier doubt) {
        trustsFirstLetter = doubt;
    }

    private static boolean makesDictionary(Term value) {
        return value.is(Kind.CALL)
                ? value.lastName().matches("dict|defaultdict|Counter|OrderedDict")
                : value.is(Kind.OTHER) && value.text().startsWith("{");
    }

    boolean isDictionary(String name) {
        return dictionaries.contains(name);
    }

    /** The one spelling of a name. */
    String key(String name) {
        return spellings.key(name);
    }

    List<Diagnostic> notes() {
        return spellings.notes();
    }

    boolean mentions(String name) {
        return spellings.has(name) || known.containsKey(name);
    }

    Optional<Variable> known(String name) {
        return Optional.ofNullable(known.get(key(name)));
    }

    /** Whether the text is about another program, whose names were given. */
    boolean isAboutAnother() {
        return !known.isEmpty();
    }

    boolean declaresArrays() {
        return declaresArrays;
    }

    boolean isPython() {
        return dialect == Dialect.PYTHON;
    }

    boolean isWritten(String name) {
        return written.contains(key(name));
    }

    boolean isDeclared(String name) {
        return declared.contains(key(name));
    }

    boolean isIndex(String name) {
        return indices.contains(key(name));
    }

    boolean isInteger(String name) {
        return inference.isInteger(key(name));
    }

    boolean mustBeInteger(String name) {
        return inference.isUsedAsInteger(key(name));
    }

    /** Whether a name with round brackets is a function of the user's, where no declaration makes it an array. */
    boolean looksLikeFunction(Term call) {
        return inference.looksLikeFunction(call);
    }

    /** Whether a call of len, size or length asks for the length of an array. */
    boolean measuresArray(Term call) {
        return Lengths.isFunction(call.text())
                && !call.parts().isEmpty()
                && call.part(0).is(Kind.NAME)
                && (call.part(0).isMember() || inference.measuresArray(call));
    }

    /** Whether a reader could wonder that this is taken for an array. */
    boolean isDoubtfulArray(Term call, boolean unseenModule) {
        String key = key(call.text());
        return call.is(Kind.CALL)
                && !written.contains(key)
                && !declared.contains(key)
                && known.isEmpty()
                && (inference.hasFunctionName(key) || (unseenModule && !call.isMember()));
    }

    /** The type of a name that has no declaration, given the type of all that is assigned to it. */
    Type type(String key, @Nullable Type assigned) {
        Variable variable = known.get(key);
        if (variable != null) {
            return variable.type();
        }
        if (keepsIntegers && integersOfPython.contains(key)) {
            return Type.LONG;
        }
        boolean temporary = Variable.isGenerated(key) || !known.isEmpty();
        if (assigned != null
                && !indices.contains(key)
                && (temporary || (assigned == Type.LOGICAL && !dialect.isCLike()))) {
            return assigned;
        } else if (isPython()
                && assigned != null
                && assigned.isReal()
                && !indices.contains(key)
                && inference.mayHoldReals(key)) {
            // Python converts nothing that it assigns.
            return Type.DOUBLE;
        } else if (allIntegers || inference.isInteger(key)) {
            return Type.INTEGER;
        } else if (inference.isLogical(key)) {
            return Type.LOGICAL;
        }
        char letter = Character.toLowerCase(key.charAt(key.lastIndexOf('.') + 1));
        boolean integer = dialect == Dialect.FORTRAN
                && letter >= 'i'
                && letter <= 'n'
                && (declared.contains(key)
                        || inference.isInRemainder(key)
                        || (written.contains(key) && COUNTER.matcher(key).matches())
                        || trustsFirstLetter.getAsBoolean());
        return implicit.getOrDefault(letter, integer ? Type.INTEGER : Type.DOUBLE);
    }
}
