package loopkin.derivation.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import loopkin.derivation.Derivation;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lazy;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Variable;
import loopkin.run.Cell;
import loopkin.run.Choices;
import loopkin.run.Input;
import loopkin.run.Outcomes;
import loopkin.run.SymbolicValues;
import loopkin.run.Trace;
import loopkin.run.compare.Check;
import loopkin.run.compare.Inputs;
import loopkin.run.compare.Subject;

/** The serial loop and a target program on one short input, ready to be traced under any outcomes. */
public final class SideBySide {
    /** A loop with constant bounds is shown whole up to this many iterations. */
    private static final int MOST_SHOWN = 12;

    private static final int TRIES = 9;

    private final Subject subject;
    private final Input input;
    private final boolean onSymbols;
    private final boolean shortened;
    private final SymbolicValues terms;
    private final Supplier<Outcomes> outcomes;
    private final Supplier<List<Pair>> pairs;

    /**
     * Both runs under one row of outcomes.
     *
     * @param conditions those that the serial loop met, and how they came out
     * @param differing the results that end differently, in the order in which the serial loop writes them
     */
    public record Pair(Map<Expr, Boolean> conditions, Trace serial, Trace parallel, List<Cell> differing) {
        public boolean finished() {
            return serial.end() == Trace.End.FINISHED && parallel.end() == Trace.End.FINISHED;
        }

        public boolean agrees() {
            return finished() && differing.isEmpty();
        }
    }

    /** On the slice in focus: its sample values and its length. */
    public static SideBySide of(Derivation derivation, Variant variant, boolean onSymbols) {
        int length = length(derivation);
        Subject whole = variant.subject(derivation);
        Optional<Subject> shorter = Shortening.of(derivation, whole, variant, Math.max(MOST_SHOWN, length), length);
        Subject subject = shorter.orElse(whole);
        return new SideBySide(subject, input(derivation, subject), onSymbols, shorter.isPresent());
    }

    /** The {@link #firstSerial()} of that, with no target program derived for it. */
    public static Trace firstSerial(Derivation derivation) {
        int length = length(derivation);
        Subject whole = Variant.subject(derivation.analysis(), List.of());
        Subject subject = Shortening.serial(derivation.analysis().program(), Math.max(MOST_SHOWN, length), length)
                .map(shorter -> new Subject(shorter, List.of(), whole.assumed(), whole.witnesses(), whole.tolerant()))
                .orElse(whole);
        return new SideBySide(subject, input(derivation, subject), true, false).firstSerial();
    }

    private static int length(Derivation derivation) {
        return Math.max(
                1,
                derivation
                        .board()
                        .map(board -> board.hierarchy().slice().iterations())
                        .orElse(1));
    }

    private static Input input(Derivation derivation, Subject subject) {
        Inputs inputs = new Inputs(subject);
        Map<String, Long> values = derivation
                .board()
                .map(board -> board.hierarchy().slice().values())
                .orElse(Map.of());
        Map<String, Long> shape =
                inputs.shape(values, Math.min(length(derivation), 4)).orElse(Map.of());
        // Numbers of both signs first where there are conditions, so that these go both ways.
        int first = Stmts.has(subject.serial().body(), Stmt.If.class) ? 1 : 0;
        // Other numbers do not shorten loops that run to their bounds.
        boolean endsOnData = Stmts.has(subject.serial().body(), Stmt.While.class)
                || Stmts.has(subject.serial().body(), Stmt.Break.class);
        return IntStream.range(first, TRIES)
                .mapToObj(n -> inputs.input(shape, n))
                .filter(drawn -> {
                    Trace.End end = new SymbolicValues(drawn.memory(), name -> false)
                            .trace(subject.serial().body(), Choices.of(List.of()))
                            .end();
                    return end == Trace.End.FINISHED || (end == Trace.End.TOO_LONG && !endsOnData);
                })
                .findFirst()
                .orElseGet(() -> inputs.input(shape, 0));
    }

    /** On the numbers of a check's counter-example. */
    public static Optional<SideBySide> of(Check check) {
        return check.counterExample()
                .map(found -> new SideBySide(check.subject(), found.input(), false, check.shortened()));
    }

    private SideBySide(Subject subject, Input input, boolean onSymbols, boolean shortened) {
        this.subject = subject;
        this.input = input;
        this.onSymbols = onSymbols;
        this.shortened = shortened;
        Set<String> numeric = new HashSet<>(input.symbols().keySet());
        Stmts.refs(subject.serial().body()).stream()
                .flatMap(ref -> ref.subscripts().stream())
                .flatMap(subscript -> Exprs.refs(subscript).stream())
                .forEach(ref -> numeric.add(ref.name()));
        terms = new SymbolicValues(
                input.memory(), name -> onSymbols && !numeric.contains(name) && !Variable.isGenerated(name));
        outcomes = new Lazy<>(() -> Outcomes.of(subject.serial().body(), terms));
        pairs = new Lazy<>(() -> Lists.map(outcomes().rows(), this::pair));
    }

    private Pair pair(List<Boolean> row) {
        Choices choices = Choices.of(row);
        Trace serial = terms.trace(subject.serial().body(), choices);
        Map<Expr, Boolean> conditions = choices.made();
        Trace parallel = terms.trace(subject.target(), choices);
        Map<Cell, Type> types = new HashMap<>(parallel.types());
        types.putAll(serial.types());
        List<Cell> differing = Stream.concat(serial.exit().keySet().stream(), parallel.exit().keySet().stream())
                .distinct()
                .filter(cell -> subject.isResult(cell.name()))
                .filter(cell -> {
                    Expr entry = terms.entry(cell, types.getOrDefault(cell, Type.DOUBLE));
                    return !areAlike(
                            serial.exit().getOrDefault(cell, entry),
                            parallel.exit().getOrDefault(cell, entry));
                })
                .toList();
        return new Pair(conditions, serial, parallel, differing);
    }

    private boolean areAlike(Expr one, Expr other) {
        if (one instanceof Expr.RealLiteral x && other instanceof Expr.RealLiteral y) {
            return x.equals(y)
                    || Math.abs(x.value() - y.value())
                            <= (subject.tolerant() ? 1e-9 * Math.max(1, Math.abs(x.value())) : 0);
        }
        return SymbolicValues.areAlike(one, other);
    }

    public SideBySide onNumbers() {
        return new SideBySide(subject, input, false, shortened);
    }

    /** With some entry values changed. */
    public SideBySide with(Map<Cell, Double> edits) {
        return new SideBySide(
                subject, new Input(input.symbols(), input.seed(), input.pool(), edits), onSymbols, shortened);
    }

    public Subject subject() {
        return subject;
    }

    public Input input() {
        return input;
    }

    public boolean onSymbols() {
        return onSymbols;
    }

    /** Whether loops with constant bounds were cut down to the slice's length. */
    public boolean shortened() {
        return shortened;
    }

    /** The serial run under the first row of outcomes, which shows the size of the rest before they are run. */
    public Trace firstSerial() {
        return terms.trace(subject.serial().body(), Choices.of(List.of()));
    }

    public Outcomes outcomes() {
        return outcomes.get();
    }

    /** One for each row of {@link #outcomes}. */
    public List<Pair> pairs() {
        return pairs.get();
    }

    public boolean agrees() {
        return firstSerial().end() == Trace.End.FINISHED && Lists.all(pairs(), Pair::agrees);
    }

    SymbolicValues terms() {
        return terms;
    }
}
