package loopkin.lesson.course;

import java.util.List;
import java.util.Map;
import loopkin.ir.LimitException;
import loopkin.ir.Program;
import loopkin.program.run.Interpreter;
import loopkin.program.run.Memory;
import loopkin.program.run.Trap;

/**
 * What the interpreter says of a program and its rewritten form, on empty, short and longer loops.
 *
 * @param runs how many inputs both ran on; none where the original always traps or takes too long
 */
public record Rerun(int runs, boolean same) {
    private static final List<Integer> LENGTHS = List.of(0, 1, 2, 5);
    private static final int SEEDS = 2;

    static Rerun of(Study study, Program after) {
        Program before = study.analysis().program();
        int runs = 0;
        for (int length : LENGTHS) {
            Map<String, Long> values = Sampling.of(before.body(), study.assumed(), Map.of(), range -> length);
            for (int seed = 0; seed < SEEDS; seed++) {
                Memory expected = Memory.seeded(seed + 10L * length, values);
                boolean originalRan = false;
                try {
                    Interpreter.run(before.body(), expected);
                    originalRan = true;
                    if (expected.differenceFrom(Interpreter.run(after.body(), expected.fresh()), before::isResult, 0)
                            .isPresent()) {
                        return new Rerun(runs + 1, false);
                    }
                    runs++;
                } catch (Trap trap) {
                    if (originalRan) {
                        return new Rerun(runs + 1, false);
                    }
                } catch (LimitException tooLong) {
                    return new Rerun(runs, true);
                }
            }
        }
        return new Rerun(runs, true);
    }
}
