package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.analysis.threads.MemoryAccess.Source;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.language.LoopReader;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.OmpDirective;
import loopkin.language.directive.RoutineMark;

/** Executes a function symbolically, each loop once, and lists its accesses. */
final class AccessWalk implements Stmt.Visitor<Boolean> {
    private static final String TEAM_SIZE = "#omp.size";
    private static final int LONGEST_START = 30;
    private final AccessList list;
    private final MarkedRoutine routine;
    private final Unknowns unknowns;
    private final SymbolicStore store;
    private final List<AccessScope> scopes = new ArrayList<>();
    private final Map<String, List<Variable.Extent>> bounds = new HashMap<>();
    private final Set<String> unsteady;
    /** The names that some thread of the outermost team writes. */
    private Set<String> contended = Set.of();

    private AccessWalk(AccessList list) {
        this.list = list;
        routine = list.routine;
        unknowns = list.unknowns;
        store = new SymbolicStore(unknowns, list::isInput);
        unsteady = changed(list.body);
    }

    static AccessList of(MarkedRoutine routine, boolean threaded, List<String> assumptions) {
        AccessList list = new AccessList(routine, threaded);
        AccessWalk walk = new AccessWalk(list);
        walk.block(list.body);
        assumptions.forEach(walk::assume);
        return list;
    }

    /** Only about symbols that keep one value, so that it cannot matter when the condition is meant to hold. */
    private void assume(String text) {
        Set<String> varying = InputValues.computedBy(list.body);
        LoopReader.condition(text, routine.program().variables())
                .filter(condition -> Facts.isAboutIntegers(condition) && !Exprs.mentionsAny(condition, varying))
                .map(store::condition)
                .filter(condition -> !Conditions.isImpossible(List.copyOf(list.assumed.values()), condition))
                .ifPresent(condition -> list.assumed.put(text, condition));
    }

    /** The names that a block may change, the indices of its loops too. */
    static Set<String> changed(List<Stmt> block) {
        Set<String> names = Stmts.written(block);
        Stmts.all(block, Stmt.Loop.class).forEach(loop -> names.add(loop.range().index()));
        return names;
    }

    /** Whether it gives random numbers: integers that are not negative, or reals from 0 to 1. */
    static boolean isDraw(Stmt.Opaque opaque) {
        return opaque.writes().size() == 1
                && (opaque.writes().iterator().next().startsWith(MarkedRoutine.DRAW)
                        || opaque.text().toLowerCase(Locale.ROOT).contains("random_number"));
    }

    /** The place of the mark that ends a construct, or -1. */
    static int end(MarkedRoutine routine, List<Stmt> block, RoutineMark.Begin begin) {
        return Lists.map(block, routine::mark).indexOf(Optional.of(new RoutineMark.End(begin.id())));
    }

    private void block(List<Stmt> block) {
        for (int at = 0; at < block.size(); at++) {
            Stmt statement = block.get(at);
            if (list.threaded && routine.mark(statement).orElse(null) instanceof RoutineMark.Begin begin) {
                int end = end(routine, block, begin);
                if (end < at) {
                    effect(statement);
                } else {
                    construct(statement, begin, block.subList(at + 1, end));
                    at = end;
                }
            } else if (routine.mark(statement).orElse(null) instanceof RoutineMark.Assertion assertion) {
                Expr holds =
                        Conditions.all(Facts.NONE.and(assertion.condition()).conditions());
                List<Stmt> rest = block.subList(at + 1, block.size());
                guarded(store.condition(holds), () -> block(rest));
                return;
            } else if (statement.accept(this)) {
                List<Stmt> rest = block.subList(at + 1, block.size());
                guarded(unknownTest(), () -> block(rest));
                return;
            }
        }
    }

    private Expr anyTeamSize() {
        return unknowns.fresh(Unknowns.Kind.INPUT, "");
    }

    /** Forgets what some statements may change, before or after they are repeated. */
    private void forget(List<Stmt> repeated) {
        store.forget(changed(repeated));
        if (store.find(TEAM_SIZE).isPresent()
                && Lists.any(
                        Stmts.all(repeated),
                        statement -> routine.mark(statement).orElse(null) instanceof RoutineMark.TeamSize)) {
            store.put(TEAM_SIZE, anyTeamSize());
        }
    }

    private Expr unknownTest() {
        return Conditions.equal(unknowns.fresh(Unknowns.Kind.DATA, ""), Exprs.ONE);
    }

    private void inside(AccessScope scope, Runnable action) {
        list.scopes.add(scope);
        scopes.add(scope);
        action.run();
        scopes.remove(scopes.size() - 1);
        scope.end = unknowns.tick();
    }

    private void guarded(Expr condition, Runnable action) {
        if (condition.equals(Exprs.TRUE)) {
            action.run();
        } else {
            inside(new AccessScope.Guarded(scopes, unknowns.tick(), condition), action);
        }
    }

    private void effect(Stmt statement) {
        list.effects.add(new AccessList.Placed(unknowns.tick(), statement, List.copyOf(scopes)));
    }

    private void access(Stmt statement, Expr.Ref ref, boolean writes, Source source, Expr guard) {
        String pointer = "*" + ref.name();
        if (!ref.isScalar() && list.threaded && source == Source.STATEMENT && unsteady.contains(pointer)) {
            access(statement, Expr.Ref.scalar(pointer, Type.INTEGER), false, source, guard);
        }
        List<Expr> subscripts = Lists.map(ref.subscripts(), store::value);
        MemoryAccess access = new MemoryAccess(
                unknowns.tick(), statement, ref, writes, source, guard, subscripts, List.copyOf(scopes));
        list.accesses.add(access);
        List<Variable.Extent> extents =
                ref.isScalar() ? List.of() : bounds.computeIfAbsent(ref.name(), this::declaredBounds);
        if (!extents.isEmpty() && extents.size() == subscripts.size() && source == Source.STATEMENT) {
            list.extents.put(access, extents);
        }
    }

    /** A bound that is a variable had its value where the array was declared, so it must be set before the array is first used. */
    private List<Variable.Extent> declaredBounds(String array) {
        List<Variable.Extent> extents = Optional.ofNullable(
                        routine.program().variables().get(array))
                .map(Variable::extents)
                .orElse(List.of());
        Set<String> names = extents.stream()
                .flatMap(extent -> Stream.of(extent.lower(), extent.upper()))
                .flatMap(bound -> Exprs.refs(bound).stream())
                .map(Expr.Ref::name)
                .filter(unsteady::contains)
                .collect(Collectors.toSet());
        int first = Stmts.all(list.body).stream()
                .filter(statement -> !Collections.disjoint(
                        names,
                        statement instanceof Stmt.Loop loop
                                ? Set.of(loop.range().index())
                                : statement.blocks().isEmpty() ? Stmts.written(List.of(statement)) : Set.<String>of()))
                .mapToInt(statement -> statement.origin().span().start())
                .max()
                .orElse(0);
        boolean settled = names.isEmpty()
                || Pattern.compile("\\b" + Pattern.quote(routine.spelling(array)) + "\\s*\\[")
                        .matcher(routine.text())
                        .results()
                        .findFirst()
                        .filter(declaration -> declaration.start() > first)
                        .isPresent();
        return settled
                ? Lists.map(
                        extents,
                        extent -> new Variable.Extent(store.value(extent.lower()), store.value(extent.upper())))
                : List.of();
    }

    /** An access to any element. */
    private void whole(Stmt statement, String name, boolean writes, Source source) {
        Variable variable = routine.program().variables().get(name);
        if (variable != null && !isCounting(name)) {
            List<Expr> any = Collections.nCopies(variable.rank(), new Expr.Apply("", Type.INTEGER, List.of()));
            access(statement, new Expr.Ref(name, variable.type(), any), writes, source, Exprs.TRUE);
        }
    }

    private boolean isCounting(String name) {
        return Lists.any(
                scopes,
                scope -> scope instanceof Iterations loop
                        && loop.range != null
                        && loop.range.index().equals(name));
    }

    private void read(Stmt statement, Expr expr, Expr guard) {
        if (expr instanceof Expr.Select select) {
            read(statement, select.condition(), guard);
            readIf(statement, select.condition(), select.whenTrue(), guard);
            readIf(statement, Exprs.not(select.condition()), select.whenFalse(), guard);
        } else if (expr instanceof Expr.Binary both && both.operator().isLogical()) {
            read(statement, both.left(), guard);
            readIf(
                    statement,
                    both.operator() == Operator.AND ? both.left() : Exprs.not(both.left()),
                    both.right(),
                    guard);
        } else {
            expr.parts().forEach(part -> read(statement, part, guard));
            if (expr instanceof Expr.Ref ref && !isCounting(ref.name())) {
                access(statement, ref, false, Source.STATEMENT, guard);
            }
        }
    }

    private void readIf(Stmt statement, Expr condition, Expr expr, Expr guard) {
        guarded(store.condition(condition), () -> read(statement, expr, Exprs.and(guard, condition)));
    }

    /** Each visit says whether the statement may leave its loop. */
    @Override
    public Boolean assign(Stmt.Assign assign) {
        Optional<RoutineMark> mark = routine.mark(assign);
        if (mark.isPresent()) {
            mark(assign, mark.get());
            return false;
        }
        // The last value of an index is its loop's doing, and counts as the one write that the loop makes.
        if (assign.origin().role() != Origin.Role.BOOKKEEPING || assign.target().isGenerated()) {
            Stmts.evaluated(assign).forEach(expr -> read(assign, expr, Exprs.TRUE));
            access(assign, assign.target(), true, Source.STATEMENT, Exprs.TRUE);
        }
        store.assign(assign.target(), assign.value());
        return false;
    }

    private void mark(Stmt statement, RoutineMark mark) {
        if (mark instanceof RoutineMark.Output) {
            effect(statement);
        } else if (mark instanceof RoutineMark.Use use) {
            new TreeSet<>(use.names()).forEach(name -> whole(statement, name, false, Source.USE));
        } else if (mark instanceof RoutineMark.TeamSize size) {
            store.put(
                    TEAM_SIZE,
                    size.threads()
                            .filter(threads -> !routine.setsTeamSizeUnseen())
                            .map(store::value)
                            .orElseGet(this::anyTeamSize));
        } else if (mark instanceof RoutineMark.Allocation allocation) {
            List<Expr> ends = Lists.map(allocation.bounds(), store::value);
            boolean once = routine.marks().values().stream()
                            .filter(other -> other instanceof RoutineMark.Allocation again
                                    && again.array().equals(allocation.array()))
                            .count()
                    == 1;
            bounds.put(
                    allocation.array(),
                    IntStream.range(0, once ? ends.size() / 2 : 0)
                            .mapToObj(at -> new Variable.Extent(ends.get(2 * at), ends.get(2 * at + 1)))
                            .toList());
        }
    }

    @Override
    public Boolean reduce(Stmt.Reduce reduce) {
        return assign(reduce.asAssign());
    }

    @Override
    public Boolean forall(Stmt.Forall forall) {
        block(ArrayStatementLoops.of(List.of(forall)));
        return false;
    }

    @Override
    public Boolean exit(Stmt.Break exit) {
        return true;
    }

    @Override
    public Boolean opaque(Stmt.Opaque opaque) {
        effect(opaque);
        new TreeSet<>(opaque.reads()).forEach(name -> whole(opaque, name, false, Source.OPAQUE));
        List<String> written =
                opaque.writes().stream().filter(name -> !isCounting(name)).toList();
        store.forget(written);
        if (InputValues.isInput(opaque)) {
            written.forEach(name -> store.put(name, unknowns.fresh(Unknowns.Kind.INPUT, name)));
        }
        return false;
    }

    @Override
    public Boolean branch(Stmt.If branch) {
        read(branch, branch.condition(), Exprs.TRUE);
        Expr condition = store.condition(branch.condition());
        store.branch(
                condition,
                () -> guarded(condition, () -> block(branch.whenTrue())),
                () -> guarded(Exprs.not(condition), () -> block(branch.whenFalse())));
        return Stmts.breaks(List.of(branch));
    }

    @Override
    public Boolean loop(Stmt.Loop loop) {
        Range source = loop.range();
        // A long bound names the same few scalars many times, so each is listed once.
        source.bounds().stream()
                .flatMap(bound -> Exprs.size(bound) > LONGEST_START && Lists.all(Exprs.refs(bound), Expr.Ref::isScalar)
                        ? Exprs.refs(bound).stream().distinct()
                        : Stream.of(bound))
                .forEach(part -> read(loop, part, Exprs.TRUE));
        Range written = source.map(store::value);
        // The index repeats its first value wherever it is used, so a long one is given a name.
        Expr first =
                Exprs.size(written.first()) > LONGEST_START ? unknowns.standingFor(written.first()) : written.first();
        Range range = written.over(first, written.last(), written.step());
        Optional<Governed> governing = governing(loop);
        governing.ifPresent(construct -> construct.sharing.add(source.index(), DataSharing.Implicit.INDEX));
        access(loop, source.indexRef(), true, Source.INDEX, Exprs.TRUE);
        Iterations scope = new Iterations(
                scopes, unknowns.tick(), loop, unknowns.fresh(Unknowns.Kind.COUNTER, source.index()), range);
        governing.ifPresent(construct -> construct.loops.add(scope));
        scope.conditions.addAll(Conditions.conjuncts(Conditions.equal(first, written.first())));
        boolean leaves = Stmts.breaks(loop.body());
        InductionSteps.of(loop.body()).forEach((name, step) -> {
            if (!leaves && !Exprs.mentions(step, source.index())) {
                scope.steps.put(name, step);
            }
        });
        Map<String, Expr> starts = new TreeMap<>();
        Map<String, Expr> steps = new HashMap<>();
        scope.steps.forEach((name, step) -> {
            if (advances(name, governing)) {
                starts.put(name, store.get(name));
                steps.put(name, store.value(step));
            }
        });
        Consumer<Expr> after = count -> {
            forget(List.of(loop));
            starts.forEach((name, start) ->
                    store.put(name, Exprs.plus(start, Exprs.times(Objects.requireNonNull(steps.get(name)), count))));
        };
        scope.conditions.addAll(Conditions.conjuncts(
                Conditions.and(Conditions.atMost(Exprs.ZERO, scope.counter), scope.reaches(scope.counter))));
        inside(scope, () -> {
            after.accept(scope.counter);
            store.put(source.index(), range.at(scope.counter));
            guarded(
                    leaves ? Conditions.or(Conditions.equal(scope.counter, Exprs.ZERO), unknownTest()) : Exprs.TRUE,
                    () -> block(loop.body()));
        });
        after.accept(Exprs.max(range.count(), Exprs.ZERO));
        return false;
    }

    /** Under threads, a variable advances evenly only where it is linear, or is one thread's own in a loop that is not shared out. */
    private boolean advances(String name, Optional<Governed> governing) {
        List<Governed> constructs = AccessScope.only(scopes, Governed.class);
        return governing
                .map(construct -> construct.sharing.has(name, "linear"))
                .orElse(constructs.isEmpty() || Lists.any(constructs, construct -> construct.sharing.isPrivate(name)));
    }

    private Optional<Governed> governing(Stmt.Loop loop) {
        Optional<Iterations> outer =
                AccessScope.only(scopes, Iterations.class).stream().reduce((one, inner) -> inner);
        return AccessScope.only(scopes, Governed.class).stream()
                .reduce((one, inner) -> inner)
                .filter(construct -> construct.loops.isEmpty()
                        ? construct
                                .begin
                                .construct()
                                .loop()
                                .equals(Optional.of(loop.origin().span()))
                        : construct.loops.size()
                                        < construct.constant("collapse").orElse(1)
                                && outer.equals(Optional.of(construct.innermost())));
    }

    @Override
    public Boolean whileLoop(Stmt.While loop) {
        Iterations scope =
                new Iterations(scopes, unknowns.tick(), loop, unknowns.fresh(Unknowns.Kind.COUNTER, ""), null);
        scope.conditions.add(Conditions.atMost(Exprs.ZERO, scope.counter));
        inside(scope, () -> {
            forget(loop.body());
            guarded(Conditions.or(Conditions.equal(scope.counter, Exprs.ZERO), unknownTest()), () -> {
                read(loop, loop.condition(), Exprs.TRUE);
                guarded(store.condition(loop.condition()), () -> block(loop.body()));
            });
        });
        forget(loop.body());
        return false;
    }

    private void construct(Stmt mark, RoutineMark.Begin begin, List<Stmt> body) {
        OmpDirective directive = begin.directive();
        Optional<Governed> team = AccessScope.only(scopes, Governed.class).stream()
                .filter(Governed::isTeam)
                .reduce((outer, inner) -> inner);
        boolean orphan = team.isEmpty() && !directive.startsThreads() && directive.sharesLoop();
        boolean starts = directive.startsThreads() || orphan;
        DataSharing sharing = new DataSharing(routine, begin, body, orphan);
        Source source = !directive.startsThreads() && !directive.name().equals("simd")
                ? Source.WORKSHARE_CLAUSE
                : Source.CLAUSE;
        sharing.listed().stream()
                .filter(name -> sharing.has(name, "firstprivate", "linear"))
                .forEach(name -> whole(mark, name, false, source));
        Map<String, Expr> values = new HashMap<>();
        new TreeMap<>(begin.values()).forEach((text, value) -> values.put(text, store.value(value)));
        Expr outerThread = store.get(MarkedRoutine.THREAD);
        Expr outerThreads = store.get(MarkedRoutine.THREADS);
        Expr threads = unknowns.fresh(Unknowns.Kind.INPUT, "");
        Governed scope = new Governed(scopes, unknowns.tick(), begin, sharing);
        scope.values.putAll(values);
        scope.atomic.addAll(directive.is("atomic") ? atomicLocations(directive, body) : List.of());
        if (starts) {
            scope.thread = unknowns.fresh(Unknowns.Kind.COUNTER, "");
            scope.conditions.addAll(
                    List.of(Conditions.atMost(Exprs.ZERO, scope.thread), Conditions.less(scope.thread, threads)));
            scope.value("num_threads")
                    .or(() -> store.find(TEAM_SIZE).filter(size -> !directive.has("num_threads")))
                    .filter(most -> !directive.is("teams"))
                    .ifPresent(most -> scope.conditions.add(Conditions.atMost(threads, most)));
            store.put(
                    MarkedRoutine.THREAD,
                    directive.is("teams") ? unknowns.fresh(Unknowns.Kind.DATA, "") : scope.thread);
            store.put(MarkedRoutine.THREADS, threads);
            contended = team.isEmpty() ? changed(body) : contended;
        } else if (directive.is("master")) {
            scope.conditions.add(Conditions.equal(outerThread, Exprs.ZERO));
        }
        inside(scope, () -> {
            synchronize();
            store.forget(sharing.listed().stream()
                    .filter(name -> !sharing.has(name, "firstprivate", "linear"))
                    .toList());
            block(body);
        });
        if (starts
                || directive.takesLoop()
                || !(directive.is("critical")
                        || directive.is("atomic")
                        || directive.is("ordered")
                        || directive.is("target"))) {
            store.forget(changed(body));
            store.forget(sharing.listed().stream()
                    .filter(name -> !sharing.has(name, "firstprivate"))
                    .toList());
        }
        store.put(MarkedRoutine.THREAD, outerThread);
        store.put(MarkedRoutine.THREADS, outerThreads);
        contended = starts && team.isEmpty() ? Set.of() : contended;
        synchronize();
        sharing.listed().stream()
                .filter(name -> sharing.has(name, "reduction"))
                .forEach(name -> whole(mark, name, false, source));
        sharing.listed().stream()
                .filter(name -> sharing.has(name, "reduction", "lastprivate", "linear"))
                .forEach(name -> whole(mark, name, true, source));
        if (directive.endsInBarrier() || directive.is("barrier")) {
            list.barriers.add(new AccessList.Placed(unknowns.tick(), mark, List.copyOf(scopes)));
        }
    }

    /** Without a race, another thread can change a shared variable only at the edge of a construct. */
    private void synchronize() {
        List<Governed> constructs = AccessScope.only(scopes, Governed.class);
        int team = IntStream.range(0, constructs.size())
                .filter(at -> constructs.get(at).isTeam())
                .max()
                .orElse(0);
        store.forget(contended.stream()
                .filter(name -> !isCounting(name)
                        && constructs.stream().skip(team).noneMatch(construct -> construct.sharing.isPrivate(name)))
                .toList());
    }

    /** The target, and its one read in {@code h(f(i)) = h(f(i)) + 1}, where each call is inlined under a name of its own. */
    private static Stream<Expr.Ref> updated(Stmt.Assign assign) {
        List<Expr.Ref> reads = Lists.filter(
                Exprs.refs(assign.value()),
                read -> read.name().equals(assign.target().name()));
        return Stream.concat(Stream.of(assign.target()), reads.stream().filter(read -> reads.size() == 1));
    }

    private static List<Expr.Ref> atomicLocations(OmpDirective atomic, List<Stmt> body) {
        List<Stmt.Assign> assignments = Stmts.all(body, Stmt.Assign.class);
        return atomic.has("read")
                ? assignments.stream()
                        .flatMap(assign -> Exprs.refs(assign.value()).stream().limit(1))
                        .toList()
                : assignments.stream()
                        .flatMap(assign -> atomic.has("write") || assignments.size() == 1
                                ? Stream.of(assign.target())
                                : updated(assign))
                        .filter(target ->
                                !atomic.has("capture") || Stmts.reads(body).contains(target))
                        .toList();
    }
}
