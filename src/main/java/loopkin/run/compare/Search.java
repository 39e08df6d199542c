package loopkin.run.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import loopkin.ir.Exprs;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Value;
import loopkin.run.Cell;
import loopkin.run.CounterExample;
import loopkin.run.Difference;
import loopkin.run.Effort;
import loopkin.run.Input;
import loopkin.run.Interpreter;
import loopkin.run.Memory;
import loopkin.run.Trap;

/** Looks for an input on which a target program and its serial loop part. Its limits count work, not time. */
final class Search {
    private static final int DATA_SETS = 6;
    private static final int SHRINKING_SETS = 400;
    private static final int SHORT_RUN = 10_000;
    private static final int LONG_RUN = 400_000;

    /** In parts of expressions, over all runs. */
    private static final int BUDGET = 4_000_000;

    /** With longer statements than this, a long run has fewer. */
    private static final int USUAL_PARTS = 16;

    /** An iteration or a store takes as long as this many, however little it evaluates. */
    private static final int LEAST_PARTS = 5;

    /** The share of the largest number in a run by which reassociated reals may differ. */
    private static final double TOLERANCE = 1e-9;

    private final Subject subject;
    private final int saving;

    /** Those of a statement, on average. */
    private final int parts;

    private final Inputs inputs;
    private final List<Check.Trial> trials = new ArrayList<>();
    private final List<Input> tooLong = new ArrayList<>();
    private final Set<Input> tried = new HashSet<>();
    private Optional<CounterExample> found = Optional.empty();
    private int skipped;

    private long spent;

    /** @param saving divides the work that is allowed */
    Search(Subject subject, int saving) {
        this.saving = saving;
        this.subject = subject;
        this.inputs = new Inputs(subject);
        List<Stmt.Store> stores = Stmts.all(subject.serial().body(), Stmt.Store.class);
        parts = Math.max(LEAST_PARTS, Exprs.size(Lists.flatMap(stores, Stmts::evaluated)) / Math.max(1, stores.size()));
    }

    Check brief() {
        List<Integer> lengths = List.of(0, 1, 2, 5);
        for (int n = 0; n < 2 * lengths.size() && tooLong.isEmpty(); n++) {
            int set = n;
            inputs.shape(Map.of(), lengths.get(n / 2))
                    .ifPresent(shape -> compare(inputs.input(shape, set), 4 * SHORT_RUN));
        }
        return new Check(subject, found, List.copyOf(trials), false, skipped, false);
    }

    Check run() {
        List<Map<String, Long>> witnesses = inputs.atWitnesses();
        witnesses.forEach(shape -> vary(shape, DATA_SETS));
        boolean witnessed = !trials.isEmpty();
        List<Map<String, Long>> varied = found.isPresent() ? List.of() : inputs.varied();
        // With constant bounds there is one shape, and the data must do all the varying.
        int sets = Math.max(DATA_SETS, 8 * DATA_SETS / Math.max(1, varied.size()));
        varied.stream()
                .filter(shape -> sets > DATA_SETS || !witnesses.contains(shape))
                .forEach(shape -> vary(shape, sets));
        if (trials.stream().allMatch(trial -> trial.length() < 2)) {
            // Short runs have shown nothing, so try long ones, up to the first that is too long again.
            List<Input> again = List.copyOf(tooLong);
            spent = 0;
            for (int i = 0; i < Math.min(3, again.size()) && tooLong.size() == again.size(); i++) {
                skipped--;
                compare(again.get(i), LONG_RUN / saving * USUAL_PARTS / Math.max(USUAL_PARTS, parts));
            }
        }
        shrink(witnesses);
        return new Check(subject, found, List.copyOf(trials), witnessed, skipped, false);
    }

    /** A fault that needs rare data first shows on a long input, and a short one is easier to follow. */
    private void shrink(List<Map<String, Long>> witnesses) {
        Optional<CounterExample> first = found;
        if (first.filter(example -> example.fault() instanceof CounterExample.Differs
                        && !witnesses.contains(example.input().symbols()))
                .isPresent()) {
            found = Optional.empty();
            witnesses.stream().limit(3).forEach(shape -> vary(shape, SHRINKING_SETS));
            found = Stream.concat(first.stream(), found.stream())
                    .min(Comparator.comparingInt(example -> example.entry().size()));
        }
    }

    private void vary(Map<String, Long> shape, int sets) {
        int before = tooLong.size();
        for (int n = 0; n < sets && tooLong.size() - before < 3; n++) {
            Input input = inputs.input(shape, n);
            if (tried.add(input)) {
                compare(input, SHORT_RUN);
            }
        }
    }

    private void compare(Input input, int limit) {
        if (found.isPresent() || spent * parts > BUDGET / saving) {
            return;
        }
        Memory serial = input.memory();
        Effort effort;
        try {
            effort = Interpreter.measure(subject.serial().body(), serial, limit);
        } catch (Trap trap) {
            skipped++;
            return;
        } catch (LimitException refusal) {
            spent += limit;
            skipped++;
            tooLong.add(input);
            return;
        }
        spent += effort.work();
        found = fault(input, serial, effort).map(fault -> new CounterExample(input, entryRead(input, limit), fault));
    }

    /** The entry values that the serial loop reads. It is run again for them, since few inputs show a fault. */
    private Map<Cell, Value> entryRead(Input input, int limit) {
        Map<Cell, Value> entry = new LinkedHashMap<>();
        Interpreter.measure(
                subject.serial().body(),
                new Memory((cell, type) -> entry.computeIfAbsent(
                        cell, unused -> input.value(cell, type).as(type))),
                limit);
        return entry;
    }

    private Optional<CounterExample.Fault> fault(Input input, Memory serial, Effort effort) {
        Memory target = input.memory();
        int limit = (int) Math.min(2L * Interpreter.MOST_STEPS, 50L * effort.work() + 5L * SHORT_RUN);
        Effort taken;
        try {
            taken = Interpreter.measure(subject.target(), target, limit);
        } catch (Trap trap) {
            // A closed form or a regrouped product may pass through a number that the serial loop never holds.
            return trap.isOverflow() ? skip() : Optional.of(new CounterExample.Traps());
        } catch (LimitException refusal) {
            spent += limit;
            boolean open = Stmts.all(subject.target(), Stmt.While.class).size() > 0 && effort.work() <= SHORT_RUN;
            return open ? Optional.of(new CounterExample.Endless()) : skip();
        }
        spent += taken.work();
        double tolerance = subject.tolerant() ? TOLERANCE * Math.max(1, effort.largest()) : 0;
        Optional<Difference> difference =
                serial.differenceFrom(target, subject::isResult, Double.isFinite(tolerance) ? tolerance : 0);
        if (difference.isPresent() && !Double.isFinite(tolerance)) {
            // Regrouping moves an infinity or a NaN about, and no tolerance covers that.
            return skip();
        }
        trials.add(new Check.Trial(input, effort.longestLoop(), taken.serialSteps()));
        return difference.map(CounterExample.Differs::new);
    }

    private Optional<CounterExample.Fault> skip() {
        skipped++;
        return Optional.empty();
    }
}
