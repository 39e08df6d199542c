package loopkin.language.lower;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.rules.Dialect;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** Reads each member of a structure as a variable of its own. */
record Members(Lowering lowering) {
    /** The variable that a member of a structure is read as: an array over the subscripts of both. */
    Symbol of(Symbol start, Term term) {
        // A reference to a member reaches the same variables as the whole structure does.
        Symbol owner = Objects.requireNonNullElse(start.whole, start);
        String spelled = start.spelling.substring(owner.spelling.length())
                + PointerValue.name(term).substring(PointerValue.name(term).indexOf('.'));
        String path = lowering.definitions.key(spelled);
        if (owner.foreign != null && (owner.foreign != Problem.FOREIGN_TYPE || owner.structure.isEmpty())) {
            throw new Unreadable(term.span(), owner.foreign, owner.spelling);
        } else if (lowering.dialect == Dialect.PYTHON
                && lowering.definitions.named(term.lastName()).stream().anyMatch(TextDefinitions::takesSelf)
                && !lowering.doubt()) {
            // A property runs its function at each use.
            throw new Unreadable(term.span(), Problem.UNSUPPORTED, PointerValue.name(term));
        } else if (lowering.dialect == Dialect.PYTHON && isView(term.lastName()) && !lowering.doubt()) {
            throw new Unreadable(term.span(), Problem.ALIAS, PointerValue.name(term));
        } else if (owner.members.containsKey(path)) {
            return Objects.requireNonNull(owner.members.get(path));
        }
        Symbol member = lowering.names.member(owner, owner.spelling + spelled, term.text());
        String structure = owner.structure;
        Optional<Declare> declared = Optional.empty();
        for (String name : path.substring(1).split("\\.")) {
            Optional<Phrase.Structure> known = lowering.definitions.structure(structure);
            if (known.filter(Phrase.Structure::union).isPresent()
                    || (known.isEmpty() && structure.matches("(?:std::)?(?:complex|atomic)"))) {
                throw new Unreadable(term.span(), Problem.FOREIGN_TYPE, owner.spelling);
            }
            declared = lowering.definitions.member(structure, name);
            structure = declared.flatMap(one -> one.type().structure()).orElse("");
            // A link may lead to any other element, and a static member belongs to them all.
            if ((!structure.isEmpty() && structure.equals(owner.structure))
                    || declared.filter(one -> (one.is(Qualifier.STATIC) && !TextDefinitions.isConstant(one))
                                    || (one.is(Qualifier.REFERENCE) && !one.pointer()))
                            .isPresent()) {
                throw new Unreadable(term.span(), Problem.ALIAS, owner.spelling + spelled);
            }
        }
        declared.ifPresent(one -> lowering.declarations.describe(
                member, new Declare(one.span(), one.type(), one.name(), List.of(), Optional.empty())));
        member.mayOverlap = owner.parameter
                && lowering.dialect != Dialect.FORTRAN
                && lowering.dialect != Dialect.PYTHON
                && !term.ownParts().isEmpty()
                && declared.filter(one -> !one.pointer() || one.is(Qualifier.CONTAINER) || one.is(Qualifier.RESTRICT))
                        .isEmpty();
        member.pointer = false;
        member.embedded = declared.filter(one -> !one.pointer()).isPresent();
        member.byValue = declared.filter(one -> !one.pointer() && one.extents().isEmpty())
                .isPresent();
        owner.members.put(path, member);
        return member;
    }

    /** NumPy and pandas give these as other ways into an object's own elements. */
    private boolean isView(String member) {
        return member.matches("i?loc|i?at|flat")
                || (member.equals("values") && lowering.definitions.tree.text().contains("pandas"));
    }

    /** The sections that a member which is an array stands for, where Fortran names it whole. */
    List<Term> sectionsOf(Term member) {
        Term omitted = Term.of(Kind.OMITTED, member.span(), "");
        String structure = lowering.places.structure(member.root());
        List<Term> extents = List.of();
        for (String name :
                PointerValue.name(member).substring(member.root().length() + 1).split("\\.", -1)) {
            Optional<Declare> declared = lowering.definitions.member(structure, name);
            structure = declared.flatMap(one -> one.type().structure()).orElse("");
            extents = declared.map(Declare::extents).orElse(List.of());
        }
        return extents.stream()
                .map(extent -> extent.is(Kind.SECTION)
                        ? extent
                        : Term.of(Kind.SECTION, member.span(), "", Term.integer(1, member.span()), extent, omitted))
                .toList();
    }
}
