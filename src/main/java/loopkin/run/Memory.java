package loopkin.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import loopkin.ir.Type;
import loopkin.ir.Value;

/** The cells of a run. Arrays have no bounds: a cell that was never written holds its entry value. */
public final class Memory {
    /** All that is known of one cell, so that a load or a store looks it up once. */
    private static final class Slot {
        private final Cell cell;
        private Type type;
        private Value value;
        private boolean read;
        private boolean written;

        Slot(Cell cell, Type type, Value value) {
            this.cell = cell;
            this.type = type;
            this.value = value;
        }
    }

    private final BiFunction<Cell, Type, Value> entry;
    private final Map<Cell, Slot> slots = new HashMap<>();
    private final List<Slot> written = new ArrayList<>();
    private final List<Cell> read = new ArrayList<>();

    public Memory(BiFunction<Cell, Type, Value> entry) {
        this.entry = entry;
    }

    /** A memory with the same entry values, and nothing written. */
    public Memory fresh() {
        return new Memory(entry);
    }

    public Value get(Cell cell, Type type) {
        Slot slot = slots.get(cell);
        return slot != null && (slot.written || slot.type == type)
                ? slot.value
                : entry.apply(cell, type).as(type);
    }

    /** Gets a value, and notes the cell as read. */
    Value load(Cell cell, Type type) {
        Slot slot = slots.get(cell);
        if (slot == null) {
            slot = new Slot(cell, type, entry.apply(cell, type).as(type));
            slots.put(cell, slot);
        }
        if (!slot.read) {
            slot.read = true;
            read.add(cell);
        }
        return slot.written || slot.type == type ? slot.value : get(cell, type);
    }

    /** The cells read and those written, which is what it must keep. */
    int size() {
        return read.size() + written.size();
    }

    void put(Cell cell, Type type, Value value) {
        Slot slot = slots.computeIfAbsent(cell, unused -> new Slot(cell, type, value));
        slot.type = type;
        slot.value = value.as(type);
        if (!slot.written) {
            slot.written = true;
            written.add(slot);
        }
    }

    /** A copy, in the order of the first writes. */
    public Map<Cell, Value> written() {
        Map<Cell, Value> values = new LinkedHashMap<>();
        written.forEach(slot -> values.put(slot.cell, slot.value));
        return values;
    }

    /** A copy, in the order of the first reads. */
    public Set<Cell> read() {
        return new LinkedHashSet<>(read);
    }

    /** The first cell that ends differently in the other memory. Reals may differ by this share of their size. */
    public Optional<Difference> differenceFrom(Memory other, Predicate<String> isResult, double tolerance) {
        return Stream.concat(written.stream(), other.written.stream())
                .filter(slot -> isResult.test(slot.cell.name()))
                .map(slot -> new Difference(slot.cell, get(slot.cell, slot.type), other.get(slot.cell, slot.type)))
                .filter(difference -> !difference.isWithin(tolerance))
                .findFirst();
    }
}
