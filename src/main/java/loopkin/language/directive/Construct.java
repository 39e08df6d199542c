package loopkin.language.directive;

import java.util.Optional;
import loopkin.ir.Span;

/**
 * A directive with what it governs.
 *
 * @param directive with the clauses of its closing directive too
 * @param extent from the directive to the end of its statements
 * @param closing Fortran's {@code end} directive
 * @param loop the head of the loop that follows a directive which takes one
 */
public record Construct(OmpDirective directive, Span extent, Optional<OmpDirective> closing, Optional<Span> loop) {
    public int line() {
        return directive.span().line();
    }

    public boolean governs(Span head) {
        return loop.equals(Optional.of(head));
    }
}
