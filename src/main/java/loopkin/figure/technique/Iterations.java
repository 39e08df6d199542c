package loopkin.figure.technique;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Range;
import loopkin.wording.Words;

/** Spells what a loop's first iterations name. They count from 0. */
record Iterations(Range range, Words words) {
    Expr in(int iteration, Expr expr) {
        return Exprs.simplify(Exprs.substitute(expr, Map.of(range.index(), range.at(Exprs.of(iteration)))));
    }

    String spelled(int iteration, Expr expr) {
        return words.code().tight(in(iteration, expr));
    }

    /** So many, or fewer where the loop has no more. */
    int atMost(int wanted) {
        return (int) Math.max(1, Math.min(wanted, Exprs.constant(range.count()).orElse(wanted)));
    }

    /** Those of the first iterations, where the index decides them all. */
    Optional<List<Boolean>> outcomes(Expr condition, int count) {
        List<Boolean> known = IntStream.range(0, count)
                .mapToObj(at -> Evaluator.integer(in(at, condition), Map.of()))
                .filter(OptionalLong::isPresent)
                .map(outcome -> outcome.getAsLong() != 0)
                .toList();
        return Optional.of(known).filter(unused -> known.size() == count);
    }

    /** Heads so many columns with the values of the index. */
    void head(Grid grid, int count) {
        for (int at = 0; at < count; at++) {
            grid.heading(at, range.index() + "=" + spelled(at, range.indexRef()));
        }
    }
}
