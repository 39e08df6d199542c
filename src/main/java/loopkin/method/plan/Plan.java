package loopkin.method.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.transform.technique.Step;

/** How a program becomes parallel: a tree whose leaves are pieces and plain statements. */
public sealed interface Plan
        permits Plan.Plain, Plan.Sequence, Plan.Branch, Plan.SerialLevel, Plan.Derived, Plan.Either, Piece {
    List<Plan> children();

    /** A statement that holds no loop. */
    record Plain(Stmt statement) implements Plan {
        @Override
        public List<Plan> children() {
            return List.of();
        }
    }

    record Sequence(List<Plan> children) implements Plan {}

    /** An IF of the source around loops, or a run-time test. */
    record Branch(Origin origin, Expr condition, Plan whenTrue, Plan whenFalse) implements Plan {
        @Override
        public List<Plan> children() {
            return List.of(whenTrue, whenFalse);
        }
    }

    /** Two plans for one loop: the one that is shown, and one that does less work in order, for a compiled loop to follow. */
    record Either(Plan parallel, Plan inOrder) implements Plan {
        @Override
        public List<Plan> children() {
            return List.of(parallel);
        }
    }

    /** A Loop or a While that stays serial, with a new body. */
    record SerialLevel(Stmt loop, Plan body) implements Plan {
        @Override
        public List<Plan> children() {
            return List.of(body);
        }
    }

    /**
     * One loop, as it stood before the techniques, and all that became of it.
     *
     * @param level 1 for an outermost loop
     */
    record Derived(Stmt loop, int level, Facts facts, List<Step> steps, Plan result) implements Plan {
        @Override
        public List<Plan> children() {
            return List.of(result);
        }
    }

    /** The loops that lie in no other and were not made by a technique. */
    default List<Derived> outermostLoops() {
        return this instanceof Derived loop
                ? List.of(loop)
                : children().stream()
                        .flatMap(child -> child.outermostLoops().stream())
                        .toList();
    }

    /** The conditions under which run-time tests choose a piece, outermost first. */
    default List<Expr> testsFor(Piece piece) {
        return all(Branch.class).stream()
                .filter(test -> test.origin().role() == Origin.Role.RUN_TIME_TEST
                        && test.all(Piece.class).contains(piece))
                .map(test -> test.whenTrue().all(Piece.class).contains(piece)
                        ? test.condition()
                        : Facts.NONE
                                .and(Exprs.not(test.condition()))
                                .conditions()
                                .get(0))
                .toList();
    }

    /** This plan and all inside it, each before its children. */
    default <T extends Plan> List<T> all(Class<T> kind) {
        List<T> all = new ArrayList<>(kind.isInstance(this) ? List.of(kind.cast(this)) : List.of());
        for (Plan child : children()) {
            all.addAll(child.all(kind));
        }
        return Collections.unmodifiableList(all);
    }
}
