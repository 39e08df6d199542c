package loopkin.figure.technique;

import java.util.List;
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
record IterationRows(Grid grid, Iterations iterations, Words words) {
    private static final int COLUMNS = 6;
    private static final int EXIT = 3;

    /** For each iteration, the bin that it is supposed to name, where only the data could tell. */
    private static final List<Integer> BINS = List.of(0, 1, 0, 2, 1, 0);

    IterationRows(Grid grid, Range range, Words words) {
        this(grid, new Iterations(range, words), words);
        iterations.head(grid, COLUMNS);
    }

    String search(FirstTrue search) {
        Expr.Ref stop = search.store().target();
        grid.caption(0, words.code().of(search.condition()));
        grid.caption(1, words.say("technique.figure.search-row"));
        grid.caption(2, words.say("technique.figure.then"));
        String exit =
                stop.name() + "=" + iterations.spelled(EXIT, search.range().indexRef());
        Grid.Seat found = grid.put(1, EXIT, exit, search.test(), Look.Accent.STRONG);
        for (int at = 0; at < COLUMNS; at++) {
            if (at > EXIT) {
                grid.putPlain(0, at, "?", search.test(), Look.Accent.GREY);
                continue;
            }
            Grid.Seat outcome = grid.putOutcome(0, at, at == EXIT, search.test(), words);
            if (at == EXIT) {
                grid.arrow(outcome, found, Look.Role.P_LINK);
            }
            String fate = words.say(at == EXIT ? "technique.figure.leaves" : "technique.figure.runs");
            grid.arrow(found, grid.putPlain(2, at, fate, search.loop(), Look.Accent.NONE), Look.Role.ARROW);
        }
        return words.say("technique.figure.search", stop.name());
    }

    String histogram(Stmt.Reduce step) {
        boolean known = iterations.in(0, step.target()).parts().stream()
                .allMatch(place -> Exprs.constant(place).isPresent());
        List<String> named = IntStream.range(0, COLUMNS)
                .mapToObj(at -> iterations.spelled(at, step.target()))
                .toList();
        List<Integer> firsts = IntStream.range(0, COLUMNS)
                .mapToObj(at -> known ? named.indexOf(named.get(at)) : BINS.indexOf(BINS.get(at)))
                .toList();
        List<Integer> bins = firsts.stream().distinct().toList();
        grid.caption(0, words.say("technique.figure.terms"));
        grid.caption(2, words.say("technique.figure.bins"));
        for (int at = 0; at < COLUMNS; at++) {
            int column = (2 * bins.indexOf(firsts.get(at)) + 1) * COLUMNS / (2 * bins.size());
            grid.arrow(
                    grid.putPlain(0, at, iterations.spelled(at, step.value()), step.origin(), Look.Accent.NONE),
                    grid.put(2, column, named.get(firsts.get(at)), step.origin(), Look.Accent.STRONG),
                    Look.Role.P_LINK);
        }
        String sentence = words.say("technique.figure.histogram", words.sayOf("technique.fold", step.reduction()));
        return known ? sentence : words.sentences(words.say("technique.figure.made-up-bins"), sentence);
    }

    String powers(Finding.Geometric found, Origin statement) {
        Expr.Ref scalar = found.variable();
        grid.caption(0, words.say("technique.figure.in-order"));
        grid.caption(1, words.say("technique.figure.at-once"));
        for (int at = 0; at < COLUMNS; at++) {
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
        for (int at = 0; at < COLUMNS; at++) {
            Look.Accent accent = at + 1 < COLUMNS ? Look.Accent.GREY : Look.Accent.STRONG;
            grid.put(0, at, iterations.spelled(at, found.value()), writer, accent);
            Grid.Seat next = grid.put(1, at, iterations.spelled(at - 1, found.value()), killer, Look.Accent.NONE);
            if (at > 0) {
                grid.arrow(new Grid.Seat(0, at - 1), next, Look.Role.R_LINK);
            }
        }
        return words.say("technique.figure.overwritten", MethodWords.name(writer.name()), found.array(), COLUMNS);
    }
}
