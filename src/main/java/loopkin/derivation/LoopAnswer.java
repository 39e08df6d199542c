package loopkin.derivation;

import java.util.Optional;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.language.SourceLoop;
import loopkin.language.diagnostic.Diagnostic;
import loopkin.method.plan.Parallelism;

/**
 * The short answer for one loop of a text, with the indices around it as symbols.
 *
 * @param verdict empty where the loop could not be read
 * @param onlyInside whether the loop itself stays serial, so that the verdict is owed to the loops inside it
 * @param doall empty where it is not known
 * @param obstacle what could not be read or seen through
 */
public record LoopAnswer(
        SourceLoop loop,
        Optional<Parallelism> verdict,
        boolean onlyInside,
        Optional<Boolean> doall,
        Optional<Diagnostic> obstacle,
        Reason reason) {
    /** @param variable that of the dependence which the loop carries, or empty */
    public record Reason(Kind kind, String variable) {
        public enum Kind {
            NOTHING_CARRIED,
            FLOW,
            ANTI,
            OUTPUT,
            ASSUMED,
            CONDITIONAL,
            REDUCTION,
            SCAN,
            REUSED,
            EARLY_EXIT,
            UNCOUNTED,
            OBSTACLE
        }
    }

    /** Without an assumed dependence that the answer on threads has ruled out. */
    public LoopAnswer given(ThreadAnswer threads) {
        return reason.kind() == Reason.Kind.ASSUMED
                        && threads.isYes()
                        && threads.clauses().isEmpty()
                ? new LoopAnswer(
                        loop,
                        verdict,
                        onlyInside,
                        doall(threads),
                        obstacle,
                        new Reason(Reason.Kind.NOTHING_CARRIED, ""))
                : this;
    }

    /** Whether it carries nothing, in the light of the answer on threads, which also sees bounds and index tables. */
    public Optional<Boolean> doall(ThreadAnswer threads) {
        if (threads.isYes()) {
            return doall.or(() -> Optional.of(true)
                    .filter(free -> verdict.isPresent() && threads.clauses().isEmpty()));
        }
        return threads.has(ThreadReason.Kind.OVERRUN) ? doall.filter(free -> !free) : doall;
    }
}
