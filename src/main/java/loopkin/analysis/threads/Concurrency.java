package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import loopkin.analysis.threads.AccessScope.Governed;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.analysis.threads.Collisions.Meeting;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Type;
import loopkin.language.directive.OmpClause;

/**
 * The ways in which two accesses to one variable may run at once, by OpenMP's execution model. Each pair is asked about
 * both ways round, so only the ways in which the first comes first in a serial run are given.
 */
final class Concurrency {
    private enum Barrier {
        NONE,
        MAYBE,
        SURE
    }

    private final AccessList list;
    private final MemoryAccess first;
    private final MemoryAccess second;
    private final List<AccessScope> common;
    private final List<Meeting> meetings = new ArrayList<>();

    private Concurrency(AccessList list, MemoryAccess first, MemoryAccess second) {
        this.list = list;
        this.first = first;
        this.second = second;
        common = AccessScope.common(first.scopes(), second.scopes());
    }

    /** @param lanes whether to ask about the lanes of a vector, and not about threads */
    static List<Meeting> of(AccessList list, MemoryAccess first, MemoryAccess second, boolean lanes) {
        Concurrency pair = new Concurrency(list, first, second);
        Optional<Governed> owner = first.owner();
        if (owner.equals(second.owner()) && !(isAtomic(first) && isAtomic(second))) {
            int outside = owner.map(AccessScope::depth).orElse(-1);
            for (Governed construct : AccessScope.only(pair.common, Governed.class)) {
                if (construct.depth() > outside
                        && !construct.runsSerially()
                        && (lanes ? construct.is("simd") : construct.isTeam())) {
                    if (lanes) {
                        pair.lanes(construct);
                    } else {
                        pair.threads(construct);
                    }
                }
            }
        }
        return pair.meetings;
    }

    /** An atomic construct protects one location of its statement, and nothing else in it. */
    private static boolean isAtomic(MemoryAccess access) {
        return AccessScope.innermost(
                        access.scopes(), construct -> construct.is("atomic") && construct.atomic.contains(access.ref()))
                .isPresent();
    }

    private List<String> criticals(MemoryAccess access) {
        return Lists.map(
                Lists.filter(access.constructs(), construct -> construct.is("critical")),
                construct -> construct.directive().lock(list.routine.dialect()));
    }

    private static Expr enabled(Governed construct) {
        return construct
                .value("if")
                .filter(test -> test.type() == Type.LOGICAL && !construct.is("teams"))
                .orElse(Exprs.TRUE);
    }

    private void lanes(Governed simd) {
        if (simd.loops.isEmpty() || !common.contains(simd.innermost())) {
            return;
        }
        List<Iterations> inner =
                AccessScope.only(common.subList(simd.innermost().depth() + 1, common.size()), Iterations.class);
        Expr backwards = Conditions.before(
                Conditions.counters(inner, 1), Conditions.counters(inner, 0), second.time() <= first.time());
        Expr order = Conditions.and(earlier(simd.loops), backwards);
        OptionalLong length = simd.constant("safelen");
        if (length.isPresent() && simd.loops.size() == 1) {
            order = Conditions.and(
                    order,
                    Conditions.less(
                            Exprs.minus(counter(simd.innermost(), 1), counter(simd.innermost(), 0)),
                            Exprs.of(length.getAsLong())));
        }
        boolean sure = !simd.directive().has("safelen") || (length.isPresent() && simd.loops.size() == 1);
        meetings.add(new Meeting(first, second, simd.loops.get(0), order, enabled(simd), sure, true));
    }

    private static Expr counter(Iterations loop, int side) {
        return Unknowns.marked(loop.counter, side);
    }

    private static Expr earlier(List<Iterations> loops) {
        return Conditions.before(Conditions.counters(loops, 0), Conditions.counters(loops, 1), false);
    }

    /** The construct that hands an access to one thread of a team. With none, every thread makes it. */
    private static Optional<Governed> work(MemoryAccess access, Governed team) {
        return access.constructs().stream()
                .filter(construct -> construct.depth() >= team.depth())
                .takeWhile(construct -> construct.equals(team) || !construct.isTeam())
                .filter(construct -> construct.directive().sharesLoop()
                        ? !construct.loops.isEmpty() && construct.innermost().holds(access.time())
                        : construct.is("single") || construct.is("master"))
                .findFirst();
    }

    private void threads(Governed team) {
        // A critical section holds only within one team of a league.
        boolean league = team.is("teams") && team.constant("num_teams").orElse(0) != 1;
        boolean alone = team.is("teams") && !league && !team.is("parallel");
        boolean clauses = first.source() == MemoryAccess.Source.WORKSHARE_CLAUSE
                && second.source() == MemoryAccess.Source.WORKSHARE_CLAUSE;
        if (alone
                || (!league && !Collections.disjoint(criticals(first), criticals(second)))
                || (clauses && first.statement().equals(second.statement()))) {
            return;
        }
        Optional<Governed> one = work(first, team);
        Optional<Governed> other = work(second, team);
        int end = Math.min(
                common.size(),
                Stream.of(one, other)
                        .flatMap(Optional::stream)
                        .mapToInt(AccessScope::depth)
                        .min()
                        .orElse(common.size()));
        List<Iterations> serial = AccessScope.only(common.subList(team.depth(), end), Iterations.class);
        Expr same = Exprs.TRUE;
        for (Iterations loop : serial) {
            Barrier between = worse(barrier(team, first.time(), loop.end), barrier(team, loop.start, second.time()));
            Barrier anywhere = barrier(team, loop.start, loop.end);
            Expr later = anywhere == Barrier.SURE
                    ? Conditions.equal(Exprs.plus(counter(loop, 0), Exprs.ONE), counter(loop, 1))
                    : earlier(List.of(loop));
            apart(
                    team,
                    one,
                    other,
                    Conditions.and(same, later),
                    anywhere == Barrier.MAYBE ? worse(between, anywhere) : between,
                    !clauses);
            same = Conditions.and(same, Conditions.equal(counter(loop, 0), counter(loop, 1)));
        }
        if (one.isPresent() && one.equals(other)) {
            together(team, one.get(), same);
        } else if (first.time() <= second.time()) {
            apart(team, one, other, same, barrier(team, first.time(), second.time()), !clauses);
        }
    }

    private static Barrier worse(Barrier one, Barrier other) {
        return one.compareTo(other) > 0 ? one : other;
    }

    /** A barrier is surely passed where it stands in no branch or loop but those around one of the accesses. */
    private Barrier barrier(Governed team, int from, int to) {
        Barrier found = Barrier.NONE;
        for (var barrier : list.barriers) {
            if (from < barrier.time()
                    && barrier.time() < to
                    && AccessScope.innermost(barrier.scopes(), Governed::isTeam).equals(Optional.of(team))) {
                if (Lists.all(
                        barrier.scopes(),
                        scope -> (scope.holds(first.time()) && first.time() == from)
                                || (scope.holds(second.time()) && second.time() == to)
                                || (scope.start <= from && to <= scope.end))) {
                    return Barrier.SURE;
                }
                found = Barrier.MAYBE;
            }
        }
        return found;
    }

    /** In different constructs, or in two executions of one. */
    private void apart(
            Governed team,
            Optional<Governed> one,
            Optional<Governed> other,
            Expr order,
            Barrier barrier,
            boolean sure) {
        if (barrier == Barrier.SURE) {
            return;
        }
        boolean loops = Stream.of(one, other)
                .allMatch(work ->
                        work.filter(construct -> !construct.loops.isEmpty()).isPresent());
        Expr dealt = Exprs.TRUE;
        boolean known = true;
        if (loops
                && isStatic(one.orElseThrow())
                && isStatic(other.orElseThrow())
                && one.get()
                        .directive()
                        .argument("schedule")
                        .equals(other.get().directive().argument("schedule"))) {
            // Two static schedules of the same length give each thread the same iterations.
            boolean alike = one.get().loops.size() == 1
                    && other.get().loops.size() == 1
                    && isSameInTeam(count(one.get()), count(other.get()), team)
                    && isSameInTeam(chunkSize(one.get()), chunkSize(other.get()), team);
            dealt = alike ? otherChunk(one.get(), other.get()) : dealt;
            known = alike
                    || (Exprs.constant(Exprs.minus(count(one.get()), count(other.get())))
                                            .orElse(0)
                                    != 0
                            && chunk(one.get()).isEmpty());
        }
        add(
                team,
                Conditions.and(order, dealt),
                sure && known && barrier == Barrier.NONE,
                one.isPresent() && other.isPresent());
    }

    private boolean isSameInTeam(Expr one, Expr other, Governed team) {
        return one.equals(other) && Lists.all(list.unknowns.in(one), unknown -> unknown.birth() < team.start);
    }

    /** Zero where the schedule gives none. */
    private static Expr chunkSize(Governed loop) {
        List<String> parts = OmpClause.split(loop.directive().argument("schedule"), ',');
        return parts.size() == 2 ? loop.values.getOrDefault(parts.get(1), Exprs.ZERO) : Exprs.ZERO;
    }

    private static Expr count(Governed loop) {
        return Objects.requireNonNull(loop.innermost().range).count();
    }

    private static boolean isStatic(Governed loop) {
        return !loop.is("simd")
                && loop.directive()
                        .argument("schedule")
                        .toLowerCase(Locale.ROOT)
                        .startsWith("static");
    }

    private static OptionalLong chunk(Governed loop) {
        return loop.directive().argument("schedule").matches("(?is)(static|dynamic) *,.*") && loop.loops.size() == 1
                ? Exprs.constant(chunkSize(loop)).stream()
                        .filter(value -> value > 0)
                        .findFirst()
                : OptionalLong.empty();
    }

    private static Expr otherChunk(Governed one, Governed other) {
        Expr size = Exprs.of(chunk(one).orElse(1));
        return Exprs.compare(
                Operator.NOT_EQUAL,
                Exprs.simplify(new Expr.Binary(Operator.DIVIDE, counter(one.innermost(), 0), size)),
                Exprs.simplify(new Expr.Binary(Operator.DIVIDE, counter(other.innermost(), 1), size)));
    }

    /** In one execution of one construct. */
    private void together(Governed team, Governed work, Expr same) {
        if (!work.loops.isEmpty()) {
            // What comes before the end of an ordered block in one iteration precedes what follows its start in a later
            // one.
            List<Governed> ordered = Lists.filter(
                    list.constructsIn(work),
                    block -> block.is("ordered") && first.time() < block.end && block.start < second.time());
            boolean inOrder = Stream.of(first, second)
                            .allMatch(access -> Lists.any(
                                    access.constructs(), block -> block.is("ordered") && block.depth() > work.depth()))
                    || Lists.any(
                            ordered, block -> block.depth() == work.innermost().depth() + 1);
            if (!inOrder) {
                add(
                        team,
                        Conditions.all(List.of(
                                same,
                                earlier(work.loops),
                                chunk(work).isPresent() ? otherChunk(work, work) : Exprs.TRUE)),
                        ordered.isEmpty(),
                        true);
            }
        }
    }

    private void add(Governed team, Expr order, boolean sure, boolean serial) {
        Expr.Ref thread = Objects.requireNonNull(team.thread);
        Expr differ = Exprs.compare(Operator.NOT_EQUAL, Unknowns.marked(thread, 0), Unknowns.marked(thread, 1));
        // A loop around a critical or atomic construct that ends on a test may be one thread waiting for another.
        boolean waits = Lists.any(
                list.constructsIn(team),
                inner -> (inner.is("critical") || inner.is("atomic"))
                        && Lists.any(
                                inner.around,
                                scope -> scope instanceof Iterations loop
                                        && loop.range == null
                                        && loop.depth() > team.depth()));
        meetings.add(
                new Meeting(first, second, team, order, Conditions.and(differ, enabled(team)), sure && !waits, serial));
    }
}
