package loopkin.language.lower;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Problem;
import loopkin.language.diagnostic.Unreadable;
import loopkin.language.syntax.Phrase;

/** Asks of one loop whether two of its arrays, one of which it writes, may be the same storage. */
record SharedStorage(Lowering lowering, Phrase loop, List<Stmt> body) {
    /** An opaque statement where the text shows that they may. Where nothing shows it, an outermost loop gets a note. */
    Optional<Stmt> check(boolean outermost) {
        Set<Overlaps.Pair> pairs = lowering.routines.overlaps().at(loop.span());
        if (pairs.isEmpty() && !outermost && lowering.routines.host().isEmpty()) {
            return Optional.empty();
        }
        Set<String> touched =
                Stmts.refs(body).stream().map(Expr.Ref::name).collect(Collectors.toCollection(LinkedHashSet::new));
        Set<String> written = Stmts.all(body, Stmt.Store.class).stream()
                .map(store -> store.target().name())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (Overlaps.Pair pair : Stmts.has(body, Stmt.Opaque.class) ? Set.<Overlaps.Pair>of() : pairs) {
            List<Symbol> both = pair.names()
                    .flatMap(name -> lowering.places.storage(name).stream())
                    .distinct()
                    .toList();
            if (pair.one().equals(pair.other())
                    && both.stream().flatMap(Symbol::names).anyMatch(written::contains)) {
                return barrier(Problem.ROWS_MAY_REPEAT, pair.one());
            } else if (both.size() == 2
                    && Lists.all(both, one -> one.names().anyMatch(touched::contains))
                    && both.stream().flatMap(Symbol::names).anyMatch(written::contains)) {
                return barrier(Problem.MAY_OVERLAP, pair.one(), pair.other());
            }
        }
        for (String name : touched) {
            String field = name.substring(name.indexOf('.') + 1);
            if (touched.contains(field)
                    && (written.contains(field) || written.contains(name))
                    && mayHoldThis(name)
                    && lowering.names
                            .owner(field)
                            .filter(symbol -> symbol.level == Symbol.Level.GLOBAL && symbol.rank == 0)
                            .isPresent()
                    && lowering.recovery.isEnabled()) {
                return barrier(Problem.MAY_OVERLAP, field, name);
            }
        }
        if (outermost) {
            note(touched, written);
        }
        return Optional.empty();
    }

    private Optional<Stmt> barrier(Problem problem, Object... names) {
        return Optional.of(lowering.recovery.barrier(new Unreadable(loop.span(), problem, names), false));
    }

    /** Whether it is a member of an array of objects, one of which may be the one whose method this is. */
    private boolean mayHoldThis(String member) {
        return lowering.names
                .owner(member)
                .filter(symbol -> symbol.rank > 0)
                .map(symbol -> symbol.whole)
                .filter(array ->
                        !array.structure.isEmpty() && ("." + lowering.routines.host()).endsWith("." + array.structure))
                .isPresent();
    }

    private void note(Set<String> touched, Set<String> written) {
        List<Symbol> arrays = touched.stream()
                .flatMap(name -> lowering.names.owner(name).stream())
                .filter(symbol -> symbol.mayOverlap
                        || (symbol.level == Symbol.Level.GLOBAL
                                && symbol.isArray()
                                && lowering.usage.mentions(symbol.spelling)))
                .toList();
        for (Symbol array : arrays) {
            String others = arrays.stream()
                    .filter(other ->
                            other != array && other.type == array.type && (other.mayOverlap || array.mayOverlap))
                    .filter(other -> !written.contains(other.name) || arrays.indexOf(other) > arrays.indexOf(array))
                    .map(other -> other.spelling)
                    .collect(Collectors.joining(", "));
            if (written.contains(array.name) && !others.isEmpty()) {
                lowering.note(loop.span(), Problem.NO_OVERLAP, array.spelling, others);
            }
        }
    }
}
