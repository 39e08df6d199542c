package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Operator;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Finds the names that one statement, without those inside it, puts to each use. */
final class Uses {
    private static final Pattern WORD = Pattern.compile("'[^']*+'|\"[^\"]*+\"|[\\p{L}_][\\p{L}\\w]*+");

    private Uses() {}

    /** Every statement of a body, but for those of the functions defined in it. */
    static List<Phrase> own(List<Phrase> body) {
        List<Phrase> found = new ArrayList<>();
        addOwn(body, found);
        return found;
    }

    private static void addOwn(List<Phrase> body, List<Phrase> found) {
        for (int at = 0, size = body.size(); at < size; at++) {
            Phrase phrase = body.get(at);
            if (!(phrase instanceof Phrase.Function)) {
                found.add(phrase);
                addOwn(phrase.body(), found);
            }
        }
    }

    /** Every term of a body, with the same exception. */
    static Stream<Term> termsIn(List<Phrase> body) {
        List<Term> outermost = new ArrayList<>();
        own(body).forEach(phrase -> outermost.addAll(phrase.terms()));
        return Term.all(outermost).stream();
    }

    static Stream<Term> assignedIn(List<Phrase> body) {
        return own(body).stream().flatMap(Uses::assigned);
    }

    /** The values that a function hands back. */
    static Stream<Term> returned(Phrase.Function function) {
        return Phrase.only(own(function.body()), Phrase.Jump.class).flatMap(jump -> jump.terms().stream());
    }

    /** The names of a function's parameters, and of all that it declares. */
    static Stream<String> locals(Phrase.Function function) {
        return Stream.concat(Stream.of(function), own(function.body()).stream())
                .flatMap(Uses::declared)
                .map(Term::text);
    }

    /** Every variable and function that it names, also in a kind, a literal or a line that is not parsed. */
    static Stream<String> names(Phrase phrase) {
        String words = phrase instanceof Phrase.Declare declare
                ? declare.type().words()
                : phrase instanceof Phrase.Function function
                        ? function.type().words()
                        : phrase instanceof Phrase.Remark remark ? remark.text() : "";
        return Stream.concat(
                words(words),
                terms(phrase)
                        .flatMap(term -> term.isReference()
                                ? Stream.of(term.root(), term.lastName())
                                : term.is(Kind.REAL) || term.is(Kind.INTEGER)
                                        ? words(term.text().replaceFirst("^[^_]*_?", ""))
                                        : Stream.empty()));
    }

    static Stream<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> Character.isJavaIdentifierStart(word.charAt(0)));
    }

    static Stream<Term> terms(Phrase phrase) {
        return Term.all(phrase.terms()).stream();
    }

    /** The variables that it may change, counters too. */
    static Stream<Term> assigned(Phrase phrase) {
        Stream<Term> targets = targets(phrase.terms());
        return phrase instanceof Phrase.Counted || phrase instanceof Phrase.Forall
                ? Stream.concat(targets, counters(phrase).map(Phrase.Counter::index))
                : targets;
    }

    static Stream<Term> targets(List<Term> terms) {
        List<Term> found = new ArrayList<>();
        addTargets(terms, found);
        return found.stream();
    }

    private static void addTargets(List<Term> terms, List<Term> found) {
        for (int at = 0, size = terms.size(); at < size; at++) {
            Term term = terms.get(at);
            if (term.isAssignment()) {
                for (Term item : term.part(0).items()) {
                    Term target = item.is(Kind.DEREFERENCE) ? item.part(0) : item;
                    if (target.isReference()) {
                        found.add(target);
                    } else if (target.is(Kind.LIST) || target.is(Kind.COMMA) || target.is(Kind.OTHER)) {
                        target.all().stream().filter(Term::isReference).forEach(found::add);
                    }
                }
            }
            addTargets(term.parts(), found);
        }
    }

    static Stream<Phrase.Counter> counters(Phrase phrase) {
        if (phrase instanceof Phrase.Counted loop) {
            return Stream.of(loop.counter());
        }
        return phrase instanceof Phrase.Forall forall ? forall.counters().stream() : Stream.empty();
    }

    /** The names that a loop counts with: its counters, or what it both tests and steps. */
    static Stream<Term> indices(Phrase phrase) {
        if (!(phrase instanceof Phrase.Tested loop)) {
            return counters(phrase).map(Phrase.Counter::index);
        }
        List<Term> steps = loop.update()
                .map(List::of)
                .orElseGet(() -> loop.inside().stream()
                        .filter(Phrase.Evaluate.class::isInstance)
                        .flatMap(inner -> inner.terms().stream())
                        .toList());
        Set<String> stepped = targets(steps)
                .map(target -> target.text().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return comparisons(loop.test())
                .flatMap(Uses::sides)
                .filter(side ->
                        side.is(Kind.NAME) && stepped.contains(side.text().toLowerCase(Locale.ROOT)))
                .limit(1);
    }

    /** The comparisons that must all hold for a test to pass. */
    static Stream<Term> comparisons(Term test) {
        return test.is(Operator.AND)
                ? test.parts().stream().flatMap(Uses::comparisons)
                : Stream.of(test)
                        .filter(term -> term.is(Kind.BINARY) && term.operator().isComparison());
    }

    /** The sides of a comparison, with a sum or a difference split in two, and without a cast that only gives a sign. */
    static Stream<Term> sides(Term comparison) {
        return comparison.parts().stream()
                .map(side -> side.is(Kind.CAST) && side.text().matches("int|long") ? side.part(0) : side)
                .flatMap(side -> side.isSumOrDifference() ? side.parts().stream() : Stream.of(side));
    }

    static Stream<Term> declared(Phrase phrase) {
        if (phrase instanceof Phrase.Function function) {
            return function.parameters().stream().map(Phrase.Declare::name);
        }
        return phrase instanceof Phrase.Declare declare ? Stream.of(declare.name()) : Stream.empty();
    }
}
