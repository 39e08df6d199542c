package loopkin.language.lower;

import loopkin.ir.Lists;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Phrase.Declare;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** Tells whether a static variable always holds the same, so that each call may as well have a copy of its own. */
record ReadOnlyStatic(Lowering lowering, Declare declare) {
    boolean holds() {
        return declare.value().filter(value -> value.anyPart(this::varies)).isEmpty()
                && (TextDefinitions.isConstant(declare)
                        || (!declare.pointer()
                                && !lowering.usage.isWritten(declare.name().text())
                                && Lists.none(lowering.routines.phrases(), this::mayChange)));
    }

    /** C++ works the first value out in the first call, from whatever that is given. */
    private boolean varies(Term term) {
        return term.is(Kind.CALL)
                ? !Calls.isBuiltIn(lowering.dialect, term.text())
                : term.isReference()
                        && (lowering.routines.isParameter(term.root())
                                || lowering.places.is(term.root(), other -> other.declared && !other.folded));
    }

    private boolean mayChange(Phrase phrase) {
        boolean byName =
                phrase instanceof Phrase.Remark || (phrase instanceof Declare other && other.is(Qualifier.REFERENCE));
        return byName
                ? Uses.names(phrase).anyMatch(this::isOwn)
                : Uses.terms(phrase).anyMatch(this::handsOn);
    }

    /** Whether a term lets other code reach it: as a whole array or a row, by its address, or as an argument by reference. */
    private boolean handsOn(Term term) {
        if (namesIt(term)) {
            return term.parts().size() != declare.extents().size();
        }
        boolean byReference = term.is(Kind.CALL)
                && lowering.definitions.tree.byReference()
                && !Calls.isBuiltIn(lowering.dialect, term.text());
        return (byReference || term.is(Kind.ADDRESS) || term.is(Kind.OTHER)) && Lists.any(term.parts(), this::namesIt);
    }

    private boolean namesIt(Term term) {
        return term.isReference() && isOwn(term.root());
    }

    private boolean isOwn(String name) {
        return lowering.definitions.key(name).equals(lowering.definitions.key(declare));
    }
}
