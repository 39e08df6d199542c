package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Python converts nothing, so a name that the text starts, and gives only integers, is one. As a real it would lose digits. */
final class PythonIntegers {
    /** These refuse a real. */
    private static final Set<String> TAKES_COUNT = Set.of("range", "reshape", "repeat", "roll", "tile", "round", "chr");

    private PythonIntegers() {}

    /** Those that a loop computes or that a call takes as a count, and those that they are computed from. */
    static Set<String> in(List<Phrase> phrases) {
        Map<String, List<Term>> values = new HashMap<>();
        // Indices, and "a[]" for the elements of an array.
        Set<String> sure = new HashSet<>();
        Set<String> unknown = new HashSet<>();
        for (Phrase phrase : phrases) {
            Uses.declared(phrase).forEach(parameter -> unknown.add(parameter.text()));
            Uses.counters(phrase).forEach(counter -> sure.add(counter.index().text()));
            Term whole = phrase instanceof Phrase.Evaluate statement ? statement.term() : null;
            boolean sets =
                    whole != null && whole.isAssignment() && whole.part(0).isBareName();
            List<Term> rest = whole != null && sets ? List.of(whole.storedBy(whole.span())) : phrase.terms();
            // What is read before it is set comes from outside the text.
            Term.all(rest).stream()
                    .filter(term -> term.isReference() && !values.containsKey(term.root()))
                    .forEach(term -> unknown.add(term.root()));
            Uses.targets(rest).forEach(target -> unknown.add(target.root()));
            if (whole != null && sets) {
                values.computeIfAbsent(whole.part(0).text(), name -> new ArrayList<>())
                        .addAll(rest);
            }
        }
        sure.removeAll(values.keySet());
        values.keySet().removeAll(unknown);
        values.forEach((name, given) ->
                sure.addAll(Lists.all(given, PythonIntegers::holdsIntegers) ? Set.of(name + "[]") : Set.of()));
        Predicate<String> isInteger = name -> values.containsKey(name) || sure.contains(name);
        while (values.values().removeIf(given -> !Lists.all(given, value -> isWhole(value, isInteger)))) {
            // Each name that may be real takes with it those that it feeds.
        }
        Stream<Term> computed = phrases.stream().filter(Phrase::isLoop).flatMap(loop -> Uses.assignedIn(loop.body()));
        Stream<Term> counts = phrases.stream()
                .filter(phrase -> !phrase.isLoop())
                .flatMap(Uses::terms)
                .filter(term -> term.is(Kind.CALL) && TAKES_COUNT.contains(term.lastName()))
                .flatMap(call -> Term.all(call.parts()).stream());
        Set<String> found = Stream.concat(computed, counts)
                .map(Term::text)
                .filter(values::containsKey)
                .collect(Collectors.toCollection(HashSet::new));
        while (found.addAll(found.stream()
                .flatMap(name -> Term.all(values.getOrDefault(name, List.of())).stream())
                .map(Term::text)
                .filter(values::containsKey)
                .toList())) {
            // And what those are computed from.
        }
        return found;
    }

    private static boolean isWhole(Term value, Predicate<String> isInteger) {
        return switch (value.kind()) {
            case INTEGER -> value.text().length() < 19;
            case NAME -> isInteger.test(value.text());
            case ELEMENT -> !value.isSliced() && isInteger.test(value.text() + "[]");
            case NEGATE -> isWhole(value.part(0), isInteger);
            case BINARY -> keepsWhole(value) && Lists.all(value.parts(), part -> isWhole(part, isInteger));
            default -> false;
        };
    }

    private static boolean holdsIntegers(Term array) {
        return array.is(Kind.CALL)
                && Lists.any(
                        array.parts(),
                        part -> part.isPlainAssignment()
                                && part.part(0).isNamed("dtype")
                                && part.part(1).text().matches("(?:np\\.)?int(?:64|_)?"));
    }

    private static boolean keepsWhole(Term binary) {
        Operator operator = binary.operator();
        return operator.isPolynomial()
                || operator.isBitwise()
                || operator == Operator.MODULO
                || operator == Operator.FLOOR_DIVIDE
                || (operator == Operator.POWER && binary.part(1).is(Kind.INTEGER));
    }
}
