package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import loopkin.analysis.sample.Sampling;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;

/** Puts the constants that are set before a loop into it. */
public final class Constants {
    private Constants() {}

    /** What is known after a statement. */
    public static Facts after(Stmt statement, Facts before) {
        Facts kept = before.without(Stmts.written(List.of(statement)));
        if (statement instanceof Stmt.Assign assign
                && assign.target().isScalar()
                && assign.value().type().isInteger()) {
            Expr value = Exprs.simplify(Exprs.substitute(assign.value(), known(before)));
            return Exprs.mentions(value, assign.target().name())
                    ? kept
                    : kept.and(new Expr.Binary(Operator.EQUAL, assign.target(), value));
        }
        return kept;
    }

    public static Map<String, Expr.IntLiteral> known(Facts facts) {
        Map<String, Expr.IntLiteral> known = new TreeMap<>();
        for (Expr fact : facts.conditions()) {
            if (fact instanceof Expr.Binary equation
                    && equation.operator() == Operator.EQUAL
                    && equation.left() instanceof Expr.Ref name
                    && equation.right() instanceof Expr.IntLiteral value) {
                known.put(name.name(), value);
            }
        }
        return known;
    }

    static List<Proposal.Replacement> propose(Situation situation) {
        Stmt loop = situation.loop();
        Map<String, Expr.IntLiteral> known = known(situation.setting().facts());
        known.keySet().removeAll(Stmts.changed(List.of(loop)));
        // Only what decides the dependences: elsewhere a long might turn into an int.
        Set<String> used = Sampling.shaping(List.of(loop))
                .flatMap(expr -> Exprs.refs(expr).stream())
                .map(Expr.Ref::name)
                .collect(Collectors.toSet());
        Stmts.reads(List.of(loop)).stream()
                .filter(ref -> ref.type() == Type.INTEGER)
                .forEach(ref -> used.add(ref.name()));
        known.keySet().retainAll(used);
        List<Finding> findings = new ArrayList<>();
        known.forEach((name, value) -> findings.add(new Finding.Constant(name, value.value())));
        Stmt filled = Stmts.substitute(List.of(loop), known).get(0);
        return findings.isEmpty() ? List.of() : List.of(new Proposal.Replacement(findings, filled));
    }
}
