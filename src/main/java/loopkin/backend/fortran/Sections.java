package loopkin.backend.fortran;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.ShortCircuits;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Decides which array statements Fortran's sections and WHERE can say, with no element named that may not exist. */
final class Sections {
    private final Reach reach;
    private final List<Range> ranges;

    Sections(Reach reach) {
        this.reach = reach;
        this.ranges = reach.ranges();
    }

    boolean canSay(Stmt statement) {
        return conforms(statement)
                && (isGuardedReduction(statement)
                        || isWhere(statement, reach::covers)
                        || (statement instanceof Stmt.Store store && isArrayStatement(store)));
    }

    /** Whether WHERE can say it between the first and the last iteration in which its head holds: all that lies between them exists. */
    boolean canSayNarrowed(Stmt statement) {
        if (!(statement instanceof Stmt.If branch
                && branch.whenFalse().isEmpty()
                && ranges.size() == 1
                && ranges.get(0).step().equals(Exprs.ONE))) {
            return false;
        }
        List<Expr.Ref> ends = Reach.surely(branch.whenTrue());
        return conforms(statement)
                && isWhere(
                        statement,
                        ref -> reach.covers(ref)
                                || (ends.contains(ref)
                                        && ref.subscripts().stream().allMatch(Exprs::isHarmless)));
    }

    /** An intrinsic evaluates its whole argument, whatever its mask says. */
    boolean isGuardedReduction(Stmt statement) {
        return statement instanceof Stmt.If branch
                && branch.whenFalse().isEmpty()
                && moves(branch.condition())
                && !Exprs.mentionsAny(branch.condition(), Stmts.written(branch.whenTrue()))
                && branch.whenTrue().stream()
                        .allMatch(inner -> inner instanceof Stmt.Reduce reduce
                                && (isArrayStatement(reduce) || counts(reduce))
                                && reach.canSpeculate(reduce.value()));
    }

    private boolean counts(Stmt.Reduce reduce) {
        return reduce.reduction() == Reduction.SUM
                && !moves(reduce.target())
                && reduce.value().equals(Exprs.ONE);
    }

    private boolean isArrayStatement(Stmt.Store store) {
        return store instanceof Stmt.Reduce reduce
                ? moves(store.value())
                        && !moves(store.target())
                        && !(reduce.reduction() == Reduction.PRODUCT
                                && (store.target().type().wraps()
                                        || store.value().type().wraps()))
                : axes(store.target()).isPresent();
    }

    private boolean isWhere(Stmt statement, Predicate<Expr.Ref> exists) {
        return statement instanceof Stmt.If branch
                && moves(branch.condition())
                && branch.blocks().stream().flatMap(List::stream).allMatch(inner -> mayBeMasked(inner, exists));
    }

    /** Only the elementwise operations of an assignment are sure to be skipped where the mask is false. */
    private boolean mayBeMasked(Stmt statement, Predicate<Expr.Ref> exists) {
        boolean assigns =
                statement instanceof Stmt.Assign assign && isArrayStatement(assign) && exists.test(assign.target());
        return (assigns || isWhere(statement, exists))
                && Stmts.ownParts(statement)
                        .allMatch(part -> part instanceof Expr.Ref ref
                                ? exists.test(ref)
                                : Reach.isTotal(part) || (assigns && moves(part)));
    }

    /** Whether all that moves in it is a section of one shape, and no short circuit protects anything. */
    private boolean conforms(Stmt statement) {
        if (!Ranges.areRectangular(ranges)
                || !ranges.stream()
                        .skip(1)
                        .flatMap(range -> range.bounds().stream())
                        .allMatch(Exprs::isHarmless)) {
            return false;
        }
        Set<List<Range>> shapes = new HashSet<>();
        ShortCircuits lazy = new ShortCircuits(reach);
        return Stmts.all(List.of(statement)).stream()
                        .allMatch(inner -> !lazy.protects(inner)
                                && Stmts.operands(inner).allMatch(expr -> isElementwise(expr, shapes)))
                && shapes.size() == 1;
    }

    private boolean isElementwise(Expr expr, Set<List<Range>> shapes) {
        if (!moves(expr)) {
            return true;
        }
        if (!(expr instanceof Expr.Ref ref)) {
            return !(expr instanceof Expr.Apply) && expr.parts().stream().allMatch(part -> isElementwise(part, shapes));
        }
        Optional<List<Range>> axes = axes(ref);
        axes.ifPresent(shapes::add);
        List<Expr> moving = ref.subscripts().stream().filter(this::moves).toList();
        boolean gathers = ranges.size() == 1 && moving.size() == 1;
        return axes.isPresent() || (gathers && isElementwise(moving.get(0), shapes));
    }

    /** The range that each triplet follows, where the reference is a section over all of them. */
    private Optional<List<Range>> axes(Expr.Ref ref) {
        return Ranges.axes(ref, ranges).filter(axes -> axes.size() == ranges.size());
    }

    private boolean moves(Expr expr) {
        return Ranges.moves(expr, ranges);
    }
}
