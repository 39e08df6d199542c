package loopkin.backend.c;

import java.util.List;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;

/** The ranges of an unrolled loop. */
final class Unrolled {
    private static final int FEWEST_ITERATIONS = 8;

    private Unrolled() {}

    /** Whether it is a loop around others that could be unrolled, and has not been. */
    static boolean suits(Stmt.Loop loop) {
        Origin.Role role = loop.origin().role();
        return loop.range().hasUnitStep()
                && !isShort(loop.range())
                && !InnerLoops.isRow(loop)
                && role != Origin.Role.PEELED
                && role != Origin.Role.STRIPS;
    }

    /** The compiler unrolls such a loop by itself. */
    static boolean isShort(Range range) {
        return Exprs.constant(range.count()).orElse(Long.MAX_VALUE) < FEWEST_ITERATIONS;
    }

    /**
     * The loop with a body that does several iterations, and then the loop over those that are left.
     *
     * @param leavesLast whether the last iteration must be among those
     */
    static List<Stmt> withRemainder(Stmt.Loop loop, int copies, List<Stmt> body, boolean leavesLast) {
        Range range = loop.range();
        Expr size = Exprs.of(copies);
        Expr count = leavesLast ? Exprs.max(Exprs.minus(range.count(), Exprs.ONE), Exprs.ZERO) : range.count();
        Range rest = range.over(
                range.at(Exprs.times(new Expr.Binary(Operator.DIVIDE, count, size), size)), range.last(), range.step());
        // With a bound such as i-2, gcc 12 splits the loop around, and then fails to vectorize what is inside.
        Range whole =
                range.over(range.first(), Exprs.minus(rest.first(), range.step()), Exprs.times(size, range.step()));
        Stmt main = new Stmt.Loop(loop.origin(), whole, body, loop.isDoall());
        return rest.runs().equals(Exprs.FALSE)
                ? List.of(main)
                : List.of(main, new Stmt.Loop(loop.origin().as(Origin.Role.PEELED), rest, loop.body()));
    }
}
