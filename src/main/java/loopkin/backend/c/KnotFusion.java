package loopkin.backend.c;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Reach;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Within a nest, joins a serial loop and its cheap neighbours in one loop. A recurrence leaves the processor idle for most
 * of each iteration, so their work is free there, and the one loop can then be jammed with that of the next row.
 */
final class KnotFusion {
    private KnotFusion() {}

    static List<Stmt> rewrite(List<Stmt> block, Facts facts) {
        Deque<Stmt> result = new ArrayDeque<>();
        for (Stmt statement : block) {
            Stmt next = statement;
            while (!result.isEmpty() && mayJoin(result.getLast(), next, facts)) {
                Stmt before = result.removeLast();
                next = new Stmt.Loop(
                        before.origin(),
                        Stmts.ranges(before).get(0),
                        joined(before.blocks().get(0), next.blocks().get(0)));
            }
            result.add(next);
        }
        return List.copyOf(result);
    }

    private static boolean mayJoin(Stmt before, Stmt after, Facts facts) {
        List<Stmt> both = List.of(before, after);
        Set<String> written = Stmts.written(both);
        return both.stream().anyMatch(Stmt.Loop.class::isInstance)
                && both.stream()
                        .allMatch(row -> InnerLoops.isRow(row) && row.origin().role() != Origin.Role.STRIPS)
                && Stmts.ranges(before).equals(Stmts.ranges(after))
                && !Stmts.evaluates(before, written)
                && both.stream()
                        .allMatch(row -> !(row instanceof Stmt.Forall forall)
                                || (isCheap(forall) && InnerLoops.runsAsLoops(forall, facts)))
                && Strips.mayJoin(both, facts);
    }

    /** A division, a function or a sum gains more from vector lanes. */
    private static boolean isCheap(Stmt.Forall row) {
        return Stmts.all(row.body()).stream()
                .allMatch(statement -> !(statement instanceof Stmt.Reduce)
                        && Stmts.ownParts(statement).allMatch(Reach::isTotal));
    }

    /** The two sides of an IF, which the target program parted, meet again. */
    private static List<Stmt> joined(List<Stmt> before, List<Stmt> after) {
        if (!before.isEmpty()
                && !after.isEmpty()
                && before.get(before.size() - 1) instanceof Stmt.If first
                && after.get(0) instanceof Stmt.If second
                && second.condition().equals(Exprs.not(first.condition()))
                && !Exprs.mentionsAny(first.condition(), Stmts.written(List.of(first)))) {
            Stmt whole = new Stmt.If(
                    first.origin(),
                    first.condition(),
                    Lists.concat(first.whenTrue(), second.whenFalse()),
                    Lists.concat(first.whenFalse(), second.whenTrue()));
            return Lists.concat(before.subList(0, before.size() - 1), List.of(whole), after.subList(1, after.size()));
        }
        return Lists.concat(before, after);
    }
}
