package loopkin.method.hierarchy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import loopkin.ir.Lists;
import org.jspecify.annotations.Nullable;

/** Where the computed nodes stand. No generation is empty. */
public final class Arrangement {
    private record Seat(int generation, int seniority) {}

    private final List<List<Instance>> generations;
    private final Map<Instance, Seat> seats;

    public Arrangement(List<? extends List<Instance>> generations) {
        this.generations = generations.stream()
                .filter(row -> !row.isEmpty())
                .<List<Instance>>map(List::copyOf)
                .toList();
        seats = new HashMap<>(2 * generations.stream().mapToInt(List::size).sum());
        for (int row = 0; row < this.generations.size(); row++) {
            for (Instance instance : this.generations.get(row)) {
                seats.put(instance, new Seat(row + 1, seats.size()));
            }
        }
    }

    /** From generation 1, each from left to right. */
    public List<List<Instance>> generations() {
        return generations;
    }

    public List<Instance> bySeniority() {
        return generations.stream().flatMap(List::stream).toList();
    }

    /** Counting from 1. */
    public int generation(Instance instance) {
        return Objects.requireNonNull(seats.get(instance)).generation;
    }

    /** Its place in the reading by seniority, from 0. */
    public int seniority(Instance instance) {
        return Objects.requireNonNull(seats.get(instance)).seniority;
    }

    /** Whether the bond's two instances stand as in the serial loop. */
    public boolean keeps(Bond bond) {
        return bond.needsLowerGeneration()
                ? generation(bond.senior()) < generation(bond.junior())
                : seniority(bond.senior()) < seniority(bond.junior());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Arrangement arrangement && generations.equals(arrangement.generations);
    }

    @Override
    public int hashCode() {
        return generations.hashCode();
    }

    @Override
    public String toString() {
        return Lists.map(generations, row -> Lists.map(row, Instance::id)).toString();
    }
}
