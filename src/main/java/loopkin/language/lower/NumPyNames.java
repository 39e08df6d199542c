package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/**
 * Reads the names that the body of a Python loop gives to arrays for one iteration. After {@code row = a[i, 1:]},
 * {@code row[j]} is {@code a[i, 1 + j]}; and {@code d = p[j] - p[i]} fills a scratch array.
 */
record NumPyNames(Lowering lowering) {
    private static final Pattern CONVERSION = Pattern.compile("np\\.(?:float|u?int|double|single|bool|real|as)\\w*");

    /** Lowers such an assignment, if the statement is one. */
    boolean lower(Phrase phrase, List<Phrase> following) {
        Term term = phrase instanceof Phrase.Evaluate evaluate ? evaluate.term() : null;
        if (term == null
                || lowering.dialect != Dialect.PYTHON
                || !lowering.recovery.isEnabled()
                || !term.isPlainAssignment()
                || !term.part(0).isBareName()) {
            return false;
        }
        Term name = term.part(0);
        Term written = term.part(1);
        boolean copied = written.is(Kind.CALL)
                && written.isMember()
                && written.lastName().equals("copy")
                && written.ownParts().isEmpty()
                && lowering.definitions.tree.usesNumPy()
                && !lowering.arrays().isList(written.owner().text());
        Term value = copied ? written.owner() : written;
        boolean slice = !copied && value.is(Kind.ELEMENT) && value.isSliced();
        boolean made = lowering.statements.isInLoop()
                && (PointerValue.isAllocation(value)
                        || ((copied || !isPlace(value)) && !lowering.sections.isSingle(value)));
        if (!(slice || made) || !isConfined(name.text(), following)) {
            return false;
        } else if (slice) {
            return bindSlice(name.text(), value, following);
        }
        Symbol symbol = lowering.places.place(name).symbol();
        if (PointerValue.isAllocation(value)) {
            lowering.views.giveType(symbol, value);
            return new ScratchArrays(lowering).allocate(symbol, name, value, phrase.span());
        }
        lowering.sections.over(
                value, phrase.span(), expanded -> store(symbol, lowering.expressions.value(expanded), phrase.span()));
        return true;
    }

    /** Whether a value may be an array that exists already. A conversion to the type that it has makes no copy. */
    private static boolean isPlace(Term value) {
        return value.isNameOrElement()
                || value.is(Kind.CHOICE)
                || (value.is(Kind.CALL) && CONVERSION.matcher(value.text()).matches());
    }

    /** Whether the name is used only in the rest of its block, and is given no other array there. */
    private boolean isConfined(String name, List<Phrase> following) {
        List<Phrase> rest = Uses.own(following);
        return mentions(name, lowering.routines.phrases()) == mentions(name, rest) + 1
                && !lowering.routines.isParameter(name)
                && !rebound(rest).contains(name);
    }

    private static long mentions(String name, List<Phrase> phrases) {
        return phrases.stream()
                .flatMap(Uses::terms)
                .filter(term -> term.isReference() && term.root().equals(name))
                .count();
    }

    private static List<String> rebound(List<Phrase> phrases) {
        Stream<Term> targets = phrases.stream()
                .flatMap(Uses::terms)
                .filter(Term::isPlainAssignment)
                .flatMap(term -> term.part(0).items().stream());
        return Stream.concat(phrases.stream().flatMap(Uses::counters).map(Phrase.Counter::index), targets)
                .filter(target -> target.is(Kind.NAME))
                .map(Term::text)
                .toList();
    }

    private boolean bindSlice(String name, Term slice, List<Phrase> following) {
        List<Phrase> rest = Uses.own(following);
        List<String> rebound = rebound(rest);
        List<String> changed =
                rest.stream().flatMap(Uses::assigned).map(Term::root).toList();
        if (rebound.contains(slice.root())
                || lowering.arrays().isList(slice.text())
                || !lowering.definitions.tree.usesNumPy()
                || slice.all().stream().skip(1).anyMatch(part -> part.isReference() && changed.contains(part.root()))) {
            return false;
        }
        Term whole = through(slice);
        lowering.names.rebind(name, new Meaning.Slice(lowering.places.variable(whole), whole));
        return true;
    }

    private void store(Symbol array, Expr value, Span span) {
        List<Range> ranges = lowering.sections.ranges();
        if (array.name != null
                || ranges.stream()
                        .anyMatch(range -> !range.hasUnitStep()
                                || Exprs.refs(range.count()).stream()
                                        .anyMatch(ref -> lowering.statements.varies(ref.name())))) {
            throw new Unreadable(span, Problem.NEW_STORAGE, array.spelling);
        }
        ScratchArrays.shape(array, ranges.stream().map(Range::count).toList());
        array.type = value.type();
        array.declared = true;
        Origin origin = lowering.origin(span);
        List<Expr> subscripts = ranges.stream()
                .map(range -> Exprs.times(Exprs.minus(range.indexRef(), range.first()), range.step()))
                .toList();
        lowering.emit(new Stmt.Assign(origin, lowering.names.reference(array, subscripts, span), value));
    }

    /** A reference with any name of a slice put in terms of the array itself. */
    Term through(Term reference) {
        if (!reference.isReference() || !(lowering.names.meaning(reference.root()) instanceof Meaning.Slice slice)) {
            return reference;
        } else if (reference.isMember() || reference.is(Kind.CALL)) {
            throw new Unreadable(reference.span(), Problem.ALIAS, reference.root());
        }
        List<Term> own = new ArrayList<>(reference.parts());
        List<Term> subscripts = new ArrayList<>();
        for (Term part : slice.term().parts()) {
            subscripts.add(part.is(Kind.SECTION) && !own.isEmpty() ? within(part, own.remove(0), reference) : part);
        }
        subscripts.addAll(own);
        return slice.term().withParts(subscripts).at(reference.span());
    }

    private static Term within(Term section, Term subscript, Term reference) {
        boolean forward = !section.part(0).hasPart(Kind.NEGATE) && !subscript.hasPart(Kind.NEGATE);
        if (section.isWholeSection()) {
            return subscript;
        } else if (subscript.isWholeSection()) {
            return section;
        } else if (subscript.is(Kind.SECTION) || !forward || !section.part(2).is(Kind.OMITTED)) {
            throw new Unreadable(reference.span(), Problem.ALIAS, reference.root());
        }
        return section.part(0).is(Kind.OMITTED)
                ? subscript
                : Term.binary(Operator.ADD, subscript.span(), section.part(0), subscript);
    }
}
