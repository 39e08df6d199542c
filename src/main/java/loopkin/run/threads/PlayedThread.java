package loopkin.run.threads;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import loopkin.analysis.threads.ThreadPair;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.ir.Value;
import loopkin.language.directive.Declared;
import loopkin.language.directive.MarkedRoutine;
import loopkin.language.directive.OmpClause;
import loopkin.language.directive.RoutineMark;
import loopkin.run.threads.MemoryStep.Kind;

/** One thread that can be stopped after any step. To find its next step it runs again from its start, with the values that it has loaded. */
final class PlayedThread {
    private static final int INNER_ITERATIONS = 2;

    /** Ends a replay at the first step that has not been taken. */
    private static final class NextStep extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final transient MemoryStep step;

        NextStep(MemoryStep step) {
            super(null, null, false, false);
            this.step = step;
        }
    }

    private final MarkedRoutine routine;
    private final ThreadPair.Task task;
    private final int number;
    /** Those that are shown as the thread's own; none in a serial run. */
    private final Set<String> copies;

    final List<MemoryStep> taken = new ArrayList<>();
    private final Map<String, Value> registers = new HashMap<>();
    private final Deque<String> blocks = new ArrayDeque<>();
    private int replayed;
    boolean cut;

    PlayedThread(MarkedRoutine routine, ThreadPair.Task task, int number, boolean threaded) {
        this.routine = routine;
        this.task = task;
        this.number = number;
        copies = threaded ? task.copies().keySet() : Set.of();
    }

    /** Empty once it has ended. The value of a load is still to be filled in. */
    Optional<MemoryStep> next() {
        replayed = 0;
        registers.clear();
        blocks.clear();
        task.indices().forEach((index, value) -> registers.put(index, new Value.Int(value)));
        registers.put(MarkedRoutine.THREAD, new Value.Int(number));
        registers.put(MarkedRoutine.THREADS, new Value.Int(2));
        try {
            block(task.body());
            return Optional.empty();
        } catch (NextStep next) {
            return Optional.of(next.step);
        }
    }

    private double step(Kind kind, Expr.Ref cell, double value, Stmt statement) {
        if (replayed == taken.size()) {
            Span span = statement.origin().span();
            throw new NextStep(new MemoryStep(number, kind, cell, copies.contains(cell.name()), value, span));
        }
        return taken.get(replayed++).value();
    }

    private Evaluator loader(Stmt statement) {
        return (ref, subscripts) -> {
            if (ref.isScalar() && registers.containsKey(ref.name())) {
                return registers.get(ref.name());
            }
            double value = step(Kind.LOAD, cell(ref, subscripts), 0, statement);
            return Double.isNaN(value) ? new Value.Real(value) : new Value.Real(value).as(ref.type());
        };
    }

    private static Expr.Ref cell(Expr.Ref ref, List<Long> subscripts) {
        return ref.withParts(subscripts.stream().map(Exprs::of).toList());
    }

    private void store(Expr.Ref target, Value value, Stmt statement) {
        if (target.isScalar() && routine.is(target.name(), Declared.Trait.TEMPORARY)) {
            registers.put(target.name(), value.as(target.type()));
        } else {
            double stored = Double.isNaN(value.asDouble())
                    ? Double.NaN
                    : value.as(target.type()).asDouble();
            step(Kind.STORE, cell(target, loader(statement).subscripts(target)), stored, statement);
        }
    }

    /** Returns whether it leaves its loop. */
    private boolean block(List<Stmt> block) {
        for (Stmt statement : block) {
            Evaluator loader = loader(statement);
            if (routine.mark(statement).isPresent()) {
                mark(routine.mark(statement).get(), statement);
            } else if (statement instanceof Stmt.Assign assign
                    && assign.origin().role() != Origin.Role.BOOKKEEPING) {
                store(assign.target(), loader.evaluate(assign.value()), assign);
            } else if (statement instanceof Stmt.Break
                    || (statement instanceof Stmt.If branch
                            && block(
                                    loader.evaluate(branch.condition()).isTrue()
                                            ? branch.whenTrue()
                                            : branch.whenFalse()))) {
                return true;
            } else if (statement instanceof Stmt.Loop loop) {
                loop(loop);
            } else if (statement instanceof Stmt.While loop) {
                for (int count = 0; loader.evaluate(loop.condition()).isTrue(); count++) {
                    cut |= count == INNER_ITERATIONS;
                    if (count == INNER_ITERATIONS || block(loop.body())) {
                        break;
                    }
                }
            }
        }
        return false;
    }

    private void mark(RoutineMark mark, Stmt statement) {
        if (mark instanceof RoutineMark.Begin begin) {
            String name = begin.directive().name();
            String lock = !name.matches("critical|atomic|ordered")
                    ? ""
                    : begin.directive().clause("critical").map(OmpClause::text).orElse(name);
            blocks.push(lock);
            lock(Kind.ENTER, lock, statement);
        } else if (mark instanceof RoutineMark.End && !blocks.isEmpty()) {
            lock(Kind.LEAVE, blocks.pop(), statement);
        }
    }

    private void lock(Kind kind, String name, Stmt statement) {
        if (!name.isEmpty()) {
            step(kind, Expr.Ref.scalar(name, Type.INTEGER), 0, statement);
        }
    }

    /** An index that the threads share is loaded and stored like any variable. */
    private void loop(Stmt.Loop loop) {
        Range range = loop.range();
        Evaluator loader = loader(loop);
        boolean shared = !task.copies().containsKey(range.index());
        long by = loader.evaluate(range.step()).asLong();
        long index = task.inner()
                .getOrDefault(
                        routine.spelling(range.index()),
                        loader.evaluate(range.first()).asLong());
        long end = loader.evaluate(range.last()).asLong();
        long last = by > 0
                ? Math.min(end, index + by * (INNER_ITERATIONS - 1))
                : Math.max(end, index + by * (INNER_ITERATIONS - 1));
        cut |= last != end;
        for (int count = 0; count <= 2 * INNER_ITERATIONS; count++) {
            if (shared) {
                store(range.indexRef(), new Value.Int(index), loop);
            } else {
                registers.put(range.index(), new Value.Int(index));
            }
            if ((by > 0 ? index > last : index < last) || block(loop.body())) {
                break;
            }
            index = loader.evaluate(range.indexRef()).asLong() + by;
        }
    }
}
