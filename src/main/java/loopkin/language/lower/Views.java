package loopkin.language.lower;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.lower.Meaning.Address;
import loopkin.language.lower.Meaning.Passed;
import loopkin.language.lower.Pointers.Treatment;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Lowers the assignments to pointers, references and names of arrays, as {@link Pointers} says that each is to be read. */
final class Views {
    private final Lowering lowering;

    /** The integers that hold the places of moving pointers. */
    private final Set<Expr> offsets = new HashSet<>();

    Views(Lowering lowering) {
        this.lowering = lowering;
    }

    /** The step of a moving pointer as an assignment to its offset; empty for any other pointer. */
    Optional<Stmt.Assign> step(Term assignment) {
        Optional<Address> moving = moving(assignment.part(0).text());
        if (moving.isEmpty()) {
            return Optional.empty();
        }
        Address next = lowering.places.address(assignment.storedBy(assignment.span()));
        return next.subscripts().isEmpty() || !next.at(moving.get().offset()).equals(moving.get())
                ? Optional.empty()
                : Optional.of(new Stmt.Assign(
                        lowering.origin(assignment.span()),
                        (Expr.Ref) moving.get().offset(),
                        next.offset()));
    }

    private Optional<Address> moving(String name) {
        return lowering.names
                .find(name)
                .filter(meaning -> lowering.pointers().treatment(name) == Treatment.MOVING
                        && meaning instanceof Address address
                        && offsets.contains(address.offset()))
                .map(Address.class::cast);
    }

    boolean isOffset(String name) {
        return offsets.stream().anyMatch(offset -> Exprs.mentions(offset, name));
    }

    void assign(Term assignment) {
        Term target = assignment.part(0);
        Term value = assignment.part(1);
        String name = target.text();
        Pointers pointers = lowering.pointers();
        Optional<Stmt.Assign> step = step(assignment);
        Treatment treatment = pointers.treatment(name);
        if (step.isPresent()) {
            lowering.emit(step.get());
        } else if (pointers.isReference(target) && !(lowering.names.meaning(name) instanceof Meaning.Own)) {
            throw new Unreadable(assignment.span(), Problem.WHOLE_ARRAY, name);
        } else if (treatment == Treatment.REPOINTED || !assignment.isPlainAssignment()) {
            if (value.anyPart(part -> part.is(Kind.ADDRESS) && part.part(0).is(Kind.NAME)) && !target.isMember()) {
                lose(name);
            }
            boolean fresh = assignment.isPlainAssignment()
                    && pointers.valueOf(value).roots().isEmpty();
            Problem problem = fresh ? Problem.NEW_STORAGE : pointers.isSwapped(name) ? Problem.SWAPPED : Problem.ALIAS;
            throw new Unreadable(assignment.span(), problem, name);
        } else if (treatment == Treatment.ARRAY
                || pointers.isCopiedTo(target)
                || pointers.valueOf(value).roots().isEmpty()) {
            fresh(target, value, treatment == Treatment.VIEW);
        } else if (treatment == Treatment.MOVING && moving(name).isPresent()) {
            lose(name);
            throw new Unreadable(assignment.span(), Problem.ALIAS, name);
        } else if (treatment == Treatment.MOVING) {
            bind(name, value, lowering.places::address);
            startMoving(target);
        } else {
            bind(name, value, lowering.places::pointer);
        }
    }

    /** A reference of C++ is another name for its place. */
    void reference(Phrase.Declare declare, Term value) {
        lowering.names.declare(declare.name().text());
        bind(declare.name().text(), value, lowering.places::place);
    }

    private void bind(String name, Term value, Function<Term, Meaning.Stored> place) {
        try {
            Meaning.Stored meaning = place.apply(value);
            Symbol symbol = meaning.symbol();
            symbol.viewed = true;
            List<Expr> settled = new ArrayList<>();
            for (Expr at : meaning.subscripts()) {
                boolean moves = Exprs.constant(at).isEmpty()
                        && (lowering.pointers().outlivesSubscripts(name, value)
                                || offsets.stream().anyMatch(Exprs.all(at)::contains));
                settled.add(moves ? lowering.save(name, at, lowering.origin(value.span())) : at);
            }
            lowering.names.rebind(
                    name, meaning instanceof Address ? new Address(symbol, settled) : new Passed(symbol, settled));
        } catch (Unreadable unreadable) {
            lose(name);
            throw unreadable;
        }
    }

    /** From here on, an integer holds the place of the pointer. */
    void startMoving(Term pointer) {
        Address start = lowering.places.address(pointer);
        if (start.subscripts().isEmpty()) {
            lose(pointer.text());
            throw new Unreadable(pointer.span(), Problem.POINTER_ARITHMETIC);
        }
        Expr.Ref offset = lowering.save(
                pointer.text(), Exprs.cast(Type.INTEGER, start.offset()), lowering.origin(pointer.span()));
        offsets.add(offset);
        lowering.names.rebind(pointer.text(), start.at(offset));
    }

    /** Nothing is known of where it points, so no later use of it can be read. */
    private void lose(String name) {
        Symbol lost = new Symbol(name, Symbol.Level.LOCAL, Type.DOUBLE);
        lost.foreign = Problem.ALIAS;
        lost.pointer = true;
        lowering.names.rebind(name, new Meaning.Own(lost));
    }

    private void fresh(Term target, Term value, boolean wasView) {
        if (wasView && !(lowering.names.meaning(target.text()) instanceof Meaning.Own)) {
            lowering.names.declare(target.text()).pointer = true;
        }
        Symbol symbol = lowering.places.place(target).symbol();
        symbol.pointer = true;
        if (value.is(Operator.MULTIPLY)
                && value.part(0).is(Kind.LIST)
                && value.part(0).parts().size() == 1
                && PointerValue.isAllocation(value.part(0).part(0))
                && !value.part(0).part(0).is(Kind.OTHER)) {
            symbol.foreign = Problem.SHARED_ROWS;
        }
        giveType(symbol, value);
        boolean sized = !symbol.lengths.isEmpty();
        if (!PointerValue.isAllocation(value) || lowering.statements.isInLoop() || sized) {
            throw new Unreadable(value.span(), Problem.NEW_STORAGE, target.text());
        }
        lowering.note(value.span(), Problem.VALUES_IGNORED, target.text());
    }

    /** A NumPy array converts what it is given to its {@code dtype}. */
    void giveType(Symbol symbol, Term value) {
        elementType(value).filter(type -> symbol.name == null).ifPresent(type -> {
            symbol.type = type;
            symbol.declared = true;
        });
    }

    private Optional<Type> elementType(Term value) {
        if (lowering.dialect != Dialect.PYTHON || !value.is(Kind.CALL)) {
            return Optional.empty();
        }
        Optional<Term> stated = value.parts().stream()
                .skip(value.lastName().equals("astype") ? 0 : 1)
                .map(argument ->
                        argument.isPlainAssignment() && argument.part(0).text().equals("dtype")
                                ? argument.part(1)
                                : argument)
                .filter(argument -> argument.is(Kind.STRING)
                        || (argument.is(Kind.NAME) && argument.text().matches("int|float|bool|n\\w+\\..*")))
                .findFirst();
        boolean counts = value.text().endsWith(".randint")
                || (!value.parts().isEmpty()
                        && switch (value.text()) {
                            case "np.arange" ->
                                !value.hasPart(Kind.REAL)
                                        && (value.parts().size() == 1
                                                || isWhole(
                                                        value.part(value.parts().size() == 2 ? 0 : 2)));
                            case "np.array" -> isWhole(value.part(0));
                            case "np.full" -> value.parts().size() > 1 && isWhole(value.part(1));
                            default -> false;
                        });
        return stated.map(type -> type.text().replaceAll("['\"]", ""))
                .or(() -> Optional.of("int").filter(word -> counts))
                .flatMap(words -> lowering.type(words))
                .or(() -> typeOfModel(value));
    }

    /** {@code np.zeros_like(a)} and {@code a.copy()} have the type of a. */
    private Optional<Type> typeOfModel(Term call) {
        Optional<Term> model = call.lastName().matches("\\w+_like|copy") && call.isMember()
                ? call.root().equals("np") ? call.parts().stream().findFirst() : Optional.of(call.owner())
                : Optional.empty();
        return model.filter(Term::isBareName)
                .flatMap(name -> lowering.places.storage(name.text()))
                .filter(symbol -> symbol.declared)
                .map(symbol -> symbol.type);
    }

    /** Whether it is a whole number as it is written, or a list of nothing else. */
    private static boolean isWhole(Term value) {
        return value.is(Kind.INTEGER)
                || (value.is(Operator.MULTIPLY) && value.part(0).is(Kind.LIST) && isWhole(value.part(0)))
                || ((value.is(Kind.LIST) || value.is(Kind.NEGATE))
                        && !value.parts().isEmpty()
                        && Lists.all(value.parts(), Views::isWhole));
    }
}
