package loopkin.language.lower;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/**
 * The ways in which one name comes to reach another's storage, besides being assigned it: a list or an object that is
 * built of arrays, a shallow copy, a chain of assignments, or a function that is handed a pointer to set.
 */
final class Captures {
    /** From here on the holder may reach the storage of {@code held}. Where the two are one, its rows may be the same. */
    record Capture(String holder, String held) {}

    /** A list of one list, array or object, as Python's {@code [[0] * n]} and {@code [Point()]} are. */
    private static final String ONE_OBJECT =
            "(?<![\\w\\])])\\[(?:(?:[^\\[\\]]*\\*)?\\[[^\\[\\]]*+][^\\[\\]]*+|(?:np\\.(?:zeros|ones|empty|full)|[A-Z]\\w*|list|dict|set)\\([^\\[\\]]*\\))]";

    private static final Pattern REPEATED_OBJECT = Pattern.compile(ONE_OBJECT + "\\*|\\*" + ONE_OBJECT);

    /** As a declaration with {@code typeof} or {@code decltype} is, and Python's {@code (b := a)}. */
    private static final Pattern UNREAD_STORE = Pattern.compile("(?s)[^={]*[^=!<>]=[^=].*");

    private static final Pattern VIEW = Pattern.compile("(?i)span|view|map\\b|ref\\b|range");
    /** The members that follow a name, up to the end of an item. */
    private static final Pattern REST_OF_ITEM = Pattern.compile("((?:\\.\\w++)*?)\\s*+(?:[,)}\\]+]|\\.data\\()");

    private final TextDefinitions definitions;
    private final ArrayNames arrays;
    private final Dialect dialect;
    private final PythonRows rows;
    private final IdentityHashMap<Phrase, List<Capture>> found = new IdentityHashMap<>();
    private final Map<String, Integer> assignments = new HashMap<>();
    private final Set<Capture> seen = new HashSet<>();
    private final Set<String> assignedRows = new HashSet<>();

    Captures(TextDefinitions definitions, ArrayNames arrays, List<Phrase> body) {
        this.definitions = definitions;
        this.arrays = arrays;
        dialect = definitions.dialect;
        rows = new PythonRows(definitions.tree, arrays);
        set(body).forEach(name -> assignments.merge(name, 1, Integer::sum));
        Uses.assignedIn(body)
                .filter(target -> target.is(Kind.ELEMENT) && isRow(target))
                .map(this::spelling)
                .forEach(assignedRows::add);
        walk(body, List.of());
    }

    List<Capture> of(Phrase phrase) {
        return found.getOrDefault(phrase, List.of());
    }

    boolean isEmpty() {
        return found.isEmpty();
    }

    /** The names that some statements give a value as a whole, once for each place. */
    static Stream<String> set(List<Phrase> block) {
        return Uses.own(block).stream()
                .flatMap(phrase -> phrase instanceof Phrase.Declare declare
                        ? declare.value().stream().map(value -> declare.name())
                        : Uses.assigned(phrase))
                .filter(target -> target.is(Kind.NAME))
                .map(Term::text);
    }

    private void walk(List<Phrase> block, List<Phrase> loops) {
        for (Phrase phrase : block) {
            if (phrase instanceof Phrase.Function) {
                continue;
            }
            List<Capture> own = new ArrayList<>();
            if (phrase instanceof Phrase.Declare declare) {
                declare.value().ifPresent(value -> given(declare.name(), value, loops, own));
                viewed(declare)
                        .forEach(array -> own.add(new Capture(declare.name().text(), array)));
            } else if (phrase instanceof Phrase.Remark remark && remark.is(Phrase.Remark.Kind.USE)) {
                OuterNames.RENAME
                        .matcher(definitions.key(remark.text()))
                        .results()
                        .forEach(rename -> own.add(new Capture(rename.group(1), rename.group(2))));
            }
            if (dialect == Dialect.FORTRAN) {
                phrase.terms().stream()
                        .filter(this::copiesPointers)
                        .forEach(copy -> own.add(new Capture(
                                definitions.key(copy.part(0).root()),
                                definitions.key(copy.part(1).root()))));
                phrase.terms().forEach(term -> pointedInFortran(term, own));
            } else if (phrase instanceof Phrase.Evaluate statement
                    && statement.term().is(Kind.OTHER)
                    && UNREAD_STORE.matcher(spelling(statement.term())).matches()) {
                among(statement.term().parts(), own);
            }
            Uses.terms(phrase).filter(term -> dialect.isCLike()).forEach(term -> {
                if (term.isPlainAssignment() && term.part(0).isReference()) {
                    given(term.part(0), term.part(1), loops, own);
                } else if (term.isAssignment() && dialect == Dialect.PYTHON) {
                    extendedOrUnpacked(term, loops, own);
                } else if (term.is(Kind.CALL)) {
                    called(term, loops, own);
                }
            });
            if (!own.isEmpty()) {
                found.put(phrase, own);
            }
            walk(phrase.body(), phrase.isLoop() ? Lists.with(loops, phrase) : loops);
        }
    }

    /** Each of these arrays may now share storage with each other one. */
    private void among(List<Term> terms, List<Capture> own) {
        List<String> names = terms.stream()
                .filter(Term::isReference)
                .map(term -> definitions.key(PointerValue.name(term)))
                .filter(arrays::isPointer)
                .distinct()
                .toList();
        IntStream.range(1, names.size()).forEach(at -> own.add(new Capture(names.get(at), names.get(at - 1))));
    }

    /** By a constructor, by MOVE_ALLOC, or by a subroutine of the text that sets a pointer. */
    private void pointedInFortran(Term term, List<Capture> own) {
        if (term.isPlainAssignment()
                && term.part(1).is(Kind.CALL)
                && arrays.hasMembers(term.part(0).text())
                && hasPointerComponents()) {
            among(Lists.concat(term.part(1).parts(), List.of(term.part(0))), own);
        } else if (term.is(Kind.CALL)
                && !term.isPointing()
                && (term.text().equalsIgnoreCase("move_alloc")
                        || Lists.any(
                                definitions.callees(term),
                                callee -> Uses.termsIn(callee.body()).anyMatch(Term::isPointing)))) {
            among(term.parts(), own);
        }
    }

    /** The arrays from which C++ builds an object that by its class's name has no elements of its own. */
    private Stream<String> viewed(Phrase.Declare declare) {
        return declare
                .value()
                .filter(value -> dialect == Dialect.C
                        && VIEW.matcher(declare.type().words()).find())
                .stream()
                .flatMap(value -> value.all().stream())
                .filter(part ->
                        part.isReference() && Lengths.measured(part, dialect).isEmpty())
                .map(Term::root)
                .filter(arrays::isPointer);
    }

    /** Fortran's assignment of a whole structure shares what its pointer components point at. */
    private boolean copiesPointers(Term term) {
        return term.isPlainAssignment()
                && Lists.all(term.parts(), side -> side.isReference() && arrays.hasMembers(side.text()))
                && hasPointerComponents();
    }

    private boolean hasPointerComponents() {
        return definitions.fields().anyMatch(field -> field.is(Qualifier.FORTRAN_POINTER));
    }

    /** Python's {@code m *= n}, {@code m += rows} and {@code a, b = [x] * 2}. */
    private void extendedOrUnpacked(Term assignment, List<Phrase> loops, List<Capture> own) {
        List<Term> targets = Lists.filter(assignment.part(0).items(), target -> target.is(Kind.NAME));
        Term value = assignment.part(1);
        if (!assignment.isPlainAssignment()) {
            targets.forEach(target -> own.addAll(rows.sharedBy(target.text(), assignment.storedBy(assignment.span()))));
        } else if (value.items().size() == targets.size() && targets.size() > 1) {
            IntStream.range(0, targets.size()).forEach(at -> given(targets.get(at), value.part(at), loops, own));
        } else if (value.is(Kind.LIST) && assignment.part(0).is(Kind.COMMA)) {
            targets.forEach(target -> items(value).forEach(item -> put(target.text(), item, List.of(), own)));
        } else if (value.is(Operator.MULTIPLY) && value.hasPart(Kind.LIST, Kind.COMMA)) {
            List<String> names =
                    Lists.filter(Lists.map(Lists.concat(targets, value.all()), Term::text), arrays::isPointer);
            for (int at = 1; at < names.size(); at++) {
                own.add(new Capture(names.get(at), names.get(at - 1)));
            }
        }
    }

    private void given(Term target, Term value, List<Phrase> loops, List<Capture> own) {
        String holder = PointerValue.name(target);
        if (dialect == Dialect.PYTHON && target.is(Kind.NAME)) {
            own.addAll(rows.sharedBy(holder, value));
            repeated(value)
                    .forEach(item -> own.addAll(List.of(new Capture(holder, item), new Capture(holder, holder))));
        }
        if (value.isPlainAssignment()
                && value.part(0).is(Kind.NAME)
                && arrays.isPointer(value.part(0).text())) {
            own.add(new Capture(holder, value.part(0).text()));
        } else if (target.is(Kind.ELEMENT)
                && target.isMember()
                && value.is(Kind.ADDRESS)
                && value.part(0).is(Kind.NAME)) {
            own.add(new Capture(holder, holder));
        } else if (target.is(Kind.NAME) && repeatsObject(value, target.isMember() || arrays.holdsReferences(holder))) {
            own.add(new Capture(holder, holder));
        } else if (!arrays.holdsReferences(holder) && !value.is(Kind.COMMA)) {
            return;
        } else if (target.is(Kind.ELEMENT)) {
            boolean row = target.parts().size() < arrays.rank(target.text()) || arrays.hasMembers(holder);
            if (isRow(target) && repeatsRow(target, value)) {
                own.add(new Capture(holder, holder));
            } else if (row && (dialect != Dialect.PYTHON || arrays.isList(holder))) {
                List<String> subscripts = Lists.map(target.all(), Term::text);
                Predicate<Phrase> moves =
                        loop -> Uses.indices(loop).anyMatch(index -> subscripts.contains(index.text()));
                put(holder, value, Lists.filter(loops, moves), own);
            }
        } else if (isShallowCopy(value)) {
            boolean method = value.isMember()
                    && !value.lastName().startsWith("copyOf")
                    && value.parts().isEmpty();
            Term source = value.is(Kind.ELEMENT) ? value : method ? value.owner() : value.part(0);
            own.add(new Capture(holder, PointerValue.name(source)));
        } else {
            items(value).forEach(item -> put(holder, item, List.of(), own));
        }
    }

    /** @param hasRows whether the result is seen to have rows or members, so that a function that makes it counts too */
    private boolean repeatsObject(Term value, boolean hasRows) {
        if (!value.is(Kind.CALL)) {
            return isRepetition(value);
        }
        return hasRows
                && (value.lastName().equals(Term.COPIES)
                        || value.lastName().equals("fromkeys")
                        || (dialect == Dialect.PYTHON
                                && definitions.callees(value).stream()
                                        .filter(callee ->
                                                Uses.returned(callee).anyMatch(result -> !result.is(Kind.CALL)))
                                        .anyMatch(callee -> Stream.concat(
                                                        Uses.returned(callee),
                                                        Uses.termsIn(callee.body())
                                                                .filter(Term::isPlainAssignment)
                                                                .map(store -> store.part(1)))
                                                .anyMatch(this::isRepetition))));
    }

    /** A comprehension is not parsed, so its text is searched. */
    private boolean isRepetition(Term value) {
        return dialect == Dialect.PYTHON
                && (value.is(Kind.LIST) || value.is(Kind.BINARY))
                && value.hasPart(Kind.LIST)
                && REPEATED_OBJECT.matcher(spelling(value)).find();
    }

    /** As {@code a[1] = a[0]} does unless it is part of a swap, and {@code row[k] = data + k}, whose rows are one element apart. */
    private boolean repeatsRow(Term target, Term value) {
        if (value.is(Kind.ELEMENT) && value.text().equals(target.text())) {
            return (dialect != Dialect.PYTHON || arrays.isList(target.text()))
                    && value.parts().size() == target.parts().size()
                    && !value.isSliced()
                    && !assignedRows.contains(spelling(value));
        }
        return dialect == Dialect.C
                && value.is(Operator.ADD)
                && value.part(0).is(Kind.NAME)
                && arrays.rank(value.part(0).text()) == 1
                && value.part(1).isNamed(target.part(0).text());
    }

    /** Whether an element holds a reference: to a row, to an object, or in one of its members. */
    private boolean isRow(Term element) {
        return element.parts().size() < arrays.rank(element.text()) || arrays.hasSharingElements(element.text());
    }

    private String spelling(Term term) {
        return definitions.tree.typed(term.span()).replace(" ", "");
    }

    /** Makes a value a row or a member. It is so more than once if a loop repeats this with the same value. */
    private void put(String holder, Term value, Collection<Phrase> loops, List<Capture> own) {
        boolean object = dialect != Dialect.C && arrays.hasMembers(holder) && arrays.rank(holder) > 0;
        if (!value.is(Kind.NAME) || !(arrays.isPointer(value.text()) || object)) {
            return;
        }
        Capture capture = new Capture(holder, value.text());
        boolean again = own.contains(capture) || (!seen.add(capture) && assignments.getOrDefault(value.text(), 0) <= 1);
        own.add(capture);
        if (again || loops.stream().anyMatch(loop -> set(List.of(loop)).noneMatch(value.text()::equals))) {
            own.add(new Capture(holder, holder));
        }
    }

    private boolean isShallowCopy(Term value) {
        if (value.is(Kind.ELEMENT)) {
            return arrays.isList(value.text())
                    && value.parts().size() == 1
                    && value.part(0).is(Kind.SECTION);
        } else if (!value.is(Kind.CALL)) {
            return false;
        }
        if (!value.parts().isEmpty()) {
            return value.text().matches("list|copy\\.copy|.*Arrays\\.copyOf\\w*")
                    && value.part(0).is(Kind.NAME);
        }
        boolean ofList =
                value.lastName().equals("copy") && (arrays.isList(value.root()) || !definitions.tree.usesNumPy());
        return value.isMember() && (ofList || value.lastName().equals("clone"));
    }

    /** What a list, an initialiser or a constructor is given whole. */
    private Stream<Term> items(Term value) {
        if (value.is(Kind.OTHER)) {
            return dialect == Dialect.PYTHON
                    ? Stream.empty()
                    : value.parts().stream().flatMap(this::wholeItem);
        }
        boolean builds = value.is(Kind.LIST)
                || value.is(Kind.COMMA)
                || (value.is(Kind.CALL)
                        && (value.text().equals(Term.NEW)
                                || (dialect == Dialect.PYTHON
                                        && Character.isUpperCase(value.text().charAt(0)))));
        return builds
                ? value.parts().stream()
                        .map(part -> dialect == Dialect.C ? start(part) : part)
                        .flatMap(part -> part.is(Kind.NAME) ? Stream.of(part) : items(part))
                : Stream.empty();
    }

    /** The array that {@code a + 1} or {@code &a[1]} points into. */
    private static Term start(Term pointer) {
        if (pointer.isAddress()) {
            return Term.name(PointerValue.name(pointer.part(0)), pointer.span());
        }
        return pointer.is(Operator.ADD) ? start(pointer.part(0)) : pointer;
    }

    /** A name in text that is not parsed, with its members, unless only an element of it is taken. */
    private Stream<Term> wholeItem(Term name) {
        String text = definitions.tree.text();
        Matcher rest = REST_OF_ITEM.matcher(text).region(name.span().end(), text.length());
        if (rest.lookingAt()) {
            return Stream.of(Term.name(name.text() + rest.group(1), name.span()));
        }
        return text.startsWith("&", name.span().start() - 1) ? Stream.of(name) : Stream.empty();
    }

    /** The row of Python's {@code [row] * n} and {@code [row for i in range(n)]}. */
    private Stream<String> repeated(Term value) {
        Term list = value.is(Operator.MULTIPLY) ? value.part(value.part(0).is(Kind.LIST) ? 0 : 1) : value;
        if (!list.is(Kind.LIST) || list.parts().size() != 1) {
            return Stream.empty();
        }
        List<String> words = Lists.map(list.part(0).parts(), Term::text);
        boolean each = list.part(0).is(Kind.OTHER)
                && words.size() > 2
                && !words.get(2).equals(words.get(0))
                && list.text().matches("\\[ *+\\w++ ++for\\b.*");
        boolean times = list.part(0).is(Kind.NAME) && !value.is(Kind.LIST);
        return Stream.ofNullable(each ? words.get(0) : times ? list.part(0).text() : null)
                .filter(arrays::isPointer);
    }

    private void called(Term call, List<Phrase> loops, List<Capture> own) {
        if (call.isMember()
                && call.lastName().matches("append|add|insert|push_back|extend|addAll")
                && !call.parts().isEmpty()) {
            String holder = PointerValue.name(call.owner());
            if (arrays.holdsReferences(holder)) {
                put(holder, call.part(call.parts().size() - 1), loops, own);
            }
        } else if (call.text().endsWith("Arrays.fill")
                && call.parts().size() == 2
                && call.part(0).is(Kind.NAME)
                && arrays.holdsReferences(call.part(0).text())) {
            own.add(new Capture(call.part(0).text(), call.part(0).text()));
        } else if (call.text().equals("System.arraycopy")
                && call.parts().size() > 2
                && call.part(0).is(Kind.NAME)
                && call.part(2).is(Kind.NAME)
                && arrays.holdsReferences(call.part(2).text())) {
            own.add(new Capture(call.part(2).text(), call.part(0).text()));
        } else if (call.text().matches("(?:std::)?mem(?:cpy|move)")
                && call.parts().size() == 3
                && copiesReferences(call)) {
            among(List.of(start(call.part(0)), start(call.part(1))), own);
        }
        own.addAll(new CalleeCaptures(definitions, arrays).of(call));
    }

    /** Whether {@code memcpy} copies a table of pointers, or structures that hold one, and not numbers. */
    private boolean copiesReferences(Term call) {
        return arrays.hasSharingElements(start(call.part(0)).text())
                || spelling(call.part(2)).contains("*)");
    }
}
