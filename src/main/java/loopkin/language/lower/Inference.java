package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LanguageRules;
import loopkin.language.rules.LibraryKind;
import loopkin.language.rules.ResultKind;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Finds the undeclared names that must be integers or logicals, and tells functions from arrays. */
final class Inference {
    private static final Pattern FUNCTION_NAME =
            Pattern.compile("[fgh]|(?i:(?:foo|bar|fn|func?|function|compute|calc)\\w*)");

    private static final Pattern REMAINDER = Pattern.compile("(?i)mod(?:ulo)?");

    private final Dialect dialect;
    private final LanguageRules rules;
    private final Spellings spellings;
    private final Set<String> written;
    private final Map<String, Variable> known;
    private final Map<String, List<Term>> values = new HashMap<>();
    private final Map<String, Integer> assignments = new HashMap<>();
    private final Map<String, Boolean> givenReals = new HashMap<>();
    private final Set<String> reals = new HashSet<>();
    private final Set<String> arrays = new HashSet<>();
    private final Set<String> subscripted = new HashSet<>();
    private final Set<String> functions = new HashSet<>();
    private final Set<String> integers = new HashSet<>();
    /** Without those that only feed them. */
    private final Set<String> usedAsIntegers;

    private final Set<String> inRemainders = new HashSet<>();
    private final Set<String> logicals = new HashSet<>();
    private final Deque<String> unfollowed = new ArrayDeque<>();
    private boolean squareBrackets;

    Inference(
            Dialect dialect,
            List<Phrase> phrases,
            Spellings spellings,
            Set<String> written,
            Map<String, Variable> known) {
        this.dialect = dialect;
        rules = LanguageRules.of(dialect);
        this.spellings = spellings;
        this.written = written;
        this.known = known;
        phrases.forEach(this::gather);
        phrases.forEach(this::mark);
        if (dialect == Dialect.PYTHON) {
            markFoundIndices(phrases);
        }
        usedAsIntegers = Set.copyOf(integers);
        while (!unfollowed.isEmpty()) {
            values.getOrDefault(unfollowed.pop(), List.of()).stream()
                    .filter(this::isWhole)
                    .forEach(this::markScalars);
        }
    }

    /** A name that starts as a whole number and otherwise takes only a loop's index, as the result of a search does. */
    private void markFoundIndices(List<Phrase> phrases) {
        Set<String> indices =
                phrases.stream().flatMap(Uses::indices).map(this::key).collect(Collectors.toSet());
        Predicate<Term> index = value -> value.is(Kind.NAME) && indices.contains(key(value));
        Predicate<Term> number = value -> (value.is(Kind.NEGATE) ? value.part(0) : value).is(Kind.INTEGER);
        values.forEach((name, given) -> {
            if (assignments.getOrDefault(name, 0) == given.size()
                    && Lists.all(given, index.or(number))
                    && Lists.any(given, index)
                    && Lists.any(given, number)) {
                integers.add(name);
            }
        });
    }

    /** Whether a name is one that slides give to any function. */
    static boolean isPlaceholder(String name) {
        return FUNCTION_NAME.matcher(name).matches();
    }

    /** Whether a name is given a value in more than one place, or one that is plainly no integer. */
    boolean mayHoldReals(String key) {
        return assignments.getOrDefault(key, 0) > 1
                || Lists.any(values.getOrDefault(key, List.of()), value -> !isWhole(value));
    }

    boolean isInteger(String key) {
        return integers.contains(key);
    }

    boolean isUsedAsInteger(String key) {
        return usedAsIntegers.contains(key);
    }

    boolean isInRemainder(String key) {
        return inRemainders.contains(key);
    }

    boolean isLogical(String key) {
        return logicals.contains(key);
    }

    boolean hasFunctionName(String key) {
        return squareBrackets || FUNCTION_NAME.matcher(key).matches();
    }

    private String key(Term term) {
        return spellings.key(term.text());
    }

    private void gather(Phrase phrase) {
        if (phrase instanceof Phrase.Declare declare) {
            declare.value().ifPresent(value -> addValue(declare.name(), value));
            if (!declare.extents().isEmpty() || declare.pointer()) {
                arrays.add(key(declare.name()));
            }
            if (rules.type(declare.type().words()).filter(Type::isReal).isPresent()) {
                reals.add(key(declare.name()));
            }
        } else if (phrase instanceof Phrase.Function function) {
            functions.add(spellings.key(function.name()));
        }
        Uses.terms(phrase).forEach(term -> {
            squareBrackets |= term.is(Kind.ELEMENT);
            if (term.is(Kind.CALL) && REMAINDER.matcher(term.text()).matches() && !term.hasPart(Kind.REAL)) {
                List<String> names = Lists.map(Lists.filter(term.all(), Term::isReference), this::key);
                inRemainders.addAll(Lists.all(names, name -> name.matches("(?i)[i-n].*")) ? names : List.of());
            }
            if (term.is(Kind.ELEMENT) || term.is(Kind.CALL)) {
                subscripted.add(key(term));
            } else if (term.is(Kind.DEREFERENCE)) {
                pointerIn(term).ifPresent(subscripted::add);
            }
            if (term.isAssignment() && term.part(0).is(Kind.NAME)) {
                addValue(term.part(0), term.part(1));
                assignments.merge(key(term.part(0)), term.isPlainAssignment() ? 1 : 0, Integer::sum);
            } else if (term.isAssignment()) {
                List<Term> targets = term.part(0).items();
                for (int k = 0; k < targets.size(); k++) {
                    if (!targets.get(k).is(Kind.NAME)) {
                        arrays.add(key(targets.get(k)));
                    } else if (term.part(1).items().size() == targets.size()) {
                        addValue(targets.get(k), term.part(1).items().get(k));
                    }
                }
            }
        });
    }

    private Optional<String> pointerIn(Term dereference) {
        return Lists.first(dereference.all(), Term::isReference).map(this::key);
    }

    private void addValue(Term name, Term value) {
        values.computeIfAbsent(key(name), key -> new ArrayList<>()).add(value);
    }

    boolean looksLikeFunction(Term call) {
        String key = key(call);
        boolean knownArray = known.containsKey(key) && known.get(key).rank() > 0;
        if (arrays.contains(key) || knownArray || Variable.isGenerated(key) || call.isSliced()) {
            return false;
        }
        if (Lengths.isFunction(key) && !dialect.isCLike() && known.isEmpty()) {
            return measuresArray(call);
        }
        return dialect.isCLike()
                || !known.isEmpty()
                || call.parts().isEmpty()
                || functions.contains(key)
                || Calls.isBuiltIn(dialect, key)
                || (dialect == Dialect.FORTRAN
                        ? rules.classify(key) == LibraryKind.STATEFUL
                        : key.matches("(?i)rand(?:om|int)?"))
                || Lists.any(
                        call.parts(),
                        argument -> isReal(argument, FUNCTION_NAME.matcher(key).matches()));
    }

    /** Tells {@code size(a)} from an element of an array named size. */
    boolean measuresArray(Term call) {
        return call.parts().stream()
                .limit(1)
                .anyMatch(first ->
                        first.is(Kind.NAME) && (arrays.contains(key(first)) || subscripted.contains(key(first))));
    }

    /** Whether an argument is no subscript. Under a name like {@code f}, an array element is likely none either. */
    private boolean isReal(Term term, boolean underFunctionName) {
        if (term.is(Kind.CALL) && Calls.isBuiltIn(dialect, term.text()) && !arrays.contains(key(term))) {
            return rules.result(term.text()) == ResultKind.REAL;
        } else if (term.isReference()) {
            boolean integerName = key(term).matches("(?i)[i-n].*");
            boolean computed = written.contains(key(term)) && hasFunctionName("");
            return reals.contains(key(term))
                    || (!term.parts().isEmpty() && !integerName && (underFunctionName || computed));
        }
        return term.is(Kind.REAL) || Lists.any(term.parts(), part -> isReal(part, underFunctionName));
    }

    private void mark(Phrase phrase) {
        Uses.counters(phrase).flatMap(counter -> counter.terms().stream()).forEach(this::markInteger);
        if (phrase instanceof Phrase.Declare declare) {
            declare.extents().forEach(this::markInteger);
        } else if (phrase instanceof Phrase.Switch selection) {
            markInteger(selection.selector());
        } else if (phrase instanceof Phrase.If branch) {
            markLogical(branch.condition());
        } else if (phrase instanceof Phrase.Tested loop) {
            List<Term> indices =
                    Uses.indices(loop).filter(index -> counts(loop, index)).toList();
            Uses.comparisons(loop.test())
                    .filter(test -> Uses.sides(test).anyMatch(indices::contains) || isFurtherBound(test, indices))
                    .flatMap(test -> test.parts().stream())
                    .filter(side -> !side.hasPart(Kind.REAL))
                    .forEach(this::markInteger);
        }
        Uses.terms(phrase)
                .filter(this::takesIntegers)
                .flatMap(term -> term.parts().stream())
                .forEach(this::markInteger);
    }

    /** The {@code i < m} of {@code i < n && i < m}. */
    private boolean isFurtherBound(Term test, List<Term> indices) {
        return Lists.all(test.parts(), side -> side.is(Kind.NAME))
                && Lists.any(
                        indices,
                        index -> Lists.any(test.parts(), side -> key(side).equals(key(index))));
    }

    /** Whether a loop steps this name by whole numbers. {@code x = x + dx} may well not. */
    private boolean counts(Phrase.Tested loop, Term index) {
        List<Term> given = values.getOrDefault(key(index), List.of());
        if (reals.contains(key(index))
                || givenReals.computeIfAbsent(
                        key(index), unused -> Lists.any(given, value -> value.hasPart(Kind.REAL)))) {
            return false;
        } else if (loop.form() == Phrase.Tested.Form.FOR) {
            return true;
        }
        Predicate<Term> another = part -> part.isReference() && !key(part).equals(key(index));
        boolean literal = Lists.all(given, value -> isWhole(value) && !value.anyPart(another));
        boolean halved = Phrase.all(List.of(loop)).stream()
                .flatMap(Uses::terms)
                .anyMatch(term -> term.isAssignment()
                        && term.compound() == Operator.DIVIDE
                        && key(term.part(0)).equals(key(index)));
        return (literal && !halved) || key(index).matches("(?i)#?[i-n].*");
    }

    private boolean isPointer(Term term) {
        return dialect == Dialect.C
                && term.is(Kind.NAME)
                && (arrays.contains(key(term)) || subscripted.contains(key(term)));
    }

    private boolean takesIntegers(Term term) {
        return switch (term.kind()) {
            case ELEMENT, SECTION, COMPLEMENT -> true;
            case CALL -> !looksLikeFunction(term) || rules.result(term.text()) == ResultKind.BITS;
            case BINARY, ASSIGN ->
                term.compound() != null
                        && (term.operator().isBitwise()
                                || Lists.any(term.parts(), this::isPointer)
                                || (term.compound() == Operator.REMAINDER && dialect == Dialect.C));
            default -> false;
        };
    }

    private void markInteger(Term term) {
        switch (term.kind()) {
            case NAME -> {
                if (!isPointer(term)) {
                    add(key(term));
                }
            }
            case ELEMENT -> add(key(term));
            case DEREFERENCE -> pointerIn(term).ifPresent(this::add);
            case CALL -> {
                if (Lengths.measured(term, dialect).isPresent()) {
                    return;
                } else if (!Calls.isBuiltIn(dialect, term.text()) || !looksLikeFunction(term)) {
                    add(key(term));
                } else if (rules.result(term.text()) == ResultKind.ALIKE
                        || rules.result(term.text()) == ResultKind.ROUNDED) {
                    term.parts().forEach(this::markInteger);
                }
            }
            case BINARY -> {
                if (!term.operator().isComparison() && !term.operator().isLogical()) {
                    term.parts().forEach(this::markInteger);
                }
            }
            case CHOICE -> term.parts().subList(1, 3).forEach(this::markInteger);
            case NEGATE, ASSIGN, POSTFIX -> markInteger(term.part(0));
            default -> {}
        }
    }

    private void add(String key) {
        if (integers.add(key)) {
            unfollowed.push(key);
        }
    }

    /** Whether a value is made by + - * alone, with no real number in it. */
    private boolean isWhole(Term term) {
        boolean exact = term.is(Kind.NEGATE)
                || term.isAssignment()
                || (term.is(Kind.BINARY) && term.operator().isPolynomial());
        return exact
                ? Lists.all(term.parts(), this::isWhole)
                : term.is(Kind.INTEGER) || (term.isReference() && !reals.contains(key(term)));
    }

    private void markScalars(Term term) {
        if (term.is(Kind.NAME)) {
            add(key(term));
        } else if (!term.isReference()) {
            term.parts().forEach(this::markScalars);
        }
    }

    /** Fortran tests only logicals. */
    private void markLogical(Term term) {
        if (term.isReference() && dialect == Dialect.FORTRAN && !values.containsKey(key(term))) {
            logicals.add(key(term));
        } else if (term.is(Kind.NOT) || term.is(Operator.AND) || term.is(Operator.OR)) {
            term.parts().forEach(this::markLogical);
        }
    }
}
