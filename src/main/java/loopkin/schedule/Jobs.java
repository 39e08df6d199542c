package loopkin.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Names;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Program;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;

/** Cuts a program into jobs, and orders them by Bernstein's conditions. */
public final class Jobs {
    /** Past this many pairs of references, jobs that share an array are taken to conflict. */
    private static final int MOST_PAIRS = 2000;

    private record Footprint(Stmt statement, Set<String> reads, Set<String> writes) {}

    private long pairs;

    private Jobs() {}

    public static List<Job> of(Program program, Map<String, Long> values) {
        Jobs finder = new Jobs();
        List<Job> jobs = new ArrayList<>();
        List<Footprint> earlier = new ArrayList<>();
        Map<String, Expr> known = new HashMap<>();
        for (Stmt statement : program.body()) {
            Set<String> writes = Stmts.written(List.of(statement));
            Footprint own = new Footprint(statement, free(statement), writes);
            SortedMap<Integer, List<String>> waits = new TreeMap<>();
            for (int at = 0; at < earlier.size(); at++) {
                List<String> shared = finder.conflicts(earlier.get(at), own, program);
                if (!shared.isEmpty()) {
                    waits.put(at, shared);
                }
            }
            earlier.add(own);
            Optional<Expr> assigned = statement instanceof Stmt.Assign assign
                            && assign.target().isScalar()
                            && assign.target().type().isInteger()
                            && Facts.isAboutIntegers(assign.value())
                    ? Optional.of(Exprs.substitute(assign.value(), known))
                    : Optional.empty();
            Map<String, Expr> usable = new HashMap<>(known);
            usable.keySet().retainAll(own.reads);
            usable.keySet().removeAll(writes);
            jobs.add(new Job(
                    statement,
                    Workload.of(Stmts.substitute(List.of(statement), usable).get(0), values),
                    waits));
            known.entrySet()
                    .removeIf(entry -> writes.contains(entry.getKey()) || Exprs.mentionsAny(entry.getValue(), writes));
            assigned.filter(value -> !Exprs.mentionsAny(value, writes) && Exprs.size(value) < 20)
                    .ifPresent(value -> known.put(writes.iterator().next(), value));
        }
        return List.copyOf(jobs);
    }

    /** The names that it reads, without the indices of its own loops. */
    private static Set<String> free(Stmt statement) {
        Set<String> names = new LinkedHashSet<>();
        statement.blocks().stream().flatMap(List::stream).forEach(inner -> names.addAll(free(inner)));
        Stmts.ranges(statement).forEach(range -> names.remove(range.index()));
        Stmts.evaluated(statement).forEach(expr -> Exprs.refs(expr).forEach(ref -> names.add(ref.name())));
        return names;
    }

    private List<String> conflicts(Footprint first, Footprint second, Program program) {
        List<String> shared = new ArrayList<>();
        for (String name : first.writes) {
            if (second.reads.contains(name) || second.writes.contains(name)) {
                shared.add(name);
            }
        }
        for (String name : second.writes) {
            if (first.reads.contains(name) && !first.writes.contains(name)) {
                shared.add(name);
            }
        }
        shared.removeIf(name -> Optional.ofNullable(program.variables().get(name))
                .filter(Variable::local)
                .isPresent());
        return shared.isEmpty() || areApart(List.of(first.statement, second.statement), shared) ? List.of() : shared;
    }

    /**
     * Whether the two touch different elements of the arrays that they share. A symbol may be taken to have one value in
     * both: a job between them that changed it would order them anyway.
     */
    private boolean areApart(List<Stmt> both, List<String> shared) {
        if (pairs > MOST_PAIRS) {
            return false;
        }
        List<Expr.Ref> refs = Lists.filter(Stmts.refs(both), ref -> shared.contains(ref.name()));
        boolean unseen = Lists.any(refs, Expr.Ref::isScalar)
                || Stmts.all(both).stream()
                        .filter(inner -> !Stmts.isNumbered(inner))
                        .anyMatch(inner -> inner instanceof Stmt.Forall || Stmts.evaluates(inner, Set.copyOf(shared)));
        if (unseen) {
            return false;
        }
        long all = Stmts.refs(both).stream().filter(ref -> !ref.isScalar()).count();
        pairs += all * all / 2;
        if (pairs > MOST_PAIRS) {
            return false;
        }
        Names names = new Names().avoid(both);
        Range once = new Range(names.fresh("once"), Exprs.ONE, Exprs.ONE, Exprs.ONE);
        ClosedBody body = ClosedBody.of(new Stmt.Loop(both.get(0).origin(), once, both), names);
        long inFirst = Stmts.size(both.subList(0, 1));
        return Lists.none(
                Dependences.of(body, Facts.NONE, false).all(),
                dependence -> shared.contains(dependence.variable())
                        && (dependence.from() <= inFirst) != (dependence.to() <= inFirst));
    }
}
