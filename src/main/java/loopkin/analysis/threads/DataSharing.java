package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.OmpClause;
import loopkin.language.directive.OmpDirective;
import loopkin.language.directive.RoutineMark;
import loopkin.language.rules.Dialect;

/** The variables of which one construct makes private copies, by the data-sharing attribute rules of OpenMP. */
final class DataSharing {
    /** Why a variable with no clause is private. */
    enum Implicit {
        /** It is declared inside the construct, or is threadprivate. */
        OWN,
        /** It is the index of a governed loop or, in Fortran, of any loop in the construct. */
        INDEX,
        /** {@code prange} and {@code do concurrent} work it out from the body. */
        INFERRED
    }

    private final Map<String, List<OmpClause>> listed = new TreeMap<>();
    private final Map<String, Implicit> implicit = new HashMap<>();
    private final Set<String> shared = new HashSet<>();

    /** @param orphan whether it stands for a team that some caller starts, where each thread has the function's variables to itself */
    DataSharing(MarkedRoutine routine, RoutineMark.Begin begin, List<Stmt> body, boolean orphan) {
        OmpDirective directive = begin.directive();
        Set<String> written = AccessWalk.changed(body);
        Set<String> names = new HashSet<>(written);
        Stmts.refs(body).forEach(ref -> names.add(ref.name()));
        directive.clauses().stream()
                .filter(clause -> !clause.name().equals("threadprivate"))
                .forEach(clause ->
                        clause.variables().forEach(variable -> list(routine, begin, clause, variable, written)));
        boolean team = directive.startsThreads() || orphan;
        for (String name : names) {
            boolean automatic = orphan
                    && !routine.snippet()
                    && !routine.is(name, Trait.OUTLIVES)
                    && !routine.is(name, Trait.GLOBAL);
            if (begin.locals().contains(name)
                    || name.startsWith(ArrayStatementLoops.PREFIX)
                    || automatic
                    || (team && routine.is(name, Trait.THREADPRIVATE))) {
                implicit.put(name, Implicit.OWN);
            }
        }
        for (Stmt.Loop loop : Stmts.all(body, Stmt.Loop.class)) {
            String index = loop.range().index();
            boolean inText = begin.construct().extent().contains(loop.origin().span());
            if (routine.dialect() == Dialect.FORTRAN
                    && inText
                    && !routine.isWhile(loop)
                    && (team || directive.is("simd"))
                    && !shared.contains(index)) {
                implicit.putIfAbsent(index, Implicit.INDEX);
            }
        }
        String fallback = directive.argument("default").toLowerCase(Locale.ROOT);
        for (String name : names) {
            boolean open = !isPrivate(name)
                    && !shared.contains(name)
                    && !routine.is(name, Trait.TEMPORARY)
                    && !routine.is(name, Trait.POINTER);
            if (open && fallback.endsWith("private")) {
                listed.put(name, List.of(new OmpClause(fallback, routine.spelling(name))));
            }
        }
    }

    private void list(
            MarkedRoutine routine, RoutineMark.Begin begin, OmpClause clause, String variable, Set<String> written) {
        Set<String> names = new HashSet<>(begin.listed().getOrDefault(variable, Set.of()));
        // A copy of a pointer has the same elements, unless each thread allocates its own.
        boolean allocates = names.stream().anyMatch(written::contains);
        names.removeIf(name -> routine.is(name, Trait.POINTER) && routine.is(name, Trait.UNLISTABLE));
        begin.pointees().getOrDefault(variable, Set.of()).stream()
                .filter(pointee -> clause.name().equals("reduction")
                        || (allocates && routine.spelling(pointee).equals(variable)))
                .forEach(names::add);
        if (clause.name().equals("shared")) {
            shared.addAll(names);
        } else {
            names.forEach(name ->
                    listed.computeIfAbsent(name, unused -> new ArrayList<>()).add(clause));
        }
    }

    void add(String name, Implicit why) {
        implicit.putIfAbsent(name, why);
    }

    boolean isPrivate(String name) {
        return listed.containsKey(name) || implicit.containsKey(name);
    }

    boolean isListed(String name) {
        return listed.containsKey(name) || shared.contains(name);
    }

    boolean is(String name, Implicit why) {
        return implicit.get(name) == why;
    }

    Set<String> listed() {
        return listed.keySet();
    }

    Optional<OmpClause> clause(String name, String kind) {
        return listed.getOrDefault(name, List.of()).stream()
                .filter(clause -> clause.name().equals(kind))
                .findFirst();
    }

    boolean has(String name, String... kinds) {
        return Stream.of(kinds).anyMatch(kind -> clause(name, kind).isPresent());
    }
}
