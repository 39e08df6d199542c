package loopkin.document.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Value;

/**
 * Tells whether two blocks hold the same stores, under the same tests and in loops with the same bounds, however those are
 * spelled. Every expression is evaluated on made-up values, so the loops need not be short enough to run.
 *
 * @param isLocal the names that a reader may have changed to keep scopes apart
 */
record Fingerprint(Predicate<String> isLocal, Set<String> indices) {
    private static final int SEEDS = 6;

    List<List<Object>> of(List<Stmt> block) {
        List<List<Object>> stores = new ArrayList<>();
        collect(block, List.of(), List.of(), stores);
        return stores;
    }

    private void collect(List<Stmt> block, List<String> open, List<Object> around, List<List<Object>> stores) {
        for (Stmt statement : block) {
            List<Object> own = new ArrayList<>(around);
            Stmts.evaluated(statement).forEach(expr -> own.add(values(expr, open)));
            if (statement instanceof Stmt.Store store) {
                own.add(plain(store.target().name()));
                // Declarations start an added scalar at 0, and the reader gives indices their last values.
                boolean declares = isLocal.test(store.target().name())
                        && Exprs.refs(store.value()).isEmpty()
                        && store.target().isScalar();
                if (!declares
                        && !indices.contains(store.target().name())
                        && !store.target().isGenerated()) {
                    stores.add(own);
                }
            }
            List<String> inside = Stream.concat(
                            open.stream(), Stmts.ranges(statement).stream().map(Range::index))
                    .toList();
            for (List<Stmt> inner : statement.blocks()) {
                collect(inner, inside, List.copyOf(own), stores);
                own.add("else");
            }
        }
    }

    private List<Double> values(Expr expr, List<String> open) {
        return IntStream.range(0, SEEDS)
                .mapToObj(seed -> {
                    Evaluator madeUp = (ref, subscripts) -> {
                        Object name = open.contains(ref.name()) ? open.indexOf(ref.name()) : plain(ref.name());
                        return new Value.Int(new SplittableRandom(Objects.hash(seed, name, subscripts)).nextInt(1, 12))
                                .as(ref.type());
                    };
                    try {
                        return madeUp.evaluate(signed(expr)).asDouble();
                    } catch (ArithmeticException trap) {
                        return Double.NaN;
                    }
                })
                .toList();
    }

    /** The text casts to the type of an index, where the program has no unsigned one. */
    private static Expr signed(Expr expr) {
        if (expr instanceof Expr.Cast cast
                && cast.type().isInteger()
                && cast.operand().type().isInteger()) {
            return signed(cast.operand());
        }
        return expr.parts().isEmpty() ? expr : expr.withParts(Lists.map(expr.parts(), Fingerprint::signed));
    }

    private String plain(String name) {
        return isLocal.test(name) ? "" : name.toLowerCase(Locale.ROOT);
    }
}
