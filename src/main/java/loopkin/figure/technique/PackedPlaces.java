package loopkin.figure.technique;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import loopkin.figure.drawing.Look;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.transform.technique.Finding;
import loopkin.wording.Words;

/** Follows a counter through a few iterations, to the places that it names. */
final class PackedPlaces {
    private static final List<Boolean> MADE_UP = List.of(true, false, true, true, false, true);

    private final Grid grid;
    private final Expr.Ref counter;
    private final Iterations iterations;
    private final Stmt.If test;
    private final List<Boolean> outcomes;
    private final boolean madeUp;
    private final Map<String, Grid.Seat> places = new HashMap<>();

    /** In terms of its value on entry. */
    private Expr current;

    private PackedPlaces(Grid grid, Stmt.Loop loop, Expr.Ref counter, Words words) {
        this.grid = grid;
        this.counter = counter;
        this.iterations = new Iterations(loop.range(), words);
        this.current = counter;
        this.test = Stmts.all(loop.body(), Stmt.If.class).stream()
                .filter(branch -> Stmts.written(List.of(branch)).contains(counter.name()))
                .findFirst()
                .orElseThrow();
        int count = iterations.atMost(MADE_UP.size());
        Optional<List<Boolean>> known = iterations.outcomes(test.condition(), count);
        this.outcomes = known.orElse(MADE_UP.subList(0, count));
        this.madeUp = known.isEmpty();
    }

    /** @return the sentence that goes under it */
    static String fill(Grid grid, Stmt.Loop loop, Finding.Packed found, Words words) {
        PackedPlaces walk = new PackedPlaces(grid, loop, found.counter(), words);
        Origin origin = walk.test.origin();
        String name = found.counter().name();
        walk.iterations.head(grid, walk.outcomes.size());
        grid.caption(0, words.code().of(walk.test.condition()));
        grid.caption(1, words.say("technique.figure.step", name));
        grid.caption(2, words.say("technique.figure.scanned", name));
        for (int at = 0; at < walk.outcomes.size(); at++) {
            Expr start = walk.current;
            Look.Accent accent = walk.outcomes.get(at) ? Look.Accent.NONE : Look.Accent.GREY;
            walk.follow(loop.body(), at);
            Grid.Seat outcome = grid.putOutcome(0, at, walk.outcomes.get(at), origin, words);
            Grid.Seat step = grid.putPlain(1, at, words.code().tight(Exprs.minus(walk.current, start)), origin, accent);
            grid.putPlain(2, at, words.code().tight(start), origin, accent);
            grid.arrow(outcome, step, Look.Role.ARROW);
            if (at + 1 < walk.outcomes.size()) {
                grid.arrow(step, new Grid.Seat(2, at + 1), Look.Role.ARROW);
                grid.arrow(new Grid.Seat(2, at), new Grid.Seat(2, at + 1), Look.Role.ARROW);
            }
        }
        if (!walk.places.isEmpty()) {
            grid.caption(3, words.say("technique.figure.places"));
        }
        String sentence = words.say("technique.figure.pack", name);
        return walk.madeUp ? words.sentences(words.say("technique.figure.made-up-outcomes"), sentence) : sentence;
    }

    /** Every other condition is taken to hold. */
    private void follow(List<Stmt> block, int iteration) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.If branch) {
                follow(
                        !branch.equals(test) || outcomes.get(iteration) ? branch.whenTrue() : branch.whenFalse(),
                        iteration);
            } else if (statement instanceof Stmt.Store store && store.target().equals(counter)) {
                current = now(store.value(), iteration);
            } else {
                Stmts.refs(List.of(statement)).stream()
                        .filter(ref -> !ref.isScalar() && Exprs.mentions(ref, counter.name()))
                        .map(ref -> iterations.words().code().tight(now(ref, iteration)))
                        .forEach(place -> reach(place, statement.origin(), iteration));
            }
        }
    }

    private Expr now(Expr expr, int iteration) {
        return iterations.in(iteration, Exprs.substitute(expr, Map.of(counter.name(), current)));
    }

    private void reach(String place, Origin statement, int iteration) {
        if (!places.containsKey(place)) {
            places.put(place, grid.put(3, places.size(), place, statement, Look.Accent.STRONG));
        }
        grid.arrow(new Grid.Seat(2, iteration), Objects.requireNonNull(places.get(place)), Look.Role.P_LINK);
    }
}
