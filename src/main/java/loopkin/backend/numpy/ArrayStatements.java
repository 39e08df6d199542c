package loopkin.backend.numpy;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Conflicts;
import loopkin.backend.lower.Reach;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Writes one Forall with no Python loop: as slices while every iteration takes part, and under a guard as lists of those that do. */
final class ArrayStatements {
    private final NumpyWriter writer;
    private final Stmt.Forall forall;
    private final Facts facts;

    ArrayStatements(NumpyWriter writer, Stmt.Forall forall, Facts facts) {
        this.writer = writer;
        this.forall = forall;
        this.facts = facts;
    }

    void write() {
        List<Range> ranges = forall.ranges();
        Facts inside = Workspace.inside(facts, ranges, forall.body());
        if (!Ranges.areRectangular(ranges)) {
            guarded(forall.body(), listed(new Space(ranges, Map.of(), inside)));
            return;
        }
        // An empty range may end below zero, where a slice would count from the array's end.

        boolean anyOrder = Stmts.all(forall.body(), Stmt.Assign.class).stream().noneMatch(this::repeats);
        Space grid = new Space(anyOrder ? ranges.stream().map(Range::rising).toList() : ranges, Map.of(), inside);
        writer.whereRuns(ranges, facts, forall.origin(), () -> block(forall.body(), grid));
    }

    private boolean repeats(Stmt.Store store) {
        return Conflicts.repeats(store, forall.ranges(), facts);
    }

    private void guarded(List<Stmt> block, Space space) {
        if (Reach.needsAnIteration(block, space.axes())
                || Stmts.all(block, Stmt.Store.class).stream().anyMatch(store -> !space.moves(store.target()))) {
            writer.clause("if " + space.anyList() + ".size:", forall.origin(), () -> block(block, space));
        } else {
            block(block, space);
        }
    }

    private void block(List<Stmt> block, Space space) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Reduce reduce && space.moves(reduce.target())) {
                scatter(reduce, space.axes().size() > 1 ? listed(space) : space);
            } else if (statement instanceof Stmt.Reduce reduce) {
                reduce(reduce, space);
            } else if (statement instanceof Stmt.Assign assign) {
                assign(assign, space);
            } else if (statement instanceof Stmt.If branch && space.moves(branch.condition())) {
                branch(branch, space.isGrid() && space.axes().size() > 1 ? listed(space) : space);
            } else if (statement instanceof Stmt.If branch) {
                writer.branch(branch, writer.in(space).of(branch.condition()), (inner, unused) -> block(inner, space));
            }
        }
    }

    /** Both sides are chosen before either runs, since the first may change what the head reads. */
    private void branch(Stmt.If branch, Space space) {
        String mask = writer.in(space).of(branch.condition());
        if (branch.whenFalse().isEmpty() && space.axes().size() == 1) {
            guarded(branch.whenTrue(), chosen(space, mask, branch.origin()));
            return;
        }
        String name = writer.keep("mask", mask, branch.origin());
        Origin quiet = branch.origin().as(Origin.Role.BOOKKEEPING);
        Space whenTrue = chosen(space, name, quiet);
        Space whenFalse = branch.whenFalse().isEmpty() ? space : chosen(space, "~" + name, quiet);
        guarded(branch.whenTrue(), whenTrue);
        guarded(branch.whenFalse(), whenFalse);
    }

    private Space chosen(Space space, String selection, Origin origin) {
        Map<String, String> points = new HashMap<>();
        for (Range range : space.axes()) {
            String values = writer.in(space).of(range.indexRef()) + "[" + selection + "]";
            points.put(range.index(), writer.keep(range.index(), values, origin));
        }
        return new Space(space.axes(), points, space.facts());
    }

    /** Lists the iterations in serial order. Each range repeats the lists of those around it, as often as it runs. */
    private Space listed(Space space) {
        if (!space.isGrid()) {
            return space;
        }
        Origin origin = forall.origin().as(Origin.Role.BOOKKEEPING);
        Map<String, String> points = new LinkedHashMap<>();
        for (Range range : space.axes()) {
            Space outer = new Space(space.axes().subList(0, points.size()), points, facts);
            if (points.isEmpty()) {
                String values = "np.arange(" + writer.in(outer).limits(range) + ")";
                points.put(range.index(), writer.keep(range.index(), values, origin));
                continue;
            }
            Expr count = Exprs.max(range.count(), Exprs.ZERO);
            String counts = writer.keep("count", full(count, outer), origin);
            points.replaceAll((index, list) -> writer.keep(index, "np.repeat(" + list + ", " + counts + ")", origin));
            Expr done = writer.spelling.verbatim(
                    "(np.arange(" + outer.anyList() + ".size) - np.repeat(np.cumsum(" + counts + ") - " + counts + ", "
                            + counts + "))",
                    Type.INTEGER);
            points.put(
                    range.index(), writer.keep(range.index(), writer.in(outer).of(range.at(done)), origin));
        }
        return new Space(space.axes(), points, space.facts());
    }

    /** One value for each listed iteration. */
    private String full(Expr value, Space space) {
        String text = writer.in(space).of(value);
        return space.moves(value) ? text : "np.full(" + space.anyList() + ".size, " + text + ")";
    }

    private void assign(Stmt.Assign assign, Space space) {
        if (!space.moves(assign.target()) && space.isGrid()) {
            Map<String, Expr> last = Ranges.finalIndices(space.axes());
            writer.assign(
                    Stmts.mapEvaluated(assign, expr -> Exprs.substitute(expr, last)), Space.single(space.facts()));
        } else if (!space.moves(assign.target())) {
            writer.assign(assign, space.last());
        } else if (repeats(assign)) {
            writer.assign(assign, lastWriters(assign, listed(space)));
        } else if (space.axes().size() == 1
                && assign.target().subscripts().stream().filter(space::moves).count() > 1) {
            // No slice can say a diagonal, and one list serves all its subscripts.
            writer.assign(assign, listed(space));
        } else {
            writer.assign(assign, ownOrder(assign.target(), space));
        }
    }

    /** The grid with its axes in the target's order, so that the target needs no transposition. */
    private static Space ownOrder(Expr.Ref target, Space space) {
        return Slices.axes(target, space)
                .filter(axes -> axes.size() == space.axes().size())
                .map(axes -> new Space(axes, Map.of(), space.facts()))
                .orElse(space);
    }

    /** NumPy does not say which of two writes to one element stays, so only the last is made. */
    private Space lastWriters(Stmt.Assign assign, Space space) {
        Expr.Ref target = writer.fromZero(assign.target());
        NumpyExpressions expressions = writer.in(space);
        String subscripts =
                target.subscripts().stream().map(expressions::of).collect(Collectors.joining(", ", "(", ")"));
        String elements = target.subscripts().size() == 1
                ? (target.subscripts().get(0) instanceof Expr.Ref list ? expressions.of(list) : subscripts)
                : "np.ravel_multi_index(" + subscripts + ", " + writer.spelling.of(target.name())
                        + ".shape, mode=\"wrap\")";
        Origin origin = assign.origin().as(Origin.Role.BOOKKEEPING);
        writer.remark("Of the writes to one element, only the last stays.", origin);
        String last = "-1 - np.unique(" + elements + "[::-1], return_index=True)[1]";
        return chosen(space, writer.keep("last", last, origin), origin);
    }

    /** Unlike {@code +=}, a ufunc's {@code at} takes every term of an element that is named twice. */
    private void scatter(Stmt.Reduce reduce, Space space) {
        Expr.Ref target = writer.fromZero(reduce.target());
        NumpyExpressions expressions = writer.in(space);
        Type type = target.type().isReal() ? target.type().join(reduce.value().type()) : target.type();
        Expr value = type.isInteger() && !type.wraps() && !reduce.value().type().wraps()
                ? Code.number(reduce.value())
                : Code.as(type, reduce.value());
        String places = target.subscripts().stream()
                .map(subscript -> expressions.of(Code.subscript(subscript)))
                .collect(Collectors.joining(", "));
        String element = target.subscripts().size() == 1 ? places : "(" + places + ")";
        String arguments = writer.spelling.of(target.name()) + ", " + element + ", " + expressions.of(value);
        writer.numbered(RunningStatements.ufunc(reduce.reduction(), type) + ".at(" + arguments + ")", reduce.origin());
    }

    private void reduce(Stmt.Reduce reduce, Space source) {
        Type type = reduce.target().type().join(reduce.value().type());
        boolean everyAxis = source.axes().stream().allMatch(range -> Exprs.mentions(reduce.value(), range.index()));
        Space space = everyAxis ? source : listed(source);
        String values = full(
                type.isModular() || reduce.value().type().wraps() ? Code.as(type, reduce.value()) : reduce.value(),
                space);
        String folded = switch (reduce.reduction()) {
            case SUM ->
                reduce.value().equals(Exprs.ONE)
                        ? space.anyList() + ".size"
                        : "np.sum(" + values + wider(reduce, type) + ")";
            case PRODUCT -> "np.prod(" + values + wider(reduce, type) + ")";
            case MINVAL -> type.isReal() ? "np.fmin.reduce(" + values + ", axis=None)" : "np.min(" + values + ")";
            case MAXVAL -> type.isReal() ? "np.fmax.reduce(" + values + ", axis=None)" : "np.max(" + values + ")";
        };
        Expr whole = reduce.reduction().combine(reduce.target(), writer.spelling.verbatim(folded, type));
        writer.assign(new Stmt.Assign(reduce.origin(), reduce.target(), whole), Space.single(space.facts()));
    }

    private static String wider(Stmt.Reduce reduce, Type type) {
        return type.isReal() && type != reduce.value().type() ? ", dtype=" + NumpyExpressions.dtype(type) : "";
    }
}
