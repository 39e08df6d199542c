package loopkin.language.lower;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;
import org.jspecify.annotations.Nullable;

/**
 * How each pointer of one function is to be read. In Python and Java, the name of any array is such a pointer.
 *
 * <p>After {@code row = a + i*n}, {@code row[j]} is simply {@code a[i*n+j]}, provided that this assignment is the only
 * one that can reach the use. Statements are numbered in source order to tell that.
 */
final class Pointers {
    enum Treatment {
        /** It is an array of its own: it is never assigned, or only new storage. */
        ARRAY,
        /** Each use is reached by one assignment, and is read as an element of the array that this named. */
        VIEW,
        /** It stays in one array, and an integer holds its place there. */
        MOVING,
        /** It is an array of its own, and an assignment to it is opaque. {@link Overlaps} says what it may share storage with. */
        REPOINTED
    }

    /** @param whole false where only one row of the name is assigned */
    record Assignment(String name, Term written, PointerValue value, boolean whole) {}

    private record Stretch(int from, int to) {
        boolean has(int place) {
            return from <= place && place <= to;
        }
    }

    /** @param reach from the assignment to the end of its block */
    private record Placed(Assignment assignment, Stretch reach) {
        Set<String> roots() {
            return assignment.value().roots();
        }

        int at() {
            return reach.from();
        }
    }

    final ArrayNames arrays;
    final Captures captures;
    private final TextDefinitions definitions;
    private final Set<String> parameters = new HashSet<>();
    private final DeclaredNames declared;
    private final Set<String> tables = new HashSet<>();
    private final Set<String> escaped = new HashSet<>();
    private final Set<String> captured = new HashSet<>();
    /** For a pointer to pointers, those whose address it is given. */
    private final Map<String, Set<String>> pointedAt = new HashMap<>();

    private final Map<String, List<Placed>> assignments = new HashMap<>();
    private final Map<String, List<Integer>> uses = new HashMap<>();
    private final Map<String, List<Integer>> writes = new HashMap<>();
    private final List<Stretch> loops = new ArrayList<>();
    private final Map<String, Treatment> treatments = new HashMap<>();
    private boolean jumps;
    private int place;

    Pointers(TextDefinitions definitions, Phrase.@Nullable Function function, OuterArrays.Shown shown) {
        this.definitions = definitions;
        List<Phrase> around = new ArrayList<>();
        if (function != null) {
            around.addAll(function.parameters());
            // A global that the function's own declaration hides says nothing about that name.
            Set<String> own = Stream.concat(function.parameters().stream(), Phrase.only(function.body(), Declare.class))
                    .filter(declare -> !declare.is(Qualifier.EXTERN))
                    .map(declare -> declare.name().text())
                    .collect(Collectors.toSet());
            definitions.context(function, List.of(function)).stream()
                    .filter(phrase -> !(phrase instanceof Phrase.Declare declare
                            && own.contains(declare.name().text())))
                    .forEach(around::add);
            Uses.declared(function).forEach(parameter -> parameters.add(parameter.text()));
        }
        List<Phrase> phrases = Lists.concat(Uses.own(definitions.body(function)), around);
        declared = new DeclaredNames(around, definitions.body(function));
        arrays = new ArrayNames(definitions, phrases, shown);
        captures = new Captures(definitions, arrays, definitions.body(function));
        for (Declare declare : Phrase.only(phrases, Declare.class).toList()) {
            String name = declare.name().text();
            if (declare.type().levels() > 1) {
                declare.value().ifPresent(value -> notePointedAt(declare.name(), value));
                Uses.termsIn(definitions.body(function))
                        .filter(term -> term.isPlainAssignment() && term.part(0).isNamed(name))
                        .forEach(term -> notePointedAt(term.part(0), term.part(1)));
            }
            if (declare.type().levels() + declare.extents().size() > arrays.rank(name)) {
                tables.add(name);
            }
        }
        number(definitions.body(function));
        if (function == null) {
            // Bare statements are handed the pointers that they only step, as a function is.
            assignments.keySet().stream()
                    .filter(name -> Lists.all(of(name), one -> one.roots().equals(Set.of(name))))
                    .forEach(parameters::add);
        }
    }

    /** Those that a statement itself makes, which all happen at once. */
    List<Assignment> assignments(Phrase phrase) {
        List<Assignment> found = new ArrayList<>();
        if (phrase instanceof Phrase.Declare declare
                && declare.value().isPresent()
                && !arrays.isNumber(declare)
                && (declare.is(Qualifier.REFERENCE)
                        || arrays.isPointer(declare.name().text()))) {
            Term given = declare.value().get();
            PointerValue value = definitions.dialect == Dialect.FORTRAN ? target(given) : valueOf(given);
            found.add(new Assignment(
                    definitions.key(declare), given, copies(declare) ? PointerValue.FRESH : value, true));
        }
        Uses.terms(phrase).forEach(term -> {
            if (term.isAssignment() && definitions.dialect.isCLike()) {
                setIndirectly(term, found);
                List<Term> targets = term.part(0).items();
                List<Term> values = term.part(1).items();
                boolean alone = targets.size() == 1 && phrase instanceof Phrase.Evaluate;
                for (int k = 0; k < targets.size(); k++) {
                    add(
                            term,
                            targets.get(k),
                            values.size() == targets.size() ? values.get(k) : term.part(1),
                            alone,
                            found);
                }
            } else if (term.isPointing()
                    && term.parts().size() == 2
                    && term.part(0).isReference()) {

                found.add(new Assignment(
                        definitions.key(PointerValue.name(term.part(0))), term.part(1), target(term.part(1)), true));
            } else if (Effects.isSwap(term)
                    && Lists.all(term.parts(), part -> part.is(Kind.NAME) && arrays.isPointer(part.text()))) {
                for (int k = 0; k < 2; k++) {
                    Term other = term.part(1 - k);
                    found.add(new Assignment(
                            term.part(k).text(), other, new PointerValue(Set.of(other.text()), false), true));
                }
            }
        });
        return found;
    }

    /** Whether the variable has elements of its own, into which any value is copied. */
    private boolean copies(Declare declare) {
        boolean ofContainer = declare.is(Qualifier.INFERRED)
                && declare.value().filter(Term::isNameOrElement).stream()
                        .flatMap(given -> valueOf(given).roots().stream())
                        .anyMatch(arrays::isContainer);
        // With no list for its value, "double (*b)[2]" is a pointer to rows.
        boolean isArray = !declare.extents().isEmpty()
                && (!declare.pointer()
                        || declare.value().filter(value -> value.is(Kind.LIST)).isPresent());
        return !declare.is(Qualifier.REFERENCE)
                && !declare.is(Qualifier.FORTRAN_POINTER)
                && (declare.is(Qualifier.CONTAINER) || isArray || ofContainer);
    }

    /** Whether an assignment to this name copies elements, and so makes it no other name for an array. */
    boolean isCopiedTo(Term target) {
        return declared.of(target)
                .filter(declare -> target.is(Kind.NAME) && declare.extents().isEmpty())
                .map(this::copies)
                .orElseGet(() -> arrays.isContainer(PointerValue.name(target)));
    }

    /** Whether an assigned name is a reference of C++, so that the assignment goes to what it names. */
    boolean isReference(Term target) {
        return declared.of(target)
                .filter(declare -> declare.is(Qualifier.REFERENCE))
                .isPresent();
    }

    /** As {@code *q = a} sets p after {@code q = &p}, and {@code std::tie(p, q) = …} sets both. */
    private void setIndirectly(Term assignment, List<Assignment> found) {
        Term target = assignment.part(0);
        Stream<String> set = target.isCallOf("std::tie") || target.isCallOf("tie")
                ? target.parts().stream().map(Term::text).filter(arrays::isPointer)
                : target.is(Kind.DEREFERENCE)
                                || (target.is(Kind.ELEMENT) && target.parts().size() == 1)
                        ? pointedAt
                                .getOrDefault(
                                        target.is(Kind.ELEMENT)
                                                ? target.text()
                                                : target.part(0).text(),
                                        Set.of())
                                .stream()
                        : Stream.empty();
        set.forEach(name -> {
            Set<String> roots = new HashSet<>(valueOf(assignment.part(1)).roots());
            roots.add(name);
            found.add(new Assignment(name, assignment.part(1), new PointerValue(roots, false), true));
        });
    }

    private void notePointedAt(Term holder, Term value) {
        if (value.isAddress()
                && value.part(0).is(Kind.NAME)
                && arrays.isPointer(value.part(0).text())) {
            pointedAt
                    .computeIfAbsent(holder.text(), name -> new TreeSet<>())
                    .add(value.part(0).text());
        }
    }

    private void add(Term assignment, Term target, Term written, boolean alone, List<Assignment> found) {
        String name = PointerValue.name(target);
        boolean python = definitions.dialect == Dialect.PYTHON;
        boolean row = target.is(Kind.ELEMENT) && target.parts().size() < arrays.rank(target.text()) && !python;
        if (!(row || (target.is(Kind.NAME) && arrays.isPointer(name)))
                || isReference(target)
                || (!row && declared.of(target).filter(arrays::isNumber).isPresent())
                || (python && !assignment.isPlainAssignment())) {
            return;
        }
        PointerValue value = isCopiedTo(target)
                ? PointerValue.FRESH
                : assignment.isPlainAssignment() ? valueOf(written) : new PointerValue(Set.of(name), true);
        boolean exact = value.exact() && !target.isMember() && (alone || definitions.dialect == Dialect.C);
        found.add(new Assignment(name, written, new PointerValue(value.roots(), exact), !row));
    }

    /** What a pointer of Fortran is made to point at. */
    private PointerValue target(Term value) {
        // A function may give back any array that it is handed.
        Stream<Term> targets =
                value.is(Kind.CALL) && definitions.defines(value) ? value.parts().stream() : Stream.of(value);
        return new PointerValue(
                targets.filter(one -> one.isReference() && !one.text().equalsIgnoreCase("null"))
                        .map(one -> definitions.key(PointerValue.name(one)))
                        .collect(Collectors.toSet()),
                false);
    }

    PointerValue valueOf(Term value) {
        return PointerValue.of(value, definitions, arrays);
    }

    private void number(List<Phrase> block) {
        Map<Assignment, Integer> open = new LinkedHashMap<>();
        for (Phrase phrase : block) {
            if (phrase instanceof Phrase.Case) {
                close(open);
            } else if (phrase instanceof Phrase.Tested loop) {
                loop.start().forEach(start -> take(start, open));
                int first = place + 1;
                take(loop, open);
                number(loop.inside());
                loops.add(new Stretch(first, place));
            } else if (!(phrase instanceof Phrase.Function)) {
                int first = place + 1;
                take(phrase, open);
                (phrase instanceof Phrase.If branch
                                ? List.of(branch.whenTrue(), branch.whenFalse())
                                : List.of(phrase.body()))
                        .forEach(this::number);
                loops.addAll(phrase.isLoop() ? List.of(new Stretch(first, place)) : List.of());
            }
        }
        close(open);
    }

    private void take(Phrase phrase, Map<Assignment, Integer> open) {
        place++;
        jumps |= phrase instanceof Phrase.Jump jump && jump.kind() == Phrase.Jump.Kind.GOTO;
        List<Term> terms = Term.all(phrase.terms());
        List<Term> replaced = new ArrayList<>();
        List<Term> addressed = new ArrayList<>();
        boolean kept = phrase instanceof Phrase.Declare;
        // An assignment comes before its target in this list.
        for (Term term : terms) {
            kept |= term.isAssignment();
            if (term.isPlainAssignment() && term.part(0).isBareName()) {
                replaced.add(term.part(0));
            } else if (term.is(Kind.ADDRESS) || term.is(Kind.OTHER)) {
                term.parts().stream().filter(part -> part.is(Kind.NAME)).forEach(addressed::add);
                if (term.is(Kind.OTHER) && term.text().matches("\\[[^]]*&.*")) {
                    term.parts().forEach(name -> captured.add(name.root()));
                }
            } else if (term.isReference() && !replaced.contains(term)) {
                uses.computeIfAbsent(term.root(), name -> new ArrayList<>()).add(place);
            }
            if (term.isPointing()
                    && term.parts().size() == 2
                    && term.part(1).is(Kind.NAME)
                    && arrays.rank(term.part(1).text()) == 0) {
                escaped.add(term.part(1).root());
            }
        }
        for (Term name : addressed) {
            if (kept && (definitions.dialect != Dialect.JAVA || arrays.isPointer(name.root()))) {
                escaped.add(name.root());
            }
        }
        if (phrase instanceof Phrase.Declare declare && declare.is(Qualifier.REFERENCE)) {
            declare.value().filter(value -> value.is(Kind.CHOICE)).stream()
                    .flatMap(value -> value.all().stream())
                    .filter(Term::isReference)
                    .forEach(name -> escaped.add(name.root()));
        }
        place++;
        Stream.concat(Uses.assigned(phrase), addressed.stream())
                .forEach(target -> writes.computeIfAbsent(target.root(), name -> new ArrayList<>())
                        .add(place));
        assignments(phrase).forEach(assignment -> open.put(assignment, place));
    }

    private void close(Map<Assignment, Integer> open) {
        open.forEach((assignment, at) -> assignments
                .computeIfAbsent(assignment.name(), name -> new ArrayList<>())
                .add(new Placed(assignment, new Stretch(at, place))));
        open.clear();
    }

    private List<Placed> of(String name) {
        return assignments.getOrDefault(name, List.of());
    }

    /** Whether it is declared as an array of pointers to structures, as {@code struct body **all} is. */
    boolean holdsPointers(String name) {
        return tables.contains(name);
    }

    boolean assignsAny() {
        return !assignments.isEmpty() || !captures.isEmpty();
    }

    /** The variables whose address is kept somewhere, so that any statement that cannot be read may change them. */
    Set<String> escaped() {
        return escaped;
    }

    /** Whether a lambda may hold a reference to the variable. */
    boolean isCaptured(String name) {
        return captured.contains(name) && escaped.contains(name);
    }

    /** Whether the name both takes another's storage and hands its own on, as two buffers do. */
    boolean isSwapped(String name) {
        return Lists.any(of(name), own -> !own.roots().isEmpty() && !own.roots().contains(name))
                && assignments.values().stream()
                        .flatMap(List::stream)
                        .anyMatch(other -> !other.assignment().name().equals(name)
                                && other.roots().contains(name));
    }

    Treatment treatment(String name) {
        return treatments.computeIfAbsent(name, this::treat);
    }

    private Treatment treat(String name) {
        List<PointerValue> values = of(name).stream()
                .filter(one -> one.assignment().whole())
                .map(one -> one.assignment().value())
                .toList();
        Set<String> others = values.stream()
                .flatMap(value -> value.roots().stream())
                .filter(root -> !root.equals(name))
                .collect(Collectors.toSet());
        boolean moves = Lists.any(values, value -> value.roots().contains(name));
        if (others.isEmpty() && !moves) {
            return Treatment.ARRAY;
        } else if (!moves
                && Lists.all(values, value -> value.exact() || value.roots().isEmpty())
                && isView(name)) {
            return Treatment.VIEW;
        }
        boolean inOneArray = parameters.contains(name)
                ? others.isEmpty()
                : others.size() == 1
                        && Lists.all(
                                of(others.iterator().next()),
                                root -> root.at() < firstAssignment(name) && !crosses(root, name));
        boolean setFirst = parameters.contains(name)
                || Lists.all(uses.getOrDefault(name, List.of()), use -> use > firstAssignment(name));
        return definitions.dialect == Dialect.C && Lists.all(values, PointerValue::exact) && inOneArray && setFirst
                ? Treatment.MOVING
                : Treatment.REPOINTED;
    }

    private int firstAssignment(String name) {
        return of(name).stream().mapToInt(one -> one.at()).min().orElse(0);
    }

    private boolean crosses(Placed root, String name) {
        return Lists.any(loops, loop -> loop.has(root.at()) && loop.has(firstAssignment(name)));
    }

    /** The names that a function moves from the start, with no other array to start from. */
    List<String> movingParameters() {
        return parameters.stream()
                .filter(name -> treatment(name) == Treatment.MOVING)
                .sorted()
                .toList();
    }

    private boolean isView(String name) {
        if (jumps && of(name).size() > 1) {
            return false;
        }
        for (int use : uses.getOrDefault(name, List.of())) {
            Optional<Placed> last = latest(name, use);
            int from = last.map(one -> one.at()).orElse(0);
            Stream<String> fixed = Stream.concat(Stream.of(name), last.stream().flatMap(one -> one.roots().stream()));
            if (last.filter(one -> !one.reach().has(use)).isPresent()
                    || fixed.flatMap(one -> of(one).stream()).anyMatch(other -> intervenes(other.at(), from, use))) {
                return false;
            }
        }
        return true;
    }

    private Optional<Placed> latest(String name, int use) {
        return of(name).stream()
                .filter(one -> one.assignment().whole() && one.at() < use)
                .max(Comparator.comparingInt(one -> one.at()));
    }

    /** Whether a statement can run after an assignment and before a use of it. */
    private boolean intervenes(int statement, int assignment, int use) {
        return (assignment < statement && statement < use)
                || Lists.any(loops, loop -> loop.has(statement) && loop.has(use) && !loop.has(assignment));
    }

    /** Whether the subscripts in a value that a pointer is given may change while the pointer is still in use. */
    boolean outlivesSubscripts(String name, Term value) {
        return of(name).stream()
                .filter(one -> one.assignment().written().equals(value))
                .anyMatch(one -> value.all().stream()
                        .filter(part -> part.isReference() && !one.roots().contains(PointerValue.name(part)))
                        .flatMap(part -> writes.getOrDefault(part.root(), List.of()).stream())
                        .anyMatch(write -> Lists.any(
                                uses.getOrDefault(name, List.of()),
                                use -> use > one.at()
                                        && (one.reach().has(use) || treatment(name) == Treatment.MOVING)
                                        && intervenes(write, one.at(), use))));
    }

    /** Whether the one value that a pointer is ever given is new storage. */
    boolean isOnlyAllocated(String name) {
        return Lists.all(
                of(name),
                one -> one.roots().isEmpty()
                        && Lists.none(
                                of(name),
                                other -> !other.equals(one) && one.reach().has(other.at())));
    }
}
