package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Extremes;
import loopkin.ir.Intrinsic;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;

/**
 * What is known to exist throughout some ranges, whatever the guards say. An array has no holes, so it holds all that lies
 * between two elements that the program surely touches.
 *
 * @param touched references that are made in every iteration
 * @param facts those that hold outside the ranges
 */
public record Reach(List<Range> ranges, List<Expr.Ref> touched, Facts facts, Workspace workspace) {
    private static final Set<Intrinsic> TOTAL = EnumSet.of(Intrinsic.ABS, Intrinsic.MIN, Intrinsic.MAX, Intrinsic.SIGN);

    /** From the loop itself, and from those of its neighbours that run over the same ranges. */
    public static Reach of(Stmt loop, List<Stmt> neighbours, Facts facts, Workspace workspace) {
        List<Range> ranges = Stmts.ranges(loop);
        Set<String> written = Stmts.written(neighbours);
        boolean steady = !Stmts.evaluates(loop, written) && !Stmts.has(neighbours, Stmt.Break.class);
        List<Expr.Ref> touched = (steady ? neighbours.stream() : Stream.of(loop))
                .filter(other -> !ranges.isEmpty() && Stmts.ranges(other).equals(ranges))
                .flatMap(other -> surely(other.blocks().get(0)).stream())
                .filter(ref -> Exprs.staysPut(ref, written))
                .distinct()
                .toList();
        return new Reach(ranges, touched, facts, workspace);
    }

    /** The references that a block makes whichever way its conditions go. */
    public static List<Expr.Ref> surely(List<Stmt> block) {
        List<Expr.Ref> found = new ArrayList<>();
        for (Stmt statement : block) {
            if (statement instanceof Stmt.If branch) {
                surely(branch.whenTrue()).stream()
                        .filter(surely(branch.whenFalse())::contains)
                        .forEach(found::add);
            }
            found.addAll(madeBy(statement));
        }
        return found;
    }

    /** The references that this statement itself makes each time that it runs. */
    public static List<Expr.Ref> madeBy(Stmt statement) {
        if (statement.origin().role() == Origin.Role.COPY_AHEAD) {
            return List.of();
        }
        Stream<Expr> target = statement instanceof Stmt.Store store ? Stream.of(store.target()) : Stream.of();
        return Stream.concat(Stmts.evaluated(statement).stream(), target)
                .flatMap(Exprs::surelyEvaluated)
                .flatMap(part -> part instanceof Expr.Ref ref && !ref.isScalar() ? Stream.of(ref) : Stream.empty())
                .toList();
    }

    public Reach and(List<Expr.Ref> more) {
        return new Reach(ranges, Lists.concat(touched, more), facts, workspace);
    }

    /** Whether it can be evaluated in iterations that do not ask for it, with no trap and no warning. */
    public boolean canSpeculate(Expr expr) {
        return Exprs.all(expr).stream().allMatch(part -> part instanceof Expr.Ref ref ? covers(ref) : isTotal(part));
    }

    /** Whether this operation, leaving its operands aside, has a value for all of them. */
    public static boolean isTotal(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            Expr right = binary.right();
            return switch (binary.operator()) {
                case DIVIDE, FLOOR_DIVIDE, REMAINDER, MODULO ->
                    right instanceof Expr.RealLiteral real
                            ? real.value() != 0
                            : Exprs.constant(right).orElse(0) != 0;
                case POWER, SHIFT_LEFT, SHIFT_RIGHT -> Exprs.constant(right).orElse(-1) >= 0;
                default -> true;
            };
        }
        if (expr instanceof Expr.Cast cast) {
            return !(cast.type().isInteger() && cast.operand().type().isReal());
        }
        return expr instanceof Expr.Call call
                ? call.function().rounds() || TOTAL.contains(call.function())
                : !(expr instanceof Expr.Apply);
    }

    /** Whether the element exists in every iteration. A temporary is made large enough for that. */
    public boolean covers(Expr.Ref ref) {
        if (ref.isScalar() || touched.contains(ref)) {
            return true;
        }
        if (!ref.subscripts().stream().allMatch(Exprs::isHarmless)) {
            return false;
        }
        List<List<Variable.Extent>> boxes = boxes(ref.name());
        if (!boxes.isEmpty() && ref.subscripts().size() == 1) {
            boxes = List.of(
                    List.of(Hull.union(boxes.stream().map(box -> box.get(0)).toList())));
        }
        return ref.isGenerated() || boxes.stream().anyMatch(box -> isInside(ref, box));
    }

    boolean isInside(Expr.Ref ref, List<Variable.Extent> box) {
        return inside(ref, box).equals(Exprs.TRUE);
    }

    /** The condition that the element lies in the box, without the parts that always hold. */
    Expr inside(Expr.Ref ref, List<Variable.Extent> box) {
        Expr condition = Exprs.TRUE;
        for (int dimension = 0; dimension < box.size(); dimension++) {
            Expr subscript = ref.subscripts().get(dimension);
            Variable.Extent extent = box.get(dimension);
            for (Expr side : List.of(
                    Exprs.compare(Operator.GREATER_EQUAL, subscript, extent.lower()),
                    Exprs.compare(Operator.LESS_EQUAL, subscript, extent.upper()))) {
                condition =
                        Workspace.inside(facts, ranges, List.of()).prove(side) ? condition : Exprs.and(condition, side);
            }
        }
        return condition;
    }

    /** Boxes of elements that exist where the ranges run. */
    List<List<Variable.Extent>> boxes(String array) {
        List<List<Variable.Extent>> boxes = new ArrayList<>();
        workspace.declaredExtents(array).ifPresent(boxes::add);
        if (Ranges.areRectangular(ranges)) {
            List<Range> exact = ranges.stream()
                    .map(range -> range.over(range.first(), range.finalIndex(), range.step()))
                    .toList();
            for (Expr.Ref ref : touched) {
                List<Variable.Extent> box = ref.subscripts().stream()
                        .filter(this::isLinear)
                        .flatMap(subscript -> Extremes.of(subscript, exact).stream())
                        .toList();
                if (ref.name().equals(array) && box.size() == ref.subscripts().size()) {
                    boxes.add(box);
                }
            }
        }
        return boxes;
    }

    private boolean isLinear(Expr subscript) {
        return Exprs.isHarmless(subscript)
                && ranges.stream()
                        .allMatch(
                                range -> Ranges.stride(subscript, range.index()).isPresent());
    }

    /**
     * Whether array statements must not be reached when no iteration runs. A part that does not move is evaluated once
     * whatever the count, the other subscripts of an empty section are checked, and an empty section has no extreme.
     */
    public static boolean needsAnIteration(List<Stmt> block, List<Range> ranges) {
        if (Stmts.refs(block).stream().anyMatch(ref -> ref.subscripts().size() > 1)
                || Stmts.all(block, Stmt.Reduce.class).stream()
                        .anyMatch(
                                step -> step.reduction() == Reduction.MINVAL || step.reduction() == Reduction.MAXVAL)) {
            return true;
        }
        return Stmts.all(block).stream()
                .flatMap(Stmts::operands)
                .flatMap(expr -> Exprs.all(expr).stream())
                .anyMatch(part -> !Ranges.moves(part, ranges) && !(Exprs.isHarmless(part) && isTotal(part)));
    }
}
