package loopkin.analysis.threads;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import loopkin.language.diagnostic.Diagnostic;

/**
 * One finding about a loop or a directive.
 *
 * @param variable as the source spells it, or empty
 * @param detail an operator, a step, or the name of a construct, as the kind needs
 * @param places the references that it is about, where it has no witness
 */
public record ThreadReason(
        Kind kind,
        String variable,
        String detail,
        Optional<Collision> witness,
        List<Collision.End> places,
        Optional<Diagnostic> obstacle) {
    public enum Kind {
        // Why a loop cannot take threads.
        CARRIED,
        LAST_VALUE,
        NO_CLAUSE,
        EARLY_EXIT,
        UNCOUNTED,
        OUTPUT,
        IN_ORDER,
        FOR_SOME_VALUES,
        FOR_SOME_SIZES,
        // Why nothing can be said.
        ASSUMED,
        UNDECIDED,
        ASSUMED_SCALAR,
        MAYBE_ONE_BIN,
        MAYBE_EXPOSED,
        MAYBE_RESTORED,
        MAYBE_LOST,
        OVERRUN,
        UNREAD,
        UNCHECKED,
        MISPLACED,
        ALIASED,
        CALLED_WITH_COPY,
        VIEWED,
        LONG_BOUNDS,
        PER_THREAD,
        NOT_COPIED,
        ONE_PART,
        DIVERGES,
        UNCLEAR_CLAUSE,
        MAYBE_OUTSIDE_SECTION,
        // What is wrong with a directive.
        RACE,
        LANES,
        UNSET,
        PRIVATE_SUM,
        LOST,
        COPY_CARRIES,
        NOT_WRITTEN_LAST,
        OTHER_OPERATOR,
        NOT_REDUCTION,
        OTHER_STEP,
        OUTSIDE_SECTION,
        UNLISTED,
        UNDECLARED,
        BAD_NESTING,
        BAD_CLAUSE,
        NO_SIZE,
        TWO_CLAUSES,
        PRIVATE_OUTSIDE,
        NOT_ATOMIC,
        NUMBA_FORM,
        LEAVES,
        NEEDS_ORDERED,
        ORDERED_TWICE,
        NO_LOOP,
        // What else to know of a yes or a safe.
        APART,
        UNDER_ASSUMPTION,
        NOT_CANONICAL,
        ROUNDING,
        LARGE_COPY,
        UNSIZED_COPY,
        NO_ITERATION,
        REPEATED,
        TRUSTED,
        ANY_ORDER,
        OUTPUT_ORDER,
        ONE_THREAD
    }

    static ThreadReason of(Kind kind, String variable, String detail) {
        return new ThreadReason(kind, variable, detail, Optional.empty(), List.of(), Optional.empty());
    }

    static ThreadReason of(Kind kind) {
        return of(kind, "", "");
    }

    static ThreadReason of(Kind kind, Collision witness) {
        return new ThreadReason(kind, witness.element().name(), "", Optional.of(witness), List.of(), Optional.empty());
    }

    static ThreadReason of(Kind kind, Diagnostic obstacle) {
        return new ThreadReason(kind, "", "", Optional.empty(), List.of(), Optional.of(obstacle));
    }

    static ThreadReason assumed(AccessList list, Collisions.Meeting doubt) {
        boolean onData = Stream.of(doubt.first(), doubt.second())
                .flatMap(access -> Stream.concat(access.subscripts().stream(), access.conditions().stream()))
                .anyMatch(list.unknowns::hasData);
        return of(
                        doubt.first().ref().isScalar() && doubt.second().ref().isScalar()
                                ? Kind.ASSUMED_SCALAR
                                : onData ? Kind.ASSUMED : Kind.UNDECIDED,
                        list.routine.spelling(doubt.first().name()),
                        "")
                .about(Stream.of(doubt.first(), doubt.second())
                        .map(access -> new Collision.End(
                                access.statement().origin().span(), list.shown(access), access.writes(), Map.of()))
                        .toList());
    }

    /** Whether it says what a yes takes for granted. */
    public boolean isProviso() {
        return kind == Kind.APART || kind == Kind.UNDER_ASSUMPTION;
    }

    ThreadReason about(List<Collision.End> references) {
        return new ThreadReason(kind, variable, detail, witness, references, obstacle);
    }
}
