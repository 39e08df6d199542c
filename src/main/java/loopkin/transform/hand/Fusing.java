package loopkin.transform.hand;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Names;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Schedule;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Joins a loop with the next one. Iterations with equal indices run together, and the others before and after them. */
final class Fusing {
    private Fusing() {}

    static Optional<Stmt.Loop> next(Draft draft, Stmt.Loop loop) {
        List<Stmt> block = draft.siblings(loop);
        int at = block.indexOf(loop) + 1;
        return at < block.size() && block.get(at) instanceof Stmt.Loop next ? Optional.of(next) : Optional.empty();
    }

    static void apply(Draft draft, Stmt.Loop first) throws Refused {
        Range one = first.range();
        Stmt.Loop next = next(draft, first).orElseThrow(() -> new Refused(Refusal.Reason.NO_NEXT_LOOP, one.index()));
        Draft.requireCounted(first);
        Draft.requireCounted(next);
        Range other =
                one.over(next.range().first(), next.range().last(), next.range().step());
        boolean renames = !one.index().equals(next.range().index());
        if (!one.constantStep().equals(other.constantStep())
                || !(one.hasUnitStep()
                        || Exprs.constant(Exprs.minus(one.first(), other.first()))
                                        .orElse(1)
                                == 0)) {
            throw new Refused(Refusal.Reason.UNLIKE_LOOPS, one.index());
        }
        if (renames
                && (Stmts.indices(List.of(next)).contains(one.index())
                        || !Stmts.refs(List.of(next), one.index()).isEmpty())) {
            throw new Refused(Refusal.Reason.INDEX_TAKEN, one.index());
        }
        Stmt.Loop named = namedAfter(draft, first, next);
        Facts facts = draft.factsAt(first);
        // A loop of one iteration around the two gives them one closed body.
        Stmt.Loop both = new Stmt.Loop(
                first.origin(), new Range("#both", Exprs.ONE, Exprs.ONE, Exprs.ONE), List.of(first, named));
        Legality legality = draft.legality(both, facts, next);
        int inFirst = ClosedBody.ofGenerated(first).size();
        Schedule schedule = (own, iteration) -> List.of(iteration.get(1), Exprs.of(own.number() <= inFirst ? 0 : 1));
        draft.accept(legality, schedule, List.of(first.body(), next.body()));

        Stmt.Loop second = new Stmt.Loop(
                next.origin(),
                other,
                renames ? draft.substitute(named.body(), Map.of(next.range().index(), one.indexRef())) : named.body());
        Parts parts = new Parts(draft, facts);
        Range common = parts.upTo(parts.from(one, other.first()), other.last());
        List<Stmt> result = new ArrayList<>();
        result.addAll(parts.copy(first, first.body(), parts.upTo(one, Exprs.minus(other.first(), one.step()))));
        result.addAll(parts.copy(second, second.body(), parts.upTo(other, Exprs.minus(one.first(), one.step()))));
        result.add(new Stmt.Loop(first.origin(), common, Lists.concat(first.body(), second.body())));
        result.addAll(parts.copy(first, first.body(), parts.from(one, past(other, facts))));
        result.addAll(parts.copy(second, second.body(), parts.from(other, past(one, facts))));
        draft.fused = true;
        draft.touch(List.of(first, next));
        draft.replace(next, List.of());
        draft.replace(first, result);
    }

    /** The first index after a range, or its start where it is empty. */
    private static Expr past(Range range, Facts facts) {
        Expr next = Exprs.plus(range.last(), range.step());
        return !range.hasUnitStep()
                ? range.at(facts.max(range.count(), Exprs.ZERO))
                : range.rises() ? facts.max(next, range.first()) : facts.min(next, range.first());
    }

    /** The statements of another outermost loop take the names after those of the first. */
    private static Stmt.Loop namedAfter(Draft draft, Stmt.Loop first, Stmt.Loop next) {
        if (draft.provenance().source(first) == draft.provenance().source(next)
                || draft.path(first).stream()
                                .filter(Stmt.Loop.class::isInstance)
                                .count()
                        > 1) {
            return next;
        }
        int last = Stmts.all(first.body()).stream()
                .mapToInt(statement -> statement.origin().name())
                .max()
                .orElse(0);
        return (Stmt.Loop) Draft.withOrigins(
                        List.of(new Names().nameStatements(next)),
                        origin -> origin.numbered(origin.number(), origin.name() == 0 ? 0 : origin.name() + last))
                .get(0);
    }
}
