package loopkin.transform.serial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import loopkin.analysis.body.Names;
import loopkin.ir.Expr;
import loopkin.ir.Program;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Rewrites every serial loop of a program, each before those inside it. */
abstract class LoopPass {
    final List<Improvement> improvements = new ArrayList<>();
    private final Names names = new Names();

    /** @param inside rewrites the loops within a loop, and must be applied to the new one */
    abstract List<Stmt> rewrite(Stmt loop, UnaryOperator<Stmt> inside);

    Improved over(Program program) {
        names.avoid(program.body());
        return new Improved(program.withBody(block(program.body())), improvements);
    }

    private List<Stmt> block(List<Stmt> block) {
        UnaryOperator<Stmt> inside = statement -> Stmts.mapBlocks(statement, this::block);
        List<Stmt> changed = new ArrayList<>();
        for (Stmt statement : block) {
            if (statement.isLoop()) {
                changed.addAll(rewrite(statement, inside));
            } else {
                changed.add(statement instanceof Stmt.If ? inside.apply(statement) : statement);
            }
        }
        return changed;
    }

    /** Whether the statement is the only one of the block that stores to its scalar. */
    static boolean isOnlyStore(Stmt.Assign assign, List<Stmt> block) {
        return assign.target().isScalar()
                && Stmts.stores(block, assign.target().name()).size() == 1;
    }

    Expr.Ref temporary(String stem, Type type) {
        return Expr.Ref.scalar(names.numbered(stem, 1), type);
    }
}
