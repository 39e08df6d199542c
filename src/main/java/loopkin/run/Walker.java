package loopkin.run;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import loopkin.analysis.body.Collectives;
import loopkin.ir.Expr;
import loopkin.ir.LimitException;
import loopkin.ir.Lists;
import loopkin.ir.Origin;
import loopkin.ir.Range;
import loopkin.ir.Stmt;

/** Takes the statements of a serial or an array program in the order that {@link Stmt} gives them. */
final class Walker<V> {
    private final Machine<V> machine;
    private final int mostSteps;
    private final IdentityHashMap<Stmt.Loop, Boolean> collective = new IdentityHashMap<>();
    private int steps;
    /** The statement at which the program has ended. */
    private Optional<Stmt.Opaque> end = Optional.empty();

    Walker(Machine<V> machine, int mostSteps) {
        this.machine = machine;
        this.mostSteps = mostSteps;
    }

    /** Throws Trap, LimitException where the run is too long, and CancellationException on an interrupted thread. */
    void run(List<Stmt> program) {
        block(program, Map.of());
    }

    /** Iterations begun and elements stored. */
    int work() {
        return steps;
    }

    /** Returns false after a Break, and once the program has ended. */
    private boolean block(List<Stmt> block, Map<String, Long> indices) {
        Running running = new Running(indices);
        for (Stmt statement : block) {
            try {
                if (!statement.accept(running) || end.isPresent()) {
                    return false;
                }
            } catch (ArithmeticException cause) {
                throw new Trap(statement.origin(), cause);
            }
        }
        return true;
    }

    /** Runs one statement at these indices, and answers false after a Break. */
    private final class Running implements Stmt.Visitor<Boolean> {
        private final Map<String, Long> indices;

        Running(Map<String, Long> indices) {
            this.indices = indices;
        }

        @Override
        public Boolean assign(Stmt.Assign assign) {
            store(assign, List.of(indices), false);
            return true;
        }

        @Override
        public Boolean reduce(Stmt.Reduce reduce) {
            store(reduce, List.of(indices), false);
            return true;
        }

        @Override
        public Boolean branch(Stmt.If branch) {
            return block(test(branch.condition(), indices, branch) ? branch.whenTrue() : branch.whenFalse(), indices);
        }

        @Override
        public Boolean loop(Stmt.Loop loop) {
            if (collective.computeIfAbsent(loop, Collectives::isCollective) || machine.isThreaded(loop)) {
                machine.atOnce(loop, () -> iterate(loop, indices));
            } else {
                iterate(loop, indices);
            }
            return true;
        }

        @Override
        public Boolean whileLoop(Stmt.While loop) {
            long begun = 0;
            for (boolean going = true; going && test(loop.condition(), indices, loop); begun++) {
                count();
                going = block(loop.body(), indices);
            }
            machine.looped(loop, begun);
            return true;
        }

        @Override
        public Boolean exit(Stmt.Break exit) {
            return false;
        }

        @Override
        public Boolean opaque(Stmt.Opaque opaque) {
            end = Optional.of(opaque).filter(Stmt.Opaque::leaves);
            return true;
        }

        @Override
        public Boolean forall(Stmt.Forall forall) {
            List<Map<String, Long>> space = List.of(indices);
            for (Range range : forall.ranges()) {
                space = space.stream()
                        .flatMap(outer -> iterations(range, outer, forall))
                        .toList();
            }
            together(forall.body(), space);
            return true;
        }
    }

    private void iterate(Stmt.Loop loop, Map<String, Long> indices) {
        Iterator<Map<String, Long>> next =
                iterations(loop.range(), indices, loop).iterator();
        long begun = 0;
        for (boolean going = true; going && next.hasNext(); begun++) {
            Map<String, Long> iteration = next.next();
            going = block(loop.body(), iteration);
            Expr.Ref index = loop.range().indexRef();
            // An index that the program hands back is part of its result.
            end.filter(last -> last.reads().contains(index.name()))
                    .ifPresent(last -> store(
                            new Stmt.Assign(last.origin().as(Origin.Role.BOOKKEEPING), index, index),
                            List.of(iteration),
                            false));
        }
        machine.looped(loop, begun);
    }

    private boolean test(Expr condition, Map<String, Long> indices, Stmt head) {
        boolean outcome = machine.test(condition, indices, head);
        machine.stepped(head, List.of(indices), false);
        return outcome;
    }

    private void together(List<Stmt> block, List<Map<String, Long>> space) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.If branch) {
                Map<Boolean, List<Map<String, Long>>> sides = space.stream()
                        .collect(Collectors.partitioningBy(
                                indices -> machine.test(branch.condition(), indices, branch)));
                machine.stepped(branch, space, true);
                together(branch.whenTrue(), sides.getOrDefault(true, List.of()));
                together(branch.whenFalse(), sides.getOrDefault(false, List.of()));
            } else {
                store((Stmt.Store) statement, space, true);
            }
        }
    }

    private void store(Stmt.Store store, List<Map<String, Long>> space, boolean together) {
        List<Map.Entry<Cell, V>> fetched = new ArrayList<>();
        for (Map<String, Long> indices : space) {
            count();
            List<Long> subscripts =
                    Lists.map(store.target().subscripts(), subscript -> machine.integer(subscript, indices, store));
            fetched.add(Map.entry(
                    new Cell(store.target().name(), subscripts), machine.evaluate(store.value(), indices, store)));
        }
        for (Map.Entry<Cell, V> entry : fetched) {
            machine.store(store, entry.getKey(), entry.getValue());
        }
        machine.stepped(store, space, together);
    }

    private Stream<Map<String, Long>> iterations(Range range, Map<String, Long> outer, Stmt loop) {
        long first = machine.integer(range.first(), outer, loop);
        long step = machine.integer(range.step(), outer, loop);
        long count = Math.addExact(Math.subtractExact(machine.integer(range.last(), outer, loop), first), step) / step;
        return LongStream.range(0, count).mapToObj(n -> {
            count();
            Map<String, Long> indices = new LinkedHashMap<>(outer);
            indices.put(range.index(), first + n * step);
            return indices;
        });
    }

    private void count() {
        if (++steps > mostSteps) {
            throw new LimitException(LimitException.Limit.INTERPRETER_STEPS, mostSteps);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
