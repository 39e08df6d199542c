package loopkin.language.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.ir.Lists;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;

/** The declaration that each assigned name of a function means. One loop's {@code row} may be a copy, and the next one's a reference. */
final class DeclaredNames {
    private final Map<Term, Declare> targets = new HashMap<>();
    private final Map<String, Declare> visible = new HashMap<>();

    /** @param around the parameters, and the declarations outside the function that they do not hide */
    DeclaredNames(List<Phrase> around, List<Phrase> body) {
        Phrase.only(around, Declare.class)
                .forEach(declare -> visible.put(declare.name().text(), declare));
        block(body);
    }

    /** For the name in a declaration, or one that is assigned to. */
    Optional<Declare> of(Term name) {
        return Optional.ofNullable(targets.get(name));
    }

    private void block(List<Phrase> block) {
        Map<String, Optional<Declare>> hidden = new HashMap<>();
        for (Phrase phrase : block) {
            if (phrase instanceof Declare declare) {
                hidden.putIfAbsent(
                        declare.name().text(),
                        Optional.ofNullable(visible.put(declare.name().text(), declare)));
                targets.put(declare.name(), declare);
            }
            if (phrase instanceof Phrase.Tested loop && !loop.start().isEmpty()) {
                // Its test and its update see what its start declares.
                block(Lists.with(
                        loop.start(),
                        new Phrase.Tested(
                                loop.span(), loop.form(), List.of(), loop.test(), loop.update(), loop.inside())));
            } else if (!(phrase instanceof Phrase.Function)) {
                Uses.targets(phrase.terms())
                        .filter(target -> visible.containsKey(target.text()))
                        .forEach(target -> targets.put(target, visible.get(target.text())));
                (phrase instanceof Phrase.If branch
                                ? List.of(branch.whenTrue(), branch.whenFalse())
                                : List.of(phrase.body()))
                        .forEach(this::block);
            }
        }
        hidden.forEach((name, outer) -> visible.compute(name, (unused, inner) -> outer.orElse(null)));
    }
}
