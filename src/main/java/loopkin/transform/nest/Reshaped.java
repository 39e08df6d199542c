package loopkin.transform.nest;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.analysis.legality.Legality;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.legality.Violation;
import loopkin.analysis.solver.Facts;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Variable;

/**
 * A perfect nest after some interchanges, reversals and skews.
 *
 * @param oldIndices what stands for each index that is gone
 * @param statements the new nest, legal or not, and any statements that follow it; empty where its bounds cannot be worked out
 */
public record Reshaped(
        PerfectNest nest,
        Unimodular matrix,

        List<Violation> violations,
        LastValues lastValues,
        Map<String, Expr> oldIndices,
        Optional<List<Stmt>> statements) {

    /** @param taken the names of the whole program, which a new index must avoid */
    public static Reshaped of(PerfectNest nest, Legality legality, Set<String> taken, Unimodular matrix) {
        return of(nest, legality, taken, matrix, legality.violations(matrix).toList());
    }

    /** With the violations only as far as the first that surely gives a wrong result. A large loop has thousands. */
    public static Reshaped untilRefuted(PerfectNest nest, Legality legality, Set<String> taken, Unimodular matrix) {
        List<Violation> violations = new ArrayList<>();
        for (Iterator<Violation> each = legality.violations(matrix).iterator(); each.hasNext(); ) {
            Violation found = each.next();
            violations.add(found);
            if (found.effect() == Violation.Effect.WRONG_RESULT
                    && found.witness().isPresent()) {
                break;
            }
        }
        return of(nest, legality, taken, matrix, violations);
    }

    private static Reshaped of(
            PerfectNest nest, Legality legality, Set<String> taken, Unimodular matrix, List<Violation> violations) {
        NestBounds bounds = new NestBounds(nest, matrix, legality.facts(), taken);
        LastValues kept = LastValues.of(nest, violations, taken);
        Optional<List<Stmt>> statements =
                bounds.loop(kept.body()).map(loop -> Lists.concat(List.of(loop), kept.after()));
        return new Reshaped(nest, matrix, violations, kept, bounds.oldIndices(), statements);
    }

    /** Its indices and keepers, as variables that nothing after it can see. */
    public List<Variable> variables() {
        return Stream.concat(
                        Stmts.all(statements.orElse(List.of()), Stmt.Loop.class).stream()
                                .map(loop -> loop.range().indexRef()),
                        lastValues.keepers().values().stream())
                .filter(ref -> !ref.isGenerated())
                .map(ref -> new Variable(ref.name(), ref.type(), 0, List.of(), true, true))
                .toList();
    }

    /** The violations that make it illegal. */
    public List<Violation> forbidding() {
        return violations.stream()
                .filter(found -> found.effect() != Violation.Effect.REASSOCIATES && !lastValues.keeps(found))
                .toList();
    }

    public boolean isLegal() {
        return forbidding().isEmpty();
    }

    /** The names that the levels of a nest have after a matrix. */
    public static List<String> indices(PerfectNest nest, Unimodular matrix, Set<String> taken) {
        return new NestBounds(nest, matrix, Facts.NONE, taken).indices();
    }
}
