package loopkin.analysis.threads;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Polynomial;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Finds the arrays that a loop fills, whose first elements are known once its first iterations have run. */
final class ArrayFills {
    private ArrayFills() {}

    /** By each name that only one statement of the loop writes, that statement. */
    static Map<String, Stmt> onlyWriters(Stmt loop) {
        Map<String, Stmt> writers = new HashMap<>();
        for (Stmt statement : Stmts.all(List.of(loop))) {
            if (statement.blocks().isEmpty()) {
                Stmts.written(List.of(statement)).forEach(name -> writers.merge(name, statement, (one, other) -> loop));
            }
        }
        writers.values().removeIf(writer -> !writer.blocks().isEmpty());
        return writers;
    }

    /** Whether no two iterations of the loop store to one element. */
    static boolean storesApart(Stmt loop, Stmt.Assign store) {
        if (!(loop instanceof Stmt.Loop counted)) {
            return false;
        }
        Expr.Ref index = counted.range().indexRef();
        Set<String> changed = Stmts.changed(List.of(loop));
        return Lists.any(store.target().subscripts(), subscript -> {
            Polynomial place = Polynomial.of(subscript);
            long slope = place.slope(index.name()).orElse(0);
            return slope != 0
                    && !Exprs.mentionsAny(
                            place.minus(Polynomial.of(index).times(slope)).toExpr(), changed);
        });
    }
}
