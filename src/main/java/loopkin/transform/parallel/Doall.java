package loopkin.transform.parallel;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import loopkin.analysis.body.CellUses;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * The proof that a loop's iterations may run in any order, each with its own copy of every private variable: one that
 * each iteration writes before it reads.
 *
 * @param lastPrivate the private scalars that are seen after the loop, each with the condition under which an
 *     iteration writes it. If any iteration does, the last one does.
 * @param reductions the scalars that only accumulate. Threads can share them out, but a loop with any is no DOALL.
 */
public record Doall(Map<Expr.Ref, Expr> lastPrivate, Map<Expr.Ref, Reduction> reductions) {
    /** @param isOwn whether nothing outside the loop sees a name */
    public static Optional<Doall> of(Stmt.Loop loop, Facts facts, Predicate<String> isOwn) {
        return of(loop, facts, isOwn, shared -> carries(loop, facts, shared));
    }

    /** Whether the loop is a DOALL as it stands, with no reduction. */
    public static boolean holds(Stmt.Loop loop, Facts facts, Predicate<String> isOwn) {
        return of(loop, facts, isOwn)
                .filter(doall -> doall.reductions.isEmpty())
                .isPresent();
    }

    /** For a loop that was proved to carry nothing but its scalars and its scratch arrays, which must be its own. */
    public static Optional<Doall> ofMarked(Stmt.Loop loop, Facts facts, Predicate<String> isOwn) {
        return of(
                loop,
                facts,
                isOwn,
                shared -> Stmts.targets(loop.body())
                        .anyMatch(target -> shared.contains(target.name()) && isScratch(target, loop)));
    }

    private static Optional<Doall> of(
            Stmt.Loop loop, Facts facts, Predicate<String> isOwn, Predicate<Set<String>> carries) {
        List<Stmt> body = loop.body();
        if (Stmts.has(body, Stmt.Opaque.class)) {
            return Optional.empty();
        }
        Map<String, Expr.Ref> targets = new LinkedHashMap<>();
        Stmts.targets(body).forEach(target -> targets.putIfAbsent(target.name(), target));
        Map<Expr.Ref, Expr> lastPrivate = new LinkedHashMap<>();
        Map<Expr.Ref, Reduction> reductions = new LinkedHashMap<>();
        Set<String> shared = new HashSet<>();
        for (Expr.Ref target : targets.values()) {
            if (!target.isScalar()) {
                if (!(isOwn.test(target.name()) && isScratch(target, loop))) {
                    shared.add(target.name());
                }
            } else if (new CellUses(target).isExposedIn(body)) {
                Optional<Reduction> reduction = onlyReduction(target, body);
                if (reduction.isEmpty()) {
                    return Optional.empty();
                }
                reductions.put(target, reduction.get());
            } else if (!isOwn.test(target.name())) {
                Optional<Expr> writes = whenWritten(target, body, targets.keySet())
                        .filter(condition -> holdsLast(condition, loop, facts));
                if (writes.isEmpty()) {
                    return Optional.empty();
                }
                lastPrivate.put(target, writes.get());
            }
        }
        return carries.test(shared) ? Optional.empty() : Optional.of(new Doall(lastPrivate, reductions));
    }

    /** Each step of a reduction reads the scalar once and writes it once. */
    private static Optional<Reduction> onlyReduction(Expr.Ref scalar, List<Stmt> body) {
        List<Reduction> steps = Stmts.all(body, Stmt.Reduce.class).stream()
                .filter(step -> step.target().equals(scalar))
                .map(Stmt.Reduce::reduction)
                .toList();
        boolean alone = Stmts.uses(body, scalar) == 2 * steps.size()
                && Set.copyOf(steps).size() == 1;
        return alone ? Optional.of(steps.get(0)) : Optional.empty();
    }

    private static boolean carries(Stmt.Loop loop, Facts facts, Set<String> shared) {
        try {
            ClosedBody closed = ClosedBody.ofGenerated(loop);
            return !closed.levels().get(0).counted() || Dependences.areCarried(closed, facts, shared);
        } catch (LimitException tooLarge) {
            return true;
        }
    }

    /** A temporary of an inner loop's own derivation, which fills it anew each time. */
    public static boolean isScratch(Expr.Ref array, Stmt.Loop loop) {
        Stmt first = Lists.first(
                        Stmts.all(loop.body()),
                        statement -> Stmts.operands(statement).anyMatch(expr -> Exprs.mentions(expr, array.name())))
                .orElseThrow();
        return array.isGenerated()
                && !Stmts.evaluates(first, Set.of(array.name()))
                && !Exprs.mentions(array, loop.range().index());
    }

    /** The exact condition, over values that the loop leaves alone, under which the block writes the scalar. */
    private static Optional<Expr> whenWritten(Expr.Ref scalar, List<Stmt> block, Set<String> written) {
        CellUses uses = new CellUses(scalar);
        if (Lists.any(block, uses::isSurelyWrittenBy)) {
            return Optional.of(Exprs.TRUE);
        }
        List<Optional<Expr>> conditions = block.stream()
                .filter(statement -> uses.isWrittenIn(List.of(statement)))
                .map(statement -> whenWrittenInside(scalar, statement, written))
                .distinct()
                .toList();
        return conditions.size() == 1 ? conditions.get(0) : Optional.empty();
    }

    private static Optional<Expr> whenWrittenInside(Expr.Ref scalar, Stmt statement, Set<String> written) {
        List<Range> ranges = Stmts.ranges(statement);
        boolean guarded =
                statement instanceof Stmt.If branch && branch.whenFalse().isEmpty();
        if ((ranges.isEmpty() && !guarded) || Stmts.has(List.of(statement), Stmt.Break.class)) {
            return Optional.empty();
        }
        Expr entered = guarded ? Stmts.evaluated(statement).get(0) : Ranges.runs(ranges);
        return whenWritten(scalar, statement.blocks().get(0), written)
                .map(inner -> Exprs.and(entered, inner))
                .filter(condition -> Exprs.isHarmless(condition)
                        && !Exprs.mentionsAny(condition, written)
                        && !Ranges.moves(condition, ranges));
    }

    private static boolean holdsLast(Expr condition, Stmt.Loop loop, Facts facts) {
        Range range = loop.range();
        return !Exprs.mentions(condition, range.index())
                || facts.inside(range, Stmts.written(loop.body()))
                        .and(condition)
                        .prove(Ranges.at(condition, range, range.finalIndex()));
    }
}
