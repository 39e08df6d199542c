package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Variable;
import loopkin.language.MarkedFile;
import loopkin.language.diagnostic.Problem;
import loopkin.language.directive.Declared.Trait;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.rules.Dialect;

/**
 * Whether a read surely finds a value that one of some writes has stored: the question of upward-exposed uses, asked
 * element by element. For each write it names the one execution that could store that element, and asks the solver
 * for an execution of the read that none of those precedes.
 */
final class Coverage {
    /** Best first. */
    enum Exposure {
        COVERED,
        UNDECIDED,
        EXPOSED
    }

    /** @param exact whether no other execution of the write could cover the read */
    private record Cover(Expr condition, boolean exact) {}

    /** After so many reads that could not be decided, the others are not searched for one that is surely exposed. */
    private static final int MOST_UNDECIDED = 8;

    private final AccessList list;
    private final Unknowns unknowns;

    Coverage(AccessList list) {
        this.list = list;
        unknowns = list.unknowns;
    }

    private static Exposure worst(Stream<Exposure> all) {
        Exposure worst = Exposure.COVERED;
        int undecided = 0;
        for (Iterator<Exposure> each = all.iterator();
                worst != Exposure.EXPOSED && undecided < MOST_UNDECIDED && each.hasNext(); ) {
            Exposure next = each.next();
            undecided += next == Exposure.UNDECIDED ? 1 : 0;
            worst = next == Exposure.COVERED ? worst : next;
        }
        return worst;
    }

    private static List<MemoryAccess> only(List<MemoryAccess> accesses, boolean writes) {
        return Lists.filter(accesses, access -> access.writes() == writes);
    }

    /** Whether each iteration writes what it reads first. */
    Exposure inIteration(List<MemoryAccess> accesses, Iterations loop) {
        Exposure proved = within(accesses, loop);
        boolean seen = proved == Exposure.UNDECIDED
                && IntStream.range(0, RecordedRun.RUNS)
                        .anyMatch(number -> (number == 0 || list.run(0).usedSamples())
                                && list.run(number).isExposed(only(accesses, false), only(accesses, true), loop));
        return seen ? Exposure.EXPOSED : proved;
    }

    /** The same for the one execution of a read that is the second end of a witness. */
    Exposure inIteration(MemoryAccess read, Collision witness, List<MemoryAccess> accesses, Iterations loop) {
        List<Expr> there = new ArrayList<>();
        for (Iterations around : read.loops()) {
            Long value = around.range == null
                    ? null
                    : witness.second().iteration().get(list.routine.spelling(around.range.index()));
            if (around.range != null && value != null) {
                there.add(Conditions.equal(around.range.at(around.counter), Exprs.of(value)));
            }
        }
        return of(read, only(accesses, true), loop.depth() + 1, Conditions.all(there));
    }

    /** The meetings of a write with a later iteration's read of an element that this has not written yet. Only along those can a value pass. */
    Stream<Collisions.Meeting> passing(List<MemoryAccess> accesses, List<Iterations> loops) {
        List<MemoryAccess> writes = only(accesses, true);
        int fixed = loops.get(loops.size() - 1).depth() + 1;
        return only(accesses, false).stream().flatMap(read -> {
            Expr uncovered = Conditions.all(Lists.map(
                    writes, write -> Exprs.not(cover(read, write, fixed).condition())));
            return Collisions.Meeting.carried(writes.stream().map(write -> List.of(write, read)), loops)
                    .filter(meeting -> !uncovered.equals(Exprs.FALSE))
                    .map(meeting -> meeting.where(unknowns.side(uncovered, loops.get(0), 1)));
        });
    }

    /** Whether an iteration may undo its one change to an array, as {@code e[j] = 1; …; e[j] = 0} does. */
    static boolean mayRestore(List<MemoryAccess> accesses) {
        List<MemoryAccess> writes = only(accesses, true);
        if (writes.size() != 2 || !(writes.get(1).statement() instanceof Stmt.Assign undoing)) {
            return false;
        }
        MemoryAccess first = writes.get(0);
        MemoryAccess last = writes.get(1);
        return !last.ref().isScalar()
                && first.ref().equals(last.ref())
                && first.scopes().containsAll(AccessScope.only(last.scopes(), AccessScope.Guarded.class))
                && Lists.all(
                        Exprs.refs(undoing.value()),
                        ref -> ref.isScalar() || Exprs.refs(last.ref()).contains(ref));
    }

    Exposure within(List<MemoryAccess> accesses, AccessScope scope) {
        return worst(only(accesses, false).stream()
                .map(read -> of(read, only(accesses, true), scope.depth() + 1, Exprs.TRUE)));
    }

    /** Whether the last iteration of a nest writes the whole variable. */
    Exposure inLastIteration(List<MemoryAccess> accesses, List<Iterations> loops) {
        List<MemoryAccess> writes = only(accesses, true);
        MemoryAccess any = accesses.get(0);
        List<Variable.Extent> extents = list.extents.getOrDefault(any, List.of());
        if (extents.size() != any.subscripts().size()) {
            return Exposure.UNDECIDED;
        }
        Iterations inner = loops.get(loops.size() - 1);
        List<Expr> element = extents.stream()
                .<Expr>map(extent -> unknowns.born(Unknowns.Kind.COUNTER, "", 0))
                .toList();
        List<Expr> given = new ArrayList<>();
        loops.forEach(loop -> given.add(Exprs.not(loop.reaches(Exprs.plus(loop.counter, Exprs.ONE)))));
        IntStream.range(0, extents.size())
                .forEach(at -> given.add(Conditions.and(
                        Conditions.atMost(extents.get(at).lower(), element.get(at)),
                        Conditions.atMost(element.get(at), extents.get(at).upper()))));
        return of(
                new MemoryAccess(
                        inner.end,
                        any.statement(),
                        any.ref(),
                        false,
                        MemoryAccess.Source.USE,
                        Exprs.TRUE,
                        element,
                        inner.path()),
                writes,
                inner.depth() + 1,
                Conditions.all(given));
    }

    /** Whether the value that a scope leaves in a variable is read: surely if EXPOSED, and never if COVERED. */
    Exposure after(AccessScope scope, String name) {
        Exposure seen = after(scope, name, read -> true);
        return seen == Exposure.COVERED && (list.routine.is(name, Trait.OUTLIVES) || jumpsBack())
                ? Exposure.UNDECIDED
                : seen;
    }

    private boolean jumpsBack() {
        return list.routine.obstacles().values().stream()
                .anyMatch(obstacle -> obstacle.problem() == Problem.BACKWARD_GOTO);
    }

    /**
     * Whether the text may read it. A call that is not seen is trusted not to read an index, nor a global variable of C,
     * which programs use as scratch.
     */
    boolean mayBeReadAfter(AccessScope scope, String name, MarkedFile file) {
        MarkedRoutine routine = list.routine;
        boolean global = routine.is(name, Trait.GLOBAL);
        boolean common = global
                && routine.dialect() == Dialect.FORTRAN
                && Lists.none(list.to(name), access -> access.source() == MemoryAccess.Source.INDEX);
        Predicate<MemoryAccess> counts = read -> {
            Span place = read.statement().origin().span();
            return read.source() != MemoryAccess.Source.OPAQUE
                    || common
                    || routine.isNamedIn(place, name)
                    || (global && file.isNamedByCalls(place, routine.spelling(name)));
        };
        return after(scope, name, counts) != Exposure.COVERED;
    }

    /** The same for some of the reads in the text. */
    Exposure after(AccessScope scope, String name, Predicate<MemoryAccess> counts) {
        if (Lists.all(list.to(name), MemoryAccess::writes)) {
            return Exposure.COVERED;
        }
        Optional<AccessScope.Governed> owner =
                AccessScope.innermost(scope.around, construct -> construct.sharing.isPrivate(name));
        List<MemoryAccess> others = Lists.filter(
                list.to(name),
                access -> !scope.holds(access.time())
                        && access.owner().equals(owner)
                        // What a clause copies out is the value that its construct leaves.
                        && !(access.writes()
                                && (access.source() == MemoryAccess.Source.CLAUSE
                                        || access.source() == MemoryAccess.Source.WORKSHARE_CLAUSE)));
        List<MemoryAccess> writes = only(others, true);
        return worst(only(others, false).stream().filter(counts).map(read -> after(scope, read, writes)));
    }

    private Exposure after(AccessScope scope, MemoryAccess read, List<MemoryAccess> writes) {
        List<AccessScope> common = AccessScope.common(scope.around, read.scopes());
        if (read.time() > scope.end) {
            // A write in a loop that holds the scope, but not the read, may run before the scope's last execution.
            int end = AccessScope.only(scope.around.subList(common.size(), scope.depth()), Iterations.class).stream()
                    .findFirst()
                    .map(loop -> loop.end)
                    .orElse(scope.end);
            Exposure exposure = of(read, AccessList.between(writes, end, Integer.MAX_VALUE), common.size(), Exprs.TRUE);
            if (exposure != Exposure.EXPOSED) {
                return exposure;
            }
            boolean sure = read.source() != MemoryAccess.Source.OPAQUE
                    && Lists.none(
                            list.effects,
                            effect -> effect.time() > scope.end
                                    && effect.time() < read.time()
                                    && effect.statement() instanceof Stmt.Opaque opaque
                                    && opaque.writes().contains(read.name()))
                    && !Conditions.isImpossible(
                            read.conditions(), Conditions.all(Lists.flatMap(scope.around, outer -> outer.conditions)));
            return sure ? Exposure.EXPOSED : Exposure.UNDECIDED;
        }
        // An earlier read is reached through the next iteration of a loop around both.
        return AccessScope.only(common, Iterations.class).stream()
                .reduce((outer, inner) -> inner)
                .filter(loop -> of(read, AccessList.between(writes, loop.start, loop.end), loop.depth() + 1, Exprs.TRUE)
                        != Exposure.COVERED)
                .map(loop -> Exposure.UNDECIDED)
                .orElseGet(() -> followsLabel(read, writes) ? Exposure.UNDECIDED : Exposure.COVERED);
    }

    /** Whether a jump back may reach a read with no write between. The label that it goes to is opaque. */
    private boolean followsLabel(MemoryAccess read, List<MemoryAccess> writes) {
        return jumpsBack()
                && list.effects.stream()
                        .filter(effect -> effect.time() < read.time()
                                && effect.statement() instanceof Stmt.Opaque opaque
                                && opaque.writes().contains(read.name()))
                        .reduce((earlier, later) -> later)
                        .filter(label -> of(read, AccessList.between(writes, label.time(), read.time()), 0, Exprs.TRUE)
                                != Exposure.COVERED)
                        .isPresent();
    }

    /** @param fixed how many of the outer scopes are in one and the same execution for the read and the writes */
    private Exposure of(MemoryAccess read, List<MemoryAccess> writes, int fixed, Expr given) {
        // Most often the write just before it settles the question alone.
        List<MemoryAccess> earlier = AccessList.between(writes, Integer.MIN_VALUE, read.time());
        if (!earlier.isEmpty()
                && cover(read, earlier.get(earlier.size() - 1), fixed)
                        .condition()
                        .equals(Exprs.TRUE)) {
            return Exposure.COVERED;
        }
        List<Cover> covers = writes.stream()
                .map(write -> cover(read, write, fixed))
                .filter(cover -> !(cover.exact() && cover.condition().equals(Exprs.FALSE)))
                .toList();
        Expr uncovered = Conditions.all(Lists.map(covers, cover -> Exprs.not(cover.condition())));
        Answer answer = Conditions.solve(Lists.concat(read.conditions(), List.of(given, uncovered)));
        if (answer instanceof Answer.Impossible) {
            return Exposure.COVERED;
        }
        boolean exact = answer instanceof Answer.Possible
                && Lists.all(covers, cover -> cover.exact() && !unknowns.hasData(cover.condition()));
        return exact || covers.isEmpty() ? Exposure.EXPOSED : Exposure.UNDECIDED;
    }

    /** What must hold for a loop to have set its index at a read. In Python that takes an iteration. */
    private Stream<Expr> setsIndex(MemoryAccess write, MemoryAccess read) {
        return write.source() == MemoryAccess.Source.INDEX && list.routine.dialect() == Dialect.PYTHON
                ? AccessScope.only(list.scopes, Iterations.class).stream()
                        .filter(loop -> loop.start > write.time())
                        .limit(1)
                        .filter(loop -> !loop.holds(read.time()))
                        .map(loop -> loop.reaches(Exprs.ZERO))
                : Stream.empty();
    }

    private Cover cover(MemoryAccess read, MemoryAccess write, int fixed) {
        List<AccessScope> common = AccessScope.common(read.scopes(), write.scopes());
        List<AccessScope> own = write.scopes()
                .subList(Math.min(fixed, write.scopes().size()), write.scopes().size());
        List<Iterations> loops = AccessScope.only(own, Iterations.class);
        List<Iterations> together = Lists.filter(loops, common::contains);
        if (write.time() > read.time() && together.isEmpty()) {
            return new Cover(Exprs.FALSE, true);
        }
        Map<String, Expr> apart = loops.stream()
                .collect(Collectors.toMap(loop -> loop.counter.name(), loop -> Unknowns.marked(loop.counter, 0)));
        Map<String, Expr> chosen = new HashMap<>();
        Set<String> open = loops.stream()
                .map(loop -> Unknowns.marked(loop.counter, 0).name())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        List<Expr> gaps = IntStream.range(0, write.subscripts().size())
                .mapToObj(at -> Exprs.minus(
                        Exprs.substitute(write.subscripts().get(at), apart),
                        read.subscripts().get(at)))
                .toList();
        for (Expr gap : gaps) {
            Polynomial rest = Polynomial.of(Exprs.substitute(gap, chosen));
            List<String> held =
                    open.stream().filter(name -> rest.mentionsAny(Set.of(name))).toList();
            long slope = held.size() == 1 ? rest.slope(held.get(0)).orElse(0) : 0;
            if (slope != 0) {
                Expr others = Exprs.substitute(rest.toExpr(), Map.of(held.get(0), Exprs.ZERO));
                chosen.put(
                        held.get(0),
                        Exprs.simplify(new Expr.Binary(
                                Operator.DIVIDE,
                                Exprs.times(others, Exprs.of(-Long.signum(slope))),
                                Exprs.of(Math.abs(slope)))));
                open.remove(held.get(0));
            }
        }
        boolean exact = Lists.none(gaps, gap -> Exprs.mentionsAny(gap, open));
        Map<String, Expr> counters = new HashMap<>();
        for (Iterations loop : loops) {
            String name = Unknowns.marked(loop.counter, 0).name();
            chosen.putIfAbsent(name, together.contains(loop) && write.time() < read.time() ? loop.counter : Exprs.ZERO);
            counters.put(loop.counter.name(), chosen.get(name));
            exact &= !open.contains(name)
                    || own.stream()
                            .filter(scope -> !scope.equals(loop))
                            .flatMap(scope -> scope.conditions.stream())
                            .noneMatch(condition -> Exprs.mentions(condition, loop.counter.name()));
        }
        boolean same = Lists.all(together, loop -> loop.counter.equals(counters.get(loop.counter.name())));
        List<Expr> needed = Stream.concat(
                        own.stream()
                                .filter(scope -> !same || !common.contains(scope))
                                .flatMap(scope -> scope.conditions.stream()),
                        setsIndex(write, read))
                .toList();
        // Data that an iteration computes are not known for another iteration.
        boolean moved = Lists.any(
                Lists.flatMap(Lists.concat(needed, write.subscripts()), unknowns::in),
                unknown -> unknown.kind() != Unknowns.Kind.COUNTER
                        && Lists.any(
                                loops,
                                loop -> loop.holds(unknown.birth())
                                        && !(together.contains(loop)
                                                && loop.counter.equals(counters.get(loop.counter.name())))));
        boolean oneThread = Lists.any(
                AccessScope.only(own, AccessScope.Governed.class),
                construct -> !common.contains(construct)
                        && construct.is("single")
                        && write.owner().isPresent());
        if (moved || oneThread) {
            return new Cover(Exprs.FALSE, false);
        }
        List<Expr> conditions = new ArrayList<>();
        needed.forEach(condition -> conditions.add(Exprs.substitute(condition, counters)));
        gaps.forEach(gap -> conditions.add(Conditions.equal(Exprs.substitute(gap, chosen), Exprs.ZERO)));
        conditions.add(Conditions.before(
                Lists.map(together, loop -> Objects.requireNonNull(counters.get(loop.counter.name()))),
                Lists.map(together, loop -> loop.counter),
                write.time() < read.time()));
        return new Cover(Conditions.all(conditions), exact);
    }
}
