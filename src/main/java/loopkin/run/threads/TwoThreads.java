package loopkin.run.threads;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.analysis.threads.ThreadPair;
import loopkin.ir.Expr;

/** A serial run beside one interleaving: one with another result if a short search finds it, and otherwise the two threads in step. */
public record TwoThreads(ThreadPair pair, ThreadRun serial, ThreadRun threaded) {
    private static final int SEEDS = 16;
    private static final double ROUNDING = 1e-9;

    /** @param safe whether it is proved that the two may run at once, or that they never do */
    public static Optional<TwoThreads> of(ThreadPair pair, boolean safe) {
        List<TwoThreads> alike = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            try {
                ThreadRun serial = ThreadRun.serial(pair, seed);
                TwoThreads inStep = new TwoThreads(pair, serial, serial.threaded(steps -> steps % 2));
                if (!safe && !inStep.differing().isEmpty()) {
                    return Optional.of(inStep);
                }
                int pauses = safe || pair.lockstep() ? 0 : serial.steps().size();
                for (int at = 0; at < pauses; at++) {
                    int pause = at;
                    TwoThreads paused = new TwoThreads(pair, serial, serial.threaded(steps -> steps < pause ? 0 : 1));
                    if (!paused.differing().isEmpty()) {
                        return Optional.of(paused);
                    }
                }
                // A clause such as if(0) keeps the two from running at once.
                alike.add(
                        inStep.differing().isEmpty()
                                ? inStep
                                : new TwoThreads(pair, serial, serial.threaded(steps -> 0)));
            } catch (ArithmeticException unfit) {
                // Other numbers may do.
            }
        }
        return alike.stream()
                .max(Comparator.comparingInt(run -> run.serial.steps().size()));
    }

    /** The shared cells that either run writes, and that matter afterwards. */
    public List<Expr.Ref> results() {
        return Stream.concat(serial.results().stream(), threaded.results().stream())
                .distinct()
                .toList();
    }

    public List<Expr.Ref> differing() {
        return results().stream()
                .filter(cell -> differ(serial.value(cell), threaded.value(cell)))
                .toList();
    }

    private static boolean differ(double one, double other) {
        return Double.isNaN(one) != Double.isNaN(other) || Math.abs(one - other) > ROUNDING * Math.abs(one);
    }

    public boolean isCut() {
        return serial.isCut();
    }

    /** In a run that ends wrong, the place of the first step at which a thread does not see what it sees in the serial run. */
    public OptionalInt firstAstray() {
        List<Iterator<MemoryStep>> expected = IntStream.of(0, 1)
                .mapToObj(thread -> serial.steps().stream()
                        .filter(step -> step.thread() == thread)
                        .iterator())
                .toList();
        for (int at = 0; at < threaded.steps().size() && !differing().isEmpty(); at++) {
            MemoryStep step = threaded.steps().get(at);
            Iterator<MemoryStep> own = expected.get(step.thread());
            if (own.hasNext()
                    && differ(own.next().value(), step.value())
                    && (!step.own() || Double.isNaN(step.value()))) {
                return OptionalInt.of(at);
            }
        }
        return OptionalInt.empty();
    }
}
