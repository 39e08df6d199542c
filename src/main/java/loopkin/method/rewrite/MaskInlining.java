package loopkin.method.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.dependence.Dependence;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.method.plan.Piece;

/** Stage 5, second half: finds the masks that their conditions can replace. */
final class MaskInlining {
    private MaskInlining() {}

    /** By the mask's number, the condition to test in its place. */
    static Map<Integer, Expr> conditions(Piece piece, List<Part> parts) {
        Map<Integer, Expr> conditions = new HashMap<>();
        for (int at = 0; at < parts.size(); at++) {
            for (Line line : parts.get(at).lines()) {
                BodyStatement mask = piece.body().statement(line.number());
                if (mask.isMask()
                        && mask.guard().isEmpty()
                        && line.store().target().equals(mask.target())
                        && !parts.get(at).isNested()
                        && isUndisturbed(piece, parts, at, line)) {
                    conditions.put(mask.number(), line.store().value());
                }
            }
        }
        return conditions;
    }

    private static boolean isUndisturbed(Piece piece, List<Part> parts, int at, Line mask) {
        Predicate<Line> governed = line -> line.guard().tests(mask.number());
        Predicate<Line> disturbs = line ->
                Exprs.mentions(mask.store().value(), line.store().target().name())
                        && Lists.any(
                                piece.dependences().all(),
                                d -> d.kind() != Dependence.Kind.CONTROL
                                        && Math.min(d.from(), d.to()) == Math.min(mask.number(), line.number())
                                        && Math.max(d.from(), d.to()) == Math.max(mask.number(), line.number()));
        List<Line> own = parts.get(at).lines();
        List<Line> after = own.subList(own.indexOf(mask) + 1, own.size());
        if (Lists.any(after.subList(0, Math.max(0, lastHead(after, governed, mask))), disturbs)) {
            return false;
        }
        boolean disturbed = Lists.any(own, disturbs);
        List<Line> run = new ArrayList<>();
        for (Part part : parts.subList(at + 1, parts.size())) {
            boolean tests = Lists.any(part.lines(), governed);
            boolean writes = Lists.any(part.lines(), disturbs);
            boolean isKnot = part.knot().isPresent();
            if (isKnot) {
                run.clear();
            } else {
                run.add(part.lines().get(0));
            }
            // In a knot, the condition would be tested serially, where the mask is an array statement.
            boolean opens = tests && (isKnot || lastHead(run, governed, mask) == run.size() - 1);
            if (opens && (disturbed || isKnot)) {
                return false;
            }
            disturbed |= writes;
        }
        return true;
    }

    /** The place of the line that opens the last block that tests the mask, or -1. */
    private static int lastHead(List<Line> lines, Predicate<Line> governed, Line mask) {
        int head = -1;
        for (int at = 0; at < lines.size(); ) {
            if (governed.test(lines.get(at))) {
                head = at;
                int end = at;
                while (end < lines.size()
                        && lines.get(end).levels().equals(lines.get(at).levels())) {
                    end++;
                }
                at += Blocks.length(lines.subList(at, end), 0, mask.number());
            } else {
                at++;
            }
        }
        return head;
    }
}
