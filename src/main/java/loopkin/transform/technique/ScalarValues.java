package loopkin.transform.technique;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Polynomial;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import org.jspecify.annotations.Nullable;

/** Follows the values of a loop's scalars through one iteration, as expressions, and can put them in for their reads. */
final class ScalarValues {
    private static final int LARGEST_VALUE = 80;

    /** The scalars that some read was left to, since their value was unknown there. */
    final Set<String> unresolved = new HashSet<>();

    private final Set<String> written;
    private final Set<String> followed;
    private final Set<String> replaced;

    ScalarValues(Set<String> written, Set<String> followed, Set<String> replaced) {
        this.written = written;
        this.followed = followed;
        this.replaced = replaced;
    }

    /** What the scalars hold after the block, in terms of what they held before it. One whose value is unknown is left out. */
    static Map<String, Expr> after(List<Stmt> block, List<Expr.Ref> scalars, Set<String> written) {
        Map<String, Expr> values = new HashMap<>();
        scalars.forEach(scalar -> values.put(scalar.name(), scalar));
        new ScalarValues(written, Set.copyOf(values.keySet()), Set.of()).follow(block, values);
        return values;
    }

    /** Updates the values, in which a scalar's own name stands for what it held before, and returns the rewritten block. */
    List<Stmt> follow(List<Stmt> block, Map<String, Expr> values) {
        List<Stmt> result = new ArrayList<>();
        for (Stmt statement : block) {
            if (statement instanceof Stmt.If branch) {
                Expr condition = resolve(branch.condition(), values);
                Map<String, Expr> otherwise = new HashMap<>(values);
                result.add(new Stmt.If(
                        branch.origin(),
                        condition,
                        follow(branch.whenTrue(), values),
                        follow(branch.whenFalse(), otherwise)));
                values.entrySet().removeIf(entry -> !same(entry.getValue(), otherwise.get(entry.getKey())));
            } else if (statement instanceof Stmt.Store store) {
                result.add(Stmts.mapEvaluated(store, expr -> resolve(expr, values)));
                assign(store, values);
            } else {
                values.keySet().removeAll(Stmts.written(List.of(statement)));
                Map<String, Expr> inside = new HashMap<>(values);
                inside.values().removeIf(value -> Exprs.mentionsAny(value, Stmts.indices(List.of(statement))));
                result.add(Stmts.mapBlocks(
                        Stmts.mapEvaluated(statement, expr -> resolve(expr, values)), body -> follow(body, inside)));
            }
        }
        return result;
    }

    private void assign(Stmt.Store store, Map<String, Expr> values) {
        String name = store.target().name();
        boolean known = store instanceof Stmt.Assign
                && followed.contains(name)
                && Exprs.isHarmless(store.value())
                && Exprs.refs(store.value()).stream()
                        .allMatch(ref -> !written.contains(ref.name()) || values.containsKey(ref.name()));
        Expr value = known ? Exprs.cast(store.target().type(), Exprs.substitute(store.value(), values)) : null;
        if (value != null && Exprs.size(value) <= LARGEST_VALUE) {
            values.put(name, value);
        } else {
            values.remove(name);
        }
    }

    private Expr resolve(Expr expr, Map<String, Expr> values) {
        Map<String, Expr> usable = new HashMap<>();
        for (Expr.Ref ref : Exprs.refs(expr)) {
            Expr value = values.get(ref.name());
            if (value != null && replaced.contains(ref.name())) {
                usable.put(ref.name(), value);
            } else {
                unresolved.add(ref.name());
            }
        }
        return Exprs.substitute(expr, usable);
    }

    private static boolean same(Expr one, @Nullable Expr other) {
        return other != null
                && (one.equals(other)
                        || (one.type().isInteger() && Polynomial.of(one).equals(Polynomial.of(other))));
    }

    /** Sees through conversions to a real type, which only round; but a part in single precision stays as it is in a double. */
    static Polynomial polynomial(Expr value) {
        return Polynomial.of(unrounded(value, value.type() == Type.DOUBLE));
    }

    private static Expr unrounded(Expr expr, boolean inDouble) {
        if (inDouble && expr.type() == Type.SINGLE) {
            return expr instanceof Expr.RealLiteral literal && (float) literal.value() == literal.value()
                    ? new Expr.RealLiteral(literal.value(), Type.DOUBLE)
                    : new Expr.Cast(Type.DOUBLE, expr);
        }
        if (expr instanceof Expr.Cast cast && cast.type().isReal()) {
            return unrounded(cast.operand(), inDouble);
        }
        boolean opens = expr instanceof Expr.Negate
                || (expr instanceof Expr.Binary binary && binary.operator().isPolynomial());
        return opens ? Exprs.mapParts(expr, part -> unrounded(part, inDouble)) : expr;
    }
}
