package loopkin.language.diagnostic;

import java.util.List;
import loopkin.ir.LimitException;
import loopkin.ir.Span;

/** Ends a reading. It never leaves the reader. */
public final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient List<Diagnostic> errors;

    public Unreadable(Span span, Problem problem, Object... details) {
        this(List.of(Diagnostic.of(span, problem, details)));
    }

    public Unreadable(Span span, LimitException.Limit limit, long most) {
        this(span, Problem.LIMIT, limit, most);
    }

    public Unreadable(List<Diagnostic> errors) {
        super(null, null, false, false);
        this.errors = errors;
    }

    @Override
    public String getMessage() {
        return errors.toString();
    }

    public List<Diagnostic> errors() {
        return errors;
    }
}
