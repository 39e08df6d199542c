package loopkin.lesson.check;

import java.util.List;
import java.util.Optional;
import loopkin.lesson.derivation.Derivation;

/**
 * What came of running two programs on the same numbers. Only numbers can find a fault: terms that are written
 * differently may still be equal.
 *
 * @param lengths for each input that was compared, the iterations of its longest loop
 * @param witnessed whether some of those inputs lay at the witnesses of dependences
 * @param skipped inputs on which the serial loop itself traps, overflows or runs too long
 * @param serialSteps the most that the target program took; see {@link Effort}
 * @param shortened whether the programs were too long to run, so that loops with constant bounds were cut down
 */
public record Check(
        Subject subject,
        Optional<CounterExample> counterExample,
        List<Long> lengths,
        boolean witnessed,
        int skipped,
        int serialSteps,
        boolean shortened) {
    /** The iterations that a shortened loop keeps. */
    static final int SHORT = 12;

    public static Check of(Subject subject) {
        return new Search(subject).run();
    }

    public static Check of(Derivation derivation, Variant variant) {
        Subject subject = variant.subject(derivation);
        Check whole = of(subject);
        if (whole.counterExample.isPresent() || whole.skipped == 0 || whole.longest() > 1) {
            return whole;
        }
        return Shortening.of(derivation, subject, variant, SHORT, SHORT)
                .map(Check::of)
                .map(c ->
                        new Check(c.subject, c.counterExample, c.lengths, c.witnessed, c.skipped, c.serialSteps, true))
                .orElse(whole);
    }

    /** Whether the two were compared at all, and ended alike every time. */
    public boolean passed() {
        return counterExample.isEmpty() && !lengths.isEmpty();
    }

    public long longest() {
        return lengths.stream().mapToLong(Long::longValue).max().orElse(0);
    }
}
