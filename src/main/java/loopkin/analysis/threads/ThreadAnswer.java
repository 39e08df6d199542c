package loopkin.analysis.threads;

import java.util.List;
import java.util.Optional;
import loopkin.ir.Lists;

/**
 * Whether the iterations of a loop can run at once.
 *
 * @param reasons for a no or an unknown, why; for a yes, what else to know
 */
public record ThreadAnswer(Kind kind, List<SharingClause> clauses, List<ThreadReason> reasons) {
    public enum Kind {
        YES,
        NO,
        UNKNOWN
    }

    static ThreadAnswer of(Kind kind, ThreadReason reason) {
        return new ThreadAnswer(kind, List.of(), List.of(reason));
    }

    /** Whether a clause is a firstprivate with no lastprivate beside it. */
    public boolean isOnlyCopiedIn(SharingClause clause) {
        return clause.kind() == SharingClause.Kind.FIRSTPRIVATE
                && Lists.count(clauses, other -> other.variable().equals(clause.variable())) == 1;
    }

    public boolean isYes() {
        return kind == Kind.YES;
    }

    public boolean has(ThreadReason.Kind wanted) {
        return reasons.stream().anyMatch(reason -> reason.kind() == wanted);
    }

    public Optional<Collision> witness() {
        return reasons.stream().flatMap(reason -> reason.witness().stream()).findFirst();
    }
}
