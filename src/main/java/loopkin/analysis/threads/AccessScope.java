package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.language.directive.OmpDirective;
import loopkin.language.directive.RoutineMark;
import org.jspecify.annotations.Nullable;

/** A branch, a loop or a construct that accesses stand in. */
abstract sealed class AccessScope {
    /** The scopes around it, outermost first. */
    final List<AccessScope> around;
    /** What holds inside it, over the unknowns. */
    final List<Expr> conditions = new ArrayList<>();

    final int start;
    int end = Integer.MAX_VALUE;

    AccessScope(List<AccessScope> around, int start) {
        this.around = List.copyOf(around);
        this.start = start;
    }

    int depth() {
        return around.size();
    }

    boolean holds(int time) {
        return start < time && time < end;
    }

    /** Itself and those around it. */
    List<AccessScope> path() {
        return Lists.with(around, this);
    }

    /** The innermost construct among them that passes a test. */
    static Optional<Governed> innermost(List<AccessScope> scopes, Predicate<Governed> test) {
        for (int at = scopes.size() - 1; at >= 0; at--) {
            if (scopes.get(at) instanceof Governed construct && test.test(construct)) {
                return Optional.of(construct);
            }
        }
        return Optional.empty();
    }

    static <T extends AccessScope> List<T> only(List<AccessScope> scopes, Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (AccessScope scope : scopes) {
            if (kind.isInstance(scope)) {
                found.add(kind.cast(scope));
            }
        }
        return found;
    }

    static List<AccessScope> common(List<AccessScope> one, List<AccessScope> other) {
        int length = 0;
        while (length < Math.min(one.size(), other.size()) && one.get(length).equals(other.get(length))) {
            length++;
        }
        return one.subList(0, length);
    }

    static final class Guarded extends AccessScope {
        Guarded(List<AccessScope> around, int start, Expr condition) {
            super(around, start);
            conditions.addAll(Conditions.conjuncts(condition));
        }
    }

    static final class Iterations extends AccessScope {
        final Stmt loop;
        final Expr.Ref counter;
        /** Over the unknowns; null for a loop that is not counted. */
        final @Nullable Range range;
        /** What one iteration adds to each induction variable, over the source's names. */
        final Map<String, Expr> steps = new HashMap<>();

        Iterations(List<AccessScope> around, int start, Stmt loop, Expr.Ref counter, @Nullable Range range) {
            super(around, start);
            this.loop = loop;
            this.counter = counter;
            this.range = range;
        }

        /** Whether it may run no iteration where it is reached. */
        boolean mayBeEmpty() {
            return !Conditions.isImpossible(
                    Lists.flatMap(around, outer -> outer.conditions), Exprs.not(reaches(Exprs.ZERO)));
        }

        /** The condition that there is an iteration with this number, which is not negative. */
        Expr reaches(Expr number) {
            if (range == null) {
                return Exprs.TRUE;
            }
            Expr up = Exprs.and(
                    Exprs.compare(Operator.GREATER, range.step(), Exprs.ZERO),
                    Exprs.compare(Operator.LESS_EQUAL, range.at(number), range.last()));
            Expr down = Exprs.and(
                    Exprs.compare(Operator.LESS, range.step(), Exprs.ZERO),
                    Exprs.compare(Operator.GREATER_EQUAL, range.at(number), range.last()));
            return Conditions.or(up, down);
        }
    }

    static final class Governed extends AccessScope {
        final RoutineMark.Begin begin;
        final DataSharing sharing;
        /** The loop that it governs, and those collapsed with it. */
        final List<Iterations> loops = new ArrayList<>();
        /** By their text, the expressions in its clauses, over the unknowns. */
        final Map<String, Expr> values = new HashMap<>();
        /** The locations that an atomic construct protects. */
        final Set<Expr.Ref> atomic = new HashSet<>();
        /** The number of a thread, where it starts or stands for a team. */
        Expr.@Nullable Ref thread;

        Governed(List<AccessScope> around, int start, RoutineMark.Begin begin, DataSharing sharing) {
            super(around, start);
            this.begin = begin;
            this.sharing = sharing;
        }

        OmpDirective directive() {
            return begin.directive();
        }

        boolean is(String word) {
            return directive().is(word);
        }

        /** Numba runs a {@code prange} inside another as a plain loop. */
        boolean runsSerially() {
            return is(OmpDirective.PRANGE)
                    && Lists.any(only(around, Governed.class), outer -> outer.is(OmpDirective.PRANGE));
        }

        boolean isTeam() {
            return thread != null;
        }

        Optional<Expr> value(String clause) {
            return directive().clause(clause).map(found -> values.get(found.value()));
        }

        OptionalLong constant(String clause) {
            return value(clause).map(Exprs::constant).orElse(OptionalLong.empty());
        }

        Iterations innermost() {
            return loops.get(loops.size() - 1);
        }
    }
}
