package loopkin.language.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.language.lower.Overlaps.Pair;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;
import org.jspecify.annotations.Nullable;

/** What the calls in a text show of each function's arrays: {@code f(v, v)} makes two parameters one array. */
final class Aliases {
    private final TextDefinitions definitions;
    private final OuterArrays outer;
    private final Map<Span, Pointers> pointers = new HashMap<>();
    private final Map<Span, Overlaps> overlaps = new HashMap<>();
    private @Nullable Set<Pair> globalPairs;

    Aliases(TextDefinitions definitions) {
        this.definitions = definitions;
        outer = new OuterArrays(definitions, this);
    }

    Pointers pointers(Phrase.@Nullable Function function) {
        Pointers known = pointers.get(place(function));
        if (known == null) {
            known = new Pointers(definitions, function, outer.of(function));
            pointers.put(place(function), known);
        }
        return known;
    }

    private static Span place(Phrase.@Nullable Function function) {
        return function == null ? Span.NONE : function.span();
    }

    Overlaps overlaps(Phrase.@Nullable Function function) {
        if (function == null) {
            return overlaps.computeIfAbsent(Span.NONE, outside -> unaided(null));
        } else if (!overlaps.containsKey(function.span())) {
            settle(withUnsettledCallers(function));
        }
        return Objects.requireNonNull(overlaps.get(function.span()));
    }

    /** A function and those that call or enclose it, directly or not, with the farthest first. */
    private List<Phrase.Function> withUnsettledCallers(Phrase.Function function) {
        List<Phrase.Function> found = new ArrayList<>(List.of(function));
        Set<Span> seen = new HashSet<>(Set.of(function.span()));
        for (int at = 0; at < found.size(); at++) {
            Stream.concat(
                            definitions.possibleCallsOf(found.get(at)).stream()
                                    .flatMap(call -> Stream.ofNullable(call.caller())),
                            definitions.enclosing(found.get(at)).stream())
                    .filter(caller -> !overlaps.containsKey(caller.span()) && seen.add(caller.span()))
                    .forEach(found::add);
        }
        Collections.reverse(found);
        return found;
    }

    /** A recursion can hand a pair round, so the calls are followed until no function gains one on entry. */
    private void settle(List<Phrase.Function> functions) {
        functions.forEach(function -> overlaps.put(function.span(), unaided(function)));
        Map<Span, Set<Pair>> entries = new HashMap<>();
        for (boolean gained = true; gained; ) {
            gained = false;
            for (Phrase.Function function : functions) {
                Set<Pair> entry = entries.computeIfAbsent(function.span(), span -> new TreeSet<>());
                if (entry.addAll(onEntry(function))) {
                    overlaps.put(
                            function.span(), new Overlaps(pointers(function), function.body(), new TreeSet<>(entry)));
                    gained = true;
                }
            }
        }
    }

    private Set<Pair> onEntry(Phrase.Function function) {
        Set<Pair> entry = new TreeSet<>();
        Stream.concat(
                        globalPairs().stream(),
                        definitions.enclosing(function).stream()
                                .flatMap(around -> overlaps(around).atCallsAndEnd().stream()))
                .filter(pair -> isShared(pair, function))
                .forEach(entry::add);
        definitions.possibleCallsOf(function).forEach(call -> entry.addAll(passed(call, function)));
        return entry;
    }

    /** With no pair on entry. */
    private Overlaps unaided(Phrase.@Nullable Function function) {
        return new Overlaps(pointers(function), definitions.body(function), Set.of());
    }

    /** The global pointers that some function leaves pointing into one array. */
    private Set<Pair> globalPairs() {
        if (globalPairs == null) {
            Set<Pair> pairs = new TreeSet<>();
            Stream.concat(Stream.of((Phrase.Function) null), definitions.functions.stream())
                    .flatMap(function -> (function == null
                                    ? unaided(null).atCallsAndEnd()
                                    : unaided(function).atEnd())
                            .stream().filter(pair -> function == null || isShared(pair, function)))
                    .forEach(pair -> pairs.add(Pair.of(Term.withoutThis(pair.one()), Term.withoutThis(pair.other()))));
            definitions
                    .fields()
                    .filter(field -> field.pointer() && !field.is(Qualifier.CONTAINER))
                    .forEach(field -> field.value()
                            .filter(value -> value.isNameOrElement())
                            .ifPresent(value -> pairs.add(Pair.of(field.name().text(), PointerValue.name(value)))));
            globalPairs = pairs;
        }
        return globalPairs;
    }

    private boolean isShared(Pair pair, Phrase.Function function) {
        return isShared(pair.one(), function) && isShared(pair.other(), function);
    }

    /** Whether a function that uses this name means a variable from outside itself. */
    private boolean isShared(String name, Phrase.Function function) {
        if (definitions.isInCommon(name) || Term.root(name).equals("self")) {
            return true;
        }
        return !definitions.ownNames(function).contains(Term.root(name));
    }

    /** The pairs among a function's parameters, and the globals that it uses, that one call makes. */
    private Set<Pair> passed(TextDefinitions.Call call, Phrase.Function function) {
        Phrase.Function caller = call.caller();
        ArrayNames arrays = pointers(function).arrays;
        boolean fortran = definitions.dialect == Dialect.FORTRAN;
        Map<String, Set<String>> roots = new TreeMap<>();
        Inlining.arguments(call.term(), function, definitions.dialect).forEach((parameter, argument) -> {
            String name = definitions.key(parameter);
            boolean array = arrays.isPointer(name) && !parameter.is(Qualifier.CONTAINER);
            if (fortran && argument.isReference()) {
                roots.put(name, Set.of(definitions.key(PointerValue.name(argument))));
            } else if (array || (argument.isReference() && parameter.is(Qualifier.REFERENCE))) {
                roots.put(name, pointers(caller).valueOf(argument).roots());
            }
        });

        for (String root : roots.values().stream().flatMap(Set::stream).toList()) {
            if ((!fortran || arrays.isPointer(root) || definitions.isGlobal(root) || definitions.isInCommon(root))
                    && isShared(root, function)
                    && (caller == null || isShared(root, caller))) {
                roots.putIfAbsent(root, Set.of(root));
            }
        }
        Set<Pair> before =
                roots.isEmpty() ? Set.of() : overlaps(caller).at(call.term().span());
        return Overlaps.pairsAmong(roots, before);
    }

    /** The earlier parameter for which every call passes the very same array as for this one. */
    Optional<Declare> twin(Phrase.Function function, Declare parameter) {
        List<Map<Declare, Term>> calls = Lists.map(
                definitions.possibleCallsOf(function),
                call -> Inlining.arguments(call.term(), function, definitions.dialect));
        boolean shares = !calls.isEmpty()
                && pointers(function).arrays.isPointer(parameter.name().text())
                && pointers(function).treatment(parameter.name().text()) == Pointers.Treatment.ARRAY
                && definitions.dialect.isCLike()
                && !parameter.is(Qualifier.CONTAINER);
        return function.parameters().stream()
                .takeWhile(earlier -> shares && !earlier.equals(parameter))
                .filter(earlier -> pointers(function).treatment(earlier.name().text()) == Pointers.Treatment.ARRAY)
                .filter(earlier -> Lists.all(calls, call -> isSameName(call.get(earlier), call.get(parameter))))
                .findFirst();
    }

    private static boolean isSameName(@Nullable Term one, @Nullable Term other) {
        return one != null && other != null && one.is(Kind.NAME) && other.isNamed(one.text());
    }
}
