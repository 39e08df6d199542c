package loopkin.backend.numpy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.analysis.body.Prefix;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Code;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Reduction;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Writes scans with NumPy's accumulations, which take their terms in the loop's own order. */
final class RunningStatements {
    private RunningStatements() {}

    /** Leaves only folds whose terms can be computed for all iterations. */
    static List<Stmt> prepare(Stmt statement, Workspace workspace) {
        return Prefix.marked(statement)
                .filter(prefix -> !isPlainFold(prefix))
                .map(prefix -> prefix.reduction().isPresent()
                        ? withTermsApart(prefix, statement.origin(), workspace)
                        : hold(prefix, statement.origin(), workspace))
                .orElse(List.of(statement));
    }

    static boolean isPlainFold(Prefix prefix) {
        return prefix.reduction().isPresent() && !Exprs.anyPart(prefix.value(), Exprs::isLazy);
    }

    private static List<Stmt> withTermsApart(Prefix prefix, Origin loop, Workspace workspace) {
        Expr.Ref term = workspace.temporary("term", prefix.value().type(), List.of(prefix.range()));
        Expr step = prefix.reduction().orElseThrow().combine(prefix.previous(), term);
        return List.of(
                forall(prefix, loop, new Stmt.Assign(prefix.origin(), term, prefix.value())),
                new Stmt.Loop(loop, prefix.range(), List.of(new Stmt.Assign(prefix.origin(), prefix.target(), step))));
    }

    /** A running extreme of the indices finds the last iteration that took a value, and a gather fetches that. */
    private static List<Stmt> hold(Prefix prefix, Origin loop, Workspace workspace) {
        Range range = prefix.range();
        Origin books = prefix.origin().as(Origin.Role.BOOKKEEPING);
        Expr.Ref takes = workspace.temporary("takes", Type.LOGICAL, List.of(range));
        Expr.Ref source = workspace.temporary("source", Type.LONG, List.of(range));
        // Counted in steps, so that it rises whichever way the index goes.
        Expr number = Exprs.plus(range.iteration(), Exprs.ONE);
        Expr before = source.withParts(List.of(Exprs.minus(range.indexRef(), range.step())));
        List<Stmt> taking = prefix.value().equals(prefix.target())
                ? List.of()
                : List.of(new Stmt.Assign(prefix.origin(), prefix.target(), prefix.value()));
        Expr held = Ranges.at(prefix.target(), range, range.at(Exprs.minus(source, Exprs.ONE)));
        Stmt keeping = new Stmt.Assign(prefix.origin(), prefix.target(), held);
        Expr.Ref seed = source.withParts(List.of(Exprs.minus(range.first(), range.step())));
        List<Stmt> noting = List.of(
                new Stmt.Assign(books, takes, prefix.takes()),
                new Stmt.Assign(books, source, new Expr.Select(takes, number, Exprs.ZERO)));
        Stmt latest = new Stmt.Assign(books, source, Reduction.MAXVAL.combine(before, source));
        return List.of(
                new Stmt.Assign(books, seed, Exprs.ZERO),
                new Stmt.Forall(loop, List.of(range), Lists.concat(noting, Stmts.when(books, takes, taking))),
                new Stmt.Loop(loop, range, List.of(latest)),
                forall(prefix, loop, new Stmt.If(books, Exprs.not(takes), List.of(keeping), List.of())));
    }

    private static Stmt forall(Prefix prefix, Origin loop, Stmt statement) {
        return new Stmt.Forall(loop, List.of(prefix.range()), List.of(statement));
    }

    /** The seed goes first among the terms, so that the steps round as the loop's do. */
    static void write(NumpyWriter writer, Prefix prefix, Facts facts) {
        Range range = prefix.range();
        Type type = prefix.target().type().join(prefix.value().type());
        Space grid = new Space(
                List.of(range),
                Map.of(),
                facts.inside(range, Set.of(prefix.target().name())));
        NumpyExpressions single = writer.in(Space.single(facts));
        String dtype = NumpyExpressions.dtype(type);
        String terms = grid.moves(prefix.value())
                ? writer.in(grid).of(Code.as(type, prefix.value()))
                : "np.full(" + single.of(range.count()) + ", " + single.of(Code.as(type, prefix.value())) + ", " + dtype
                        + ")";
        String seed = type == prefix.target().type()
                ? single.of(prefix.seed())
                : single.of(prefix.seed()) + ".astype(" + dtype + ")";
        String function = switch (prefix.reduction().orElseThrow()) {
            case SUM -> "np.cumsum";
            case PRODUCT -> "np.cumprod";
            case MINVAL, MAXVAL -> ufunc(prefix.reduction().get(), type) + ".accumulate";
        };
        String steps = function + "(np.append(" + seed + ", " + terms + "))[1:]";
        writer.whereRuns(
                List.of(range),
                facts,
                prefix.origin(),
                () -> writer.numbered(writer.in(grid).of(prefix.target()) + " = " + steps, prefix.origin()));
    }

    /** As the loop's own do, the extremes of reals pass over a NaN. */
    static String ufunc(Reduction reduction, Type type) {
        return switch (reduction) {
            case SUM -> "np.add";
            case PRODUCT -> "np.multiply";
            case MINVAL -> type.isReal() ? "np.fmin" : "np.minimum";
            case MAXVAL -> type.isReal() ? "np.fmax" : "np.maximum";
        };
    }
}
