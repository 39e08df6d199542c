package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Takes the body of a loop apart at the Breaks that leave it. The body holds no loop with a Break of its own. */
final class Exits {
    private Exits() {}

    static boolean mayLeave(List<Stmt> block) {
        return Stmts.has(block, Stmt.Break.class);
    }

    private static boolean surelyLeaves(List<Stmt> block) {
        return block.stream()
                .anyMatch(statement -> statement instanceof Stmt.Break
                        || (statement instanceof Stmt.If
                                && statement.blocks().stream().allMatch(Exits::surelyLeaves)));
    }

    /** Whether every exit depends on a test, and no test is idle. */
    static boolean areConditional(List<Stmt> body) {
        return mayLeave(body) && !surelyLeaves(body);
    }

    /**
     * What an iteration does that goes on to the next.
     *
     * @param atTest gives what to put before an IF that decides on an exit, from the statements that have run before it
     */
    static List<Stmt> staying(
            List<Stmt> block, List<Stmt> earlier, BiFunction<Stmt.If, List<Stmt>, List<Stmt>> atTest) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            if (!(statement instanceof Stmt.If branch && mayLeave(List.of(branch)))) {
                result.add(statement);
                continue;
            }
            List<Stmt> done = Lists.concat(earlier, result);
            result.addAll(atTest.apply(branch, done));
            if (surelyLeaves(branch.whenTrue()) || surelyLeaves(branch.whenFalse())) {
                result.addAll(staying(
                        surelyLeaves(branch.whenTrue()) ? branch.whenFalse() : branch.whenTrue(), done, atTest));
            } else {
                result.add(Stmts.mapBlocks(branch, side -> staying(side, done, atTest)));
            }
        }
        return result;
    }

    /** The condition that the block leaves, given what each IF that decides on an exit tests. */
    static Expr condition(List<Stmt> block, Function<Stmt.If, Expr> tested) {
        if (surelyLeaves(block)) {
            return Exprs.TRUE;
        }
        Expr leaves = Exprs.FALSE;
        for (Stmt statement : block) {
            if (statement instanceof Stmt.If branch && mayLeave(List.of(branch))) {
                Expr test = tested.apply(branch);
                leaves = or(leaves, both(test, condition(branch.whenTrue(), tested)));
                leaves = or(leaves, both(Exprs.not(test), condition(branch.whenFalse(), tested)));
            }
        }
        return leaves;
    }

    private static Expr both(Expr first, Expr second) {
        return second.equals(Exprs.FALSE) ? second : Exprs.and(first, second);
    }

    private static Expr or(Expr first, Expr second) {
        return first.equals(Exprs.FALSE)
                ? second
                : second.equals(Exprs.FALSE) ? first : new Expr.Binary(Operator.OR, first, second);
    }

    /** What the iteration does that leaves. */
    static List<Stmt> leaving(List<Stmt> block) {
        List<Stmt> result = new ArrayList<>(block.stream()
                .takeWhile(statement -> !mayLeave(List.of(statement)))
                .toList());
        if (block.get(result.size()) instanceof Stmt.If branch) {
            List<Stmt> rest = block.subList(result.size() + 1, block.size());
            List<List<Stmt>> sides = branch.blocks().stream()
                    .map(side -> Lists.concat(side, rest))
                    .filter(Exits::mayLeave)
                    .map(Exits::leaving)
                    .toList();
            result.addAll(
                    sides.size() == 1
                            ? sides.get(0)
                            : List.of(new Stmt.If(branch.origin(), branch.condition(), sides.get(0), sides.get(1))));
        }
        return Loops.withoutEmptyIfs(result);
    }
}
