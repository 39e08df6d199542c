package loopkin.backend.numpy;

import java.util.List;
import java.util.Set;
import loopkin.analysis.solver.Facts;
import loopkin.backend.Translation;
import loopkin.backend.lower.Spelling;
import loopkin.backend.lower.Workspace;
import loopkin.backend.trial.Comparison;
import loopkin.backend.trial.Datum;
import loopkin.backend.trial.Driver;
import loopkin.backend.trial.Trial;
import loopkin.ir.Expr;

/** Writes a Python program that compares and times serial loops and their target programs. */
public final class NumpyDriver extends Driver {
    private static final int MOST_ROUNDS = 5;

    private final long highestOrigin;

    /** @param exact whether an array starts at the lowest subscript that is used, although that is above 0 */
    public NumpyDriver(boolean exact) {
        super("driver.py");
        this.highestOrigin = exact ? Long.MAX_VALUE : 0;
    }

    @Override
    protected void add(Comparison all, String suffix) {
        for (int at = 0; at < all.trials().size(); at++) {
            Comparison comparison =
                    new Comparison(all.translation(), List.of(all.trials().get(at))).fromZero(0, highestOrigin);
            Trial trial = comparison.trials().get(0);
            String own = all.trials().size() == 1 ? suffix : suffix + "_" + at;
            kernel("serial" + own, comparison.serial(), trial.data());
            kernel("target" + own, comparison.translation(), trial.data());
            String head = versions(trial.title(), "", own, Math.min(trial.rounds(), MOST_ROUNDS));
            calls.add("differs |= compare_(" + row(head, trial.tolerance()) + ", [");
            for (Datum datum : trial.data()) {
                List<Long> lower =
                        datum.bounds().stream().map(Datum.Bounds::lower).toList();
                List<Long> length =
                        datum.bounds().stream().map(Datum.Bounds::length).toList();
                String type = NumpyExpressions.dtype(datum.type());
                calls.add("    (" + row(quoted(datum.name()), type, lower, length, spread(datum)) + "),");
            }
            calls.add("])");
        }
    }

    private void kernel(String name, Translation translation, List<Datum> variables) {
        Spelling spelling = NumpyWriter.spelling(translation.serial());
        String names = list(variables.stream().map(datum -> spelling.of(datum.name())));
        line(0, "def " + name + "(" + names + "):");
        NumpyExpressions expressions = new NumpyExpressions(spelling, ref -> ref, Space.single(Facts.NONE), Set.of());
        for (Expr.Apply function : Workspace.functions(translation.serial())) {
            List<Expr.Ref> parameters = parameters(function);
            line(2, "def " + spelling.of(function.name()) + "(" + names(parameters, spelling) + "):  # a stand-in");
            line(4, "return " + expressions.of(standIn(function, parameters)));
            line(0, "");
        }
        include(2, NumpyWriter.write(translation));
        line(2, "return [" + names + "]");
        line(0, "");
        line(0, "");
    }
}
