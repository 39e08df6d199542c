package loopkin.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Value;
import loopkin.run.Interpreter;
import loopkin.run.Memory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Loops whose integer index is compared with a real. Java's own comparison says which iterations they have. */
class RealBoundTest {
    private static String function(String head) {
        return "void f(double *a, double x) {\n  for (" + head + ") a[i] = 1;\n}\n";
    }

    @ParameterizedTest
    @ValueSource(doubles = {-7, -2.5, -2, 0, 0.25, 3, 3.75, 9})
    void theBoundIsRoundedTheWayThatKeepsEveryIteration(double x) {
        Map<String, IntPredicate> tests =
                Map.of("<", i -> i < x, "<=", i -> i <= x, ">", i -> i > x, ">=", i -> i >= x);
        tests.forEach((operator, test) -> {
            int step = operator.startsWith("<") ? 1 : -1;
            for (String bound : List.of("x", Double.toString(x))) {
                String head = "int i = %d; i %s %s; i += %d".formatted(-5 * step, operator, bound, step);
                List<Stmt> body = SourceFile.read(function(head))
                        .loops()
                        .get(0)
                        .routine()
                        .orElseThrow()
                        .body();
                assertThat(Stmts.has(body, Stmt.While.class)).as(head).isFalse();
                assertThat(
                                Interpreter.run(body, new Memory((cell, type) -> new Value.Real(x)))
                                        .written()
                                        .keySet()
                                        .stream()
                                        .filter(cell -> cell.name().equals("a"))
                                        .map(cell -> cell.subscripts().get(0).intValue()))
                        .as(head)
                        .containsExactlyElementsOf(IntStream.iterate(-5 * step, test, i -> i + step)
                                .boxed()
                                .toList());
            }
        });
    }

    @Test
    void itTakesThreadsOnceTheBoundIsAnInteger() {
        FileThreads threads = FileThreads.ofDraft(function("int i = 0; i < 1e6; i++"));
        ThreadAnswer answer = threads.answer(threads.source().loops().get(0));
        assertThat(answer.isYes()).isTrue();
        assertThat(answer.has(ThreadReason.Kind.NOT_CANONICAL)).isTrue();
    }

    @Test
    void aBoundThatNoIntegerHoldsCountsNothing() {
        SourceLoop loop =
                SourceFile.read(function("int i = 0; i < 1e30; i++")).loops().get(0);
        assertThat(Stmts.has(loop.routine().orElseThrow().body(), Stmt.While.class))
                .isTrue();
    }
}
