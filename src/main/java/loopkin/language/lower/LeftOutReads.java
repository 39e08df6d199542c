package loopkin.language.lower;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;
import loopkin.language.syntax.WrittenType.Qualifier;

/** The size of a new array, a list of first values and an exit status are not in the IR. They still read their variables. */
final class LeftOutReads {
    private LeftOutReads() {}

    /** The variables that a statement names in such a place, and that the steps which it became do not read. */
    static List<Symbol> of(Lowering lowering, Phrase phrase, List<FlatStep> steps) {
        List<Term> places = places(phrase);
        if (places.isEmpty()) {
            return List.of();
        }
        Set<String> read = new HashSet<>();
        for (Stmt statement : Stmts.all(FlatStep.statements(Lists.filter(steps, FlatStep.Plain.class::isInstance)))) {
            Stmts.reads(List.of(statement)).forEach(ref -> read.add(ref.name()));
            read.addAll(statement instanceof Stmt.Opaque opaque ? opaque.reads() : Set.of());
        }
        boolean inLoop = lowering.statements.isInLoop() || (lowering.marks != null && lowering.marks.isInConstruct());
        return Term.all(places).stream()
                .filter(Term::isReference)
                .flatMap(term -> lowering.places.storage(term.root()).stream())
                .filter(symbol -> symbol.name != null && symbol.names().noneMatch(read::contains))
                // In a loop or a construct, an index is still counting, and an array is only measured or given a name.
                .filter(symbol -> !inLoop
                        || !(symbol.isArray()
                                || Variable.isGenerated(symbol.spelling)
                                || lowering.usage.isIndex(symbol.spelling)))
                .distinct()
                .toList();
    }

    private static List<Term> places(Phrase phrase) {
        if (phrase instanceof Phrase.Declare declare) {
            boolean built = !declare.extents().isEmpty()
                    || (declare.type().structure().isPresent()
                            && !declare.pointer()
                            && !declare.is(Qualifier.REFERENCE))
                    || declare.value().filter(LeftOutReads::builds).isPresent();
            return built ? declare.terms() : List.of();
        } else if (phrase instanceof Phrase.Evaluate evaluate) {
            Term term = evaluate.term();
            if (term.isPlainAssignment()) {
                return builds(term.part(1)) ? List.of(term.part(1)) : List.of();
            }
            return Routines.isExit(term) || (term.is(Kind.CALL) && term.text().equalsIgnoreCase("allocate"))
                    ? term.parts()
                    : List.of();
        }
        return List.of();
    }

    private static boolean builds(Term value) {
        return value.anyPart(part -> part.is(Kind.LIST) || part.is(Kind.OTHER) || PointerValue.isAllocation(part));
    }
}
