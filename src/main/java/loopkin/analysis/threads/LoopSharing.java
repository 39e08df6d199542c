package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.analysis.threads.Coverage.Exposure;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.MarkedFile;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.RoutineMark;
import loopkin.language.rules.Dialect;

/** Finds the clause that removes each dependence that a loop carries, or the dependence that none removes. */
final class LoopSharing {
    private static final Pattern DECLARING_HEAD = Pattern.compile("for\\s*+\\(\\s*+[\\w:]++(?:\\s++\\w++)++\\s*+=");

    private final AccessList list;
    private final MarkedRoutine routine;
    private final MarkedFile file;
    private final Iterations loop;
    private final Overruns overruns;
    private final Coverage coverage;
    private final Collisions collisions;
    private final List<SharingClause> clauses = new ArrayList<>();
    private final List<ThreadReason> against = new ArrayList<>();
    private final List<ThreadReason> doubts = new ArrayList<>();
    private final List<ThreadReason> notes = new ArrayList<>();

    LoopSharing(AccessList list, Overruns overruns, Iterations loop, MarkedFile file) {
        this.list = list;
        this.file = file;
        this.loop = loop;
        this.overruns = overruns;
        routine = list.routine;
        coverage = new Coverage(list);
        collisions = new Collisions(list, overruns);
    }

    ThreadAnswer answer() {
        list.effectsIn(loop).forEach(effect -> effect(effect.statement()));
        if (!(loop.loop instanceof Stmt.Loop counted)) {
            // A for loop may only seem uncounted, since what cannot be read is taken to change its bound.
            boolean unread = Lists.any(against, reason -> reason.kind() == Kind.IN_ORDER)
                    || (against.isEmpty() && !doubts.isEmpty());
            return unread && !routine.isWhile(loop.loop)
                    ? withoutYes()
                    : ThreadAnswer.of(ThreadAnswer.Kind.NO, ThreadReason.of(Kind.UNCOUNTED));
        }
        if (Stmts.breaks(counted.body())) {
            return ThreadAnswer.of(ThreadAnswer.Kind.NO, ThreadReason.of(Kind.EARLY_EXIT));
        }
        if (list.hasLongBounds(loop)) {
            doubts.add(0, ThreadReason.of(Kind.LONG_BOUNDS));
        }
        if (against.isEmpty() && doubts.isEmpty()) {
            overruns.in(loop).ifPresent(doubts::add);
            Set<String> locals = routine.program().localsOf(counted.origin());
            list.byName(loop).forEach((name, accesses) -> {
                if (locals.contains(name) || name.startsWith(ArrayStatementLoops.PREFIX)) {
                    return;
                }
                boolean threadprivate = routine.is(name, Trait.THREADPRIVATE);
                if (Lists.any(accesses, MemoryAccess::writes)
                        && !(threadprivate && coverage.inIteration(accesses, loop) == Exposure.COVERED)) {
                    variable(name, accesses);
                }
                if (threadprivate) {
                    doubts.add(ThreadReason.of(Kind.UNCHECKED, "", "threadprivate(" + routine.spelling(name) + ")"));
                }
            });
            index(counted.range().indexRef());
        }
        if (!against.isEmpty() && doubts.isEmpty() && Lists.all(against, LoopSharing::needsSomeValues)) {
            against.add(remedy());
        }
        if (!against.isEmpty() || !doubts.isEmpty()) {
            return withoutYes();
        }
        notes.addAll(0, list.assumedApart(loop));
        if (!list.assumed.isEmpty()) {
            notes.add(0, ThreadReason.of(Kind.UNDER_ASSUMPTION, "", String.join(", ", list.assumed.keySet())));
        }
        if (!file.isCanonical(counted.origin().span(), routine)) {
            notes.add(ThreadReason.of(Kind.NOT_CANONICAL));
        }
        return new ThreadAnswer(ThreadAnswer.Kind.YES, clauses, notes);
    }

    private ThreadAnswer withoutYes() {
        return against.isEmpty()
                ? new ThreadAnswer(ThreadAnswer.Kind.UNKNOWN, List.of(), doubts)
                : new ThreadAnswer(ThreadAnswer.Kind.NO, List.of(), against);
    }

    private ThreadReason remedy() {
        List<List<String>> sizes =
                Lists.map(against, reason -> reason.witness().orElseThrow().sizes());
        if (Lists.any(sizes, List::isEmpty)) {
            return ThreadReason.of(Kind.FOR_SOME_VALUES);
        }
        Stream<String> positive =
                sizes.stream().flatMap(List::stream).distinct().sorted().map(size -> size + ">0");
        return ThreadReason.of(Kind.FOR_SOME_SIZES, "", positive.collect(Collectors.joining(" && ")));
    }

    private static boolean needsSomeValues(ThreadReason reason) {
        return reason.witness().filter(witness -> !witness.symbols().isEmpty()).isPresent();
    }

    private void index(Expr.Ref index) {
        String name = index.name();
        if (isNamedByCall(routine, file, name, List.of(), loop.loop.origin().span())) {
            doubts.add(ThreadReason.of(Kind.CALLED_WITH_COPY, routine.spelling(name), ""));
            return;
        }
        boolean own = routine.is(name, Trait.TEMPORARY)
                || DECLARING_HEAD
                        .matcher(loop.loop.origin().span().in(routine.text()))
                        .lookingAt();
        Exposure after = own ? Exposure.COVERED : coverage.after(loop, name);
        if (after != Exposure.COVERED) {
            add(SharingClause.Kind.LASTPRIVATE, index, "");
        }
        if (after == Exposure.EXPOSED && loop.mayBeEmpty()) {
            notes.add(ThreadReason.of(Kind.NO_ITERATION, routine.spelling(name), ""));
        }
    }

    private void effect(Stmt statement) {
        Diagnostic why = routine.obstacles().get(statement.origin().span());
        if (routine.mark(statement).orElse(null) instanceof RoutineMark.Output output) {
            if (output.statement().equals("assert")) {
                return;
            }
            against.add(ThreadReason.of(
                    Kind.OUTPUT,
                    output.statement(),
                    Integer.toString(statement.origin().span().line())));
        } else if (statement instanceof Stmt.Opaque opaque && why != null) {
            (opaque.ordered() ? against : doubts)
                    .add(ThreadReason.of(opaque.ordered() ? Kind.IN_ORDER : Kind.UNREAD, why));
        } else {
            doubts.add(ThreadReason.of(Kind.MISPLACED));
        }
    }

    private void variable(String name, List<MemoryAccess> accesses) {
        Collisions.Search carried = collisions.carried(accesses, List.of(loop));
        if (carried.isClear()) {
            return;
        }
        boolean listable = !routine.is(name, Trait.UNLISTABLE)
                && !routine.is(name, Trait.THREADPRIVATE)
                && !isNamedByCall(
                        routine, file, name, accesses, loop.loop.origin().span());
        int before = clauses.size();
        clause(name, accesses, carried, listable);
        if (clauses.size() > before && clauses.get(before).item().isScalar()) {
            largeCopy(list, accesses.get(0))
                    .or(() -> unsizedCopy(accesses.get(0)))
                    .ifPresent(notes::add);
        }
        if (clauses.size() > before && routine.is(name, Trait.VIEWED)) {
            doubts.add(ThreadReason.of(Kind.VIEWED, routine.spelling(name), ""));
        } else if (clauses.size() > before && (isInBounds(name) || hidesOperator(clauses.get(before)))) {
            doubts.add(ThreadReason.of(Kind.UNCLEAR_CLAUSE, routine.spelling(name), ""));
        }
    }

    /** OpenMP's threads would work the bounds out from their copies. */
    private boolean isInBounds(String name) {
        return routine.dialect() != Dialect.PYTHON
                && Stmts.ranges(loop.loop).stream()
                        .flatMap(range -> range.bounds().stream())
                        .anyMatch(bound -> Exprs.mentions(bound, name));
    }

    /** In Fortran, a variable that is named {@code max} leaves no way to name that reduction. */
    private boolean hidesOperator(SharingClause clause) {
        return routine.dialect() == Dialect.FORTRAN && clause.variable().equalsIgnoreCase(clause.operator());
    }

    private void clause(String name, List<MemoryAccess> accesses, Collisions.Search carried, boolean listable) {
        boolean copyable = listable && canCopy(accesses.get(0));
        Optional<String> operator = Accumulators.operator(accesses, routine);
        Expr.Ref whole = accesses.get(0).ref().withParts(List.of());
        Optional<Expr.Ref> item =
                copyable || Accumulators.updateWhole(accesses, routine) ? Optional.of(whole) : Optional.empty();
        if (operator.isPresent()
                && listable
                && oneElement(accesses).or(() -> item).isPresent()) {
            add(SharingClause.Kind.REDUCTION, oneElement(accesses).orElse(whole), operator.get());
            if (routine.dialect() == Dialect.PYTHON && !Accumulators.suitNumba(accesses, routine)) {
                notes.add(ThreadReason.of(Kind.NUMBA_FORM, routine.spelling(name), ""));
            }
            if (whole.type().isReal() && operator.get().matches("[+*]")) {
                notes.add(ThreadReason.of(Kind.ROUNDING, routine.spelling(name), ""));
            }
            return;
        }
        if (listable && loop.steps.containsKey(name)) {
            clauses.add(new SharingClause(
                    SharingClause.Kind.LINEAR,
                    routine.spelling(name),
                    (Expr.Ref) list.spelled(whole),
                    "",
                    Optional.of(list.spelled(loop.steps.get(name)))));
            return;
        }
        Exposure exposure = operator.isPresent() ? Exposure.EXPOSED : coverage.inIteration(accesses, loop);
        // Where only some values of the symbols make them meet, a copy is not what is wanted.
        Kind kind = !copyable
                        && carried.witness()
                                .filter(witness -> !witness.symbols().isEmpty())
                                .isEmpty()
                        && (operator.isPresent()
                                || (exposure == Exposure.COVERED && Lists.any(accesses, access -> !access.writes())))
                ? Kind.NO_CLAUSE
                : Kind.CARRIED;
        if (copyable && exposure != Exposure.EXPOSED) {
            boolean live = isResult(name, accesses) || coverage.after(loop, name) != Exposure.COVERED;
            boolean kept = !live || coverage.inLastIteration(accesses, List.of(loop)) == Exposure.COVERED;
            if (kept && exposure == Exposure.COVERED) {
                if (live || !isPrivateAnyway(accesses)) {
                    add(live ? SharingClause.Kind.LASTPRIVATE : SharingClause.Kind.PRIVATE, whole, "");
                }
                if (live && losesValueIfEmpty(list, loop, name)) {
                    add(SharingClause.Kind.FIRSTPRIVATE, whole, "");
                }
                return;
            } else if (kept && carried.witness().isPresent()) {
                doubts.add(ThreadReason.of(Kind.MAYBE_EXPOSED, routine.spelling(name), ""));
                return;
            }
            List<String> onFlag = FlagReduction.operators(accesses, list, loop);
            if (!onFlag.isEmpty()) {
                add(SharingClause.Kind.REDUCTION, whole, onFlag.get(0));
                return;
            }
            kind = !kept
                            && exposure == Exposure.COVERED
                            && accesses.get(0).ref().isScalar()
                    ? Kind.LAST_VALUE
                    : kind;
        }
        if (copyable
                && operator.isEmpty()
                && !accesses.get(0).ref().isScalar()
                && isSettledByFirstValues(name, accesses, whole)) {
            return;
        }
        if (carried.witness().isPresent()) {
            against.add(ThreadReason.of(kind, carried.witness().get()));
        } else {
            doubts.add(ThreadReason.assumed(list, carried.pair().orElseThrow()));
        }
    }

    /** For an array of which each iteration reads some elements unwritten: a copy that starts with its values may serve. */
    private boolean isSettledByFirstValues(String name, List<MemoryAccess> accesses, Expr.Ref whole) {
        if (Coverage.mayRestore(accesses)) {
            doubts.add(ThreadReason.of(Kind.MAYBE_RESTORED, routine.spelling(name), ""));
            return true;
        }
        // Not even its own iteration may write such an element, since a loop around may come back for it.
        boolean serves = !isResult(name, accesses)
                && coverage.after(loop, name) == Exposure.COVERED
                && collisions
                        .search(coverage.passing(accesses, List.of(loop)).map(Collisions.Meeting::inAnyOrder), true)
                        .isClear();
        if (serves) {
            add(SharingClause.Kind.FIRSTPRIVATE, whole, "");
        }
        return serves;
    }

    /** The copies lie on the threads' stacks, of which some systems give each only a megabyte. */
    static Optional<ThreadReason> largeCopy(AccessList list, MemoryAccess access) {
        double megabytes = list.extents.getOrDefault(access, List.of()).stream()
                .mapToDouble(extent -> Exprs.constant(Exprs.minus(extent.upper(), extent.lower()))
                                .orElse(0)
                        + 1)
                .reduce(access.ref().type().bits() / 8e6, (one, other) -> one * other);
        return Optional.of(ThreadReason.of(
                        Kind.LARGE_COPY, list.routine.spelling(access.name()), Long.toString(Math.round(megabytes))))
                .filter(note -> megabytes >= 1);
    }

    private Optional<ThreadReason> unsizedCopy(MemoryAccess access) {
        boolean sized = list.extents.containsKey(access)
                && Lists.all(
                        list.extents.get(access),
                        extent -> Exprs.constant(Exprs.minus(extent.upper(), extent.lower()))
                                .isPresent());
        return Optional.of(ThreadReason.of(Kind.UNSIZED_COPY, routine.spelling(access.name()), ""))
                .filter(note -> !sized
                        && !access.ref().isScalar()
                        && (routine.dialect() == Dialect.C || routine.dialect() == Dialect.FORTRAN));
    }

    /** What a loop writes and never reads is there for some later use, even if the text shows none. */
    static boolean isResult(String name, List<MemoryAccess> accesses) {
        return !name.startsWith("*")
                && Lists.all(accesses, access -> access.writes() && access.source() == MemoryAccess.Source.STATEMENT);
    }

    /** Only in C is the index of an inner loop shared, and a range-for has none. */
    private boolean isPrivateAnyway(List<MemoryAccess> accesses) {
        return (routine.dialect() != Dialect.C || routine.is(accesses.get(0).name(), Trait.TEMPORARY))
                && Lists.any(
                        accesses,
                        access -> access.source() == MemoryAccess.Source.INDEX
                                && !(routine.dialect() == Dialect.FORTRAN && routine.isWhile(access.statement())));
    }

    /** Whether a private copy has elements of its own. A copy of a pointer has not, and an array needs a known size. */
    private boolean canCopy(MemoryAccess access) {
        if (access.ref().isScalar() || routine.dialect() == Dialect.PAPER) {
            return true;
        } else if (routine.dialect() != Dialect.FORTRAN) {
            return !routine.is(access.name(), Trait.POINTER) && list.extents.containsKey(access);
        }
        return !routine.is(access.name(), Trait.ASSUMED_SIZE);
    }

    /** C can reduce one element, where the loop touches no other. Fortran's compilers take only whole arrays. */
    private Optional<Expr.Ref> oneElement(List<MemoryAccess> accesses) {
        Expr.Ref ref = accesses.get(0).ref();
        Set<String> changed = AccessWalk.changed(List.of(loop.loop));
        boolean fixed = ref.subscripts().stream()
                .flatMap(subscript -> Exprs.refs(subscript).stream())
                .noneMatch(part -> part.isGenerated() || changed.contains(part.name()));
        return Optional.of(ref)
                .filter(element -> routine.dialect() != Dialect.FORTRAN
                        && !ref.isScalar()
                        && !routine.is(ref.name(), Trait.CONTAINER)
                        && fixed
                        && Lists.all(accesses, access -> access.ref().equals(ref)));
    }

    /** With no iteration, lastprivate copies out what was never set. That matters where the text has given the variable a value. */
    static boolean losesValueIfEmpty(AccessList list, Iterations loop, String name) {
        MarkedRoutine routine = list.routine;
        boolean given = !routine.snippet()
                && (routine.is(name, Trait.ARGUMENT)
                        || routine.is(name, Trait.GLOBAL)
                        || routine.is(name, Trait.SAVED));
        return (given
                        || Lists.any(
                                list.accesses,
                                access -> access.writes()
                                        && access.time() < loop.start
                                        && access.name().equals(name)))
                && loop.mayBeEmpty();
    }

    /**
     * Whether a called function names a variable itself. OpenMP leaves open whether it then sees a private copy.
     *
     * @param place the head of the loop, or the extent of the construct
     */
    static boolean isNamedByCall(
            MarkedRoutine routine, MarkedFile file, String name, List<MemoryAccess> accesses, Span place) {
        return routine.is(name, Trait.GLOBAL)
                && (file.isNamedByCalls(place, routine.spelling(name))
                        || Lists.any(
                                accesses,
                                access -> access.source() != MemoryAccess.Source.OPAQUE
                                        && isFromCallee(routine, access, place)));
    }

    /** This finds what the callee's own declarations hide from the text's names, as a static or a COMMON does. */
    private static boolean isFromCallee(MarkedRoutine routine, MemoryAccess access, Span head) {
        Span statement = access.statement().origin().span();
        boolean named = routine.isNamedIn(statement, access.name());
        boolean called = !routine.isInOneFunction(head, statement);
        return named == called;
    }

    private void add(SharingClause.Kind kind, Expr.Ref item, String operator) {
        clauses.add(new SharingClause(
                kind, routine.spelling(item.name()), (Expr.Ref) list.spelled(item), operator, Optional.empty()));
    }
}
