package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.lower.Meaning.Address;
import loopkin.language.lower.Meaning.Passed;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Finds the variable and the subscripts that a reference means, through members, views and pointer arithmetic. */
record Places(Lowering lowering) {
    private static final Pattern MAKES_NO_NUMBER = Pattern.compile(
            "str|(?:std::)?string|bytes|tuple|(?:frozen)?set|input|.*\\.(?:join|format|strip|lower|upper)");

    /** The scalar or the element that a term names. */
    Expr.Ref reference(Term written) {
        Term term = new NumPyNames(lowering).through(written);
        if (term.isMember() && lowering.definitions.isSharedByClass(term.lastName())) {
            throw new Unreadable(term.span(), Problem.ALIAS, term.text());
        }
        Passed place = place(term);
        Symbol symbol = place.symbol();
        ArrayNames arrays = lowering.arrays();
        boolean partial = term.is(Kind.NAME)
                ? (symbol.isArray() && place.subscripts().isEmpty())
                        || (!symbol.declared && !symbol.number && arrays.rank(term.text()) > 0)
                : (symbol.declared || lowering.dialect != Dialect.C)
                        && term.is(Kind.ELEMENT)
                        && (term.parts().size() < arrays.rank(term.text())
                                || place.subscripts().size() < symbol.rank);
        if (symbol.foreign != null) {
            String name = term.isReference() ? PointerValue.name(term) : symbol.spelling;
            throw new Unreadable(term.span(), symbol.foreign, name);
        } else if (!(symbol.callable && !place.subscripts().isEmpty())
                && (!symbol.members.isEmpty()
                        || (!symbol.declared
                                && term.isReference()
                                && arrays.hasMembers(term.text())
                                && !lowering.usage.isAboutAnother()))) {
            throw new Unreadable(term.span(), Problem.FOREIGN_TYPE, symbol.spelling);
        } else if (partial && lowering.dialect.isCLike()) {
            throw new Unreadable(term.span(), Problem.WHOLE_ARRAY, symbol.spelling);
        }
        if (!symbol.declared
                && lowering.dialect == Dialect.FORTRAN
                && !lowering.usage.mustBeInteger(symbol.spelling)
                && lowering.definitions.outer.usesUnseenModule) {
            lowering.note(term.span(), Problem.UNSEEN_MODULE);
        }
        return lowering.names.reference(symbol, place.subscripts(), term.span());
    }

    /** A scalar, an element, a row or a whole array. */
    Passed place(Term written) {
        Term term = new NumPyNames(lowering).through(written);
        if (term.is(Kind.DEREFERENCE)
                && ((lowering.dialect != Dialect.C && lowering.dialect != Dialect.PAPER)
                        || term.part(0).is(Kind.INTEGER)
                        || term.part(0).is(Kind.REAL))) {
            throw new Unreadable(term.span(), Problem.UNEXPECTED, "*");
        } else if (term.is(Kind.DEREFERENCE)) {
            Address address = address(term.part(0));
            return new Passed(address.symbol(), address.subscripts());
        } else if (!term.isReference()) {
            throw term.is(Kind.OTHER)
                    ? new Unreadable(term.span(), Problem.UNSUPPORTED, term.text())
                    : new Unreadable(term.span(), Problem.NOT_ASSIGNABLE);
        } else if (term.is(Kind.CALL)
                && lowering.dialect.isCLike()
                && (term.isMember() || (lowering.definitions.defines(term) && !lowering.names.isArray(term.text())))
                && !lowering.usage.isAboutAnother()) {
            if (!lowering.callees.isOwn(term)) {
                throw Transfers.refusal(term.span(), term.text());
            }
            return new Inlining(lowering, term).place();
        } else if (term.is(Kind.CALL) && term.parts().isEmpty()) {
            throw lowering.dialect.isCLike() && !lowering.snippet
                    ? Transfers.refusal(term.span(), term.text())
                    : new Unreadable(term.span(), Problem.MISSING_VALUE);
        } else if ((term.is(Kind.CALL) && lowering.calls.hidesArray(term)) || hasShorterName(term.root())) {
            throw new Unreadable(term.span(), Problem.ALIAS, term.text());
        }
        boolean member = term.isMember() && lowering.usage.known(term.text()).isEmpty();
        Meaning meaning = lowering.names.resolve(member ? term.root() : term.text());
        int own = member
                ? term.text().substring(0, term.text().indexOf('.')).split("\\[", -1).length - 1
                : term.parts().size();
        if (!(meaning instanceof Meaning.Stored start)) {
            throw new Unreadable(term.span(), Problem.NOT_ASSIGNABLE);
        }
        if (member
                && start.symbol().callable
                && !term.parts().isEmpty()
                && lowering.routines.subscriptsWhole(term.root())) {
            throw new Unreadable(term.span(), Problem.ALIAS, PointerValue.name(term));
        }
        Symbol symbol = member ? lowering.members.of(start.symbol(), term) : start.symbol();
        List<Expr> subscripts = new ArrayList<>(start.subscripts());
        List<Expr> stated = subscripts(term, symbol, subscripts.size());
        if (meaning instanceof Address address && (own > 0 || !member)) {
            if (own == 0 || (subscripts.isEmpty() && !stated.get(0).equals(Exprs.ZERO))) {
                throw new Unreadable(term.span(), Problem.POINTER_ARITHMETIC);
            }
            if (!subscripts.isEmpty()) {
                subscripts.set(subscripts.size() - 1, Exprs.plus(address.offset(), stated.get(0)));
            }
            stated = stated.subList(1, stated.size());
        }
        subscripts.addAll(stated);
        if (meaning instanceof Meaning.Column column) {
            if (stated.size() != 1 || member) {
                throw new Unreadable(term.span(), Problem.ALIAS, term.root());
            }
            subscripts.addAll(column.others());
        }
        return new Passed(symbol, subscripts);
    }

    /** After {@code using namespace A}, {@code A::t} and {@code t} may be one variable. */
    private boolean hasShorterName(String name) {
        String last = name.substring(name.lastIndexOf(':') + 1);
        return !last.equals(Term.withoutThis(name))
                && lowering.usage.mentions(last)
                && (lowering.usage.isWritten(last) || lowering.usage.isWritten(name))
                && !lowering.places.is(last, symbol -> symbol.level != Symbol.Level.GLOBAL)
                && !lowering.doubt();
    }

    /** A name with no stated type that is given a string, a tuple or a set is no number until it is given one. */
    void noteValue(Term target, Term value) {
        boolean converts =
                value.isCallOf("int") || value.isCallOf("float") || value.is(Kind.INTEGER) || value.is(Kind.REAL);
        if (converts && target.isBareName() && lowering.dialect == Dialect.PYTHON && !lowering.statements.isInLoop()) {
            storage(target.text())
                    .filter(symbol -> symbol.foreign == Problem.FOREIGN_TYPE)
                    .ifPresent(symbol -> symbol.foreign = null);
        } else if (target.isBareName() && isNoNumber(value) && !lowering.doubt()) {
            lowering.names
                    .resolve(target.text())
                    .whole()
                    .filter(symbol -> !symbol.declared)
                    .ifPresent(symbol -> symbol.foreign = Problem.FOREIGN_TYPE);
        }
    }

    private boolean isNoNumber(Term value) {
        boolean python = lowering.dialect == Dialect.PYTHON;
        return switch (value.kind()) {
            case STRING -> true;
            case COMMA -> python;
            case OTHER -> python && value.text().matches("(?:\\(\\s*\\)|\\(.*,\\s*\\)|\\w{0,2}['\"].*)");
            case BINARY ->
                !value.operator().isComparison()
                        && !value.operator().isLogical()
                        && value.parts().stream().anyMatch(this::isNoNumber);
            case CALL -> MAKES_NO_NUMBER.matcher(value.text()).matches() && !lowering.definitions.defines(value);
            case NAME -> python && is(value.text(), symbol -> symbol.foreign == Problem.FOREIGN_TYPE);
            default -> false;
        };
    }

    private List<Expr> subscripts(Term term, Symbol array, int before) {
        if (lowering.sections.isOpen()) {
            return lowering.sections.subscripts(term, array, before);
        }
        List<Expr> subscripts = new ArrayList<>();
        term.parts().forEach(part -> subscripts.add(subscript(part, array, before + subscripts.size())));
        return subscripts;
    }

    /** In Python, a subscript that is written with a minus counts from the end. */
    Expr subscript(Term term, Symbol array, int dimension) {
        Expr value = lowering.expressions.integer(term);
        boolean fromEnd =
                lowering.dialect == Dialect.PYTHON && Exprs.constant(value).orElse(0) < 0;
        if (fromEnd && lowering.usage.isDictionary(array.spelling) && !lowering.doubt()) {
            throw lowering.unsupported(term.span());
        } else if (lowering.dialect == Dialect.PYTHON && !fromEnd) {
            boolean negated = Polynomial.of(value).terms().values().stream().allMatch(c -> c.signum() < 0)
                    && !value.equals(Exprs.ZERO);
            if (negated && (lowering.sections.isOpen() || lowering.snippet)) {
                throw new Unreadable(term.span(), Problem.NEGATIVE_INDEX);
            } else if (negated
                    || lowering.hindsight.negative.entrySet().stream()
                            .anyMatch(seen -> seen.getKey().contains(term.span())
                                    && seen.getValue().contains(value))) {
                String typed = lowering.definitions.tree.typed(term.span());
                lowering.note(term.span(), Problem.FROM_THE_END, typed, array.spelling);
                return new Expr.Binary(Operator.MODULO, value, lowering.lengths.of(array, dimension, term.span()));
            }
        }
        return fromEnd ? Exprs.plus(lowering.lengths.of(array, dimension, term.span()), value) : value;
    }

    /** What a value that is an array, a row or a pointer stands for. */
    Meaning.Stored pointer(Term term) {
        if (term.isBareName() && lowering.names.resolve(term.text()) instanceof Address address) {
            return address;
        }
        return term.isNameOrElement() || term.is(Kind.DEREFERENCE) ? place(term) : address(term);
    }

    /** The element that a value points at. */
    Address address(Term term) {
        if (term.is(Kind.ADDRESS) && !PointerValue.isFlatView(term)) {
            Passed place = place(term.part(0));
            return new Address(place.symbol(), place.subscripts());
        } else if (term.isSumOrDifference()) {
            int side = term.is(Operator.ADD) && isPointer(term.part(1)) ? 1 : 0;
            Address base = address(term.part(side));
            if (!base.subscripts().isEmpty()) {
                Expr by = lowering.expressions.integer(term.part(1 - side));
                return base.at(term.is(Operator.ADD) ? Exprs.plus(base.offset(), by) : Exprs.minus(base.offset(), by));
            }
        } else if (term.isAssignment() && isPointer(term.part(0))) {
            lowering.effects.value(term);
            return address(term.part(0));
        } else if (term.isNameOrElement() || term.is(Kind.DEREFERENCE)) {
            Meaning.Stored row = pointer(term);
            List<Expr> first = Stream.concat(row.subscripts().stream(), Stream.of(Exprs.ZERO))
                    .toList();
            return row instanceof Address address ? address : new Address(row.symbol(), first);
        }
        throw new Unreadable(term.span(), Problem.POINTER_ARITHMETIC);
    }

    /** Whether a term is a pointer, or the name of an array, and not a number. */
    boolean isPointer(Term term) {
        if (!lowering.dialect.isCLike()) {
            return false;
        } else if (term.isSumOrDifference()) {
            return lowering.dialect == Dialect.C && isPointer(term.part(0)) != isPointer(term.part(1));
        } else if (!term.is(Kind.NAME)) {
            return term.is(Kind.ADDRESS);
        }
        Meaning meaning = term.isMember() ? null : lowering.names.meaning(term.text());
        boolean used = lowering.arrays().isPointer(term.text());
        if (meaning instanceof Meaning.Own own) {
            return own.symbol().isArray() || (used && !own.symbol().byValue);
        }
        return meaning instanceof Address
                || (meaning instanceof Passed passed
                        && passed.subscripts().isEmpty()
                        && passed.symbol().isArray())
                || (used && !(meaning instanceof Meaning.Constant));
    }

    /** Two pointers into one row compare and subtract as their offsets do. */
    Expr between(Term binary) {
        Address left = address(binary.part(0));
        Address right = address(binary.part(1));
        if (left.subscripts().isEmpty()
                || !left.at(Exprs.ZERO).equals(right.subscripts().isEmpty() ? right : right.at(Exprs.ZERO))) {
            throw new Unreadable(binary.span(), Problem.POINTER_ARITHMETIC);
        }
        return new Expr.Binary(binary.operator(), left.offset(), right.offset());
    }

    /** The variable that holds the elements of a name, if the name is in use. */
    Optional<Symbol> storage(String name) {
        Optional<Symbol> root = lowering.names
                .find(Term.root(name))
                .map(meaning -> meaning instanceof Meaning.Stored stored ? stored.symbol() : null);
        return name.contains(".")
                ? root.map(symbol -> symbol.members.get(lowering.definitions.key(name.substring(name.indexOf('.')))))
                : root;
    }

    /** Whether the name is in use, and that variable passes a test. */
    boolean is(String name, Predicate<Symbol> test) {
        return storage(name).filter(test).isPresent();
    }

    /** The variable that a reference names, whatever its subscripts. */
    Symbol variable(Term reference) {
        return place(Term.name(reference.text(), reference.span())).symbol();
    }

    /** The structure or class of a name, or empty. */
    String structure(String name) {
        return storage(name).map(symbol -> symbol.structure).orElse("");
    }
}
