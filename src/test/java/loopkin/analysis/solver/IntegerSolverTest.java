package loopkin.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import loopkin.ir.Expr;
import loopkin.ir.Lists;
import loopkin.language.LoopReader;
import org.junit.jupiter.api.Test;

class IntegerSolverTest {
    private static final List<String> NAMES = List.of("i", "j", "k");
    private static final int REACH = 6;

    /** As text for the solver, and in Java's own arithmetic for the test. */
    private record Sum(String text, ToLongFunction<long[]> value) {}

    private record Condition(String text, Predicate<long[]> holds) {}

    @Test
    void agreesWithTryingEveryValue() {
        Random random = new Random(18);
        int eliminated = 0;
        for (int round = 0; round < 400; round++) {
            List<Condition> conditions = new ArrayList<>();
            for (int at = 0; at < NAMES.size(); at++) {
                int name = at;
                conditions.add(new Condition(NAMES.get(at) + " <= " + REACH, point -> point[name] <= REACH));
                conditions.add(new Condition(NAMES.get(at) + " >= -" + REACH, point -> point[name] >= -REACH));
                conditions.add(condition(random));
            }
            List<String> texts = Lists.map(conditions, Condition::text);
            List<Expr> question = Lists.map(
                    texts, text -> LoopReader.condition(text, Map.of()).orElseThrow());
            Predicate<long[]> meets = point -> Lists.all(conditions, one -> one.holds.test(point));
            int side = 2 * REACH + 1;
            boolean solvable = IntStream.range(0, side * side * side)
                    .mapToObj(at -> new long[] {at % side - REACH, at / side % side - REACH, at / side / side - REACH})
                    .anyMatch(meets);

            Answer quick = FourierMotzkin.decide(question, question);
            eliminated += quick instanceof Answer.Possible ? 1 : 0;
            for (Answer answer : quick instanceof Answer.Unknown
                    ? List.of(IntegerSolver.solve(question))
                    : List.of(quick, IntegerSolver.solve(question))) {
                assertThat(answer)
                        .as(texts.toString())
                        .isInstanceOf(solvable ? Answer.Possible.class : Answer.Impossible.class);
                if (answer instanceof Answer.Possible found) {
                    assertThat(NAMES.stream().mapToLong(found.values()::get).toArray())
                            .as(texts.toString())
                            .matches(meets);
                }
            }
        }
        assertThat(eliminated).isGreaterThan(100);
    }

    private static Condition condition(Random random) {
        Sum left = sum(random);
        Sum right = sum(random);
        ToLongFunction<long[]> gap = point -> left.value.applyAsLong(point) - right.value.applyAsLong(point);
        return switch (random.nextInt(4)) {
            case 0 -> new Condition(left.text + " == " + right.text, point -> gap.applyAsLong(point) == 0);
            case 1 -> new Condition(left.text + " != " + right.text, point -> gap.applyAsLong(point) != 0);
            default -> new Condition(left.text + " < " + right.text, point -> gap.applyAsLong(point) < 0);
        };
    }

    private static Sum sum(Random random) {
        int name = random.nextInt(NAMES.size());
        int factor = random.nextInt(7) - 3;
        int offset = random.nextInt(9);
        int by = 2 + random.nextInt(3);
        String text = "(" + factor + " * " + NAMES.get(name) + " + " + offset + ")";
        ToLongFunction<long[]> line = point -> factor * point[name] + offset;
        return switch (random.nextInt(6)) {
            case 0 -> new Sum(text + " / " + by, point -> line.applyAsLong(point) / by);
            case 1 -> new Sum(text + " % " + by, point -> line.applyAsLong(point) % by);
            default -> new Sum(text, line);
        };
    }
}
