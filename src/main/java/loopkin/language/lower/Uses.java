package loopkin.language.lower;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Operator;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Finds the names that one statement, without those inside it, puts to each use. */
final class Uses {
    private Uses() {}

    static Stream<Term> terms(Phrase phrase) {
        return phrase.terms().stream().flatMap(term -> term.all().stream());
    }

    /** The variables that it may change, counters too. */
    static Stream<Term> assigned(Phrase phrase) {
        Stream<Term> tuple = phrase instanceof Phrase.Evaluate evaluate
                        && evaluate.term().is(Kind.COMMA)
                ? evaluate.term().parts().stream().takeWhile(Term::isReference).filter(part -> !part.is(Kind.CALL))
                : Stream.empty();
        return Stream.of(targets(phrase.terms()), counters(phrase).map(Phrase.Counter::index), tuple)
                .flatMap(terms -> terms);
    }

    static Stream<Term> targets(List<Term> terms) {
        return terms.stream()
                .flatMap(term -> term.all().stream())
                .filter(Term::isAssignment)
                .map(assignment -> assignment.part(0))
                .map(target -> target.is(Kind.DEREFERENCE) ? target.part(0) : target)
                .filter(Term::isReference);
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

    /** The sides of a comparison, with a sum or a difference split in two. */
    static Stream<Term> sides(Term comparison) {
        return comparison.parts().stream()
                .flatMap(side ->
                        side.is(Operator.ADD) || side.is(Operator.SUBTRACT) ? side.parts().stream() : Stream.of(side));
    }

    static Stream<Term> declared(Phrase phrase) {
        if (phrase instanceof Phrase.Function function) {
            return function.parameters().stream().map(Phrase.Declare::name);
        }
        return phrase instanceof Phrase.Declare declare ? Stream.of(declare.name()) : Stream.empty();
    }
}
