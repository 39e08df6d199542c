package loopkin.teaching.exercise;

import loopkin.wording.Words;

/** A file cannot be used as an exercise or an answer. It is never changed on that account. */
public final class ExerciseException extends Exception {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        /** The detail is what the system said. */
        UNREADABLE,
        NO_SUCH_FILE,
        TOO_LARGE,
        /** The detail is the line. */
        NOT_JSON,
        NOT_AN_EXERCISE,
        NOT_AN_ANSWER,
        /** The detail is the file's format. */
        NEWER,
        /** The detail is the member. */
        BAD_MEMBER,
        NO_LOOP,

        LARGE_ARCHIVE,
        NO_WORKSHEET,
        /** The detail lists the columns that it could be. */
        WHICH_COLUMN,
        /** The detail is the most exercises. */
        FULL,
        /** The detail is the chain. */
        UNFIT_CHAIN,
        NO_CHAINS,
        THREADS_UNKNOWN,
        NO_PARALLEL_LEVEL,
        OTHER_EXERCISE
    }

    private final Reason reason;
    private final String detail;

    public ExerciseException(Reason reason, Object detail) {
        super(reason + " " + detail);
        this.reason = reason;
        this.detail = detail.toString();
    }

    public ExerciseException(Reason reason) {
        this(reason, "");
    }

    /** One sentence, which does not name the file. */
    public String say(Words words) {
        return words.sayOf("exercise.unusable", reason, detail);
    }
}
