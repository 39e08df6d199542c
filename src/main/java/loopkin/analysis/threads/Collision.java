package loopkin.analysis.threads;

import java.util.List;
import java.util.Map;
import loopkin.ir.Expr;
import loopkin.ir.Span;

/**
 * A witness: two executions of two references that touch one element, at least one of them writing.
 *
 * @param element with the source's name and constant subscripts
 * @param symbols the values of the inputs for which it happens
 * @param sampled whether it was seen on sample data, and so may need such data
 * @param sizes the symbols that give the lengths of rows, where one of them is not positive here; otherwise empty
 */
public record Collision(
        Expr.Ref element, End first, End second, Map<String, Long> symbols, boolean sampled, List<String> sizes) {
    /**
     * @param iteration the indices of the loops around the reference, outermost first; empty where every thread runs it
     */
    public record End(Span statement, Expr.Ref ref, boolean writes, Map<String, Long> iteration) {}
}
