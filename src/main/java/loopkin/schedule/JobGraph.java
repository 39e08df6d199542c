package loopkin.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import loopkin.ir.Lists;

/** Jobs with their durations, in an order in which each comes after all that it waits for. */
public final class JobGraph {
    private final long[] durations;
    private final List<BitSet> ancestors = new ArrayList<>();
    private final List<List<Integer>> parents = new ArrayList<>();
    private final long[] tails;

    public static JobGraph of(List<Job> jobs) {
        return new JobGraph(
                Lists.map(jobs, Job::duration),
                Lists.map(jobs, job -> job.waits().keySet()));
    }

    public JobGraph(List<Long> durations, List<Set<Integer>> waits) {
        this.durations = durations.stream().mapToLong(Long::longValue).toArray();
        for (Set<Integer> own : waits) {
            BitSet above = new BitSet();
            own.forEach(earlier -> above.or(ancestors.get(earlier)));
            parents.add(
                    own.stream().filter(earlier -> !above.get(earlier)).sorted().toList());
            own.forEach(above::set);
            ancestors.add(above);
        }
        tails = this.durations.clone();
        for (int job = size() - 1; job >= 0; job--) {
            for (int parent : parents(job)) {
                tails[parent] = Math.max(tails[parent], duration(parent) + tails[job]);
            }
        }
    }

    public int size() {
        return durations.length;
    }

    public long duration(int job) {
        return durations[job];
    }

    public long total() {
        return Arrays.stream(durations).sum();
    }

    /** Those that it waits for directly, and not only through others. */
    public List<Integer> parents(int job) {
        return parents.get(job);
    }

    List<Integer> children(int job) {
        return IntStream.range(job + 1, size())
                .filter(later -> parents(later).contains(job))
                .boxed()
                .toList();
    }

    /** The length of the longest chain that starts with it. */
    long tail(int job) {
        return tails[job];
    }

    /** The jobs that may run at the same time as this one. */
    public List<Integer> alongside(int job) {
        return IntStream.range(0, size())
                .filter(other -> other != job
                        && !ancestors.get(job).get(other)
                        && !ancestors.get(other).get(job))
                .boxed()
                .toList();
    }

    /** The longest chain, which no number of processors shortens. */
    public List<Integer> criticalPath() {
        List<Integer> path = new ArrayList<>();
        List<Integer> candidates = IntStream.range(0, size()).boxed().toList();
        while (!candidates.isEmpty()) {
            int longest = Collections.max(candidates, Comparator.comparingLong(this::tail));
            path.add(longest);
            candidates = children(longest);
        }
        return path;
    }

    public long criticalLength() {
        return Arrays.stream(tails).max().orElse(0);
    }

    /** Longest chain first, which also puts each after all that it waits for. */
    List<Integer> byUrgency() {
        return IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparingLong(job -> -tail(job)))
                .toList();
    }
}
