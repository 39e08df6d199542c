package loopkin.run;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.LimitException;
import loopkin.ir.Origin;
import loopkin.ir.Span;
import loopkin.ir.Stmt;
import loopkin.ir.Type;
import loopkin.ir.Value;

/** Computes on the numbers of a memory. */
final class NumberMachine implements Machine<Value> {
    private final Memory memory;
    private final int mostCells;
    private final Set<Span> threaded;
    private final Set<Stmt> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private int serialSteps;
    private long longestLoop;
    private double largest;

    NumberMachine(Memory memory, int mostCells, Set<Span> threaded) {
        this.threaded = threaded;
        this.memory = memory;
        this.mostCells = mostCells;
    }

    Effort effort(int work) {
        return new Effort(work, serialSteps, longestLoop, largest);
    }

    @Override
    public Value evaluate(Expr expr, Map<String, Long> indices, Stmt within) {
        if (memory.size() > mostCells) {
            throw new LimitException(LimitException.Limit.INTERPRETER_CELLS, mostCells);
        }
        Evaluator here = (ref, subscripts) -> {
            Long index = ref.isScalar() ? indices.get(ref.name()) : null;
            return index == null ? load(new Cell(ref.name(), subscripts), ref.type(), within) : new Value.Int(index);
        };
        return here.evaluate(expr);
    }

    @Override
    public long integer(Expr expr, Map<String, Long> indices, Stmt within) {
        return evaluate(expr, indices, within).asLong();
    }

    @Override
    public boolean test(Expr condition, Map<String, Long> indices, Stmt within) {
        return evaluate(condition, indices, within).isTrue();
    }

    @Override
    public void store(Stmt.Store store, Cell cell, Value value) {
        Type type = store.target().type();
        Value result = value;
        if (store instanceof Stmt.Reduce reduce) {
            Evaluator pair = (ref, unused) -> ref.name().isEmpty() ? value : load(cell, type, store);
            result = pair.evaluate(reduce.reduction()
                    .combine(
                            Expr.Ref.scalar(cell.name(), type),
                            Expr.Ref.scalar("", store.value().type())));
        }
        largest = result instanceof Value.Real real ? Math.max(largest, Math.abs(real.value())) : largest;
        memory.put(cell, type, result);
    }

    @Override
    public void stepped(Stmt statement, List<Map<String, Long>> iterations, boolean together) {
        if (statement instanceof Stmt.Store store && store.target().type() != Type.LOGICAL) {
            boolean oneElement =
                    !together && !store.target().isScalar() && !store.target().isGenerated();
            serialSteps += !seen.add(store) || oneElement ? 1 : 0;
        }
    }

    @Override
    public void atOnce(Stmt.Loop loop, Runnable run) {
        int before = serialSteps;
        run.run();
        serialSteps = before + (seen.add(loop) ? 0 : 1);
    }

    @Override
    public void looped(Stmt loop, long iterations) {
        longestLoop = Math.max(longestLoop, iterations);
    }

    private Value load(Cell cell, Type type, Stmt reader) {
        return reader.origin().role() == Origin.Role.COPY_AHEAD ? memory.get(cell, type) : memory.load(cell, type);
    }

    @Override
    public boolean isThreaded(Stmt.Loop loop) {
        return threaded.contains(loop.origin().span());
    }
}
