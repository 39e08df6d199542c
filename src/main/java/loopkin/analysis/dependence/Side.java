package loopkin.analysis.dependence;

import java.util.List;
import loopkin.analysis.body.ClosedBody;
import loopkin.ir.Polynomial;

/**
 * One access as one end of a dependence equation.
 *
 * @param hasUnknownSubscript whether one depends on data or is not linear, as in {@code A(IX(i))} and {@code A(i*i)}
 */
record Side(SideLoops loops, List<Polynomial> subscripts, boolean hasUnknownSubscript) {
    static Side of(ClosedBody body, Access access, String mark) {
        return new SideLoops(body, body.statement(access.statement()).ranges(), mark).side(access);
    }
}
