package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.solver.Answer;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Variable;

/** Finds the subscripts that leave their declared dimension, whatever the inputs are. Others are taken to stay inside it. */
final class Overruns {
    private final AccessList list;
    private final Map<MemoryAccess, Optional<ThreadReason>> found = new HashMap<>();

    Overruns(AccessList list) {
        this.list = list;
    }

    Optional<ThreadReason> in(AccessScope scope) {
        return list.inside(scope).stream()
                .flatMap(access -> of(access).stream())
                .findFirst();
    }

    Optional<ThreadReason> of(MemoryAccess access) {
        return found.computeIfAbsent(
                access,
                unused -> margins(access).stream()
                        .flatMap(margin -> leaves(access, margin).stream())
                        .findFirst()
                        .map(end -> ThreadReason.of(ThreadReason.Kind.OVERRUN, list.routine.spelling(access.name()), "")
                                .about(List.of(end))));
    }

    /** What a witness must meet, so that it names an element that exists. */
    List<Expr> inBounds(MemoryAccess access) {
        return of(access).isPresent()
                ? List.of()
                : Lists.map(margins(access), margin -> Conditions.atMost(Exprs.ZERO, margin));
    }

    /** The distances from the bounds, which are negative outside them. */
    private List<Expr> margins(MemoryAccess access) {
        List<Variable.Extent> extents = list.extents.getOrDefault(access, List.of());
        return IntStream.range(0, extents.size())
                .boxed()
                .flatMap(at -> Stream.of(
                        Exprs.minus(access.subscripts().get(at), extents.get(at).lower()),
                        Exprs.minus(extents.get(at).upper(), access.subscripts().get(at))))
                .toList();
    }

    /** The access in an iteration in which this margin is negative, if there is one whatever the inputs are. */
    Optional<Collision.End> leaves(MemoryAccess access, Expr margin) {
        Expr least = margin;
        for (int at = access.loops().size() - 1; at >= 0; at--) {
            Iterations loop = access.loops().get(at);
            long slope = Polynomial.of(least).slope(loop.counter.name()).orElse(0);
            if (slope != 0 && loop.range != null) {
                least = Exprs.substitute(
                        least,
                        Map.of(
                                loop.counter.name(),
                                slope > 0 ? Exprs.ZERO : Exprs.minus(loop.range.count(), Exprs.ONE)));
            }
        }
        if (Exprs.constant(least).orElse(-1) >= 0
                || !Conditions.isImpossible(access.conditions(), Conditions.atMost(Exprs.ZERO, least))) {
            return Optional.empty();
        }
        List<Expr> outside = Lists.with(access.conditions(), Conditions.less(margin, Exprs.ZERO));
        if (!(Conditions.solve(outside) instanceof Answer.Possible possible)) {
            return Optional.empty();
        }
        Map<String, Long> iteration = new LinkedHashMap<>();
        access.loops().stream()
                .filter(loop -> Exprs.mentions(margin, loop.counter.name()))
                .forEach(loop -> Optional.ofNullable(loop.range)
                        .ifPresent(range -> iteration.put(
                                list.routine.spelling(range.index()),
                                Evaluator.integer(range.at(loop.counter), possible.values())
                                        .orElse(0))));
        return Optional.of(new Collision.End(
                access.statement().origin().span(), (Expr.Ref) list.spelled(access.ref()), access.writes(), iteration));
    }

    /** A subscript that leaves its row names an element of the row before or after. These are the equations for that. */
    List<List<Polynomial>> acrossRows(MemoryAccess first, MemoryAccess second, List<Polynomial> differences) {
        List<Variable.Extent> extents = list.extents.getOrDefault(first, List.of());
        if (extents.size() < 2 || (of(first).isEmpty() && of(second).isEmpty())) {
            return List.of();
        }
        boolean rowMajor = list.routine.dialect().isCLike();
        int along = rowMajor ? extents.size() - 1 : 0;
        int across = rowMajor ? along - 1 : 1;
        Polynomial length = Polynomial.of(Exprs.plus(
                Exprs.minus(extents.get(along).upper(), extents.get(along).lower()), Exprs.ONE));
        return Stream.of(1, -1)
                .map(rows -> {
                    List<Polynomial> shifted = new ArrayList<>(differences);
                    shifted.set(across, differences.get(across).minus(Polynomial.of(rows)));
                    shifted.set(along, differences.get(along).plus(length.times(rows)));
                    return shifted;
                })
                .toList();
    }
}
