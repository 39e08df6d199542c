package loopkin.language.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.syntax.Phrase.Counted;
import loopkin.language.syntax.Phrase.Counter;
import loopkin.language.syntax.Term.Kind;

/**
 * Reads the head of Python's {@code for} as counted loops: over a range, an array, {@code enumerate}, {@code zip} or
 * {@code np.ndindex}. Any other runs for as long as something unknown says.
 *
 * @param level the number of loops around it
 */
record PythonLoops(Tokens tokens, PythonTerms terms, ParseLog log, Span span, int level) {
    private static final int MOST_LISTED = 9;

    Phrase of(int first, int colon, List<Phrase> body) {
        int in = tokens.find(first, colon, at -> tokens.text(at).equals("in"));
        if (in == first + 1 || in + 1 >= colon) {
            log.error(span, Problem.LOOP_HEAD);
            return Phrase.Tested.whileLoop(span, terms.other(first, colon), body);
        }
        Term target = terms.of(first + 1, in);
        Term values = terms.of(in + 1, colon);
        return counted(target, values, body)
                .orElseGet(() ->
                        Phrase.Tested.whileLoop(span, Term.assign(span, target, terms.other(in + 1, colon)), body));
    }

    private Optional<Phrase> counted(Term target, Term values, List<Phrase> body) {
        List<Term> targets = target.items();
        Optional<Counter> range = target.is(Kind.NAME) ? ClauseHeads.range(target, values) : Optional.empty();
        boolean each = targets.stream().allMatch(one -> one.is(Kind.NAME))
                && targets.size() == values.parts().size();
        if (range.isPresent()) {
            return Optional.of(new Counted(span, range.get(), body));
        } else if (isCall(values, "tqdm|tqdm.tqdm|list")
                && !values.parts().isEmpty()
                && values.part(0).is(Kind.CALL)) {
            return counted(target, values.part(0), body);
        } else if (isCall(values, "np.ndindex|(?:itertools.)?product") && each) {
            return nest(targets, values, body);
        } else if (values.is(Kind.LIST) || values.is(Kind.COMMA)) {
            return listed(targets, values.parts(), body);
        } else if (isCall(values, "enumerate")
                && values.parts().size() == 1
                && targets.size() == 2
                && targets.get(0).is(Kind.NAME)) {
            return through(targets.get(0), targets.get(1), values.part(0), body);
        }
        Term index = hiddenIndex();
        if (isCall(values, "reversed") && values.parts().size() == 1) {
            return through(index, target, values.part(0), body)
                    .map(loop -> over((Counted) loop, Term.integer(0, span), Counter.Form.REVERSED_RANGE));
        } else if (values.is(Kind.ELEMENT)
                && values.parts().size() == 1
                && values.part(0).is(Kind.SECTION)
                && values.part(0).part(0).is(Kind.INTEGER)
                && values.part(0).parts().stream().skip(1).allMatch(part -> part.is(Kind.OMITTED))
                && Phrase.all(body).stream()
                        .flatMap(inner -> inner.terms().stream())
                        .noneMatch(term ->
                                term.isAssignment() && term.part(0).root().equals(values.root()))) {
            return through(index, target, Term.name(values.text(), values.span()), body)
                    .map(loop -> over((Counted) loop, values.part(0).part(0), Counter.Form.RANGE));
        }
        return through(index, target, values, body);
    }

    private Term hiddenIndex() {
        return Term.name("#" + (char) ('i' + level % 8), span);
    }

    private Phrase over(Counted loop, Term first, Counter.Form form) {
        Counter counter = loop.counter();
        return new Counted(
                span, new Counter(counter.index(), first, counter.last(), counter.step(), form), loop.body());
    }

    /** Counts through a few whole numbers, or pairs of them, as in {@code for dx, dy in ((0, 1), (1, 0))}. */
    private Optional<Phrase> listed(List<Term> targets, List<Term> values, List<Phrase> body) {
        if (values.isEmpty()
                || values.size() > MOST_LISTED
                || !targets.stream().allMatch(target -> target.is(Kind.NAME))
                || values.stream()
                        .anyMatch(value -> value.items().size() != targets.size()
                                || !value.items().stream()
                                        .allMatch(item ->
                                                (item.is(Kind.NEGATE) ? item.part(0) : item).is(Kind.INTEGER)))) {
            return Optional.empty();
        }
        List<Phrase> inside = new ArrayList<>();
        for (int k = 0; k < targets.size(); k++) {
            Term chosen = values.get(values.size() - 1).items().get(k);
            for (int at = values.size() - 2; at >= 0; at--) {
                chosen = Term.of(
                        Kind.CHOICE,
                        span,
                        "",
                        Term.binary(Operator.EQUAL, span, hiddenIndex(), Term.integer(at, span)),
                        values.get(at).items().get(k),
                        chosen);
            }
            inside.add(new Phrase.Evaluate(Term.assign(targets.get(k).span(), targets.get(k), chosen)));
        }
        inside.addAll(body);
        return Optional.of(Counted.below(span, hiddenIndex(), Term.integer(values.size(), span), inside));
    }

    private Optional<Phrase> nest(List<Term> indices, Term values, List<Phrase> body) {
        List<Phrase> nest = body;
        for (int k = indices.size() - 1; k >= 0; k--) {
            Term range = isCall(values, "np.ndindex") ? Term.call("range", span, values.part(k)) : values.part(k);
            Optional<Counter> counter = ClauseHeads.range(indices.get(k), range);
            if (counter.isEmpty()) {
                return Optional.empty();
            }
            nest = List.of(new Counted(k == 0 ? span : indices.get(k).span(), counter.get(), nest));
        }
        return Optional.of(nest.get(0));
    }

    /** Counts through one array, or through several as far as the shortest goes. */
    private Optional<Phrase> through(Term index, Term target, Term values, List<Phrase> body) {
        boolean zip = isCall(values, "zip");
        List<Term> arrays = zip ? values.parts() : List.of(values);
        List<Term> items = zip ? target.items() : List.of(target);
        if (arrays.size() != items.size()
                || !arrays.stream().allMatch(PythonLoops::isArray)
                || !items.stream().allMatch(item -> item.is(Kind.NAME))) {
            return Optional.empty();
        }
        List<Phrase> inside = new ArrayList<>();
        for (int k = 0; k < items.size(); k++) {
            inside.add(new Phrase.Evaluate(
                    Term.assign(items.get(k).span(), items.get(k), arrays.get(k).element(index))));
        }
        inside.addAll(body);
        Term length = arrays.stream()
                .map(array -> Term.call("len", array.span(), array))
                .reduce((one, other) -> Term.call("min", span, one, other))
                .orElseThrow();
        return Optional.of(Counted.below(span, index, length, inside));
    }

    private static boolean isArray(Term term) {
        return term.is(Kind.NAME) || (term.is(Kind.ELEMENT) && !term.isSliced());
    }

    private static boolean isCall(Term term, String names) {
        return term.is(Kind.CALL) && term.text().matches(names);
    }
}
