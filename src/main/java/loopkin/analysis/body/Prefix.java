package loopkin.analysis.body;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * A loop that only runs a value along an array, so that a prefix operation can take its place. It is either a fold, as
 * {@code x(i)=x(i-1)+a(i)} is, or a hold, which takes a new value where a condition is true and otherwise keeps the last.
 *
 * @param previous the target of the iteration before
 * @param reduction empty for a hold
 * @param takes where a hold takes the value; TRUE for a fold
 */
public record Prefix(
        Range range,
        Origin origin,
        Expr.Ref target,
        Expr.Ref previous,
        Optional<Reduction> reduction,
        Expr value,
        Expr takes) {
    /** The loop that the planner or the text has marked as a scan, while it still has that shape. */
    public static Optional<Prefix> marked(Stmt statement) {
        return statement instanceof Stmt.Loop loop && loop.origin().role() == Origin.Role.SCAN
                ? of(loop)
                : Optional.empty();
    }

    /** By its shape alone. The caller must know that no other reference reads what an earlier iteration stored. */
    public static Optional<Prefix> of(Stmt.Loop loop) {
        List<Stmt.Assign> stores = Stmts.all(loop.body(), Stmt.Assign.class);
        if (stores.isEmpty() || !movesSteadily(stores.get(0).target(), loop.range())) {
            return Optional.empty();
        }
        Stmt.Assign first = stores.get(0);
        Range range = loop.range();
        Expr.Ref before = (Expr.Ref)
                Exprs.substitute(first.target(), Map.of(range.index(), Exprs.minus(range.indexRef(), range.step())));
        return stored(loop.body(), first.target())
                .flatMap(value -> Lists.first(
                                Exprs.refs(value),
                                ref -> ref.name().equals(before.name())
                                        && places(ref).equals(places(before)))
                        .flatMap(previous -> of(range, first, previous, value)));
    }

    private static Optional<Prefix> of(Range range, Stmt.Assign store, Expr.Ref previous, Expr value) {
        Optional<Stmt.Reduce> step = Accumulation.of(store.with(store.origin(), previous, value), previous)
                .filter(found -> found.guard().equals(Exprs.TRUE))
                .map(Accumulation::reduce);
        if (step.isPresent()) {
            return step.map(found -> new Prefix(
                    range,
                    store.origin(),
                    store.target(),
                    previous,
                    Optional.of(found.reduction()),
                    found.value(),
                    Exprs.TRUE));
        }
        if (!(value instanceof Expr.Select choice)
                || Collections.frequency(Exprs.refs(choice), previous) != 1
                || !choice.parts().subList(1, 3).contains(previous)) {
            return Optional.empty();
        }
        boolean keepsWhenTrue = choice.whenTrue().equals(previous);
        return Optional.of(new Prefix(
                range,
                store.origin(),
                store.target(),
                previous,
                Optional.empty(),
                keepsWhenTrue ? choice.whenFalse() : choice.whenTrue(),
                keepsWhenTrue ? Exprs.not(choice.condition()) : choice.condition()));
    }

    /** What the block leaves in the element, if it does nothing else. */
    private static Optional<Expr> stored(List<Stmt> block, Expr.Ref target) {
        if (block.size() != 1) {
            return block.isEmpty() ? Optional.of(target) : Optional.empty();
        }
        if (block.get(0) instanceof Stmt.If branch) {
            return stored(branch.whenTrue(), target)
                    .flatMap(yes -> stored(branch.whenFalse(), target)
                            .map(no -> yes instanceof Expr.Select inner
                                            && inner.whenFalse().equals(no)
                                    ? new Expr.Select(
                                            Exprs.and(branch.condition(), inner.condition()), inner.whenTrue(), no)
                                    : new Expr.Select(
                                            branch.condition(),
                                            Exprs.cast(target.type(), yes),
                                            Exprs.cast(target.type(), no))));
        }
        return block.get(0) instanceof Stmt.Assign assign && assign.target().equals(target)
                ? Optional.of(assign.value())
                : Optional.empty();
    }

    /** Whether each iteration names another element, whatever the array holds. */
    public static boolean movesSteadily(Expr.Ref target, Range range) {
        return Lists.all(target.subscripts(), Exprs::isHarmless)
                && Lists.any(places(target), place -> place.slope(range.index()).orElse(0) != 0);
    }

    /** The subscripts in a form in which {@code i+1} equals {@code 1+i}. */
    public static List<Polynomial> places(Expr.Ref ref) {
        return Lists.map(ref.subscripts(), Polynomial::of);
    }

    /** The element that the first iteration starts from. */
    public Expr seed() {
        return Exprs.substitute(previous, Map.of(range.index(), range.first()));
    }
}
