package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import loopkin.ir.Operator;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LanguageRules;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** The names that one function uses as arrays, pointers or objects, and with how many subscripts. */
final class ArrayNames {
    private final Map<String, Integer> ranks = new HashMap<>();
    private final Set<String> owners = new HashSet<>();
    private final Set<String> containers = new HashSet<>();
    private final Set<String> ofPointers = new HashSet<>();
    private final Set<String> values = new HashSet<>();
    private final Set<String> sharing = new HashSet<>();
    private final Set<String> withPointers = new HashSet<>();
    private final Set<String> numbers = new HashSet<>();

    /** The element type and the name of each pointer: beside {@code REAL *t}, {@code REAL t} is a number. */
    private final Set<String> pointedAt = new HashSet<>();

    private final Set<String> lists = new HashSet<>();
    private final Set<String> ofNumPy = new HashSet<>();
    private final TextDefinitions definitions;

    /** @param phrases its statements and parameters, and the declarations around it */
    ArrayNames(TextDefinitions definitions, List<Phrase> phrases, OuterArrays.Shown shown) {
        this.definitions = definitions;
        ranks.putAll(shown.ranks());
        lists.addAll(shown.lists());
        shown.ranks().keySet().stream()
                .filter(name -> name.contains("."))
                .forEach(member -> owners.add(Term.root(member)));
        List<List<String>> copies = new ArrayList<>();
        for (Phrase phrase : phrases) {
            if (phrase instanceof Phrase.Declare declare) {
                declared(declare);
                declare.value().ifPresent(value -> given(declare.name(), value, copies));
            }
            Uses.terms(phrase).forEach(term -> used(term, copies));
        }
        if (definitions.dialect == Dialect.PYTHON) {
            new NumPyRanks(definitions.tree, ranks, lists)
                    .infer(phrases.stream().flatMap(Uses::terms).toList());
        }
        for (int known = -1; known < ranks.size() && definitions.dialect.isCLike(); ) {
            known = ranks.size();
            copies.stream()
                    .filter(pair -> pair.stream().anyMatch(ranks::containsKey)
                            && pair.stream().noneMatch(numbers::contains))
                    .flatMap(List::stream)
                    .forEach(name -> ranks.putIfAbsent(name, 1));
        }
    }

    private void declared(Phrase.Declare declare) {
        String name = definitions.key(declare);
        if (declare.pointer() || !declare.extents().isEmpty()) {
            // Among strings, one subscript gives no number.
            boolean strings =
                    declare.is(Qualifier.CONTAINER) && declare.type().words().equals("char");
            ranks.merge(
                    name,
                    Math.max(
                            1,
                            declare.extents().size() + (strings ? declare.type().levels() : 0)),
                    Math::max);
        } else if (definitions.dialect == Dialect.C && !declare.is(Qualifier.INFERRED) && !hasPointers(declare)) {
            values.add(name);
        } else {
            sharing.add(name);
        }
        if (declare.pointer()
                && declare.type().structure().isEmpty()
                && !declare.type().words().isEmpty()) {
            pointedAt.add(declare.type().words() + " " + name);
        }
        if ((definitions.dialect == Dialect.JAVA && declare.type().structure().isPresent())
                || (definitions.dialect == Dialect.FORTRAN
                        && hasMember(declare, member -> member.is(Qualifier.FORTRAN_POINTER)))) {
            owners.add(name);
        }
        if (definitions.dialect == Dialect.C && hasPointers(declare)) {
            withPointers.add(name);
        }
        if (isNumber(declare)) {
            numbers.add(name);
        }
        if (declare.is(Qualifier.CONTAINER)) {
            containers.add(name);
        }
        if (declare.is(Qualifier.OF_POINTERS)) {
            ofPointers.add(name);
        }
    }

    private boolean hasMember(Phrase.Declare declare, Predicate<Phrase.Declare> test) {
        return declare.type().structure().flatMap(definitions::structure).stream()
                .flatMap(structure -> structure.members().stream())
                .anyMatch(test);
    }

    /** A copy of such a structure shares what its members point to. */
    private boolean hasPointers(Phrase.Declare declare) {
        return hasMember(declare, member -> member.pointer() && !member.is(Qualifier.CONTAINER));
    }

    /** Whether it declares one number, whatever other variables of that name are. */
    boolean isNumber(Phrase.Declare declare) {
        if (declare.pointer() || !declare.extents().isEmpty() || declare.is(Qualifier.REFERENCE)) {
            return false;
        }
        String words = declare.type().words();
        return LanguageRules.of(definitions.dialect).type(words).isPresent()
                || pointedAt.contains(words + " " + declare.name().text());
    }

    private void given(Term target, Term value, List<List<String>> copies) {
        Term made = value.is(Operator.MULTIPLY) ? value.part(0) : value;
        if (definitions.dialect == Dialect.PYTHON
                && target.is(Kind.NAME)
                && (made.is(Kind.LIST)
                        || made.isCallOf("list")
                        || (made.is(Kind.CALL) && made.lastName().equals("tolist")))) {
            lists.add(target.text());
        } else if (target.is(Kind.NAME) && value.is(Kind.CALL) && value.text().startsWith("np.")) {
            ofNumPy.add(target.text());
        }
        if (target.is(Kind.NAME) && value.is(Kind.NAME)) {
            copies.add(List.of(target.text(), value.text()));
        } else if (target.is(Kind.NAME)
                && PointerValue.isAllocation(value)
                && definitions.dialect == Dialect.PYTHON
                && !value.text().startsWith("np.random")) {
            boolean shaped = value.is(Kind.CALL)
                    && !value.parts().isEmpty()
                    && (value.part(0).is(Kind.COMMA)
                            || (value.part(0).is(Kind.LIST) && value.lastName().matches("zeros|ones|empty|full")));
            ranks.merge(target.text(), shaped ? value.part(0).parts().size() : 1, Math::max);
        }
    }

    private void used(Term term, List<List<String>> copies) {
        Optional<Term> measured = Lengths.measured(term, definitions.dialect);
        if (measured.isPresent()) {
            ranks.putIfAbsent(definitions.key(measured.get().text()), 1);

        } else if (term.is(Kind.ELEMENT)) {
            ranks.merge(term.text(), term.parts().size(), Math::max);
        } else if (term.is(Kind.DEREFERENCE) && stepped(term.part(0)).is(Kind.NAME)) {
            ranks.putIfAbsent(stepped(term.part(0)).text(), 1);
        } else if (term.isPlainAssignment()
                && term.part(0).items().size() == term.part(1).items().size()) {
            List<Term> targets = term.part(0).items();
            for (int k = 0; k < targets.size(); k++) {
                given(targets.get(k), term.part(1).items().get(k), copies);
            }
        }
        if (measured.isEmpty()
                && term.isMember()
                && !(term.is(Kind.CALL) && definitions.dialect.isCLike())
                && !term.lastName()
                        .matches("dtype|ndim|shape" + (definitions.dialect == Dialect.PYTHON ? "|T|flat" : ""))) {
            owners.add(definitions.key(PointerValue.name(term.owner())));
        }
    }

    /** The p of {@code p++} and of {@code --p}; any other term itself. */
    private static Term stepped(Term term) {
        return term.is(Kind.POSTFIX) || term.isAssignment() ? stepped(term.part(0)) : term;
    }

    /** The most subscripts that a name takes; 0 for a scalar. */
    int rank(String name) {
        return ranks.getOrDefault(definitions.key(name), 0);
    }

    /** That of a value of Python; 0 for a list. */
    int rankInNumPy(Term value) {
        return isList(value.text()) ? 0 : new NumPyRanks(definitions.tree, ranks, lists).of(value);
    }

    boolean hasMembers(String name) {
        return owners.contains(definitions.key(name.replace("[]", "")));
    }

    /** Whether a copy of one of its elements shares something with that: an object of Java, or a structure with a pointer. */
    boolean hasSharingElements(String name) {
        return definitions.dialect == Dialect.JAVA ? hasMembers(name) : withPointers.contains(name);
    }

    /** Whether an assignment to the name may make it stand for other storage. */
    boolean isPointer(String name) {
        return rank(name) > 0 || (hasMembers(name) && (!values.contains(name) || sharing.contains(name)));
    }

    /** Whether an assignment to it copies elements, as one to a {@code std::vector} does. */
    boolean isContainer(String name) {
        return containers.contains(name);
    }

    /** Whether it is seen to be a list of Python, and not an array of NumPy. */
    boolean isList(String name) {
        return lists.contains(name);
    }

    /** Whether a slice of it is surely a copy. */
    boolean isOnlyList(String name) {
        return isList(name) && !ofNumPy.contains(name);
    }

    /** Whether its rows or members may be other arrays. */
    boolean holdsReferences(String name) {
        return (rank(name) > 1 || hasMembers(name)) && (!isContainer(name) || ofPointers.contains(name));
    }
}
