package loopkin.backend.c;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.solver.Facts;
import loopkin.backend.lower.Workspace;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.nest.PerfectNest;

/**
 * What the rest of the program means for some statements.
 *
 * @param facts those that hold throughout the statements
 * @param isUsedOutside whether other statements use a name
 */
record Surroundings(Workspace workspace, Facts facts, Predicate<String> isUsedOutside) {
    /** Whether nothing but these statements sees the name. */
    boolean isOwn(String name) {
        return !workspace.program().isResult(name) && !isUsedOutside.test(name);
    }

    /** For those statements of the block from one place up to, and without, another. */
    Surroundings of(List<Stmt> block, int from, int to) {
        return with(facts, block.subList(0, from)).with(facts, block.subList(to, block.size()));
    }

    /** Rewrites each statement of a block in its own surroundings. */
    List<Stmt> each(List<Stmt> block, BiFunction<Stmt, Surroundings, List<Stmt>> change) {
        List<Stmt> changed = new ArrayList<>();
        for (int at = 0; at < block.size(); at++) {
            Stmt statement = block.get(at);
            changed.addAll(
                    statement.blocks().isEmpty() ? List.of(statement) : change.apply(statement, of(block, at, at + 1)));
        }
        return List.copyOf(changed);
    }

    /** Rewrites the blocks directly inside a statement, but for those of array statements. */
    Stmt inside(Stmt statement, BiFunction<List<Stmt>, Surroundings, List<Stmt>> change) {
        Set<String> written = Stmts.written(List.of(statement));
        Surroundings head = with(facts, List.of(Stmts.mapBlocks(statement, body -> List.of())));
        if (statement instanceof Stmt.If branch) {
            return new Stmt.If(
                    branch.origin(),
                    branch.condition(),
                    change.apply(
                            branch.whenTrue(),
                            head.with(facts.and(branch.condition()).without(written), branch.whenFalse())),
                    change.apply(
                            branch.whenFalse(),
                            head.with(facts.and(Exprs.not(branch.condition())).without(written), branch.whenTrue())));
        }
        Facts known = statement instanceof Stmt.Loop loop ? facts.inside(loop.range(), written) : facts;
        return statement instanceof Stmt.Forall
                ? statement
                : Stmts.mapBlocks(statement, body -> change.apply(body, head.with(known, List.of())));
    }

    /** Empty where the loop is too large to analyse, or its dependences do not tell all. */
    Optional<Legality> legality(Stmt.Loop loop) {
        if (!PerfectNest.seesAll(List.of(loop), Stmts.written(loop.body()))) {
            return Optional.empty();
        }
        try {
            return Optional.of(Legality.of(loop, facts));
        } catch (LimitException tooLarge) {
            return Optional.empty();
        }
    }

    /** @param others further statements outside */
    Surroundings with(Facts known, List<Stmt> others) {
        return new Surroundings(
                workspace,
                known,
                isUsedOutside.or(name -> !Stmts.refs(others, name).isEmpty()));
    }
}
