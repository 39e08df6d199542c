package loopkin.transform.serial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Polynomial;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/**
 * Replaces each integer product of induction variables by a running sum. A polynomial of degree n needs n finite
 * differences, of which the last is invariant. Reals are left alone, since their sums round otherwise.
 */
final class StrengthReduction extends LoopPass {
    private static final int HIGHEST_DEGREE = 6;

    @Override
    List<Stmt> rewrite(Stmt loop, UnaryOperator<Stmt> inside) {
        Sums sums = new Sums(loop);
        Stmt reduced = inside.apply(Stmts.mapBlocks(loop, sums::body));
        return Lists.concat(sums.starts, List.of(reduced));
    }

    /** Small powers become products, which a polynomial opens. */
    private static Expr multipliedOut(Expr expr) {
        Expr inner = Exprs.mapParts(expr, StrengthReduction::multipliedOut);
        if (inner instanceof Expr.Binary power
                && power.operator() == Operator.POWER
                && power.type().isInteger()) {
            long exponent = Exprs.constant(power.right()).orElse(0);
            if (exponent > 0 && exponent <= HIGHEST_DEGREE) {
                return Collections.nCopies((int) exponent, power.left()).stream()
                        .reduce((left, right) -> new Expr.Binary(Operator.MULTIPLY, left, right))
                        .orElseThrow();
            }
        }
        return inner;
    }

    private final class Sums {

        private final Set<String> changing;

        /** Each induction variable's value in the next iteration, in terms of this one. */
        private final Map<String, Expr> next = new HashMap<>();

        /** Those of them that the statements so far have already stepped. */
        private final Map<String, Expr> stepped = new HashMap<>();

        private final Map<String, Expr> entry = new HashMap<>();
        private final Map<Polynomial, Expr.Ref> temporaries = new HashMap<>();
        private final List<Stmt> starts = new ArrayList<>();
        private final List<Stmt> updates = new ArrayList<>();

        Sums(Stmt loop) {

            changing = Stmts.changed(List.of(loop));
            if (loop instanceof Stmt.Loop counted && isInvariant(counted.range().step())) {
                Range range = counted.range();
                next.put(range.index(), Exprs.plus(range.indexRef(), range.step()));
                entry.put(range.index(), range.first());
            }
            List<Stmt> body = loop.blocks().get(0);
            for (Stmt statement : body) {
                if (statement instanceof Stmt.Assign assign
                        && isOnlyStore(assign, body)
                        && assign.target().type().isInteger()
                        && assign.value().type().isInteger()
                        && isInvariant(Exprs.minus(assign.value(), assign.target()))) {
                    next.put(assign.target().name(), assign.value());
                }
            }
        }

        private boolean isInvariant(Expr expr) {
            return Exprs.isHarmless(expr) && !Exprs.mentionsAny(expr, changing);
        }

        List<Stmt> body(List<Stmt> body) {
            List<Stmt> changed = new ArrayList<>();
            for (Stmt statement : body) {
                if (statement instanceof Stmt.Assign assign
                        && next.containsKey(assign.target().name())) {
                    stepped.put(assign.target().name(), assign.value());
                    changed.add(statement);
                } else {
                    changed.add(statement(statement));
                }
            }
            changed.addAll(updates);
            return changed;
        }

        private Stmt statement(Stmt statement) {
            return statement instanceof Stmt.Forall
                    ? statement
                    : Stmts.mapBlocks(
                            Stmts.mapEvaluated(statement, expr -> expression(expr, statement.origin())),
                            block -> block.stream().map(this::statement).toList());
        }

        private Expr expression(Expr expr, Origin origin) {
            if (expr.type().isInteger() && multiplies(expr)) {
                Polynomial value = Polynomial.of(Exprs.substitute(multipliedOut(expr), stepped));
                if (value.mentionsAny(next.keySet())
                        && value.terms().keySet().stream().allMatch(this::isMonomial)) {
                    return temporaries.computeIfAbsent(value, unused -> runningSum(expr, value, origin));
                }
            }
            return Exprs.mapParts(expr, part -> expression(part, origin));
        }

        private boolean multiplies(Expr expr) {
            return Exprs.anyPart(
                    expr,
                    part -> part instanceof Expr.Binary binary
                            && (binary.operator() == Operator.MULTIPLY || binary.operator() == Operator.POWER)
                            && Exprs.mentionsAny(part, next.keySet()));
        }

        private boolean isMonomial(List<Expr> factors) {
            return factors.size() <= HIGHEST_DEGREE
                    && factors.stream()
                            .allMatch(factor -> isInvariant(factor)
                                    || (factor instanceof Expr.Ref ref && next.containsKey(ref.name())));
        }

        /** Each sum is stepped before its difference is, so that it takes the difference of this iteration. */
        private Expr.Ref runningSum(Expr product, Polynomial value, Origin origin) {
            Expr.Ref first = temporary("R", product.type());
            Expr.Ref sum = first;
            Expr now = value.toExpr();
            List<Expr> differences = new ArrayList<>();
            starts.add(Stmts.bookkeeping(origin, sum, Exprs.substitute(now, entry)));
            while (Exprs.mentionsAny(now, next.keySet())) {
                now = Exprs.minus(Exprs.substitute(now, next), now);
                differences.add(now);
                Expr step = now;
                Expr.Ref following = sum;
                if (!now.parts().isEmpty() || Exprs.mentionsAny(now, next.keySet())) {
                    following = temporary("D", product.type());
                    starts.add(Stmts.bookkeeping(origin, following, Exprs.substitute(now, entry)));
                    step = following;
                }
                boolean down = Exprs.constant(step).orElse(0) < 0;
                updates.add(Stmts.bookkeeping(
                        origin, sum, down ? Exprs.plus(sum, step) : new Expr.Binary(Operator.ADD, sum, step)));
                sum = following;
            }
            improvements.add(new Improvement.Reduced(origin, product, first, List.copyOf(differences)));
            return first;
        }
    }
}
