package loopkin.figure.technique;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import loopkin.analysis.body.FirstTrue;
import loopkin.figure.drawing.Look;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Operator;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.transform.technique.Finding;
import loopkin.wording.MethodWords;
import loopkin.wording.SourceSpelling;
import loopkin.wording.Words;

/** The pictures that are a few rows over a loop's first iterations. Each method returns the sentence that goes under its picture. */
record IterationRows(Grid grid, Iterations iterations, int columns, Words words) {
    private static final int MOST_COLUMNS = 6;
    private static final int EXIT = 3;

    /** For each iteration, the bin that it is supposed to name, where only the data could tell. Two, since an array may have no more. */
    private static final List<Integer> BINS = List.of(0, 0, 1, 0, 1, 1);

    IterationRows(Grid grid, Range range, Words words) {
        this(grid, new Iterations(range, words), new Iterations(range, words).atMost(MOST_COLUMNS), words);
        iterations.head(grid, columns);
    }

    String search(FirstTrue search) {
        Expr.Ref stop = search.store().target();
        grid.caption(0, words.code().of(search.condition()));
        grid.caption(1, words.say("technique.figure.search-row"));
        grid.caption(2, words.say("technique.figure.then"));
        Optional<List<Boolean>> known = iterations.outcomes(search.condition(), columns);
        int first = known.map(outcomes -> outcomes.indexOf(true)).orElse(Math.min(EXIT, columns - 1));
        int exit = first < 0 ? columns : first;
        String value = first < 0 ? "…" : iterations.spelled(exit, search.range().indexRef());
        Grid.Seat found =
                grid.put(1, Math.min(exit, columns - 1), stop.name() + "=" + value, search.test(), Look.Accent.STRONG);
        for (int at = 0; at < columns; at++) {
            if (at > exit) {
                grid.putPlain(0, at, "?", search.test(), Look.Accent.GREY);
                continue;
            }
            Grid.Seat outcome = grid.putOutcome(0, at, at == exit, search.test(), words);
            if (at == exit) {
                grid.arrow(outcome, found, Look.Role.P_LINK);
            }
            String fate = words.say(at == exit ? "technique.figure.leaves" : "technique.figure.runs");
            grid.arrow(found, grid.putPlain(2, at, fate, search.loop(), Look.Accent.NONE), Look.Role.ARROW);
        }
        String sentence = words.say("technique.figure.search", stop.name());
        if (known.isEmpty()) {
            return words.sentences(words.say("technique.figure.made-up-outcomes"), sentence);
        }
        return first < 0 ? words.sentences(sentence, words.say("technique.figure.search-later")) : sentence;
    }

    String histogram(Stmt.Reduce step) {
        boolean known = iterations.in(0, step.target()).parts().stream()
                .allMatch(place -> Exprs.constant(place).isPresent());
        List<String> named = IntStream.range(0, columns)
                .mapToObj(at -> iterations.spelled(at, step.target()))
                .toList();
        List<Integer> firsts = IntStream.range(0, columns)
                .mapToObj(at -> known ? named.indexOf(named.get(at)) : BINS.indexOf(BINS.get(at)))
                .toList();
        List<Integer> bins = firsts.stream().distinct().toList();
        // A scalar that the body sets would give every bin the same name.
        boolean indexed = Exprs.mentions(step.target(), iterations.range().index());
        grid.caption(0, words.say("technique.figure.terms"));
        grid.caption(2, words.say("technique.figure.bins"));
        for (int at = 0; at < columns; at++) {
            int bin = bins.indexOf(firsts.get(at));
            String label = known || indexed ? named.get(firsts.get(at)) : words.say("technique.figure.bin", bin + 1);
            int column = (2 * bin + 1) * columns / (2 * bins.size());
            grid.arrow(
                    grid.putPlain(0, at, iterations.spelled(at, step.value()), step.origin(), Look.Accent.NONE),
                    grid.put(2, column, label, step.origin(), Look.Accent.STRONG),
                    Look.Role.P_LINK);
        }
        String sentence = words.say("technique.figure.histogram", words.sayOf("technique.fold", step.reduction()));
        return known ? sentence : words.sentences(words.say("technique.figure.made-up-bins"), sentence);
    }

    String powers(Finding.Geometric found, Origin statement) {
        Expr.Ref scalar = found.variable();
        grid.caption(0, words.say("technique.figure.in-order"));
        grid.caption(1, words.say("technique.figure.at-once"));
        for (int at = 0; at < columns; at++) {
            Expr power = new Expr.Binary(Operator.POWER, found.factor(), Exprs.of(at));
            String factor = at == 0 ? scalar.name() : "× " + words.code().tight(found.factor());
            Grid.Seat link = grid.putPlain(0, at, factor, statement, Look.Accent.NONE);
            if (at > 0) {
                grid.arrow(new Grid.Seat(0, at - 1), link, Look.Role.P_LINK);
            }
            Expr value = new Expr.Binary(Operator.MULTIPLY, scalar, power);
            grid.put(1, at, SourceSpelling.PAPER.tight(value), statement, Look.Accent.NONE);
        }
        return words.say("technique.figure.powers", scalar.name());
    }

    String overwritten(Origin writer, Finding.Overwritten found, Origin killer) {
        grid.caption(0, words.say("technique.figure.stores", MethodWords.name(writer.name())));
        grid.caption(1, words.say("technique.figure.stores", MethodWords.name(killer.name())));
        for (int at = 0; at < columns; at++) {
            Look.Accent accent = at + 1 < columns ? Look.Accent.GREY : Look.Accent.STRONG;
            grid.put(0, at, iterations.spelled(at, found.value()), writer, accent);
            Grid.Seat next = grid.put(1, at, iterations.spelled(at - 1, found.value()), killer, Look.Accent.NONE);
            if (at > 0) {
                grid.arrow(new Grid.Seat(0, at - 1), next, Look.Role.R_LINK);
            }
        }
        return words.say("technique.figure.overwritten", MethodWords.name(writer.name()), found.array(), columns);
    }
}
