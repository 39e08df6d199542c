package loopkin.transform.technique;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.body.CellUses;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Polynomial;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Value;

/** Replaces a scalar that each iteration multiplies by the same factor with a power of that factor. */
final class GeometricInduction {
    private GeometricInduction() {}

    static List<Rewrite> propose(Situation situation) {
        return Rewrite.ofCells(situation, (loop, cell) -> apply(loop, cell, situation.setting()));
    }

    private static Optional<Rewrite> apply(Stmt.Loop loop, Expr.Ref scalar, Setting setting) {
        if (!scalar.isScalar()
                || scalar.type() == Type.LOGICAL
                || !new CellUses(scalar).isExposedIn(loop.body())
                || Stmts.uses(Stmts.withoutStores(loop.body(), List.of(scalar)), scalar) == 0
                || !hasPowers(scalar, loop, setting)) {
            return Optional.empty();
        }
        Map<String, Expr> values = ScalarValues.after(loop.body(), List.of(scalar), Stmts.written(loop.body()));
        return Optional.ofNullable(values.get(scalar.name()))
                .flatMap(end -> factor(end, scalar))
                .filter(factor -> !Exprs.mentionsAny(factor, Stmts.changed(List.of(loop))) && !factor.equals(Exprs.ONE))
                .filter(factor ->
                        scalar.type().isReal() || Exprs.constant(factor).orElse(0) > 1)
                .flatMap(factor -> withPowers(loop, scalar, factor, setting));
    }

    private static Optional<Rewrite> withPowers(Stmt.Loop loop, Expr.Ref scalar, Expr factor, Setting setting) {
        Set<String> name = Set.of(scalar.name());
        Expr entry = Exprs.substitute(scalar, Constants.known(setting.facts()));
        Expr now = after(entry, scalar.type(), factor, loop.range().iteration());
        Expr end = after(entry, scalar.type(), factor, Exprs.max(loop.range().count(), Exprs.ZERO));
        ScalarValues closed = new ScalarValues(Stmts.written(loop.body()), name, name);
        List<Stmt> body = closed.follow(loop.body(), new HashMap<>(Map.of(scalar.name(), now)));
        return closed.unresolved.contains(scalar.name())
                ? Optional.empty()
                : Optional.of(new Rewrite(
                        List.of(new Finding.Geometric(scalar, factor)),
                        List.of(),
                        loop.withBody(Loops.withoutEmptyIfs(Stmts.withoutStores(body, List.of(scalar)))),
                        List.of(Stmts.bookkeeping(loop.origin(), scalar, end))));
    }

    /** A power of an integer overflows no sooner than the scalar does, unless that starts from 0. */
    private static boolean hasPowers(Expr.Ref scalar, Stmt.Loop loop, Setting setting) {
        return scalar.type().isReal()
                ? !BasicInductions.decidesOnReals(loop)
                : !scalar.type().wraps()
                        && setting.facts().prove(Exprs.compare(Operator.NOT_EQUAL, scalar, Exprs.ZERO));
    }

    /** The r for which the value is {@code scalar*r}. */
    private static Optional<Expr> factor(Expr value, Expr.Ref scalar) {
        if (scalar.type().isInteger()) {
            Polynomial whole = Polynomial.of(value);
            return whole.coefficient(scalar.name())
                    .filter(r -> r.times(Polynomial.of(scalar)).equals(whole))
                    .map(Polynomial::toExpr);
        }
        if (value.equals(scalar)) {
            return Optional.of(Exprs.ONE);
        } else if (value instanceof Expr.Cast cast && cast.type().isReal()) {
            return factor(cast.operand(), scalar);
        } else if (value instanceof Expr.Negate negate) {
            return factor(negate.operand(), scalar)
                    .map(inner -> scaled(inner, Operator.MULTIPLY, Exprs.of(-1), scalar.type()));
        }
        if (value instanceof Expr.Binary binary
                && (binary.operator() == Operator.MULTIPLY || binary.operator() == Operator.DIVIDE)) {
            boolean turned = binary.operator() == Operator.MULTIPLY && Exprs.mentions(binary.right(), scalar.name());
            return factor(turned ? binary.right() : binary.left(), scalar)
                    .map(inner ->
                            scaled(inner, binary.operator(), turned ? binary.left() : binary.right(), binary.type()));
        }
        return Optional.empty();
    }

    private static Expr scaled(Expr factor, Operator operator, Expr by, Type type) {
        if (factor.equals(Exprs.ONE)
                && operator == Operator.MULTIPLY
                && by.type().isReal()) {
            return by;
        }
        Expr product = new Expr.Binary(operator, factor.equals(Exprs.ONE) ? new Expr.RealLiteral(1, type) : factor, by);
        if (Exprs.anyPart(product, part -> part instanceof Expr.Ref || part instanceof Expr.Apply)) {
            return product;
        }
        Evaluator literals = (ref, subscripts) -> new Value.Int(0);
        double value = literals.evaluate(product).asDouble();
        return Double.isFinite(value) ? new Expr.RealLiteral(value, product.type()) : product;
    }

    private static Expr after(Expr entry, Type type, Expr factor, Expr iterations) {
        Type wide = type.join(factor.type());
        Expr power = new Expr.Binary(
                Operator.POWER, factor.type() == wide ? factor : new Expr.Cast(wide, factor), iterations);
        return Exprs.cast(type, entry.equals(Exprs.ONE) ? power : new Expr.Binary(Operator.MULTIPLY, entry, power));
    }
}
