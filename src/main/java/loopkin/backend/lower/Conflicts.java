package loopkin.backend.lower;

import java.util.List;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;

/**
 * The dependences that cross iterations when a body runs as one plain nest of loops. Its stores and IFs are numbered
 * from 1, in source order.
 */
public record Conflicts(List<Dependence> carried) {
    public static Conflicts of(Stmt.Forall forall, Facts facts) {
        return new Conflicts(Lists.filter(all(forall, facts), dependence -> dependence.carrier() > 0));
    }

    /** Those within an iteration too. */
    public static List<Dependence> all(Stmt.Forall forall, Facts facts) {
        return Dependences.of(ClosedBody.ofGenerated(asLoops(forall)), facts, false)
                .all();
    }

    public static Stmt.Loop asLoops(Stmt.Forall forall) {
        List<Stmt> nest = forall.body();
        for (int level = forall.ranges().size() - 1; level >= 0; level--) {
            nest = List.of(new Stmt.Loop(forall.origin(), forall.ranges().get(level), nest));
        }
        return (Stmt.Loop) nest.get(0);
    }

    /** Whether a later iteration must wait for something that stands later in the body, or for its own statement's result. */
    public static boolean isBackward(Dependence dependence) {
        return dependence.orders() && dependence.from() >= dependence.to();
    }

    /** Whether both its ends are one statement's references, spelled alike. */
    public static boolean joinsLikeReferences(Dependence dependence) {
        return dependence.from() == dependence.to()
                && dependence.source().ref().equals(dependence.sink().ref());
    }

    /** Those of the outermost loop, but for the steps of a reduction into a scalar. */
    public List<Dependence> outermost() {
        return Lists.filter(
                carried,
                dependence -> dependence.carrier() == 1
                        && (dependence.binds() || !dependence.source().ref().isScalar()));
    }

    /** Whether a store may write one element in two iterations. */
    public static boolean repeats(Stmt.Store store, List<Range> ranges, Facts facts) {
        Stmt write = new Stmt.Assign(store.origin(), store.target(), Exprs.ZERO);
        return !of(new Stmt.Forall(store.origin(), ranges, List.of(write)), facts)
                .carried
                .isEmpty();
    }
}
