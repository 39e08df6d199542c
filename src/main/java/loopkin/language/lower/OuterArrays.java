package loopkin.language.lower;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import org.jspecify.annotations.Nullable;

/** What other functions show of the arrays that one shares with them: its callers, its callees, its host and those inside it. */
final class OuterArrays {
    /**
     * @param ranks how many subscripts each name takes
     * @param lists those that are lists of Python
     */
    record Shown(Map<String, Integer> ranks, Set<String> lists) {
        private void raise(String name, int rank) {
            if (rank > 0) {
                ranks.merge(name, rank, Math::max);
            }
        }
    }

    /** The longest chain of calls that is followed for the ranks of parameters. */
    private static final int MOST_CALLERS = 16;

    private final TextDefinitions definitions;
    private final Aliases aliases;
    private final boolean python;
    private final boolean numPy;
    private final List<Phrase.Function> nested;
    private final Set<Span> asking = new HashSet<>();
    private final Map<Span, Map<String, Integer>> subscripted = new HashMap<>();

    OuterArrays(TextDefinitions definitions, Aliases aliases) {
        this.definitions = definitions;
        this.aliases = aliases;
        python = definitions.dialect == Dialect.PYTHON;
        numPy = definitions.tree.usesNumPy();
        nested = Lists.filter(
                definitions.functions,
                function -> python
                        || (definitions.dialect.isCLike()
                                && definitions.enclosing(function).isPresent()));
    }

    Shown of(Phrase.@Nullable Function function) {
        Shown shown = new Shown(new HashMap<>(), new HashSet<>());
        nested.stream().filter(inner -> isInside(inner, function)).forEach(inner -> fromInner(inner, shown));
        if (python) {
            Uses.termsIn(definitions.body(function))
                    .filter(term -> term.is(Kind.CALL))
                    .forEach(call -> definitions.callees(call).forEach(callee -> fromCallee(call, callee, shown)));
        }
        if (python && function != null) {
            fromHost(function, shown);
            fromCallers(function, shown);
        }
        return shown;
    }

    private boolean isInside(Phrase.Function inner, Phrase.@Nullable Function outer) {
        return outer == null
                ? python
                : !inner.span().equals(outer.span())
                        && definitions.tree.extent(outer).contains(inner.span());
    }

    private void fromInner(Phrase.Function inner, Shown shown) {
        Set<String> own = definitions.ownNames(inner);
        subscripted(inner).forEach((name, rank) -> shown.raise(name, own.contains(Term.root(name)) ? 0 : rank));
    }

    private void fromCallee(Term call, Phrase.Function callee, Shown shown) {
        Inlining.arguments(call, callee, definitions.dialect).forEach((parameter, argument) -> {
            if (argument.isBareName()) {
                shown.raise(
                        argument.text(),
                        subscripted(callee).getOrDefault(parameter.name().text(), 0));
            }
        });
    }

    private void fromHost(Phrase.Function function, Shown shown) {
        ArrayNames around = aliases.pointers(definitions.enclosing(function).orElse(null)).arrays;
        Set<String> own = definitions.ownNames(function);
        Uses.termsIn(function.body())
                .filter(term -> term.isNameOrElement() && !own.contains(term.root()))
                .map(Term::text)
                .forEach(name -> {
                    shown.raise(name, around.rank(name));
                    if (around.isOnlyList(name)) {
                        shown.lists.add(name);
                    }
                });
    }

    /** A parameter has the rank that every call shows, since with one subscript a NumPy matrix gives a whole row. Likewise it is a list. */
    private void fromCallers(Phrase.Function function, Shown shown) {
        if (!numPy || asking.size() == MOST_CALLERS || !asking.add(function.span())) {
            return;
        }
        Map<String, Integer> ranks = new HashMap<>();
        Map<String, Boolean> lists = new HashMap<>();
        for (TextDefinitions.Call call : definitions.possibleCallsOf(function)) {
            Phrase.Function caller = call.caller();
            if (caller == null || !asking.contains(caller.span())) {
                ArrayNames around = aliases.pointers(caller).arrays;
                Inlining.arguments(call.term(), function, definitions.dialect).forEach((parameter, argument) -> {
                    String name = parameter.name().text();
                    ranks.merge(name, around.rankInNumPy(argument), Math::min);
                    boolean list =
                            argument.is(Kind.LIST) || (argument.isBareName() && around.isOnlyList(argument.text()));
                    lists.merge(name, list, Boolean::logicalAnd);
                });
            }
        }
        asking.remove(function.span());
        ranks.forEach(shown::raise);
        lists.values().removeIf(list -> !list);
        shown.lists.addAll(lists.keySet());
    }

    private Map<String, Integer> subscripted(Phrase.Function function) {
        return subscripted.computeIfAbsent(
                function.span(),
                span -> Uses.termsIn(function.body())
                        .filter(term -> term.is(Kind.ELEMENT))
                        .collect(Collectors.toMap(
                                Term::text, term -> term.parts().size(), Math::max)));
    }
}
