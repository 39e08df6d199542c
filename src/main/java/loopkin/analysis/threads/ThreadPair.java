package loopkin.analysis.threads;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;
import loopkin.language.directive.Construct;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.OmpClause;
import loopkin.language.rules.Dialect;

/**
 * The work of two threads, to be played against each other: those of a witness, or else two neighbouring iterations.
 *
 * @param known the values that the text gives to variables before the loop, over scalars that it never sets, and those of the witness
 * @param scratch the variables whose last values do not matter
 * @param lockstep whether the two are lanes of a vector
 */
public record ThreadPair(
        MarkedRoutine routine,
        Task first,
        Task second,
        Map<Expr.Ref, Expr> known,
        Set<String> scratch,
        boolean lockstep) {
    /**
     * @param indices the values of the loop indices around the statements
     * @param inner for the loops inside them, the value to start from
     * @param copies the variables of which the thread has its own
     */
    public record Task(
            List<Stmt> body, Map<String, Long> indices, Map<String, Long> inner, Map<String, PrivateCopy> copies) {}

    /** @param operator that of a reduction, or empty */
    public record PrivateCopy(boolean copiedIn, boolean copiedOut, boolean advances, String operator) {
        static final PrivateCopy PLAIN = new PrivateCopy(false, false, false, "");
    }

    /** Under the clauses of the text's own directives. */
    static Optional<ThreadPair> directed(
            AccessList list, Construct construct, Optional<Collision> witness, ThreadAnswer answer) {
        return AccessScope.only(list.scopes, Governed.class).stream()
                .filter(scope -> scope.begin.construct().equals(construct) && !scope.loops.isEmpty())
                .findFirst()
                .flatMap(scope -> {
                    Governed root =
                            AccessScope.only(scope.path(), Governed.class).get(0);
                    List<Task> tasks = IntStream.of(0, 1)
                            .boxed()
                            .flatMap(side -> witness
                                    .map(found -> side == 0 ? found.first() : found.second())
                                    .map(end -> task(list, root, end))
                                    .orElseGet(() -> Optional.of(task(
                                            list,
                                            scope.innermost(),
                                            neighbour(list, scope.innermost(), side),
                                            copies(list, scope.innermost()))))
                                    .stream())
                            .toList();
                    return pair(
                            list,
                            root,
                            tasks,
                            witness,
                            answer,
                            construct.directive().name().equals("simd"));
                });
    }

    /** Under these clauses, whatever directives the text has. */
    static Optional<ThreadPair> of(
            AccessList list,
            Iterations loop,
            List<SharingClause> clauses,
            Optional<Collision> witness,
            ThreadAnswer answer) {
        Map<String, PrivateCopy> copies = new HashMap<>();
        list.byName(loop).forEach((name, accesses) -> {
            clauses.stream()
                    .filter(clause -> clause.variable().equals(list.routine.spelling(name)))
                    .forEach(clause -> copies.putIfAbsent(
                            name,
                            new PrivateCopy(
                                    clause.kind() == SharingClause.Kind.FIRSTPRIVATE,
                                    clause.kind() == SharingClause.Kind.LASTPRIVATE
                                            || clause.kind() == SharingClause.Kind.LINEAR,
                                    clause.kind() == SharingClause.Kind.LINEAR,
                                    clause.operator())));
            boolean index = list.routine.dialect() != Dialect.C
                    && accesses.stream().anyMatch(access -> access.source() == MemoryAccess.Source.INDEX);
            if (index
                    || list.routine.program().localsOf(loop.loop.origin()).contains(name)
                    || name.startsWith(ArrayStatementLoops.PREFIX)) {
                copies.put(name, PrivateCopy.PLAIN);
            }
        });
        return pair(
                list,
                loop,
                IntStream.of(0, 1)
                        .mapToObj(side -> task(
                                list,
                                loop,
                                witness.map(found -> (side == 0 ? found.first() : found.second()).iteration())
                                        .orElseGet(() -> neighbour(list, loop, side)),
                                copies))
                        .toList(),
                witness,
                answer,
                false);
    }

    private static Optional<ThreadPair> pair(
            AccessList list,
            AccessScope scope,
            List<Task> tasks,
            Optional<Collision> witness,
            ThreadAnswer answer,
            boolean lockstep) {
        if (tasks.size() < 2
                || tasks.stream()
                        .anyMatch(task -> Stmts.has(task.body(), Stmt.Opaque.class) || Stmts.breaks(task.body()))) {
            return Optional.empty();
        }
        Map<Expr.Ref, Expr> known = new HashMap<>();
        for (MemoryAccess access : list.accesses) {
            if (access.writes() && access.time() < scope.start) {
                boolean constant = scope.around.containsAll(access.loops())
                        && access.statement() instanceof Stmt.Assign assign
                        && Lists.all(
                                Stmts.reads(List.of(assign)),
                                read -> read.isScalar() && Lists.none(list.to(read.name()), MemoryAccess::writes))
                        && !Exprs.anyPart(assign.value(), Expr.Apply.class::isInstance);
                known.keySet().removeIf(cell -> !constant && cell.name().equals(access.name()));
                known.putAll(constant ? Map.of(access.ref(), ((Stmt.Assign) access.statement()).value()) : Map.of());
            }
        }
        Set<String> scratch = new HashSet<>();
        list.byName(scope).forEach((name, accesses) -> {
            String spelling = list.routine.spelling(name);
            witness.map(found -> found.symbols().get(spelling))
                    .ifPresent(value -> known.put(accesses.get(0).ref(), Exprs.of(value)));
            if (Variable.isGenerated(name)
                    || Lists.any(
                            accesses.get(0).loops(),
                            loop -> loop.start >= scope.start
                                    && list.routine
                                            .program()
                                            .localsOf(loop.loop.origin())
                                            .contains(name))
                    || accesses.stream().anyMatch(access -> access.source() == MemoryAccess.Source.INDEX)
                    || answer.clauses().stream()
                            .anyMatch(clause -> clause.kind() == SharingClause.Kind.PRIVATE
                                    && clause.variable().equals(spelling))) {
                scratch.add(name);
            }
        });
        return Optional.of(new ThreadPair(list.routine, tasks.get(0), tasks.get(1), known, scratch, lockstep));
    }

    /** The first iteration of a loop, or its second. An unknown that the bounds need is taken as 1. */
    private static Map<String, Long> neighbour(AccessList list, Iterations loop, int side) {
        Map<String, Long> iteration = new LinkedHashMap<>();
        for (Iterations around : AccessScope.only(loop.path(), Iterations.class)) {
            Optional.ofNullable(around.range)
                    .ifPresent(range -> iteration.put(
                            list.routine.spelling(range.index()),
                            Evaluator.integer(
                                            Exprs.mapRefs(
                                                    range.at(Exprs.of(around.equals(loop) ? side : 0)),
                                                    ref -> Exprs.of(
                                                            list.unknowns
                                                                                    .of(ref.name())
                                                                                    .kind()
                                                                            == Unknowns.Kind.COUNTER
                                                                    ? 0
                                                                    : 1)),
                                            Map.of())
                                    .orElse(side)));
        }
        return iteration;
    }

    private static Task task(
            AccessList list, Iterations loop, Map<String, Long> iteration, Map<String, PrivateCopy> copies) {
        return new Task(
                loop.loop.blocks().get(0),
                indices(list, AccessScope.only(loop.path(), Iterations.class), iteration),
                iteration,
                copies);
    }

    private static Map<String, Long> indices(AccessList list, List<Iterations> loops, Map<String, Long> iteration) {
        Map<String, Long> indices = new LinkedHashMap<>();
        loops.stream()
                .flatMap(loop -> Stream.ofNullable(loop.range))
                .forEach(range ->
                        indices.put(range.index(), iteration.getOrDefault(list.routine.spelling(range.index()), 0L)));
        return indices;
    }

    /** The iteration in which one end of a witness lies or, outside any loop that is shared out, its statement. */
    private static Optional<Task> task(AccessList list, Governed root, Collision.End end) {
        return list.inside(root).stream()
                .filter(access -> access.statement().origin().span().equals(end.statement())
                        && list.routine.mark(access.statement()).isEmpty())
                .findFirst()
                .map(access -> access.constructs().stream()
                        .filter(construct -> !construct.loops.isEmpty()
                                && construct.innermost().holds(access.time()))
                        .findFirst()
                        .map(construct ->
                                task(list, construct.innermost(), end.iteration(), copies(list, construct.innermost())))
                        .orElseGet(() -> new Task(
                                List.of(access.statement()),
                                indices(list, access.loops(), end.iteration()),
                                end.iteration(),
                                copies(list, access.scopes().get(access.scopes().size() - 1)))));
    }

    private static Map<String, PrivateCopy> copies(AccessList list, AccessScope scope) {
        Map<String, PrivateCopy> copies = new HashMap<>();
        list.inside(scope)
                .forEach(access -> access.owner().map(owner -> owner.sharing).ifPresent(sharing -> {
                    String name = access.name();
                    String inferred = list.routine.dialect() == Dialect.PYTHON
                            ? Accumulators.operator(list.byName(scope).getOrDefault(name, List.of()), list.routine)
                                    .orElse("")
                            : "";
                    copies.putIfAbsent(
                            name,
                            new PrivateCopy(
                                    sharing.has(name, "firstprivate")
                                            || (!sharing.isListed(name)
                                                    && access.owner()
                                                            .filter(owner -> owner.depth() < scope.depth()
                                                                    && owner.loops.isEmpty())
                                                            .isPresent()),
                                    sharing.has(name, "lastprivate", "linear"),
                                    sharing.has(name, "linear"),
                                    sharing.clause(name, "reduction")
                                            .map(OmpClause::modifier)
                                            .orElse(inferred)));
                }));
        return copies;
    }
}
