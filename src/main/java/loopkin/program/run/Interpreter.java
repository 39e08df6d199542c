package loopkin.program.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.LimitException;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.ir.Value;

/** Runs serial and array programs, with the meaning that {@link Stmt} gives them. */
public final class Interpreter {
    public static final int MOST_STEPS = 1_000_000;

    private final Memory memory;
    private int steps;

    private Interpreter(Memory memory) {
        this.memory = memory;
    }

    /** Changes the memory and returns it. Throws {@link Trap}, or LimitException where the run is too long. */
    public static Memory run(List<Stmt> program, Memory memory) {
        new Interpreter(memory).block(program, Map.of());
        return memory;
    }

    /** Returns false after a Break. */
    private boolean block(List<Stmt> block, Map<String, Long> indices) {
        for (Stmt statement : block) {
            try {
                if (!statement(statement, indices)) {
                    return false;
                }
            } catch (ArithmeticException cause) {
                throw new Trap(statement.origin(), cause);
            }
        }
        return true;
    }

    private boolean statement(Stmt statement, Map<String, Long> indices) {
        Evaluator here = at(indices, statement);
        if (statement instanceof Stmt.Store store) {
            store(store, List.of(indices));
        } else if (statement instanceof Stmt.If branch) {
            return block(here.evaluate(branch.condition()).isTrue() ? branch.whenTrue() : branch.whenFalse(), indices);
        } else if (statement instanceof Stmt.Loop loop) {
            for (Iterator<Map<String, Long>> next =
                            iterations(loop.range(), indices, loop).iterator();
                    next.hasNext(); ) {
                if (!block(loop.body(), next.next())) {
                    break;
                }
            }
        } else if (statement instanceof Stmt.While loop) {
            while (here.evaluate(loop.condition()).isTrue() && block(loop.body(), indices)) {
                count();
            }
        } else if (statement instanceof Stmt.Forall forall) {
            List<Map<String, Long>> space = List.of(indices);
            for (Range range : forall.ranges()) {
                space = space.stream()
                        .flatMap(outer -> iterations(range, outer, forall))
                        .toList();
            }
            together(forall.body(), space);
        }
        return !(statement instanceof Stmt.Break);
    }

    private void together(List<Stmt> block, List<Map<String, Long>> space) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.If branch) {
                Map<Boolean, List<Map<String, Long>>> sides = space.stream()
                        .collect(Collectors.partitioningBy(indices ->
                                at(indices, branch).evaluate(branch.condition()).isTrue()));
                together(branch.whenTrue(), sides.getOrDefault(true, List.of()));
                together(branch.whenFalse(), sides.getOrDefault(false, List.of()));
            } else {
                store((Stmt.Store) statement, space);
            }
        }
    }

    private void store(Stmt.Store store, List<Map<String, Long>> space) {
        List<Map.Entry<Cell, Value>> fetched = new ArrayList<>();
        for (Map<String, Long> indices : space) {
            count();
            Evaluator here = at(indices, store);
            fetched.add(Map.entry(
                    new Cell(store.target().name(), here.subscripts(store.target())), here.evaluate(store.value())));
        }
        Type type = store.target().type();
        for (Map.Entry<Cell, Value> entry : fetched) {
            Value value = entry.getValue();
            if (store instanceof Stmt.Reduce reduce) {
                Evaluator pair =
                        (ref, unused) -> ref.name().isEmpty() ? entry.getValue() : load(entry.getKey(), type, store);
                value = pair.evaluate(reduce.reduction()
                        .combine(
                                Expr.Ref.scalar(entry.getKey().name(), type),
                                Expr.Ref.scalar("", store.value().type())));
            }
            memory.put(entry.getKey(), type, value);
        }
    }

    private Stream<Map<String, Long>> iterations(Range range, Map<String, Long> outer, Stmt loop) {
        Evaluator here = at(outer, loop);
        long first = here.evaluate(range.first()).asLong();
        long step = here.evaluate(range.step()).asLong();
        long count =
                Math.addExact(Math.subtractExact(here.evaluate(range.last()).asLong(), first), step) / step;
        return LongStream.range(0, count).mapToObj(n -> {
            count();
            Map<String, Long> indices = new HashMap<>(outer);
            indices.put(range.index(), first + n * step);
            return indices;
        });
    }

    private Evaluator at(Map<String, Long> indices, Stmt statement) {
        return (ref, subscripts) -> {
            Long index = ref.isScalar() ? indices.get(ref.name()) : null;
            return index == null ? load(new Cell(ref.name(), subscripts), ref.type(), statement) : new Value.Int(index);
        };
    }

    private Value load(Cell cell, Type type, Stmt reader) {
        if (reader.origin().role() != Origin.Role.COPY_AHEAD) {
            memory.noteRead(cell);
        }
        return memory.get(cell, type);
    }

    private void count() {
        if (++steps > MOST_STEPS) {
            throw new LimitException(LimitException.Limit.INTERPRETER_STEPS, MOST_STEPS);
        }
    }
}
