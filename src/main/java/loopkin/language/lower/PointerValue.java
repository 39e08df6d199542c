package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/**
 * Where a value that is given to a pointer, or to the name of an array, points.
 *
 * @param roots the arrays that it may point into; none for new storage
 * @param exact whether it is one place in one array, such as {@code a + 4} or {@code &a[i][0]}
 */
record PointerValue(Set<String> roots, boolean exact) {
    static final PointerValue FRESH = new PointerValue(Set.of(), false);
    private static final Pattern ALLOCATION = Pattern.compile(
            "new(?:\\[])?|malloc|calloc|aligned_alloc|memalign|alloca|_mm_malloc|(?:std::)?(?:vector|make_unique)"
                    + "|n\\w+\\.(?:zeros|ones|empty|full|array|arange|linspace|eye|identity|random\\.)\\w*|.*\\.(?:copy|clone|copyOf\\w*|tolist|astype|flatten)|list");
    private static final Pattern NUMPY_VIEW = Pattern.compile(
            "np\\.(?:as\\w*|reshape|ravel|transpose|flip\\w*|squeeze|swapaxes|diag(?:onal)?|broadcast_to|real|imag|atleast_\\w+|expand_dims|\\w+axis|rot90|frombuffer|require|lib\\..*|\\w*split)");

    /** Whether a value is new storage, which no other name can reach. */
    static boolean isAllocation(Term value) {
        if (value.is(Kind.POINTER_CAST) || value.is(Operator.MULTIPLY)) {
            return isAllocation(value.part(0));
        }
        boolean sequence = value.parts().size() == 1 && value.part(0).is(Kind.SECTION);
        return (value.is(Kind.LIST) && !sequence)
                || (value.is(Kind.CALL) && ALLOCATION.matcher(value.text()).matches() && !isToldToShare(value));
    }

    private static boolean isToldToShare(Term call) {
        boolean unnamedOut =
                call.text().matches("np\\.(?:add|subtract|multiply|divide|power|m(?:in|ax)imum|dot|matmul)")
                        && Lists.count(call.parts(), part -> !part.isPlainAssignment()) > 2;
        return unnamedOut
                || Lists.any(
                        call.parts(),
                        part -> part.isPlainAssignment()
                                && part.part(0).text().matches("copy|out")
                                && !part.part(1).text().equals("True"));
    }

    /** A reference's name, with no brackets in it. */
    static String name(Term reference) {
        return reference.text().replace("[]", "");
    }

    static PointerValue of(Term value, TextDefinitions definitions, ArrayNames arrays) {
        Dialect dialect = definitions.dialect;
        Predicate<String> isArray = arrays::isPointer;
        boolean sliced = value.is(Kind.ELEMENT)
                && arrays.isOnlyList(value.text())
                && value.part(value.parts().size() - 1).is(Kind.SECTION);
        if (isAllocation(value)
                || sliced
                || (value.is(Kind.BINARY)
                        && dialect == Dialect.PYTHON
                        && !value.operator().isLogical())
                || (value.is(Kind.CALL) && dialect.isCLike() && makesNew(value, definitions))) {
            return FRESH;
        } else if (value.isAddress()
                && !(value.part(0).is(Kind.CALL) && value.part(0).isMember())) {
            return new PointerValue(Set.of(name(value.part(0))), !isFlatView(value));
        } else if (value.isNameOrElement()) {
            boolean view =
                    value.isMember() && value.lastName().matches("T|flat|real|imag") && dialect == Dialect.PYTHON;
            return new PointerValue(Set.of(name(view ? value.owner() : value)), !view && !value.isSliced());
        } else if (value.isSumOrDifference()) {
            boolean turned = value.is(Operator.ADD) && value.part(1).is(Kind.NAME) && isArray.test(name(value.part(1)));
            return of(value.part(turned ? 1 : 0), definitions, arrays);
        }
        Stream<String> returned = value.all().stream()
                .filter(part -> part.is(Kind.CALL))
                .flatMap(call -> definitions.callees(call).stream())
                .flatMap(callee -> Uses.returned(callee).flatMap(result -> globalsIn(result, callee)))
                .filter(isArray);
        Set<String> roots = returned.collect(Collectors.toCollection(HashSet::new));
        for (Term part : value.all()) {
            if (part.isAddress()) {
                roots.add(name(part.part(0)));
            } else if (part.isReference()) {
                Stream.of(name(part), part.root()).filter(isArray).forEach(roots::add);
            }
        }
        return new PointerValue(roots, false);
    }

    /** {@code &a[0][0]} is there to run over all the rows, which no subscript of one row can. */
    static boolean isFlatView(Term address) {
        Term place = address.part(0);
        return place.parts().size() > 1
                && !place.isMember()
                && Lists.all(
                        place.parts(),
                        part -> part.is(Kind.INTEGER) && part.text().equals("0"));
    }

    /** The names from outside a function whose storage a value in it may hand out. */
    static Stream<String> globalsIn(Term value, Phrase.Function function) {
        Set<String> own = Uses.locals(function).collect(Collectors.toSet());
        return value.all().stream()
                .map(part -> part.isAddress() ? Term.name(part.part(0).root(), part.span()) : part)
                .filter(part -> part.is(Kind.NAME) && !own.contains(part.root()))
                .map(Term::text);
    }

    /** A function of the text does, unless it returns something made of its parameters or of a global. */
    private static boolean makesNew(Term call, TextDefinitions definitions) {
        List<Phrase.Function> callees = definitions.callees(call);
        if (callees.isEmpty()) {
            return call.text().startsWith("np.")
                    && !NUMPY_VIEW.matcher(call.text()).matches()
                    && !isToldToShare(call);
        }
        return Lists.all(
                callees,
                callee -> Uses.returned(callee)
                        .allMatch(value ->
                                isAllocation(value) || (value.is(Kind.NAME) && isOwnStorage(value.text(), callee))));
    }

    private static boolean isOwnStorage(String name, Phrase.Function function) {
        List<Term> given = new ArrayList<>();
        for (Phrase phrase : Uses.own(function.body())) {
            if (phrase instanceof Phrase.Declare declare
                    && declare.name().text().equals(name)) {
                declare.value().ifPresent(given::add);
            }
            Uses.terms(phrase)
                    .filter(term -> term.isAssignment() && term.part(0).isNamed(name))
                    .forEach(term -> given.add(term.part(1)));
        }
        return !given.isEmpty() && Lists.all(given, PointerValue::isAllocation);
    }
}
