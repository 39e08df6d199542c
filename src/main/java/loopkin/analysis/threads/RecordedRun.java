package loopkin.analysis.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import loopkin.analysis.threads.AccessScope.Iterations;
import loopkin.ir.Evaluator;
import loopkin.ir.Expr;
import loopkin.ir.Exprs;
import loopkin.ir.Lists;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.ir.Type;
import loopkin.ir.Value;
import loopkin.language.directive.Declared.Trait;

/**
 * Runs a function serially and records its accesses. Inputs get sample values, and what cannot be followed has none, so
 * each recorded access is one that can happen. Where no sample decided anything, they are all that happen.
 */
final class RecordedRun {
    /** @param counters of the loops around the access, outermost first */
    record Event(int step, List<Long> element, List<Long> counters, List<Long> indices) {}

    /** How far a value can be trusted, best first. */
    private enum Trust {
        FIXED,
        SAMPLED_SCALAR,
        SAMPLED_DATA,
        NONE
    }

    private record Held(Value value, Trust trust) {}

    private static final class Storage {
        final Map<List<Long>, Held> cells = new HashMap<>();
        final Trust unset;
        /** Whether an element that is not set holds a random number. */
        boolean drawn;

        Storage(Trust unset) {
            this.unset = unset;
        }
    }

    /** How many runs, each on other samples, a search tries. */
    static final int RUNS = 3;

    private static final Held MISSING = new Held(new Value.Int(1), Trust.NONE);
    private static final int MOST_STEPS = 240_000;
    private static final int MOST_STEPS_IN_A_NEST = 40_000;
    /** A long statement counts as several. */
    private static final int SUBSCRIPTS_IN_A_STEP = 8;

    private static final long SAMPLE_LENGTH = 12;
    /** As on Linux and macOS. */
    private static final int RAND_MAX = Integer.MAX_VALUE;

    private final AccessList list;
    private final int seed;
    private final SplittableRandom random;
    private final IdentityHashMap<Stmt, List<MemoryAccess>> accesses = new IdentityHashMap<>();
    private final Map<MemoryAccess, List<Event>> events = new HashMap<>();
    private final Set<MemoryAccess> partial = new HashSet<>();
    /** The accesses that may have happened, in the part that was run, without being recorded. */
    private final Set<MemoryAccess> lost = new HashSet<>();

    private final Map<String, Storage> memory = new HashMap<>();
    private final Set<String> lengths;
    private final Set<String> contended;
    private final List<Long> counters = new ArrayList<>();
    private final List<Long> indices = new ArrayList<>();
    /** The least trust in what has decided that this place is reached. */
    private Trust control = Trust.FIXED;

    /** Whether the present statement may be waiting on another thread: in a critical or atomic construct, or as the test of a While. */
    private boolean inTurn;

    private boolean sampled;
    private int steps;
    private int limit = MOST_STEPS;

    RecordedRun(AccessList list, int seed) {
        this.list = list;
        this.seed = seed;
        random = new SplittableRandom(seed);
        storage("RAND_MAX").cells.put(List.of(), new Held(new Value.Int(RAND_MAX), Trust.SAMPLED_SCALAR));
        // The test of a While stands inside its own iterations, where no event of the statement does.
        list.accesses.stream()
                .filter(access -> access.statement() instanceof Stmt.While)
                .forEach(partial::add);
        list.accesses.stream()
                .filter(access -> !partial.contains(access)
                        && (access.source() == MemoryAccess.Source.STATEMENT
                                || access.source() == MemoryAccess.Source.INDEX))
                .forEach(access -> accesses.computeIfAbsent(access.statement(), unused -> new ArrayList<>())
                        .add(access));
        lengths = Stmts.all(list.body, Stmt.Loop.class).stream()
                .flatMap(
                        loop -> Exprs.refs(
                                loop.range().constantStep().orElse(1) > 0
                                        ? loop.range().last()
                                        : loop.range().first())
                                .stream())
                .map(Expr.Ref::name)
                .collect(Collectors.toSet());
        // What threads take turns on depends on their order.
        contended = list.accesses.stream()
                .filter(access -> access.writes() && access.owner().isEmpty() && access.takesTurns())
                .map(MemoryAccess::name)
                .collect(Collectors.toSet());
        block(list.body);
    }

    List<Event> events(MemoryAccess access) {
        return events.getOrDefault(access, List.of());
    }

    /** Whether its events are all that it ever has. */
    boolean isComplete(MemoryAccess access) {
        return !partial.contains(access) && access.source() == MemoryAccess.Source.STATEMENT;
    }

    /** Whether other samples could give another run. */
    boolean usedSamples() {
        return sampled;
    }

    /** Whether some read finds its element unwritten in that iteration of a loop. */
    boolean isExposed(List<MemoryAccess> reads, List<MemoryAccess> writes, Iterations loop) {
        int depth = AccessScope.only(loop.path(), Iterations.class).size();
        Map<List<List<Long>>, Integer> written = new HashMap<>();
        writes.forEach(write -> events(write)
                .forEach(event -> written.merge(
                        List.of(event.counters().subList(0, depth), event.element()), event.step(), Math::min)));
        return writes.stream().noneMatch(lost::contains)
                && reads.stream()
                        .flatMap(read -> events(read).stream())
                        .anyMatch(event -> written.getOrDefault(
                                        List.of(event.counters().subList(0, depth), event.element()), Integer.MAX_VALUE)
                                >= event.step());
    }

    private Storage storage(String name) {
        return memory.computeIfAbsent(
                name,
                unused -> new Storage(
                        list.isInput(name) ? Trust.SAMPLED_SCALAR : isData(name) ? Trust.SAMPLED_DATA : Trust.NONE));
    }

    /** What a caller hands over may be any reals, of any length. Its other integers may well keep the iterations apart. */
    private boolean isData(String name) {
        return list.routine.is(name, Trait.ARGUMENT)
                && (lengths.contains(name)
                        || Optional.ofNullable(
                                        list.routine.program().variables().get(name))
                                .filter(variable -> variable.type().isReal())
                                .isPresent());
    }

    private Held load(Expr.Ref ref, List<Long> element) {
        Storage storage = storage(ref.name());
        Held held = storage.cells.get(element);
        if (held != null || storage.unset == Trust.NONE) {
            return held == null || (inTurn && contended.contains(ref.name())) ? MISSING : held;
        }
        sampled = true;
        if (storage.drawn) {
            return storage.cells.computeIfAbsent(element, unused -> draw(ref.type()));
        }
        long mixed =
                new SplittableRandom(31L * (ref.name().hashCode() * 31L + element.hashCode()) + seed).nextInt(1 << 20);
        double number = ref.isScalar() && lengths.contains(ref.name())
                ? SAMPLE_LENGTH
                : seed == 0 ? mixed % 3 : seed == 1 ? (mixed % 41 - 20) / 4.0 : mixed % 2000 - 200;
        return (inTurn && contended.contains(ref.name()))
                ? MISSING
                : new Held(new Value.Real(number).as(ref.type()), ref.isScalar() ? storage.unset : Trust.SAMPLED_DATA);
    }

    /** Any such number can occur, so subscripts that agree on it are a witness. */
    private Held draw(Type type) {
        return new Held(
                new Value.Real(type.isReal() ? random.nextDouble() : random.nextInt(RAND_MAX)).as(type),
                Trust.SAMPLED_SCALAR);
    }

    private static Trust worse(Trust one, Trust other) {
        return one.compareTo(other) > 0 ? one : other;
    }

    private Held evaluate(Expr expr) {
        Trust[] trust = {Trust.FIXED};
        Evaluator evaluator = new Evaluator() {
            @Override
            public Value load(Expr.Ref ref, List<Long> element) {
                Held held = RecordedRun.this.load(ref, element);
                trust[0] = worse(trust[0], held.trust());
                return held.value();
            }

            @Override
            public Value apply(Expr.Apply function, List<Value> arguments) {
                trust[0] = worse(trust[0], arguments.isEmpty() ? Trust.NONE : Trust.SAMPLED_DATA);
                return Evaluator.super.apply(function, arguments);
            }
        };
        try {
            Value value = evaluator.evaluate(expr);
            // Reals are not rounded here as the program rounds them, so they prove nothing.
            return new Held(
                    value,
                    worse(
                            trust[0],
                            Exprs.anyPart(expr, part -> part.type().isReal()) ? Trust.SAMPLED_SCALAR : Trust.FIXED));
        } catch (ArithmeticException trap) {
            return MISSING;
        }
    }

    private void record(Stmt statement) {
        List<MemoryAccess> own = accesses.getOrDefault(statement, List.of());
        inTurn = Lists.any(own, MemoryAccess::takesTurns);
        steps += 1 + own.stream().mapToInt(access -> access.subscripts().size()).sum() / SUBSCRIPTS_IN_A_STEP;
        List<Long> countersNow = List.copyOf(counters);
        List<Long> indicesNow = List.copyOf(indices);
        for (MemoryAccess access : own) {
            Held reached = evaluate(access.guard());
            List<Held> element =
                    access.ref().subscripts().stream().map(this::evaluate).toList();
            Trust place = element.stream().map(Held::trust).reduce(Trust.FIXED, RecordedRun::worse);
            if (worse(control, worse(place, reached.trust())) != Trust.FIXED) {
                partial.add(access);
            }
            // Two elements that are the same only in sample data are an assumed dependence, and no witness.
            if (reached.trust() == Trust.NONE || place.compareTo(Trust.SAMPLED_DATA) >= 0) {
                lost.add(access);
            } else if (reached.value().isTrue()) {
                events.computeIfAbsent(access, unused -> new ArrayList<>())
                        .add(new Event(
                                steps,
                                element.stream()
                                        .map(held -> held.value().asLong())
                                        .toList(),
                                countersNow,
                                indicesNow));
            }
        }
    }

    private void skip(List<Stmt> block, boolean loses) {
        AccessWalk.changed(block).forEach(name -> memory.put(name, new Storage(Trust.NONE)));
        List<MemoryAccess> skipped = Stmts.all(block).stream()
                .flatMap(statement -> accesses.getOrDefault(statement, List.of()).stream())
                .toList();
        partial.addAll(skipped);
        lost.addAll(loses ? skipped : List.of());
    }

    /** How a block ends. */
    private enum Ending {
        NORMAL,
        LEAVES,
        UNKNOWN
    }

    private Ending block(List<Stmt> block) {
        for (Stmt statement : block) {
            Ending ending = statement(statement);
            if (ending != Ending.NORMAL) {
                return ending;
            }
        }
        return Ending.NORMAL;
    }

    private Ending statement(Stmt statement) {
        record(statement);
        if (statement instanceof Stmt.Assign assign) {
            assign(assign);
        } else if (statement instanceof Stmt.If branch) {
            return branch(branch);
        } else if (statement instanceof Stmt.Opaque opaque) {
            opaque.writes().forEach(name -> memory.put(name, leftBy(opaque)));
        } else if (!statement.blocks().isEmpty()) {
            loop(statement);
        }
        return statement instanceof Stmt.Break ? Ending.LEAVES : Ending.NORMAL;
    }

    private static Storage leftBy(Stmt.Opaque opaque) {
        boolean drawn = AccessWalk.isDraw(opaque);
        Storage storage = new Storage(drawn || InputValues.isInput(opaque) ? Trust.SAMPLED_SCALAR : Trust.NONE);
        storage.drawn = drawn;
        return storage;
    }

    private void assign(Stmt.Assign assign) {
        Held value = evaluate(assign.value());
        List<Held> element =
                assign.target().subscripts().stream().map(this::evaluate).toList();
        Trust place = element.stream().map(Held::trust).reduce(Trust.FIXED, RecordedRun::worse);
        String name = assign.target().name();
        if (place != Trust.FIXED) {
            weaken(Set.of(name), place);
        }
        storage(name)
                .cells
                .put(
                        element.stream().map(held -> held.value().asLong()).toList(),
                        new Held(
                                value.value().as(assign.target().type()),
                                worse(
                                        value.trust(),
                                        worse(place, control == Trust.FIXED ? control : Trust.SAMPLED_SCALAR))));
    }

    /** Other samples could have left other values in these. */
    private void weaken(Set<String> names, Trust cause) {
        for (String name : names) {
            if (cause == Trust.NONE) {
                memory.put(name, new Storage(Trust.NONE));
            } else {
                steps += storage(name).cells.size() / 16;
                storage(name)
                        .cells
                        .replaceAll(
                                (element, held) -> new Held(held.value(), worse(held.trust(), Trust.SAMPLED_SCALAR)));
            }
        }
    }

    /** Notes that a sample decides what of a statement runs. */
    private void decidedBy(Trust trust, Stmt statement) {
        if (trust != Trust.FIXED) {
            control = worse(control, trust);
            weaken(AccessWalk.changed(List.of(statement)), trust);
            Stmts.all(List.of(statement)).forEach(inner -> partial.addAll(accesses.getOrDefault(inner, List.of())));
        }
    }

    private Ending branch(Stmt.If branch) {
        Held test = evaluate(branch.condition());
        boolean leaves = Stmts.breaks(List.of(branch));
        if (test.trust() == Trust.NONE) {
            skip(List.of(branch), true);
            return leaves ? Ending.UNKNOWN : Ending.NORMAL;
        }
        Trust outer = control;
        decidedBy(test.trust(), branch);
        Ending ending = block(test.value().isTrue() ? branch.whenTrue() : branch.whenFalse());
        control = leaves ? control : outer;
        return ending;
    }

    private void loop(Stmt loop) {
        Trust outer = control;
        int start = steps;
        limit = counters.isEmpty() ? Math.min(MOST_STEPS, steps + MOST_STEPS_IN_A_NEST) : limit;
        List<Held> bounds = Stmts.ranges(loop).stream()
                .flatMap(range -> range.bounds().stream())
                .map(this::evaluate)
                .toList();
        Trust trust = bounds.stream().map(Held::trust).reduce(Trust.FIXED, RecordedRun::worse);
        Ending ending = trust == Trust.NONE ? Ending.UNKNOWN : Ending.NORMAL;
        decidedBy(trust, loop);
        for (long count = 0; ending == Ending.NORMAL; count++) {
            long step = bounds.isEmpty() ? 1 : bounds.get(2).value().asLong();
            long index = bounds.isEmpty() ? count : bounds.get(0).value().asLong() + count * step;
            if (!bounds.isEmpty()
                    && (step > 0
                            ? index > bounds.get(1).value().asLong()
                            : index < bounds.get(1).value().asLong())) {
                break;
            }
            counters.add(count);
            indices.add(index);
            ending = ++steps > limit ? Ending.UNKNOWN : iteration(loop, index, trust);
            counters.remove(counters.size() - 1);
            indices.remove(indices.size() - 1);
        }
        if (ending == Ending.UNKNOWN) {
            Map<String, Storage> filled = filledSince(start, loop);
            skip(List.of(loop), !counters.isEmpty());
            memory.putAll(filled);
        } else if (control != outer) {
            decidedBy(control, loop);
        }
        control = outer;
    }

    /** What a loop that is too long to finish has left in its arrays for good: input, and elements that no other iteration writes. */
    private Map<String, Storage> filledSince(int start, Stmt loop) {
        Map<String, Storage> filled = new HashMap<>();
        ArrayFills.onlyWriters(loop).forEach((name, writer) -> {
            if (writer instanceof Stmt.Opaque opaque) {
                filled.put(name, leftBy(opaque));
            } else if (writer instanceof Stmt.Assign store && ArrayFills.storesApart(loop, store)) {
                Storage kept = new Storage(Trust.NONE);
                accesses.getOrDefault(store, List.of()).stream()
                        .filter(MemoryAccess::writes)
                        .flatMap(write -> events(write).stream())
                        .filter(event -> event.step() > start)
                        .map(Event::element)
                        .filter(storage(name).cells::containsKey)
                        .forEach(element ->
                                kept.cells.put(element, storage(name).cells.get(element)));
                filled.put(name, kept);
            }
        });
        return filled;
    }

    private Ending iteration(Stmt statement, long index, Trust trust) {
        if (statement instanceof Stmt.While loop) {
            inTurn = true;
            Held test = evaluate(loop.condition());
            decidedBy(test.trust(), loop);
            return test.trust() == Trust.NONE
                    ? Ending.UNKNOWN
                    : test.value().isTrue() ? block(loop.body()) : Ending.LEAVES;
        }
        Stmt.Loop loop = (Stmt.Loop) statement;
        storage(loop.range().index()).cells.put(List.of(), new Held(new Value.Int(index), trust));
        return block(loop.body());
    }
}
