package loopkin.ir;

/** The input is past one of the stated limits. Fronts word it as a refusal. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Limit {
        FILE_SIZE,
        STATEMENTS,
        LOOP_DEPTH,
        DEPENDENCES,
        EXPRESSION_DEPTH,
        INTEGER_SIZE,
        SLICE_NODES,
        PNG_PIXELS,
        INTERPRETER_STEPS,
        INTERPRETER_CELLS
    }

    private final Limit limit;
    private final long most;

    public LimitException(Limit limit, long most) {
        super(limit + " is limited to " + most);
        this.limit = limit;
        this.most = most;
    }

    public Limit limit() {
        return limit;
    }

    public long most() {
        return most;
    }
}
