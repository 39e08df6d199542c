package loopkin.language.lower;

import java.util.List;
import java.util.function.Predicate;
import loopkin.ir.Operator;
import loopkin.ir.Span;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** Tests on the form of a term, which need no scope. */
final class TermForms {
    private TermForms() {}

    /** Whether the term itself, or a part at any depth, passes a test. */
    static boolean anyPart(Term term, Predicate<Term> test) {
        return term.all().stream().anyMatch(test);
    }

    /** Whether the term itself, or a part at any depth, is of one of these kinds. */
    static boolean hasPart(Term term, Kind... kinds) {
        List<Kind> wanted = List.of(kinds);
        return anyPart(term, part -> wanted.contains(part.kind()));
    }

    static boolean isNamed(Term term, String name) {
        return term.is(Kind.NAME) && term.text().equals(name);
    }

    static boolean isCallOf(Term term, String name) {
        return term.is(Kind.CALL) && term.text().equals(name);
    }

    /** A name that is no member. */
    static boolean isBareName(Term term) {
        return term.is(Kind.NAME) && !term.isMember();
    }

    static boolean isNameOrElement(Term term) {
        return term.is(Kind.NAME) || term.is(Kind.ELEMENT);
    }

    /** {@code &x} or {@code &a[i]}. */
    static boolean isAddress(Term term) {
        return term.is(Kind.ADDRESS) && term.part(0).isReference();
    }

    /** Fortran's {@code p => a}, which is parsed as a call. */
    static boolean isPointing(Term term) {
        return isCallOf(term, Term.POINTS_TO);
    }

    static boolean isSumOrDifference(Term term) {
        return term.is(Operator.ADD) || term.is(Operator.SUBTRACT);
    }

    /** Whether one of its own subscripts is a section. */
    static boolean isSliced(Term term) {
        return term.parts().stream().anyMatch(part -> part.is(Kind.SECTION));
    }

    static int countSections(Term term) {
        return (int) term.parts().stream().filter(part -> part.is(Kind.SECTION)).count();
    }

    /** A colon alone. */
    static boolean isWholeSection(Term term) {
        return term.is(Kind.SECTION) && term.parts().stream().allMatch(part -> part.is(Kind.OMITTED));
    }

    /** The subscripts or arguments after the last dot of a member: k in {@code p[i].x[k]}. */
    static List<Term> ownParts(Term member) {
        return member.parts()
                .subList(member.owner().parts().size(), member.parts().size());
    }

    /** What an assignment stores, with the operator of a compound one spelled out. */
    static Term storedBy(Term assignment, Span span) {
        return assignment.compound() == null
                ? assignment.part(1)
                : Term.binary(assignment.operator(), span, assignment.part(0), assignment.part(1));
    }
}
