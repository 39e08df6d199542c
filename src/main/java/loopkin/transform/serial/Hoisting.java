package loopkin.transform.serial;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Intrinsic;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;

/** Computes once, before a loop, what is the same in all its iterations. */
final class Hoisting extends LoopPass {
    private static final Set<Intrinsic> PARTIAL =
            Set.of(Intrinsic.SQRT, Intrinsic.LOG, Intrinsic.LOG10, Intrinsic.ASIN, Intrinsic.ACOS);
    private static final Set<Operator> DIVISIONS =
            Set.of(Operator.DIVIDE, Operator.FLOOR_DIVIDE, Operator.REMAINDER, Operator.MODULO);

    /** How surely an iteration evaluates something. What an inner loop holds gets another chance in that loop's turn. */
    private enum Certainty {
        ALWAYS,
        GUARDED,
        INNER;

        Certainty guarded() {
            return this == ALWAYS ? GUARDED : this;
        }
    }

    @Override
    List<Stmt> rewrite(Stmt loop, UnaryOperator<Stmt> inside) {
        return new Preheader(loop).write(inside);
    }

    /** Reals count too: many machines trap where they divide by zero or leave a function's domain. */
    private static boolean mayTrap(Expr expr) {
        return !Exprs.isHarmless(expr)
                || Exprs.anyPart(
                        expr,
                        part -> (part instanceof Expr.Call call && PARTIAL.contains(call.function()))
                                || (part instanceof Expr.Binary binary
                                        && !Exprs.refs(binary.right()).isEmpty()
                                        && (DIVISIONS.contains(binary.operator())
                                                || binary.operator() == Operator.POWER)));
    }

    private static boolean isWorthIt(Expr expr) {
        boolean unary = expr instanceof Expr.Negate || expr instanceof Expr.Not || expr instanceof Expr.Cast;
        return unary
                ? isWorthIt(expr.parts().get(0))
                : !expr.parts().isEmpty() && !Exprs.refs(expr).isEmpty();
    }

    private final class Preheader {
        private final Stmt loop;
        private final Set<String> changing;
        private final Expr runs;
        private final List<Stmt> before = new ArrayList<>();
        private final Map<Expr, Expr.Ref> temporaries = new HashMap<>();
        private boolean tested;

        Preheader(Stmt loop) {
            this.loop = loop;
            this.changing = Stmts.changed(List.of(loop));
            this.runs = loop instanceof Stmt.Loop counted ? counted.range().runs() : ((Stmt.While) loop).condition();
        }

        List<Stmt> write(UnaryOperator<Stmt> inside) {
            if (runs.equals(Exprs.FALSE)) {
                return List.of(loop);
            }
            Stmt rest = Stmts.mapBlocks(loop, this::body);
            before.add(inside.apply(rest));
            return tested ? Stmts.when(loop.origin().as(Origin.Role.BOOKKEEPING), runs, before) : before;
        }

        private List<Stmt> body(List<Stmt> body) {
            List<Stmt> kept = new ArrayList<>();
            Certainty certainty = Certainty.ALWAYS;
            for (Stmt statement : body) {
                if (certainty == Certainty.ALWAYS
                        && statement instanceof Stmt.Assign assign
                        && isOnlyStore(assign, body)
                        && !Exprs.mentionsAny(assign.value(), changing)
                        && !isRead(assign.target(), kept)) {
                    changing.remove(assign.target().name());
                    hoist(assign, true, true);
                } else {
                    kept.add(statement(statement, certainty));
                }
                certainty = !Stmts.has(List.of(statement), Stmt.Break.class) ? certainty : Certainty.GUARDED;
            }
            return kept;
        }

        /** Whether the first iteration could see the value from before the loop. */
        private boolean isRead(Expr.Ref scalar, List<Stmt> earlier) {
            return !Stmts.reads(List.of(Stmts.mapBlocks(loop, unused -> earlier)), scalar.name())
                            .isEmpty()
                    || temporaries.keySet().stream().anyMatch(expr -> Exprs.mentions(expr, scalar.name()));
        }

        private void hoist(Stmt.Assign assign, boolean whole, boolean needsTest) {
            before.add(assign);
            tested |= needsTest;
            improvements.add(
                    new Improvement.Hoisted(assign.origin(), assign, whole, needsTest && !runs.equals(Exprs.TRUE)));
        }

        private Stmt statement(Stmt statement, Certainty certainty) {
            if (statement instanceof Stmt.Forall) {
                return statement;
            }
            Certainty within = statement.isLoop() ? Certainty.INNER : certainty.guarded();
            return Stmts.mapBlocks(
                    Stmts.mapEvaluated(statement, expr -> expression(expr, statement.origin(), certainty)),
                    block -> block.stream()
                            .map(inner -> statement(inner, within))
                            .toList());
        }

        private Expr expression(Expr expr, Origin origin, Certainty certainty) {
            if (isWorthIt(expr) && !Exprs.mentionsAny(expr, changing)) {
                if (certainty == Certainty.ALWAYS || !mayTrap(expr) || temporaries.containsKey(expr)) {
                    return temporaries.computeIfAbsent(expr, unused -> {
                        Expr.Ref temporary = temporary("T", expr.type());
                        hoist(Stmts.bookkeeping(origin, temporary, expr), false, mayTrap(expr));
                        return temporary;
                    });
                } else if (certainty == Certainty.GUARDED) {
                    improvements.add(new Improvement.Kept(origin, expr));
                    return expr;
                }
            }

            List<Expr> parts = new ArrayList<>();
            for (Expr part : expr.parts()) {
                parts.add(expression(
                        part, origin, Exprs.isLazy(expr) && !parts.isEmpty() ? certainty.guarded() : certainty));
            }
            return expr.withParts(parts);
        }
    }
}
