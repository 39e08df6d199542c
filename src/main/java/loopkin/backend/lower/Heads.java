package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Ranges;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;

/** Makes the heads of loops mean in real languages what they mean in the IR: bounds are evaluated once, and an index is no variable and has one type. */
final class Heads {
    private final Workspace workspace;
    private final Set<String> variables;
    private final Map<String, String> renamed = new HashMap<>();

    private Heads(Workspace workspace, List<Stmt> body) {
        this.workspace = workspace;
        this.variables = Site.all(body).stream()
                .filter(site -> !site.isIndex())
                .map(site -> site.ref().name())
                .collect(Collectors.toSet());
    }

    static List<Stmt> settle(List<Stmt> body, Workspace workspace) {
        Heads heads = new Heads(workspace, body);
        return Stmts.flatMap(
                body, statement -> Stmts.ranges(statement).isEmpty() ? List.of(statement) : heads.settle(statement));
    }

    /** Its range or its uses say whether an index is LONG. One that the source does not declare follows its bounds too. */
    private Type indexType(Range range, Stmt loop) {
        Variable variable = workspace.program().variables().get(range.index());
        boolean declared = variable != null && variable.declared();
        boolean wide = range.type() == Type.LONG
                || (variable != null && declared && variable.type() == Type.LONG)
                || (!declared && Lists.any(range.bounds(), bound -> bound.type().promoted() == Type.LONG))
                || Lists.any(
                        Stmts.reads(List.of(loop)), ref -> ref.name().equals(range.index()) && ref.type() == Type.LONG);
        return wide ? Type.LONG : Type.INTEGER;
    }

    private List<Stmt> settle(Stmt loop) {
        List<Stmt> result = new ArrayList<>();
        Set<String> written = Stmts.written(List.of(loop));
        Map<String, Expr.Ref> indices = new HashMap<>();
        List<Range> ranges = new ArrayList<>();
        for (Range source : Stmts.ranges(loop)) {
            Range range = source.map(bound -> {
                Expr moved = Exprs.substitute(bound, indices);
                if (!Exprs.mentionsAny(moved, written) || Ranges.moves(moved, ranges)) {
                    return moved;
                }
                Expr.Ref kept = workspace.scalar("bound", moved.type());
                result.add(Stmts.bookkeeping(loop.origin(), kept, moved));
                return kept;
            });
            Type type = indexType(range, loop);
            Expr.Ref index = Expr.Ref.scalar(source.index(), type);
            if (variables.contains(source.index())) {
                String own = renamed.computeIfAbsent(
                        source.index(), name -> workspace.scalar(name, type).name());
                index = index.renamed(own);
            }
            if (type == Type.LONG || variables.contains(source.index())) {
                indices.put(source.index(), index);
            }
            ranges.add(new Range(index.name(), type, range.first(), range.last(), range.step()));
        }
        List<Stmt> body = Stmts.mapRefs(loop.blocks().get(0), ref -> indices.getOrDefault(ref.name(), ref));
        result.add(
                loop instanceof Stmt.Loop counted
                        ? new Stmt.Loop(loop.origin(), ranges.get(0), body, counted.isDoall())
                        : new Stmt.Forall(loop.origin(), ranges, body));
        return result;
    }
}
