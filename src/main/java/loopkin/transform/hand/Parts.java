package loopkin.transform.hand;

import java.util.List;
import java.util.Map;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Cuts runs of iterations out of a loop with a constant step. */
record Parts(Draft draft, Facts facts) {
    /** Its first iterations, as many as there are up to this number. */
    Range first(Range range, long count) {
        return upTo(range, range.at(Exprs.of(count - 1)));
    }

    Range last(Range range, long count) {
        Expr end = range.hasUnitStep() ? range.last() : range.finalIndex();
        return from(range, Exprs.minus(end, range.steps(count - 1)));
    }

    static Range withoutFirst(Range range, long count) {
        return range.over(range.at(Exprs.of(count)), range.last(), range.step());
    }

    static Range withoutLast(Range range, long count) {
        return range.over(range.first(), Exprs.minus(range.last(), range.steps(count)), range.step());
    }

    Range upTo(Range range, Expr end) {
        Expr last = range.rises() ? facts.min(end, range.last()) : facts.max(end, range.last());
        return range.over(range.first(), last, range.step());
    }

    /** @param start a value that the index would take if the loop had no ends */
    Range from(Range range, Expr start) {
        Expr first = range.rises() ? facts.max(range.first(), start) : facts.min(range.first(), start);
        return range.over(first, range.last(), range.step());
    }

    /** A copy of some of a loop's statements over part of its range: nothing, one iteration under a test, or a loop. */
    List<Stmt> copy(Stmt.Loop loop, List<Stmt> statements, Range part) {
        if (statements.isEmpty() || facts.prove(Exprs.not(part.runs()))) {
            return List.of();
        }
        Origin origin = draft.derived(loop.origin());
        List<Stmt> body = draft.duplicate(statements);
        if (!facts.prove(Exprs.not(withoutFirst(part, 1).runs()))) {
            return List.of(new Stmt.Loop(origin, part, body));
        }
        Facts running = facts.and(part.runs());
        Expr index = part.first() instanceof Expr.Call call && call.parts().size() == 2
                ? call.parts().stream()
                        .filter(one -> running.prove(Exprs.compare(Operator.EQUAL, one, call)))
                        .findFirst()
                        .orElse(call)
                : part.first();
        Expr runs = facts.prove(part.runs())
                ? Exprs.TRUE
                : facts.and(loop.range().runs()).prove(part.runs())
                        ? loop.range().runs()
                        : part.runs();
        return Stmts.when(
                origin.as(Origin.Role.BOOKKEEPING), runs, draft.substitute(body, Map.of(part.index(), index)));
    }
}
