package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.TypeNames;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** Enters declared names into their scope. An initialiser becomes an assignment. */
record Declarations(Lowering lowering) {
    private static final Pattern ARRAY_CLASS =
            Pattern.compile("(?i).*(?:mat|array|grid|vec|tensor|field|view|image).*");

    private static final Pattern ADDRESS = Pattern.compile("[{,=]\\s*+&\\s*+\\w++\\s*+[,}]");

    /** The type that some words name, where it is known. Others get a note. */
    Optional<Type> type(String words, Span span) {
        if (words.isEmpty() || TypeNames.isForeign(words)) {
            return Optional.empty();
        }
        Optional<Type> type = lowering.type(words);
        if (type.isEmpty()) {
            lowering.note(span, Problem.UNKNOWN_TYPE, words);
        }
        return type;
    }

    void lower(Declare written) {
        Declare declare = trusted(written);
        String name = declare.name().text();
        Optional<Term> value = declare.value();
        if (declare.is(Qualifier.REFERENCE)
                && value.filter(one -> namesPlace(declare, one)).isPresent()) {
            lowering.views.reference(declare, value.get());
            return;
        }
        Meaning earlier = lowering.names.findHere(name).orElse(null);
        if (earlier != null && !(earlier instanceof Meaning.Own) && !lowering.dialect.isCLike()) {
            if (!declare.extents().isEmpty() && !numbersAlike(declare, earlier)) {
                throw new Unreadable(declare.span(), Problem.ALIAS, name);
            }
            return;
        }
        // Fortran may give a name its type in one statement and its bounds in another.
        Symbol symbol = earlier instanceof Meaning.Own own ? own.symbol() : lowering.names.declare(name);
        describe(symbol, declare);
        symbol.shared |= lowering.dialect == Dialect.FORTRAN
                && !lowering.routines.isInlining()
                && lowering.routines.isKept(name);
        symbol.mayOverlap |= symbol.level == Symbol.Level.GLOBAL
                && declare.pointer()
                && !declare.is(Qualifier.CONTAINER)
                && !declare.is(Qualifier.RESTRICT)
                && !lowering.snippet
                && !lowering.definitions.isAllocated(name);
        value.ifPresent(first -> initialise(symbol, declare, first));
        if (value.isPresent() && symbol.rank == 0) {
            unsaveIfOnlyRead(symbol, declare);
        }
        if (value.isEmpty()
                && lowering.dialect != Dialect.JAVA
                && lowering.statements.isInLoop()
                && !declare.pointer()
                && lowering.definitions.isSelfInitialising(symbol.structure)) {
            new StructValues(lowering).initialise(declare);
        }
    }

    /** Its first value becomes assignments. Were it shared, threads would seem to race on those. */
    void unsaveIfOnlyRead(Symbol symbol, Declare declare) {
        if (symbol.saved && symbol.level == Symbol.Level.LOCAL && new ReadOnlyStatic(lowering, declare).holds()) {
            symbol.saved = false;
        }
    }

    /** Without its value, where another module or namespace may have a variable of that name. */
    private Declare trusted(Declare declare) {
        String name = declare.name().text();
        TextDefinitions definitions = lowering.definitions;
        if (declare.value().isEmpty()
                || !definitions
                        .globals()
                        .getOrDefault(definitions.key(name), List.of())
                        .contains(declare)
                || !definitions.outer.isAmbiguous(name)) {
            return declare;
        }
        lowering.note(declare.name().span(), Problem.AMBIGUOUS_NAME, name);
        return new Declare(
                declare.span(), declare.type().variable(), declare.name(), declare.extents(), Optional.empty());
    }

    /** A reference that is given any other value, such as a sum, holds that value. */
    private boolean namesPlace(Declare reference, Term value) {
        return value.is(Kind.CALL)
                ? !Calls.isBuiltIn(lowering.dialect, value.text())
                : value.isReference()
                        || value.is(Kind.DEREFERENCE)
                        || value.is(Kind.OTHER)
                        || (value.is(Kind.CHOICE) && !reference.is(Qualifier.CONST));
    }

    void parameter(Declare declare) {
        Symbol symbol = lowering.names.declare(declare.name().text());
        symbol.parameter = true;
        describe(symbol, declare);
        symbol.mayOverlap = (lowering.dialect == Dialect.C || lowering.dialect == Dialect.JAVA)
                && symbol.isArray()
                && !declare.is(Qualifier.RESTRICT)
                && (!declare.is(Qualifier.CONTAINER) || declare.is(Qualifier.REFERENCE));
        symbol.shared |= declare.is(Qualifier.REFERENCE);
    }

    void describe(Symbol symbol, Declare declare) {
        String words = declare.type().words();
        boolean index = lowering.usage.isIndex(symbol.spelling);
        boolean object = TypeNames.isForeign(words);
        symbol.foreign = object || declare.is(Qualifier.EXTERNAL) ? Problem.FOREIGN_TYPE : symbol.foreign;
        if (declare.is(Qualifier.VOLATILE) && !lowering.doubt()) {
            symbol.foreign = Problem.VOLATILE;
        }
        symbol.shared |= declare.is(Qualifier.EXTERN);
        symbol.structure = declare.type().structure().orElse(symbol.structure);
        symbol.pointer |= declare.pointer() && !declare.is(Qualifier.EXTERNAL);
        // A private copy of a pointer has no elements, and a firstprivate one shares them.
        symbol.viewed |= declare.is(Qualifier.FORTRAN_POINTER);
        symbol.number = lowering.arrays().isNumber(declare);
        if (declare.is(Qualifier.FORTRAN_POINTER)
                && declare.extents().isEmpty()
                && !object
                && symbol.whole == null
                && !lowering.doubt()) {
            symbol.foreign = Problem.ALIAS;
        }
        symbol.byValue = !declare.pointer()
                && !declare.is(Qualifier.INFERRED)
                && !words.isEmpty()
                && (lowering.dialect != Dialect.JAVA || !object);
        symbol.constant |= TextDefinitions.isConstant(declare);
        symbol.folded |= isFolded(declare);
        symbol.saved |= declare.is(Qualifier.STATIC) || declare.is(Qualifier.EXTERN);
        Optional<Type> type = type(words, declare.span());
        symbol.callable = lowering.dialect == Dialect.C
                && type.isEmpty()
                && !object
                && ARRAY_CLASS.matcher(words).matches();
        type.ifPresent(known -> {
            symbol.declared = true;
            // A name that an earlier bound has used keeps the type that it had there.
            if (symbol.name == null) {
                symbol.type = index && known.isInteger() ? lowering.rules.indexType(known) : known;
            }
        });
        if (type.isEmpty() && !object && !words.isEmpty() && lowering.dialect == Dialect.C && symbol.name == null) {
            guessType(symbol, words);
        }
        if (lowering.usage.isWritten(symbol.spelling) && !index && symbol.type == Type.SIZE) {
            lowering.note(declare.name().span(), Problem.WRAP_AROUND, symbol.spelling, words);
        }
        symbol.unsignedType = TypeNames.isUnsigned(words) ? words : "";
        if (lowering.dialect == Dialect.FORTRAN && !declare.extents().isEmpty()) {
            symbol.assumedSize |=
                    isAssumedSize(declare.extents().get(declare.extents().size() - 1));
        }
        if (!declare.extents().isEmpty() && !declare.pointer() && symbol.name == null) {
            symbol.rank = declare.extents().size();
            boolean deferred = declare.is(Qualifier.ALLOCATABLE) || declare.is(Qualifier.FORTRAN_POINTER);
            symbol.lowerBounds = deferred ? List.of() : Lists.map(declare.extents(), this::lowerBound);
            symbol.extents = extents(declare.extents());
        }
    }

    /** Takes the lower bounds of an array from its ALLOCATE, where they are constants. */
    void allocated(Term array) {
        if (array.is(Kind.CALL) && !array.isMember()) {
            lowering.places.storage(array.text()).ifPresent(symbol -> {
                List<Expr> lower = Lists.map(array.parts(), this::lowerBound);
                boolean first = symbol.lowerBounds.isEmpty() && symbol.lengths.isEmpty();
                symbol.allocated = first ? extents(array.parts()) : List.of();
                symbol.lowerBounds = (first || lower.equals(symbol.lowerBounds))
                                && Lists.all(lower, Expr.IntLiteral.class::isInstance)
                        ? lower
                        : List.of();
                if (!symbol.lengths.isEmpty()) {
                    throw new Unreadable(array.span(), Problem.NEW_STORAGE, array.text());
                }
            });
        }
    }

    private Expr lowerBound(Term extent) {
        if (extent.is(Kind.SECTION) && !extent.part(0).is(Kind.OMITTED)) {
            return bound(extent.part(0));
        }
        return lowering.dialect.isCLike() ? Exprs.ZERO : Exprs.ONE;
    }

    /** That it feeds a subscript does not show a header's type to be an integer: {@code int cell = x} converts. */
    private void guessType(Symbol symbol, String words) {
        boolean needed = lowering.usage.mustBeInteger(symbol.spelling);
        Type guess = TypeNames.suggested(words)
                .filter(suggested -> !symbol.isArray() || !needed)
                .orElse(needed ? Type.INTEGER : Type.DOUBLE);
        if (guess != symbol.type
                && symbol.type != Type.LOGICAL
                && !lowering.usage.isAboutAnother()
                && !lowering.doubt()) {
            symbol.type = guess;
        }
    }

    /** The parser drops the star, and gives the missing bound the span of all that is in the brackets. */
    private boolean isAssumedSize(Term last) {
        Term upper = last.is(Kind.SECTION) ? last.part(1) : last;
        return upper.is(Kind.OMITTED)
                ? lowering.definitions.tree.typed(upper.span()).matches("(?s).*\\*\\s*\\).*")
                : last.is(Kind.INTEGER) && last.text().equals("1");
    }

    private List<Variable.Extent> extents(List<Term> written) {
        List<Variable.Extent> extents = new ArrayList<>();
        for (Term extent : written) {
            Term upper = extent.is(Kind.SECTION) ? extent.part(1) : extent;
            // Old Fortran writes A(1) for an array of any length.
            boolean assumed =
                    extent.is(Kind.INTEGER) && upper.text().equals("1") && lowering.dialect == Dialect.FORTRAN;
            if (upper.is(Kind.OMITTED)
                    || assumed
                    || upper.hasPart(Kind.CALL, Kind.OTHER, Kind.ELEMENT)
                    || upper.anyPart(Term::isMember)) {
                return List.of();
            }
            Expr last = lowering.dialect.isCLike() ? Exprs.minus(bound(upper), Exprs.ONE) : bound(upper);
            extents.add(new Variable.Extent(lowerBound(extent), last));
        }
        return List.copyOf(extents);
    }

    private Expr bound(Term term) {
        return Exprs.simplify(lowering.expressions.integer(term));
    }

    /** An inlined subroutine must number the elements of an array as its caller does. */
    private boolean numbersAlike(Declare declare, Meaning meaning) {
        Symbol actual = meaning instanceof Meaning.Column column
                ? column.symbol()
                : meaning.whole().orElse(null);
        if (actual == null) {
            return false;
        }
        List<Expr> lower = Lists.map(declare.extents(), this::lowerBound);
        boolean sameStart = actual.lowerBounds.isEmpty()
                ? (actual.rank <= 0 || !actual.declared) && Lists.all(lower, Exprs.ONE::equals)
                : lower.equals(actual.lowerBounds);
        List<Variable.Extent> extents = extents(declare.extents());
        List<Variable.Extent> own = actual.extents.isEmpty() ? actual.allocated : actual.extents;
        if (!(meaning instanceof Meaning.Column)) {
            return sameStart && (lower.size() == 1 || extents.isEmpty() || extents.equals(own));
        }
        Term first = declare.extents().get(0);
        boolean assumed = first.is(Kind.SECTION) && first.part(1).is(Kind.OMITTED);
        return lower.size() == 1
                && actual.lowerBounds.indexOf(lower.get(0)) == 0
                && (assumed || (!own.isEmpty() && extents.equals(own.subList(0, 1))));
    }

    private void initialise(Symbol symbol, Declare declare, Term value) {
        Term assignment = Term.assign(declare.span(), declare.name(), value);
        boolean saved = declare.is(Qualifier.STATIC)
                || (lowering.routines.givesFirstValuesOnce() && !declare.is(Qualifier.INFERRED));
        symbol.saved |= saved;
        if (value.is(Kind.LIST)
                && ADDRESS.matcher(lowering.definitions.tree.typed(value.span()))
                        .find()
                && !lowering.doubt()) {
            // What it holds are other names for those variables.
            symbol.foreign = Problem.ALIAS;
        }
        StructValues values = new StructValues(lowering);
        boolean inLoop = lowering.statements.isInLoop();
        if (declare.is(Qualifier.INFERRED)
                && !declare.pointer()
                && inLoop
                && !values.structureOf(value).isEmpty()) {
            symbol.structure = values.structureOf(value);
            symbol.foreign = Problem.FOREIGN_TYPE;
            symbol.byValue = true;
        }
        if (!saved
                && ((inLoop && values.assign(assignment))
                        || new ScratchArrays(lowering).declare(symbol, declare, value))) {
            return;
        } else if (symbol.rank > 0 || (symbol.foreign != null && PointerValue.isAllocation(value) && !symbol.pointer)) {
            if (inLoop && !saved) {
                throw new Unreadable(declare.span(), Problem.NEW_STORAGE, symbol.spelling);
            }
            lowering.note(value.span(), Problem.VALUES_IGNORED, symbol.spelling);
        } else if (declare.is(Qualifier.PARAMETER) && symbol.foreign == null) {
            Expr constant = Sizes.checked(lowering.expressions.value(value), value.span());
            Type type = symbol.declared || symbol.type.isInteger()
                    ? symbol.type
                    : constant.type().join(Type.SINGLE);
            Expr simple = Exprs.simplify(lowering.rules.cast(type, constant));
            lowering.names.bind(symbol.spelling, new Meaning.Constant(lowering.rules.cast(type, simple)));
        } else if (saved && symbol.level != Symbol.Level.GLOBAL && !symbol.constant) {
            // Its first value is given once, so on entry it holds whatever the last call left.
            if (lowering.routines.isInlining() && lowering.usage.isWritten(symbol.spelling)) {
                throw new Unreadable(declare.span(), Problem.UNSUPPORTED, "static " + symbol.spelling);
            } else if (!lowering.usage.isWritten(symbol.spelling)
                    && !lowering.pointers().escaped().contains(symbol.spelling)) {
                lowering.effects.statement(assignment);
            }
        } else {
            if (declare.is(Qualifier.INFERRED) && !lowering.places.isPointer(declare.name())) {
                lowering.places.noteValue(declare.name(), value);
                lowering.collect(() -> lowering.effects.apart(() -> {
                    Type type = lowering.expressions.value(value).type();
                    symbol.type = type.isInteger() && lowering.usage.isIndex(symbol.spelling)
                            ? lowering.rules.indexType(type)
                            : type;
                }));
                symbol.declared = true;
            }
            lowering.effects.statement(assignment);
        }
    }

    /** In C a {@code const} is still a variable. In C++ it is none where its value is known to the compiler. */
    private boolean isFolded(Declare declare) {
        Predicate<Term> varies = part ->
                part.isNameOrElement() && lowering.places.is(part.text(), other -> other.declared && !other.folded);
        return declare.is(Qualifier.PARAMETER)
                || (lowering.definitions.tree.byReference()
                        && TextDefinitions.isConstant(declare)
                        && declare.value()
                                .filter(value -> !value.is(Kind.LIST) && !value.anyPart(varies))
                                .isPresent());
    }
}
