package loopkin.run.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.threads.ThreadPair;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Span;
import loopkin.ir.Type;
import loopkin.ir.Value;
import loopkin.run.threads.MemoryStep.Kind;

/** One run of two threads, in an order that a schedule chooses step by step. It throws ArithmeticException where its numbers trap, or it is too long to show. */
public final class ThreadRun {
    private static final int MOST_STEPS = 120;

    private final ThreadPair pair;
    private final int seed;
    private final List<PlayedThread> threads;
    private final List<MemoryStep> steps = new ArrayList<>();
    private final Map<Expr.Ref, Double> shared = new LinkedHashMap<>();
    private final List<Map<Expr.Ref, Double>> own = List.of(new LinkedHashMap<>(), new LinkedHashMap<>());
    private final Set<String> held = new HashSet<>();
    /** The memory after the first thread's work in a serial run, from which the second starts a linear variable. */
    private final Map<Expr.Ref, Double> between;

    private ThreadRun(ThreadPair pair, int seed, boolean threaded, Map<Expr.Ref, Double> between) {
        this.pair = pair;
        this.seed = seed;
        this.between = between;
        threads = List.of(
                new PlayedThread(pair.routine(), pair.first(), 0, threaded),
                new PlayedThread(pair.routine(), pair.second(), 1, threaded));
    }

    /** The first thread's work, and then the second's, with no private copies. */
    static ThreadRun serial(ThreadPair pair, int seed) {
        ThreadRun run = new ThreadRun(pair, seed, false, new HashMap<>());
        run.finish(0);
        run.between.putAll(run.shared);
        run.finish(1);
        return run;
    }

    /** @param schedule from the number of steps so far, the thread that goes next if it can */
    ThreadRun threaded(IntUnaryOperator schedule) {
        ThreadRun run = new ThreadRun(pair, seed, true, between);
        int wanted;
        do {
            wanted = schedule.applyAsInt(run.steps.size());
        } while (run.advance(wanted) || run.advance(1 - wanted));
        IntStream.of(0, 1).forEach(run::handBack);
        return run;
    }

    public List<MemoryStep> steps() {
        return steps;
    }

    /** Whether an inner loop was stopped early. */
    boolean isCut() {
        return threads.stream().anyMatch(thread -> thread.cut);
    }

    /** The shared cells that were written and that matter afterwards. */
    Set<Expr.Ref> results() {
        return shared.keySet().stream()
                .filter(cell -> !pair.scratch().contains(cell.name()) && !cell.isGenerated())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** What a shared cell holds at the end. */
    public double value(Expr.Ref cell) {
        return shared.getOrDefault(cell, initial(cell));
    }

    private double initial(Expr.Ref cell) {
        Expr known = pair.known().get(cell);
        Evaluator constants = (ref, subscripts) ->
                ref.type().isReal() ? new Value.Real(initial(ref)) : new Value.Int((long) initial(ref));
        int sample = new SplittableRandom(
                        31L * (cell.name().hashCode() * 31L + cell.subscripts().hashCode()) + seed)
                .nextInt(seed % 2 == 0 ? 2 : -4, 10);
        return known != null ? constants.evaluate(known).asDouble() : cell.type() == Type.LOGICAL ? sample & 1 : sample;
    }

    private void finish(int thread) {
        boolean more = true;
        while (more) {
            more = advance(thread);
        }
    }

    private boolean advance(int number) {
        PlayedThread thread = threads.get(number);
        MemoryStep step = thread.next().orElse(null);
        if (step == null || (step.kind() == Kind.ENTER && mustWait(step))) {
            return false;
        } else if (steps.size() == MOST_STEPS) {
            throw new ArithmeticException("too many steps");
        }
        double value = step.value();
        switch (step.kind()) {
            case LOAD ->
                value = step.own() ? own.get(number).getOrDefault(step.cell(), start(step)) : value(step.cell());
            case STORE, COMBINE -> (step.own() ? own.get(number) : shared).put(step.cell(), value);
            case ENTER -> held.add(step.cell().name());
            case LEAVE -> held.remove(step.cell().name());
        }
        MemoryStep done = new MemoryStep(number, step.kind(), step.cell(), step.own(), value, step.statement());
        thread.taken.add(done);
        steps.add(done);
        return true;
    }

    private boolean mustWait(MemoryStep entry) {
        boolean early = entry.thread() == 1
                && entry.cell().name().equals("ordered")
                && threads.get(0).next().isPresent()
                && threads.get(0).taken.stream()
                        .noneMatch(
                                step -> step.kind() == Kind.LEAVE && step.cell().equals(entry.cell()));
        return early || held.contains(entry.cell().name());
    }

    private ThreadPair.PrivateCopy copy(int thread, Expr.Ref cell) {
        return Objects.requireNonNull(
                (thread == 0 ? pair.first() : pair.second()).copies().get(cell.name()));
    }

    /** What a private copy holds before its thread has written it. */
    private double start(MemoryStep step) {
        ThreadPair.PrivateCopy copy = copy(step.thread(), step.cell());
        if (!step.cell().isScalar() && copy.operator().isEmpty() && threads.get(step.thread()).cut) {
            // The iterations that were cut would have written it.
            return initial(step.cell());
        }
        return switch (copy.operator().toLowerCase(Locale.ROOT)) {
            case "" ->
                copy.advances() && step.thread() == 1
                        ? between.getOrDefault(step.cell(), initial(step.cell()))
                        : copy.copiedIn() || copy.advances() ? initial(step.cell()) : Double.NaN;
            case "*", "&&", ".and." -> 1;
            case "&", "iand" -> -1;
            // The first value serves as well as the identity, and is easier to read than infinity.
            case "min", "max" -> initial(step.cell());
            default -> 0;
        };
    }

    private void handBack(int thread) {
        own.get(thread).forEach((cell, value) -> {
            ThreadPair.PrivateCopy copy = copy(thread, cell);
            boolean reduces = !copy.operator().isEmpty();
            if (reduces || (copy.copiedOut() && thread == 1)) {
                double result = reduces ? combined(copy.operator(), value(cell), value) : value;
                shared.put(cell, result);
                steps.add(new MemoryStep(thread, reduces ? Kind.COMBINE : Kind.STORE, cell, false, result, Span.NONE));
            }
        });
    }

    private static double combined(String operator, double one, double other) {
        return switch (operator.toLowerCase(Locale.ROOT)) {
            case "*" -> one * other;
            case "min" -> Math.min(one, other);
            case "max" -> Math.max(one, other);
            case "&", "iand" -> (double) ((long) one & (long) other);
            case "|", "ior" -> (double) ((long) one | (long) other);
            case "^", "ieor" -> (double) ((long) one ^ (long) other);
            case "&&", ".and." -> one != 0 && other != 0 ? 1 : 0;
            case "||", ".or." -> one != 0 || other != 0 ? 1 : 0;
            default -> one + other;
        };
    }
}
