package loopkin.language.lower;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Every loop offers the assignments that give its index a final value. This drops those that nothing reads. */
final class FinalValues {
    private final Set<Integer> offered = new HashSet<>();
    private final Set<Integer> standIns = new HashSet<>();
    private final Set<String> returned = new HashSet<>();

    Origin offer(Origin origin) {
        offered.add(origin.id());
        return origin.as(Origin.Role.BOOKKEEPING);
    }

    /** Counts a name as read at the end of the file. */
    void keep(String name) {
        returned.add(name);
    }

    /** Stands where an index is read, until {@link #prune}: a later loop may use that index again. */
    Stmt read(Origin origin, Expr.Ref index) {
        standIns.add(origin.id());
        return new Stmt.Assign(origin, index.renamed("#read"), index);
    }

    List<Stmt> prune(List<Stmt> body) {
        Set<String> needed = new HashSet<>(returned);
        int known;
        do {
            known = needed.size();
            findNeeded(body, Set.of(), needed);
        } while (needed.size() > known);
        List<Stmt> useful =
                Stmts.flatMap(body, statement -> isIdle(statement, needed) ? List.of() : List.of(statement));
        return walk(useful, new HashSet<>(returned), Set.of(), true);
    }

    /** Final values that feed only one another round an outer loop would keep each other alive. */
    private void findNeeded(List<Stmt> block, Set<String> indices, Set<String> needed) {
        for (Stmt statement : block) {
            Set<String> read = new HashSet<>();
            addReads(statement, read);
            read.removeAll(indices);
            needed.addAll(isIdle(statement, needed) ? Set.of() : read);
            Set<String> inner = new HashSet<>(indices);
            Stmts.ranges(statement).forEach(range -> inner.add(range.index()));
            statement.blocks().forEach(body -> findNeeded(body, inner, needed));
        }
    }

    private boolean isIdle(Stmt statement, Set<String> needed) {
        return statement instanceof Stmt.Assign assign
                && offered.contains(assign.origin().id())
                && !needed.contains(assign.target().name());
    }

    /** Goes backwards, and changes {@code live} from the names read after the block to those read from its start on. */
    private List<Stmt> walk(List<Stmt> block, Set<String> live, Set<String> afterLoop, boolean pruning) {
        Deque<Stmt> kept = new ArrayDeque<>();
        for (int i = block.size() - 1; i >= 0; i--) {
            Stmt statement = block.get(i);
            boolean optional = pruning && offered.contains(statement.origin().id());
            if (standIns.contains(statement.origin().id())) {
                addReads(statement, live);
                continue;
            } else if (statement instanceof Stmt.Assign assign) {
                if (assign.target().isScalar() && !live.remove(assign.target().name()) && optional) {
                    continue;
                }
            } else if (statement instanceof Stmt.If branch) {
                Set<String> otherwise = new HashSet<>(live);
                List<Stmt> whenTrue = walk(branch.whenTrue(), live, afterLoop, pruning);
                List<Stmt> whenFalse = walk(branch.whenFalse(), otherwise, afterLoop, pruning);
                live.addAll(otherwise);
                boolean emptied = whenTrue.isEmpty() && !branch.whenTrue().isEmpty();
                if (whenTrue.isEmpty() && (optional || (emptied && whenFalse.isEmpty()))) {
                    continue;
                }
                statement = emptied
                        ? new Stmt.If(branch.origin(), Jumps.opposite(branch.condition()), whenFalse, List.of())
                        : new Stmt.If(branch.origin(), branch.condition(), whenTrue, whenFalse);
            } else if (statement instanceof Stmt.Break) {
                live.addAll(afterLoop);
            } else if (!statement.blocks().isEmpty()) {
                statement = loop(statement, live, pruning);
            }
            addReads(statement, live);
            kept.push(statement);
        }
        return List.copyOf(kept);
    }

    private Stmt loop(Stmt loop, Set<String> live, boolean pruning) {
        Set<String> after = Set.copyOf(live);
        Set<String> exposed = new HashSet<>();
        walk(loop.blocks().get(0), exposed, Set.of(), false);
        Stmts.ranges(loop).forEach(range -> exposed.remove(range.index()));
        live.addAll(exposed);
        addReads(loop, live);
        Stmt pruned = pruning ? Stmts.mapBlocks(loop, body -> walk(body, new HashSet<>(live), after, true)) : loop;
        if (loop instanceof Stmt.Loop counted
                && counted.range().runs().equals(Exprs.TRUE)
                && !Stmts.breaks(counted.body())
                && !Stmts.has(counted.body(), Stmt.Opaque.class)) {
            // It surely runs, so what it sets hides an earlier value.
            counted.body().stream()
                    .filter(Stmt.Assign.class::isInstance)
                    .map(own -> ((Stmt.Assign) own).target())
                    .filter(target -> target.isScalar() && !exposed.contains(target.name()))
                    .forEach(target -> live.remove(target.name()));
            addReads(loop, live);
        }
        return pruned;
    }

    private static void addReads(Stmt statement, Set<String> live) {
        if (statement instanceof Stmt.Opaque opaque) {
            live.addAll(opaque.reads());
        }
        Stmts.evaluated(statement).forEach(expr -> Exprs.refs(expr).forEach(ref -> live.add(ref.name())));
    }
}
