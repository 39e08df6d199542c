package loopkin.language.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** Reads a small structure of numbers, such as a vector of three, as a value: member by member, with its functions and operators inlined. */
record StructValues(Lowering lowering) {
    private static final int MOST_MEMBERS = 24;

    /** Lowers an assignment to such a structure, if the term is one. */
    boolean assign(Term assignment) {
        Term target = assignment.part(0);
        String structure = target.isReference() || target.is(Kind.DEREFERENCE) ? structureOf(target) : "";
        if (structure.isEmpty()
                || assignment.is(Kind.POSTFIX)
                || (!lowering.statements.isInLoop() && !isPlace(assignment.part(1)))) {
            return false;
        }
        if (assignment.compound() != null) {
            operator(symbol(assignment) + "=", assignment)
                    .orElseThrow(() -> new Unreadable(target.span(), Problem.FOREIGN_TYPE, structure))
                    .statement();
        } else if (isPlace(assignment.part(1)) || isNew(target, assignment.part(1))) {
            store(target, structure, assignment.part(1), assignment.span());
        } else {
            store(target, structure, held(assignment.part(1), structure), assignment.span());
        }
        return true;
    }

    /** Whether nothing in the value can reach the target, which then needs no temporary. */
    private boolean isNew(Term target, Term value) {
        boolean ofScalars = value.is(Kind.LIST)
                && !value.anyPart(Term::isMember)
                && !value.hasPart(Kind.CALL, Kind.ELEMENT, Kind.DEREFERENCE);
        return ofScalars
                || (target.is(Kind.NAME)
                        && lowering.places.is(target.root(), symbol -> symbol.level == Symbol.Level.LOCAL)
                        && !value.anyPart(part -> part.root().equals(target.root())));
    }

    /** An argument as a place: itself if it is one or a number, or else a temporary. */
    Term placed(Term argument, String wanted) {
        return isPlace(argument)
                        || paths(wanted).isEmpty()
                        || !(argument.is(Kind.LIST) || structureOf(argument).equals(wanted))
                ? argument
                : held(argument, wanted);
    }

    private boolean isPlace(Term term) {
        return term.isNameOrElement()
                || term.is(Kind.DEREFERENCE)
                || (term.is(Kind.CALL) && lowering.names.isArray(term.root()) && !lowering.dialect.isCLike());
    }

    private Term held(Term value, String structure) {
        Term temporary = Term.name(lowering.names.generated("value"), value.span());
        Symbol symbol = lowering.names.declare(temporary.text());
        symbol.structure = structure;
        symbol.foreign = Problem.FOREIGN_TYPE;
        symbol.byValue = true;

        store(temporary, structure, value, value.span());
        return temporary;
    }

    private void store(Term target, String structure, Term value, Span span) {
        boolean constructs = value.is(Kind.LIST)
                || (value.is(Kind.CALL)
                        && (value.text().equals(Term.NEW) || key(value.text()).equals(structure)));
        if (isPlace(value)
                && structureOf(value).equals(structure)
                && Stream.of(target, value).flatMap(side -> side.all().stream()).noneMatch(Term::isAssignment)) {
            paths(structure).forEach(path -> lowering.effects.assign(member(target, path), member(value, path), span));
        } else if (constructs
                && value.parts().size() == 1
                && structureOf(value.part(0)).equals(structure)) {
            store(target, structure, value.part(0), span);
        } else if (constructs) {
            construct(target, structure, value.parts(), span);
        } else {
            call(value)
                    .filter(found -> structureOf(value).equals(structure))
                    .orElseThrow(() -> new Unreadable(value.span(), Problem.FOREIGN_TYPE, structure))
                    .into(lowering.places.place(target));
        }
    }

    /** Gives a variable that is declared with no value those that its type gives it. */
    void initialise(Declare declare) {
        String structure = declare.type().structure().orElseThrow();
        if (paths(structure).isEmpty() || !declare.extents().isEmpty()) {
            throw new Unreadable(declare.span(), Problem.CALL_NOT_READ, structure);
        }
        construct(declare.name(), structure, List.of(), declare.span());
    }

    private void construct(Term target, String structure, List<Term> values, Span span) {
        List<Declare> members = members(structure);
        boolean own = lowering.definitions.hasConstructor(structure);
        if (!own && (values.size() > members.size() || Lists.any(values, Term::isAssignment))) {
            throw new Unreadable(span, Problem.FOREIGN_TYPE, structure);
        }
        for (int at = 0; at < members.size(); at++) {
            Declare member = members.get(at);
            Term zero = member.type().structure().isPresent() ? Term.of(Kind.LIST, span, "{}") : Term.integer(0, span);
            Optional<Term> value = !own && at < values.size()
                    ? Optional.of(values.get(at))
                    : member.value().or(() -> Optional.of(zero).filter(unused -> !own));
            value.ifPresent(first ->
                    lowering.effects.assign(member(target, member.name().text()), first, span));
        }
        if (own) {
            Term call = Term.of(Kind.CALL, span, structure, values);
            List<Phrase.Function> constructors = lowering.definitions.callees(call);
            if (constructors.size() != 1) {
                throw new Unreadable(span, Problem.CALL_NOT_READ, structure);
            }
            new Inlining(lowering, call, constructors.get(0), target).statement();
        }
    }

    private static Term member(Term whole, String path) {
        Term member = whole.is(Kind.DEREFERENCE) ? whole.part(0) : whole;
        for (String name : path.split("\\.", -1)) {
            member = member.member(name);
        }
        return member;
    }

    /** The call that a value is, or that its operator stands for. */
    private Optional<Inlining> call(Term value) {
        return value.is(Kind.CALL) && lowering.callees.isOwn(value)
                ? Optional.of(new Inlining(lowering, value))
                : operator(value);
    }

    /** The text's own operator for a term with a structure among its operands. */
    Optional<Inlining> operator(Term term) {
        return term.is(Kind.BINARY) || term.is(Kind.NEGATE) ? operator(symbol(term), term) : Optional.empty();
    }

    private Optional<Inlining> operator(String symbol, Term term) {
        return overload(symbol, term).map(function -> {
            boolean method = !function.host().isEmpty()
                    && function.parameters().size() < term.parts().size();
            List<Term> arguments =
                    term.parts().subList(method ? 1 : 0, term.parts().size());
            Term object = method ? placed(term.part(0), structureOf(term.part(0))) : null;
            return new Inlining(
                    lowering, Term.of(Kind.CALL, term.span(), function.name(), arguments), function, object);
        });
    }

    private Optional<Phrase.Function> overload(String symbol, Term term) {
        List<Phrase.Function> named = lowering.definitions.named("operator" + symbol);
        List<String> operands = named.isEmpty() ? List.of() : Lists.map(term.parts(), this::structureOf);
        List<Phrase.Function> fitting = Lists.filter(named, function -> takes(function, operands));
        return fitting.size() == 1 && Lists.any(operands, one -> !one.isEmpty())
                ? Optional.of(fitting.get(0))
                : Optional.empty();
    }

    /** A method takes its object first. */
    private static boolean takes(Phrase.Function function, List<String> structures) {
        List<String> taken = new ArrayList<>(List.of(function.host()));
        function.parameters()
                .forEach(parameter -> taken.add(parameter.type().structure().orElse("")));
        return taken.equals(structures) || taken.subList(1, taken.size()).equals(structures);
    }

    private static String symbol(Term term) {
        Operator operator = term.is(Kind.NEGATE) ? Operator.SUBTRACT : term.operator();
        return switch (operator) {
            case ADD -> "+";
            case SUBTRACT -> "-";
            case MULTIPLY -> "*";
            case DIVIDE -> "/";
            default -> operator.name();
        };
    }

    /** The structure of numbers that a term's value is; otherwise empty. */
    String structureOf(Term term) {
        Optional<String> found = Optional.empty();
        if (lowering.dialect != Dialect.C && lowering.dialect != Dialect.FORTRAN) {
            return "";
        } else if (term.is(Kind.DEREFERENCE)) {
            found = term.part(0).is(Kind.NAME) ? declared(term.part(0)) : Optional.empty();
        } else if (isPlace(term)) {
            found = declared(term).filter(structure -> isWhole(term));
        } else if (term.is(Kind.CALL)
                && lowering.definitions.structure(key(term.text())).isPresent()) {
            found = Optional.of(key(term.text()));
        } else if (term.is(Kind.CALL)) {
            found = lowering.definitions.callees(term).stream()
                    .findFirst()
                    .or(() -> lowering.definitions.methods(term).stream().findFirst())
                    .flatMap(StructValues::result);
        } else if (term.is(Kind.BINARY) || term.is(Kind.NEGATE)) {
            found = overload(symbol(term), term).flatMap(StructValues::result);
        }
        return found.filter(structure -> !paths(structure).isEmpty()).orElse("");
    }

    private static Optional<String> result(Phrase.Function function) {
        return function.type().structure().filter(structure -> function.type().levels() == 0);
    }

    /** Whether a place is one structure, and not a pointer to it or an array of them. */
    private boolean isWhole(Term place) {
        Meaning meaning = lowering.names.meaning(place.root());
        if (place.isMember()) {
            return true;
        } else if (meaning instanceof Meaning.Own own && place.is(Kind.NAME)) {
            return !own.symbol().isArray();
        }
        return place.is(Kind.NAME)
                ? meaning instanceof Meaning.Passed passed
                        && (!passed.subscripts().isEmpty() || !passed.symbol().isArray())
                : place.parts().size() >= lowering.arrays().rank(place.text())
                        && !lowering.pointers().holdsPointers(place.text());
    }

    private Optional<String> declared(Term place) {
        Optional<String> structure = lowering.places.storage(place.root()).map(symbol -> symbol.structure);
        for (String name :
                PointerValue.name(place).substring(place.root().length()).split("\\.", -1)) {
            if (!name.isEmpty()) {
                Predicate<Declare> named =
                        member -> lowering.definitions.key(member).equals(key(name))
                                && !member.pointer()
                                && member.extents().isEmpty();
                structure = structure
                        .flatMap(outer -> Lists.first(members(outer), named))
                        .flatMap(member -> member.type().structure());
            }
        }
        return structure;
    }

    private List<Declare> members(String structure) {
        return lowering.definitions.structure(structure).filter(found -> !found.union()).stream()
                .flatMap(found -> found.members().stream())
                .filter(member -> !member.is(Qualifier.STATIC))
                .toList();
    }

    /** The numbers in a structure, each by its path; none if it holds anything else. */
    private List<String> paths(String structure) {
        return paths(structure, 0);
    }

    private List<String> paths(String structure, int depth) {
        List<String> paths = new ArrayList<>();
        if (Stream.of("operator=", "~" + structure)
                .flatMap(name -> lowering.definitions.named(name).stream())
                .anyMatch(method -> method.host().equals(structure))) {
            return paths;
        }
        for (Declare member : members(structure)) {
            String name = member.name().text();
            List<String> inner = member.type()
                    .structure()
                    .map(nested -> depth > 2
                            ? List.<String>of()
                            : Lists.map(paths(nested, depth + 1), path -> name + "." + path))
                    .orElse(List.of(name));
            if (inner.isEmpty()
                    || member.is(Qualifier.REFERENCE)
                    || member.pointer()
                    || !member.extents().isEmpty()) {
                return List.of();
            }
            paths.addAll(inner);
        }
        return paths.size() > MOST_MEMBERS ? List.of() : paths;
    }

    private String key(String name) {
        return lowering.definitions.key(name);
    }
}
