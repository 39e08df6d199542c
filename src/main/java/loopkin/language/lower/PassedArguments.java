package loopkin.language.lower;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;
import org.jspecify.annotations.Nullable;

/** What the parameters and the fields of an inlined function stand for at one call. */
final class PassedArguments {
    /** The arguments that are passed by value, each stored in a scalar of its own. */
    final List<Stmt.Assign> copies = new ArrayList<>();

    /** The subscripts of the places that are passed, which the body may not move. */
    final List<Expr> places = new ArrayList<>();

    private final Lowering lowering;
    private final Term call;
    private final Phrase.Function function;
    private final List<Phrase> phrases;

    PassedArguments(Lowering lowering, Term call, Phrase.Function function) {
        this.lowering = lowering;
        this.call = call;
        this.function = function;
        phrases = Phrase.all(function.body());
    }

    /** What the fields that a method uses stand for: members of its object, which is its caller's where the call names none. */
    Map<String, Meaning> fields(@Nullable Term object) {
        Map<String, Meaning> fields = new LinkedHashMap<>();
        List<Declare> declared = lowering.definitions.fieldsOf(function);
        Set<String> used = function.host().isEmpty()
                ? Set.of()
                : Phrase.all(List.copyOf(lowering.definitions.reachable(function))).stream()
                        .flatMap(Uses::names)
                        .map(Term::withoutThis)
                        .collect(Collectors.toSet());
        for (Declare field : declared) {
            String name = field.name().text();
            if (used.contains(name) && field.is(Qualifier.STATIC) && isOfAnotherClass() && !isSoleConstant(field)) {
                throw new Unreadable(call.span(), Problem.CALL_NOT_READ, call.text());
            } else if (used.contains(name) && !field.is(Qualifier.STATIC)) {
                Optional<Meaning> meaning = object == null
                        ? lowering.names.find(Term.THIS + name)
                        : Optional.of(held(lowering.places.place(object.member(name))));
                meaning.map(found ->
                                found instanceof Meaning.Own own ? new Meaning.Passed(own.symbol(), List.of()) : found)
                        .ifPresent(found -> fields.putAll(Map.of(name, found, Term.THIS + name, found)));
            }
        }
        if (used.contains("this")) {
            (object == null ? lowering.names.find("this") : Optional.of(held(lowering.places.place(object))))
                    .ifPresent(self -> fields.put("this", self));
        }
        return fields;
    }

    /** The static variables of another class than the one being read would be mistaken for its own. */
    private boolean isOfAnotherClass() {
        return !(lowering.routines.host() + ".").startsWith(function.host() + ".");
    }

    private boolean isSoleConstant(Declare field) {
        String name = field.name().text();
        Stream<Declare> namesakes = lowering.definitions
                .fields()
                .filter(other -> other.name().text().equals(name));
        return TextDefinitions.isConstant(field) && namesakes.distinct().count() == 1;
    }

    Meaning pass(Declare parameter, Term argument) {
        String name = parameter.name().text();
        ArrayNames arrays = lowering.aliases.pointers(function).arrays;
        boolean array = parameter.pointer()
                || (lowering.dialect == Dialect.JAVA
                        && parameter.type().structure().isPresent())
                || !parameter.extents().isEmpty()
                || arrays.isPointer(name)
                || (argument.is(Kind.NAME) && lowering.names.isArray(argument.text()));
        boolean shared = parameter.is(Qualifier.REFERENCE)
                || (lowering.dialect == Dialect.FORTRAN
                        && declarations(name).noneMatch(declare -> declare.is(Qualifier.VALUE)));
        boolean copied = !shared
                && lowering.dialect == Dialect.C
                && (parameter.is(Qualifier.CONTAINER)
                        || (parameter.type().structure().isPresent() && !parameter.pointer()));
        boolean element = argument.is(Kind.ELEMENT)
                || argument.is(Kind.DEREFERENCE)
                || (argument.is(Kind.CALL) && lowering.calls.isElement(argument));
        if (copied
                && phrases.stream()
                        .flatMap(Uses::assigned)
                        .anyMatch(target -> target.root().equals(name))) {
            throw new Unreadable(call.span(), Problem.CALL_NOT_READ, call.text());
        } else if (shared
                && argument.is(Kind.NAME)
                && lowering.names.meaning(argument.text()) instanceof Meaning.Constant constant) {
            return constant;
        } else if (shared
                && lowering.dialect == Dialect.FORTRAN
                && argument.is(Kind.INTEGER)
                && !array
                && lowering.recovery.isEnabled()) {
            return new Meaning.Constant(lowering.expressions.value(argument));
        } else if (lowering.dialect == Dialect.FORTRAN
                && element
                && declarations(name).anyMatch(declare -> declare.extents().size() == 1)
                && isColumn(argument)) {
            List<Expr> others = argument.parts().stream()
                    .skip(1)
                    .map(lowering.expressions::integer)
                    .toList();
            places.addAll(others);
            return new Meaning.Column(lowering.places.variable(argument), others);
        } else if ((array || copied) && lowering.dialect != Dialect.FORTRAN) {
            return held(lowering.places.pointer(argument));
        } else if ((shared || array) && (argument.is(Kind.NAME) || (element && !array))) {
            return held(lowering.places.place(argument));
        } else if (array) {
            throw new Unreadable(argument.span(), Problem.POINTER_ARITHMETIC);
        }
        Expr value = lowering.expressions.value(argument);
        Optional<Type> stated = lowering.declarations.type(parameter.type().words(), parameter.span());
        Type used = lowering.usage.isInteger(name) && !value.type().isInteger() ? Type.INTEGER : value.type();
        // An annotation converts nothing.
        Type type = lowering.dialect == Dialect.PYTHON ? value.type() : stated.orElse(used);
        Symbol copy = new Symbol(lowering.names.generated(name), Symbol.Level.LOCAL, type);
        copy.byValue = true;
        copies.add(new Stmt.Assign(
                lowering.origin(argument.span()), lowering.names.reference(copy, List.of(), argument.span()), value));
        return new Meaning.Own(copy);
    }

    /** Those of a parameter in the body of a Fortran unit. */
    private Stream<Declare> declarations(String parameter) {
        return Phrase.only(phrases, Declare.class)
                .filter(declare -> declare.name().text().equalsIgnoreCase(parameter));
    }

    /** {@code a(:, j)}, or {@code a(1, j)} as old Fortran writes it. */
    private boolean isColumn(Term argument) {
        return !argument.isMember()
                && argument.parts().size() > 1
                && argument.parts().stream()
                        .skip(1)
                        .allMatch(part -> !part.is(Kind.SECTION) && lowering.sections.isSingle(part))
                && (argument.part(0).is(Kind.SECTION)
                        ? argument.part(0).isWholeSection()
                        : argument.part(0).text().equals("1")
                                && lowering.places.is(
                                        argument.text(), array -> array.lowerBounds.indexOf(Exprs.ONE) == 0));
    }

    private Meaning held(Meaning.Stored place) {
        places.addAll(place.subscripts());
        return place;
    }
}
