package loopkin.language.syntax;

import java.util.List;
import loopkin.ir.LimitException;
import loopkin.ir.Span;
import loopkin.language.Diagnostic;
import loopkin.language.Problem;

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

    Unreadable(List<Diagnostic> errors) {
        super(errors.toString(), null, false, false);
        this.errors = errors;
    }

    public List<Diagnostic> errors() {
        return errors;
    }
}
