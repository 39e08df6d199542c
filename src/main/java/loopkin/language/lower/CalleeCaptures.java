package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.language.lower.Captures.Capture;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** The storage that a function of the text makes its caller's names share. */
record CalleeCaptures(TextDefinitions definitions, ArrayNames arrays) {
    List<Capture> of(Term call) {
        List<Capture> own = new ArrayList<>();
        for (Phrase.Function method : definitions.methods(call)) {
            Set<String> kept = Uses.termsIn(method.body())
                    .filter(store -> store.isPlainAssignment() && store.part(1).isBareName())
                    .map(store -> store.part(1).text())
                    .collect(Collectors.toSet());
            if (Uses.declared(method).anyMatch(parameter -> kept.contains(parameter.text()))) {
                call.ownParts().stream()
                        .filter(argument -> argument.is(Kind.NAME) && arrays.isPointer(argument.text()))
                        .forEach(argument -> own.add(new Capture(PointerValue.name(call.owner()), argument.text())));
            }
        }
        for (Phrase.Function callee : definitions.callees(call)) {
            setByCallee(call, callee, own);
            definitions.enclosing(callee).ifPresent(host -> setByInnerFunction(callee, own));
        }
        return own;
    }

    /** As after Python's {@code nonlocal b}, with {@code b = a}. */
    private void setByInnerFunction(Phrase.Function inner, List<Capture> own) {
        Set<String> locals = definitions.ownNames(inner);
        Uses.termsIn(inner.body())
                .filter(store -> store.isPlainAssignment() && store.part(0).isBareName())
                .filter(store -> !locals.contains(store.part(0).text()))
                .forEach(store -> PointerValue.of(store.part(1), definitions, arrays).roots().stream()
                        .filter(held -> !held.equals(store.part(0).text()) && arrays.isPointer(held))
                        .forEach(held -> own.add(new Capture(store.part(0).text(), held))));
    }

    /** What a function makes of the pointers that it is handed to set: a global's storage, or that of another argument. */
    private void setByCallee(Term call, Phrase.Function callee, List<Capture> own) {
        Map<String, String> passed = new HashMap<>();
        Set<String> references = new HashSet<>();
        Inlining.arguments(call, callee, definitions.dialect).forEach((parameter, argument) -> {
            Term place = argument.is(Kind.ADDRESS) ? argument.part(0) : argument;
            if (place.is(Kind.NAME) && arrays.isPointer(place.text())) {
                passed.put(parameter.name().text(), place.text());
            }
            if (parameter.is(Qualifier.REFERENCE) && !parameter.is(Qualifier.CONTAINER)) {
                references.add(parameter.name().text());
            }
        });
        Stream<Term> terms = passed.isEmpty() ? Stream.empty() : Uses.termsIn(callee.body());
        for (Term store : terms.filter(Term::isPlainAssignment).toList()) {
            Term target = store.part(0).is(Kind.DEREFERENCE) ? store.part(0).part(0) : store.part(0);
            String holder = target.isReference() ? passed.get(target.root()) : null;
            if (holder != null
                    && (!store.part(0).is(Kind.NAME) || target.isMember() || references.contains(target.text()))) {
                Stream<String> argument = Stream.of(store.part(1))
                        .filter(value -> value.is(Kind.NAME)
                                && Captures.set(callee.body()).noneMatch(value.text()::equals))
                        .flatMap(value -> Stream.ofNullable(passed.get(value.text())));
                Stream.concat(argument, PointerValue.globalsIn(store.part(1), callee))
                        .filter(arrays::isPointer)
                        .forEach(held -> own.add(new Capture(holder, held)));
            }
        }
    }
}
