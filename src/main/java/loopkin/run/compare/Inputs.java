package loopkin.run.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.sample.Sampling;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Value;
import loopkin.run.Input;

/** Makes the inputs of a check. All keep the user's assumptions, and the same subject always gets the same ones. */
public final class Inputs {
    private static final int MOST_WITNESSES = 12;
    private static final int SCATTERED = 12;
    private static final List<Double> POSITIVE = range(1, 40);
    private static final List<Double> MIXED = range(-4, 6);

    private final Subject subject;
    private final List<Expr.Ref> symbols;
    private final List<List<Double>> pools;

    public Inputs(Subject subject) {
        this.subject = subject;
        List<Stmt> body = subject.serial().body();
        symbols = Sampling.symbolsAmong(
                Stream.concat(Stmts.reads(body).stream(), subject.assumed().conditions().stream()), body);
        // A test such as A(i) > 100 goes both ways only on numbers near its own.
        List<Double> near = Stmts.allParts(body)
                .filter(part ->
                        part instanceof Expr.Binary binary && binary.operator().isComparison())
                .flatMap(comparison -> comparison.parts().stream())
                .filter(side -> Exprs.refs(side).isEmpty())
                .flatMap(Inputs::around)
                .distinct()
                .toList();
        pools = List.of(
                POSITIVE,
                MIXED,
                Stream.concat(near.stream(), Stream.of(1.0, 2.0, 3.0)).toList());
    }

    private static Stream<Double> around(Expr constant) {
        try {
            Evaluator noCells = (ref, subscripts) -> new Value.Int(0);
            double value = noCells.evaluate(constant).asDouble();
            return Stream.of(value - 1, value, value + 1);
        } catch (ArithmeticException trap) {
            return Stream.empty();
        }
    }

    private static List<Double> range(int from, int to) {
        return IntStream.rangeClosed(from, to).asDoubleStream().boxed().toList();
    }

    /** Values of the symbols at the dependences' witnesses. */
    List<Map<String, Long>> atWitnesses() {
        return subject.witnesses().stream()
                .limit(MOST_WITNESSES)
                .flatMap(witness -> shape(witness, 3).stream())
                .distinct()
                .toList();
    }

    /** Values of the symbols for 0, 1 and more iterations, and then scattered ones, negative and zero too. */
    List<Map<String, Long>> varied() {
        int depth = depth(subject.serial().body());
        List<Map<String, Long>> shapes = new ArrayList<>();
        for (int length : List.of(0, 1, 2, 3, 4, 7, depth > 3 ? 4 : depth > 1 ? 9 : 40)) {
            shape(Map.of(), length).ifPresent(shapes::add);
        }
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < SCATTERED; i++) {
            // Every other one leaves some symbols free, so that the loops still run whatever the rest are.
            Map<String, Long> wanted = new LinkedHashMap<>();
            boolean all = i % 2 == 0;
            symbols.stream()
                    .filter(symbol -> all || random.nextBoolean())
                    .forEach(symbol -> wanted.put(symbol.name(), random.nextLong(-3, all ? 10 : 4)));
            shape(wanted, 6).ifPresent(shapes::add);
        }
        return shapes.stream().distinct().toList();
    }

    /** The nth set of data for these symbols. */
    public Input input(Map<String, Long> shape, int n) {
        return new Input(shape, n, pools.get(n % pools.size()), Map.of());
    }

    /** As near to the wanted values, and then to loops of this length from 1, as the assumptions allow. */
    public Optional<Map<String, Long>> shape(Map<String, Long> wanted, int length) {
        List<Stmt> body = subject.serial().body();
        Sampling sampling =
                new Sampling(symbols).assuming(subject.assumed()).given(wanted).lengths(body, range -> length);
        for (Stmt statement : Stmts.all(body)) {
            if (statement instanceof Stmt.While loop && loop.condition() instanceof Expr.Binary test) {
                // Most such loops count from near 0 up to a bound on the right.
                sampling.equal(test.right(), Exprs.of(length));
            }
        }
        Map<String, Long> values = sampling.values();
        boolean allowed = Lists.all(
                subject.assumed().conditions(),
                c -> Evaluator.integer(c, values).orElse(0) != 0);
        return allowed ? Optional.of(values) : Optional.empty();
    }

    private static int depth(List<Stmt> block) {
        int deepest = 0;
        for (Stmt statement : block) {
            int own = statement instanceof Stmt.While
                    ? 1
                    : Stmts.ranges(statement).size();
            for (List<Stmt> inner : statement.blocks()) {
                deepest = Math.max(deepest, own + depth(inner));
            }
        }
        return deepest;
    }
}
