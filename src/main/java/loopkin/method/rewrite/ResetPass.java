package loopkin.method.rewrite;

import java.util.ArrayList;
import java.util.List;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Guard;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;

/** Stage 4: sets each governed mask false over the whole range, ahead of the statements that share its outermost guard. */
final class ResetPass {
    private ResetPass() {}

    static List<Part> insert(ClosedBody body, List<Part> parts) {
        List<Part> result = new ArrayList<>();
        for (Part part : parts) {
            for (Line line : part.lines()) {
                BodyStatement statement = body.statement(line.number());
                boolean own = line.store().target().equals(statement.target());
                if (own
                        && statement.isMask()
                        && !statement.guard().isEmpty()
                        && !(part.isNested() && staysInside(body, part, statement))) {
                    int outermost = statement.guard().terms().get(0).mask();
                    int place = result.size();
                    while (place > 0
                            && result.get(place - 1).lines().stream()
                                    .allMatch(earlier -> earlier.guard().tests(outermost))) {
                        place--;
                    }
                    Stmt.Assign reset = new Stmt.Assign(
                            statement.origin().as(Origin.Role.MASK_RESET), statement.target(), Exprs.FALSE);
                    result.add(place, Part.of(new Line(reset, Guard.NONE, statement.levels())));
                }
            }
            result.add(part);
        }
        return result;
    }

    /** Such a mask is a plain IF in the knot's own plan. */
    private static boolean staysInside(ClosedBody body, Part knot, BodyStatement mask) {
        return body.statements().stream()
                .filter(s -> s.guard().tests(mask.number()))
                .allMatch(s -> knot.has(s.number()));
    }
}
