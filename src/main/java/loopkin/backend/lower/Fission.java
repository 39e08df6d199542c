package loopkin.backend.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Untranslatable;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Cuts array statements into as few groups as it can, each of which may run as one plain loop. */
public final class Fission {
    private final Stmt.Forall forall;
    private final Workspace workspace;
    private final Map<Integer, Expr.Ref> masks = new HashMap<>();
    private final List<Stmt> numbered;

    /** By name, the number of the last statement that writes it. */
    private final Map<String, Integer> lastWriters = new HashMap<>();

    private Fission(Stmt.Forall forall, Workspace workspace) {
        this.forall = forall;
        this.workspace = workspace;
        this.numbered = Stmts.all(forall.body());
        for (int at = 0; at < numbered.size(); at++) {
            if (numbered.get(at) instanceof Stmt.Store store) {
                lastWriters.put(store.target().name(), at + 1);
            }
        }
    }

    /** @param keptApart the forward dependences whose ends should not share a loop, although they could */
    public static List<Stmt.Forall> split(
            Stmt.Forall forall, Facts facts, Workspace workspace, Predicate<Dependence> keptApart) {
        Fission fission = new Fission(forall, workspace);
        List<Dependence> carried = Conflicts.of(forall, facts).carried().stream()
                .filter(d -> d.orders() || (d.binds() && d.kind() == Dependence.Kind.ANTI && keptApart.test(d)))
                .toList();
        Set<Stmt> recurrent = carried.stream()
                .filter(d -> d.from() == d.to())
                .map(d -> fission.numbered.get(d.from() - 1))
                .collect(Collectors.toSet());
        if (!recurrent.isEmpty()) {
            List<Stmt> body = Stmts.flatMap(
                    forall.body(),
                    statement -> statement instanceof Stmt.Store store && recurrent.contains(store)
                            ? fission.fetchFirst(store)
                            : List.of(statement));
            return split(new Stmt.Forall(forall.origin(), forall.ranges(), body), facts, workspace, keptApart);
        }
        int[] latest = new int[fission.numbered.size() + 2];
        for (Dependence dependence : carried) {
            if (Conflicts.isBackward(dependence) || keptApart.test(dependence)) {
                int later = Math.max(dependence.from(), dependence.to());
                latest[later] = Math.max(latest[later], Math.min(dependence.from(), dependence.to()));
            }
        }
        List<Stmt.Forall> groups = new ArrayList<>();
        for (int from = 1, next = 2; next < latest.length; next++) {
            if (latest[next] >= from || next == latest.length - 1) {
                List<Stmt> body = fission.select(forall.body(), 1, from, next - 1);
                groups.addAll(
                        body.isEmpty() ? List.of() : List.of(new Stmt.Forall(forall.origin(), forall.ranges(), body)));
                from = next;
            }
        }
        return groups;
    }

    /** An array statement fetches all its operands before it stores, and a loop does not. */
    private List<Stmt> fetchFirst(Stmt.Store store) {
        List<Stmt> result = new ArrayList<>();
        String name = store.target().name();
        Stmt.Store rest = Stmts.mapEvaluated(store, expr -> {
            if (!Exprs.mentions(expr, name)) {
                return expr;
            }
            Expr.Ref fetched = workspace.temporary(name, expr.type(), forall.ranges());
            result.add(new Stmt.Assign(store.origin(), fetched, expr));
            return fetched;
        });
        if (result.isEmpty()) {
            // A reduction whose target moves: only its own target ties its iterations.
            throw new Untranslatable(Untranslatable.Reason.UNKNOWN_SIZE, name);
        }
        result.add(rest);
        return result;
    }

    /** The statements numbered {@code from} to {@code to}, under their guards. */
    private List<Stmt> select(List<Stmt> block, int firstNumber, int from, int to) {
        List<Stmt> selected = new ArrayList<>();
        int number = firstNumber;
        for (Stmt statement : block) {
            int end = number + Stmts.size(List.of(statement)) - 1;
            if (number >= from && end <= to) {
                selected.add(statement);
            } else if (number <= to && end >= from && statement instanceof Stmt.If branch) {
                Expr test = branch.condition();
                if (!isRepeatable(test, number)) {
                    Expr.Ref mask = masks.computeIfAbsent(
                            number, unused -> workspace.temporary("mask", Type.LOGICAL, forall.ranges()));
                    selected.addAll(number >= from ? List.of(new Stmt.Assign(branch.origin(), mask, test)) : List.of());
                    test = mask;
                }
                List<Stmt> whenTrue = select(branch.whenTrue(), number + 1, from, to);
                List<Stmt> whenFalse = select(branch.whenFalse(), number + 1 + Stmts.size(branch.whenTrue()), from, to);
                selected.addAll(
                        whenTrue.isEmpty()
                                ? Stmts.when(branch.origin(), Exprs.not(test), whenFalse)
                                : List.of(new Stmt.If(branch.origin(), test, whenTrue, whenFalse)));
            }
            number = end + 1;
        }
        return selected;
    }

    /** A head can be evaluated again where nothing after it changes what it reads. */
    private boolean isRepeatable(Expr condition, int number) {
        return Exprs.refs(condition).stream().allMatch(ref -> lastWriters.getOrDefault(ref.name(), 0) < number);
    }
}
