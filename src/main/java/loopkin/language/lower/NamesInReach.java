package loopkin.language.lower;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.language.rules.Dialect;
import loopkin.language.rules.LibraryKind;
import loopkin.language.syntax.Phrase;
import loopkin.language.syntax.Term;
import loopkin.language.syntax.Term.Kind;

/** All that some statements could read and write, judged by the names in them and by how their language passes arguments. */
final class NamesInReach {
    final Set<String> reads = new TreeSet<>();
    final Set<String> writes = new TreeSet<>();
    private final Lowering lowering;

    private boolean callsOut;
    private boolean stores;

    NamesInReach(Lowering lowering, List<Phrase> phrases) {
        this.lowering = lowering;
        for (Phrase phrase : phrases) {
            Uses.names(phrase).forEach(name -> {
                reads.add(lowering.usage.key(name));
                lowering.places.storage(name).ifPresent(symbol -> symbol.names().forEach(reads::add));
            });
            Stream.concat(Uses.assigned(phrase), Uses.declared(phrase)).forEach(target -> write(target, true));
            Uses.terms(phrase).forEach(this::take);
            if (lowering.definitions.hidden.runsFunction(phrase)) {
                callsOut = true;
                Uses.names(phrase)
                        .filter(name -> lowering.definitions.tree.byReference())
                        .forEach(name -> write(Term.name(name, phrase.span()), false));
            }
            if (phrase instanceof Phrase.Remark remark) {
                Transfers.changedBy(remark, lowering.definitions)
                        .forEach(name -> write(Term.name(name, remark.span()), false));
            }
        }
        Stream<Symbol> escaped =
                lowering.pointers().escaped().stream().flatMap(name -> lowering.places.storage(name).stream());
        Stream<Symbol> shared =
                lowering.names.visible().filter(symbol -> callsOut && !symbol.constant && isSeenByCalls(symbol));
        Stream.concat(escaped.filter(symbol -> callsOut || stores || !writes.isEmpty()), shared)
                .forEach(symbol -> {
                    symbol.names().forEach(reads::add);
                    write(symbol, false);
                });
    }

    /** A name in COMMON with no declaration gets its symbol only later, so that is not marked as shared. */
    private boolean isSeenByCalls(Symbol symbol) {
        return symbol.shared
                || (lowering.dialect == Dialect.FORTRAN && lowering.definitions.isInCommon(symbol.spelling))
                || (symbol.level == Symbol.Level.GLOBAL && !isIndexOfMain(symbol));
    }

    /** The variables of a Fortran main program count as global, but only a procedure that it contains can see one. */
    private boolean isIndexOfMain(Symbol symbol) {
        return lowering.dialect == Dialect.FORTRAN
                && lowering.usage.isIndex(symbol.spelling)
                && lowering.definitions.outer.unitsStandApart.get();
    }

    private void take(Term term) {
        stores |= term.isAssignment();
        if (term.is(Kind.ADDRESS)) {
            write(term.part(0), true);
        } else if (term.is(Operator.SHIFT_RIGHT)
                && lowering.dialect == Dialect.C
                && lowering.definitions.tree.byReference()) {
            // It may read from a stream.
            write(term.part(1), false);
        } else if (term.is(Kind.OTHER)) {
            term.parts().forEach(name -> write(name, false));
            callsOut |= !term.parts().isEmpty();
        } else if (term.is(Kind.CALL)
                && !lowering.names.isArray(term.text())
                && !Transfers.isOutput(term.text())
                && !Calls.isBuiltIn(lowering.dialect, term.text())) {
            boolean library = lowering.rules.classify(term.text()) == LibraryKind.STATEFUL
                    || (Transfers.keepsState(term.text()) && !lowering.definitions.defines(term))
                    || PointerValue.isAllocation(term);
            boolean byReference = (lowering.definitions.tree.byReference()
                            || (lowering.dialect == Dialect.C
                                    && Calls.isSpelledAsMacro(term.text())
                                    && !lowering.definitions.defines(term)))
                    && (lowering.dialect == Dialect.FORTRAN || !library);
            callsOut |= term.parts().stream().anyMatch(lowering.definitions::namesFunction)
                    || (!library && lowering.dialect != Dialect.PYTHON)
                    || lowering.definitions.hasRemark(Phrase.Remark.Kind.GLOBAL, remark -> true);
            write(term, false);
            term.parts().stream()
                    .map(argument -> argument.isPlainAssignment() ? argument.part(1) : argument)
                    .flatMap(argument -> byReference && argument.isReference()
                            ? Stream.of(argument)
                            : argument.all().stream()
                                    .filter(part -> part.isReference()
                                            && lowering.arrays().isPointer(part.text())))
                    .forEach(argument -> write(argument, false));
        }
    }

    /** @param surely false where a call may, but an index or an undeclared bound of a loop around it is trusted to stay */
    private void write(Term target, boolean surely) {
        if (target.isReference()) {
            lowering.places.storage(target.root()).ifPresent(symbol -> {
                // The questions about threads must know what sets a variable before its first use.
                if (lowering.marks != null) {
                    lowering.names.name(symbol);
                }
                write(symbol, surely);
            });
            if (lowering.names.meaning(target.root()) instanceof Meaning.Address address) {
                address.subscripts().stream()
                        .flatMap(at -> Exprs.refs(at).stream())
                        .map(Expr.Ref::name)
                        .filter(lowering.views::isOffset)
                        .forEach(writes::add);
            }
            if (surely && target.is(Kind.NAME) && !lowering.places.is(target.root(), symbol -> symbol.name != null)) {
                writes.add(lowering.usage.key(target.text()));
            }
        }
    }

    private void write(Symbol symbol, boolean surely) {
        symbol.assigned |= surely;
        Stream.concat(symbol.names(), symbol.lengthNames())
                .filter(name -> surely
                        || (!symbol.constant && !lowering.statements.steady().contains(name)))
                .forEach(writes::add);
    }
}
