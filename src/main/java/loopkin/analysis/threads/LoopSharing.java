package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.analysis.threads.Coverage.Exposure;
import loopkin.analysis.threads.ThreadReason.Kind;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.RoutineMark;
import loopkin.language.rules.Dialect;

/** Finds the clause that removes each dependence that a loop carries, or the dependence that none removes. */
final class LoopSharing {
    private final AccessList list;
    private final MarkedRoutine routine;
    private final Iterations loop;
    private final Overruns overruns;
    private final Coverage coverage;
    private final Collisions collisions;
    private final List<SharingClause> clauses = new ArrayList<>();
    private final List<ThreadReason> against = new ArrayList<>();
    private final List<ThreadReason> doubts = new ArrayList<>();
    private final List<ThreadReason> notes = new ArrayList<>();

    LoopSharing(AccessList list, Overruns overruns, Iterations loop) {
        this.list = list;
        this.loop = loop;
        this.overruns = overruns;
        routine = list.routine;
        coverage = new Coverage(list);
        collisions = new Collisions(list, overruns);
    }

    ThreadAnswer answer(boolean canonical) {
        if (!(loop.loop instanceof Stmt.Loop counted)) {
            return ThreadAnswer.of(ThreadAnswer.Kind.NO, ThreadReason.of(Kind.UNCOUNTED));
        }
        if (Stmts.breaks(counted.body())) {
            return ThreadAnswer.of(ThreadAnswer.Kind.NO, ThreadReason.of(Kind.EARLY_EXIT));
        }
        if (list.hasLongBounds(loop)) {
            doubts.add(ThreadReason.of(Kind.LONG_BOUNDS));
        }
        list.effectsIn(loop).forEach(effect -> effect(effect.statement()));
        if (against.isEmpty() && doubts.isEmpty()) {
            overruns.in(loop).ifPresent(doubts::add);
            Set<String> locals = routine.program().localsOf(counted.origin());
            list.byName(loop).forEach((name, accesses) -> {
                if (!locals.contains(name)
                        && !name.startsWith(ArrayStatementLoops.PREFIX)
                        && accesses.stream().anyMatch(MemoryAccess::writes)) {
                    variable(name, accesses);
                }
            });
            String index = counted.range().index();
            if (!routine.is(index, Trait.TEMPORARY) && coverage.after(loop, index) != Exposure.COVERED) {
                add(SharingClause.Kind.LASTPRIVATE, counted.range().indexRef(), "");
            }
        }
        if (!against.isEmpty() || !doubts.isEmpty()) {
            return new ThreadAnswer(
                    against.isEmpty() ? ThreadAnswer.Kind.UNKNOWN : ThreadAnswer.Kind.NO,
                    List.of(),
                    against.isEmpty() ? doubts : against);
        }
        notes.addAll(0, list.assumedApart(loop));
        if (!canonical) {
            notes.add(ThreadReason.of(Kind.NOT_CANONICAL));
        }
        return new ThreadAnswer(ThreadAnswer.Kind.YES, clauses, notes);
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
                && accesses.stream()
                        .noneMatch(access ->
                                isReachedByCall(list, access, loop.loop.origin().span()));
        int before = clauses.size();
        clause(name, accesses, carried, listable);
        if (clauses.size() > before && routine.is(name, Trait.VIEWED)) {
            doubts.add(ThreadReason.of(Kind.VIEWED, routine.spelling(name), ""));
        }
    }

    private void clause(String name, List<MemoryAccess> accesses, Collisions.Search carried, boolean listable) {
        boolean copyable = listable && canCopy(accesses.get(0));
        Optional<String> operator = Accumulators.operator(accesses, routine.dialect());
        Expr.Ref whole = accesses.get(0).ref().withParts(List.of());
        Optional<Expr.Ref> item = copyable ? Optional.of(whole) : Optional.empty();
        if (operator.isPresent()
                && listable
                && oneElement(accesses).or(() -> item).isPresent()) {
            add(SharingClause.Kind.REDUCTION, oneElement(accesses).orElse(whole), operator.get());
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
        Kind kind = !copyable
                        && (operator.isPresent()
                                || (exposure == Exposure.COVERED
                                        && accesses.stream().anyMatch(access -> !access.writes())))
                ? Kind.NO_CLAUSE
                : Kind.CARRIED;
        if (copyable && exposure != Exposure.EXPOSED) {
            boolean live = isResult(name, accesses) || coverage.after(loop, name) != Exposure.COVERED;
            boolean kept = !live || coverage.inLastIteration(accesses, List.of(loop)) == Exposure.COVERED;
            if (kept && exposure == Exposure.COVERED) {
                if (live || !isPrivateAnyway(accesses)) {
                    add(live ? SharingClause.Kind.LASTPRIVATE : SharingClause.Kind.PRIVATE, whole, "");
                }
                return;
            } else if (kept && carried.witness().isPresent()) {
                doubts.add(ThreadReason.of(Kind.MAYBE_EXPOSED, routine.spelling(name), ""));
                return;
            }
            kind = !kept
                            && exposure == Exposure.COVERED
                            && accesses.get(0).ref().isScalar()
                    ? Kind.LAST_VALUE
                    : kind;
        }
        if (carried.witness().isPresent()) {
            against.add(ThreadReason.of(kind, carried.witness().get()));
        } else {
            doubts.add(ThreadReason.assumed(list, carried.pair().orElseThrow()));
        }
    }

    /** What a loop writes and never reads is there for some later use, even if the text shows none. */
    private static boolean isResult(String name, List<MemoryAccess> accesses) {
        return !name.startsWith("*")
                && accesses.stream()
                        .allMatch(access -> access.writes() && access.source() == MemoryAccess.Source.STATEMENT);
    }

    /** Only in C is the index of an inner loop shared. */
    private boolean isPrivateAnyway(List<MemoryAccess> accesses) {
        return routine.dialect() != Dialect.C
                && accesses.stream().anyMatch(access -> access.source() == MemoryAccess.Source.INDEX);
    }

    /** Whether a private copy has elements of its own. A copy of a pointer has not, and an array needs a known size. */
    private boolean canCopy(MemoryAccess access) {
        if (access.ref().isScalar() || routine.dialect() == Dialect.PAPER) {
            return true;
        } else if (routine.dialect() != Dialect.FORTRAN) {
            return !routine.is(access.name(), Trait.POINTER) && list.extents.containsKey(access);
        }
        boolean assumedSize = Pattern.compile("(?i)\\b(?:dimension|" + Pattern.quote(routine.spelling(access.name()))
                        + ")\\s*\\([^()]*\\*\\s*\\)")
                .matcher(routine.text())
                .find();
        return !assumedSize;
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
                        && fixed
                        && accesses.stream().allMatch(access -> access.ref().equals(ref)));
    }

    /** Whether a called function names a variable itself. OpenMP leaves open whether it then sees a private copy. */
    static boolean isReachedByCall(AccessList list, MemoryAccess access, Span head) {
        if (!list.routine.is(access.name(), Trait.GLOBAL) || access.source() == MemoryAccess.Source.OPAQUE) {
            return false;
        }
        Span statement = access.statement().origin().span();
        String spelling = list.routine.spelling(access.name());
        boolean named = Pattern.compile("(?i)\\b" + Pattern.quote(spelling) + "\\b")
                .matcher(list.routine.text())
                .region(statement.start(), statement.end())
                .find();
        boolean called = !list.routine.isInOneFunction(head, statement);
        return named == called;
    }

    private void add(SharingClause.Kind kind, Expr.Ref item, String operator) {
        clauses.add(new SharingClause(
                kind, routine.spelling(item.name()), (Expr.Ref) list.spelled(item), operator, Optional.empty()));
    }
}
