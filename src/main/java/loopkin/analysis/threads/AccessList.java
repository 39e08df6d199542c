package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Variable;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.rules.Dialect;

/** All the accesses of one function, in the order of the text. */
final class AccessList {
    /** A statement that is no plain access, with the scopes around it. */
    record Placed(int time, Stmt statement, List<AccessScope> scopes) {}

    private static final int MOST_PARTS_IN_BOUNDS = 250;

    final MarkedRoutine routine;
    /** Whether directives are obeyed. Otherwise the function is read as a serial one. */
    final boolean threaded;

    final List<Stmt> body;
    final Unknowns unknowns = new Unknowns();
    final List<MemoryAccess> accesses = new ArrayList<>();
    final List<AccessScope> scopes = new ArrayList<>();
    /** By its text, each of the user's assumptions that bears on the function, over the unknowns. */
    final Map<String, Expr> assumed = new LinkedHashMap<>();

    final List<Placed> barriers = new ArrayList<>();
    /** Opaque statements, output, and constructs whose end was not found. */
    final List<Placed> effects = new ArrayList<>();
    /** The bounds of the array at each access that has known ones, over the unknowns. */
    final Map<MemoryAccess, List<Variable.Extent>> extents = new HashMap<>();

    private final Map<List<AccessScope>, Boolean> reachable = new HashMap<>();
    private final Map<String, List<MemoryAccess>> byVariable = new HashMap<>();
    private final List<RecordedRun> runs = new ArrayList<>();

    AccessList(MarkedRoutine routine, boolean threaded) {
        this.routine = routine;
        this.threaded = threaded;
        body = ArrayStatementLoops.of(routine.program().body());
    }

    boolean isInput(String name) {
        return routine.is(name, Trait.INPUT) || (!threaded && routine.is(name, Trait.ARGUMENT));
    }

    List<MemoryAccess> inside(AccessScope scope) {
        return List.copyOf(between(accesses, scope.start, scope.end));
    }

    /** A view of those after one time and before another, among accesses that are in the order of the text. */
    static List<MemoryAccess> between(List<MemoryAccess> accesses, int start, int end) {
        return accesses.subList(countBefore(accesses, start + 1), countBefore(accesses, end));
    }

    /** All those to one variable. The walk must have ended. */
    List<MemoryAccess> to(String name) {
        if (byVariable.isEmpty()) {
            byVariable.putAll(accesses.stream().collect(Collectors.groupingBy(MemoryAccess::name)));
        }
        return byVariable.getOrDefault(name, List.of());
    }

    private static int countBefore(List<MemoryAccess> accesses, int time) {
        int low = 0;
        int high = accesses.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (accesses.get(middle).time() < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean canHappen(MemoryAccess access) {
        return Lists.none(access.scopes(), AccessScope.Guarded.class::isInstance)
                || reachable.computeIfAbsent(
                        access.scopes(), unused -> !Conditions.isImpossible(access.conditions(), Exprs.TRUE));
    }

    /** Those that can happen, by variable, in the order of first use. */
    Map<String, List<MemoryAccess>> byName(AccessScope scope) {
        return inside(scope).stream()
                .filter(this::canHappen)
                .collect(Collectors.groupingBy(MemoryAccess::name, LinkedHashMap::new, Collectors.toList()));
    }

    /** Whether the bounds of some nest in or around a scope have more parts than the solver can take in good time. */
    boolean hasLongBounds(AccessScope scope) {
        return scopes.stream()
                .filter(inner ->
                        inner instanceof AccessScope.Iterations && (inner.equals(scope) || scope.holds(inner.start)))
                .anyMatch(loop -> Exprs.size(Lists.flatMap(
                                AccessScope.only(loop.path(), AccessScope.Iterations.class),
                                around -> around.conditions))
                        > MOST_PARTS_IN_BOUNDS);
    }

    List<Placed> effectsIn(AccessScope scope) {
        return Lists.filter(effects, effect -> scope.holds(effect.time()));
    }

    /** Whether an opaque statement in a scope may set a variable, as {@code x = rand()} does. No access stands for that, and one that is named there first is only among the reads. */
    boolean isSetUnseen(AccessScope scope, String name) {
        return Lists.any(
                effectsIn(scope),
                effect -> effect.statement() instanceof Stmt.Opaque opaque
                        && (opaque.writes().contains(name) || opaque.reads().contains(name)));
    }

    List<AccessScope.Governed> constructsIn(AccessScope scope) {
        return Lists.filter(
                AccessScope.only(scopes, AccessScope.Governed.class),
                inner -> inner.equals(scope) || scope.holds(inner.start));
    }

    /** One of the runs, each on other sample data. It is made when first asked for. */
    RecordedRun run(int number) {
        while (runs.size() <= number) {
            runs.add(new RecordedRun(this, runs.size()));
        }
        return runs.get(number);
    }

    /** With the names that the source has. */
    Expr spelled(Expr expr) {
        return Exprs.mapRefs(
                expr, ref -> ref.renamed(routine.spelling(ref.name()).replace("each.", "")));
    }

    /** As a sentence names it. The text has no subscript for an array statement's own index, nor for a clause. */
    Expr.Ref shown(MemoryAccess access) {
        boolean whole = access.source() != MemoryAccess.Source.STATEMENT
                || Lists.any(Exprs.refs(access.ref()), part -> part.name().startsWith(ArrayStatementLoops.PREFIX));
        return (Expr.Ref) spelled(whole ? access.ref().withParts(List.of()) : access.ref());
    }

    /** The pairs of arrays in a scope that an answer takes to be different storage, though nothing says so. */
    List<ThreadReason> assumedApart(AccessScope scope) {
        Map<String, List<MemoryAccess>> names = byName(scope);
        List<String> arrays = names.entrySet().stream()
                .filter(entry -> !entry.getValue().get(0).ref().isScalar())
                .map(Map.Entry::getKey)
                .filter(name -> routine.is(name, Trait.MAY_OVERLAP) || routine.is(name, Trait.GLOBAL))
                .toList();
        Function<String, List<MemoryAccess>> uses = name -> names.getOrDefault(name, List.of());
        Predicate<String> written = name -> Lists.any(uses.apply(name), MemoryAccess::writes);
        List<ThreadReason> notes = new ArrayList<>();
        for (String array : Lists.filter(arrays, written)) {
            List<String> others = arrays.stream()
                    .filter(other -> !written.test(other) || arrays.indexOf(other) > arrays.indexOf(array))
                    .filter(other -> routine.is(other, Trait.MAY_OVERLAP) || routine.is(array, Trait.MAY_OVERLAP))
                    .filter(other -> routine.dialect() == Dialect.PYTHON
                            || uses.apply(other).get(0).ref().type()
                                    == uses.apply(array).get(0).ref().type())
                    .map(routine::spelling)
                    .toList();
            if (!others.isEmpty()) {
                notes.add(ThreadReason.of(ThreadReason.Kind.APART, routine.spelling(array), String.join(", ", others)));
            }
        }
        return notes;
    }
}
