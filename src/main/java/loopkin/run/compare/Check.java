package loopkin.run.compare;

import java.util.List;
import java.util.Optional;
import loopkin.run.CounterExample;
import loopkin.run.Input;

/**
 * What came of running two programs on the same numbers. Only numbers can find a fault: terms that are written
 * differently may still be equal.
 *
 * @param trials one for each input that was compared
 * @param witnessed whether some of those inputs lay at the witnesses of dependences
 * @param skipped inputs on which the serial loop itself traps, overflows or runs too long
 * @param shortened whether the programs were too long to run, so that loops with constant bounds were cut down
 */
public record Check(
        Subject subject,
        Optional<CounterExample> counterExample,
        List<Trial> trials,
        boolean witnessed,
        int skipped,

        boolean shortened) {
    /**
     * @param length the iterations of the serial program's longest loop
     * @param serialSteps those of the target program; see {@link Effort}
     */
    public record Trial(Input input, long length, int serialSteps) {}

    /** The iterations that a shortened loop keeps. */
    public static final int SHORT = 12;

    public static Check of(Subject subject) {
        return new Search(subject, 1).run();
    }

    /** With a quarter of the work allowed, which is still all that most loops need. */
    public static Check light(Subject subject) {
        return new Search(subject, 4).run();
    }

    /** On only eight inputs, with loops of 0, 1, 2 and 5 iterations: for a check that runs unasked. */
    public static Check brief(Subject subject) {
        return new Search(subject, 1).brief();
    }

    /** Whether the two were compared at all, and ended alike every time. */
    public boolean passed() {
        return counterExample.isEmpty() && !trials.isEmpty();
    }

    public List<Long> lengths() {
        return trials.stream().map(Trial::length).toList();
    }

    public long longest() {
        return lengths().stream().mapToLong(Long::longValue).max().orElse(0);
    }
}
