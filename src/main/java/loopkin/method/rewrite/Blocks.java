package loopkin.method.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import loopkin.analysis.body.BodyStatement;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.body.Guard;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Stmt;

/** Stage 5, first half: merges neighbours with the same guard into IF and ELSE blocks. */
final class Blocks {
    private final ClosedBody body;
    private final Map<Integer, Expr> inlined;

    Blocks(ClosedBody body, Map<Integer, Expr> inlined) {
        this.body = body;
        this.inlined = inlined;
    }

    /** The lines must share their ranges, and their guards up to this depth. */
    List<Stmt> merge(List<Line> lines, int depth) {
        List<Stmt> merged = new ArrayList<>();
        for (int at = 0; at < lines.size(); ) {
            Line line = lines.get(at);
            if (line.guard().terms().size() == depth) {
                boolean dropped = inlined.containsKey(line.number())
                        && line.store()
                                .target()
                                .equals(body.statement(line.number()).target());
                merged.addAll(dropped ? List.of() : List.of(line.store()));
                at++;
                continue;
            }
            Guard.Term term = line.guard().terms().get(depth);
            List<Line> rest = lines.subList(at, lines.size());
            int first = run(rest, depth, term);
            int both = length(rest, depth, term.mask());
            BodyStatement mask = body.statement(term.mask());
            Expr test = inlined.getOrDefault(term.mask(), mask.target());
            merged.add(new Stmt.If(
                    mask.origin(),
                    term.outcome() ? test : Exprs.not(test),
                    merge(rest.subList(0, first), depth + 1),
                    merge(rest.subList(first, both), depth + 1)));
            at += both;
        }
        return merged;
    }

    /** How many lines the block that starts here takes: a run with one outcome, and then a run with the other. */
    static int length(List<Line> lines, int depth, int mask) {
        boolean outcome = lines.get(0).guard().terms().get(depth).outcome();
        int first = run(lines, depth, new Guard.Term(mask, outcome));
        return first + run(lines.subList(first, lines.size()), depth, new Guard.Term(mask, !outcome));
    }

    private static int run(List<Line> lines, int depth, Guard.Term term) {
        return (int) lines.stream()
                .takeWhile(line -> line.guard().terms().size() > depth
                        && line.guard().terms().get(depth).equals(term))
                .count();
    }
}
