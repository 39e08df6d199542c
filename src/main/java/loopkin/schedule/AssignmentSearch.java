package loopkin.schedule;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Branch and bound the other way round from {@link TimetableSearch}: first who runs what, and then in which order. It is
 * the quicker where few jobs wait for others, since then few assignments are even enough to be worth ordering.
 */
final class AssignmentSearch {
    private static final long MOST_STEPS = 12_000_000;

    private final JobGraph graph;
    private final int[] longestFirst;
    private final int[] urgentFirst;
    private final int[][] parents;
    private final boolean[] awaited;
    private final int[] places;
    private final long[] ends;

    /** For each processor: the work that it has yet to start, when it is free, and the urgency of its last job. */
    private final long[] loads;

    private final long[] free;
    private final int[] last;
    private Timetable best;
    private long limit;
    private long steps;

    AssignmentSearch(Timetable start) {
        graph = start.graph();
        best = start;
        limit = start.length() - 1;
        urgentFirst = graph.byUrgency().stream().mapToInt(Integer::intValue).toArray();
        longestFirst = graph.byUrgency().stream()
                .sorted(Comparator.comparingLong(job -> -graph.duration(job)))
                .mapToInt(Integer::intValue)
                .toArray();
        parents = IntStream.range(0, graph.size())
                .mapToObj(job ->
                        graph.parents(job).stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        awaited = new boolean[graph.size()];
        Arrays.stream(parents).flatMapToInt(Arrays::stream).forEach(parent -> awaited[parent] = true);
        places = new int[graph.size()];
        ends = new long[graph.size()];
        loads = new long[start.processors()];
        free = new long[start.processors()];
        last = new int[start.processors()];
    }

    Timetable run() {
        assign(0, 0, graph.total());
        return new Timetable(graph, loads.length, best.bookings(), steps <= MOST_STEPS);
    }

    private void assign(int at, int used, long workLeft) {
        long room = 0;
        for (long load : loads) {
            if (load > limit) {
                return;
            }
            room += limit - load >= graph.duration(longestFirst[longestFirst.length - 1]) ? limit - load : 0;
        }
        if (++steps > MOST_STEPS || room < workLeft) {
            return;
        } else if (at == longestFirst.length) {
            order(0, 0, -1);
            return;
        }
        int job = longestFirst[at];
        for (int processor = 0; processor < Math.min(loads.length, used + 1); processor++) {
            places[job] = processor;
            loads[processor] += graph.duration(job);
            assign(at + 1, Math.max(used, processor + 1), workLeft - graph.duration(job));
            loads[processor] -= graph.duration(job);
        }
    }

    /** Starts the jobs in order of time. One that nothing waits for never goes before a more urgent one that is ready. */
    private void order(int started, long now, int previous) {
        if (++steps > MOST_STEPS || isLate(now)) {
            return;
        } else if (started == ends.length) {
            List<Timetable.Booking> bookings = IntStream.range(0, started)
                    .mapToObj(job -> new Timetable.Booking(places[job], ends[job] - graph.duration(job), ends[job]))
                    .toList();
            best = new Timetable(graph, loads.length, bookings, false);
            limit = best.length() - 1;
            return;
        }
        for (int urgency = 0; urgency < urgentFirst.length; urgency++) {
            int job = urgentFirst[urgency];
            int processor = places[job];
            long ready = ready(job);
            long before = free[processor];
            long start = Math.max(ready, before);
            int lastUrgency = last[processor];
            int lastJob = urgentFirst[lastUrgency];
            boolean overtaken = urgency < lastUrgency && !awaited[lastJob] && ready <= before - graph.duration(lastJob);
            if (ends[job] == 0 && ready >= 0 && !overtaken && (start > now || (start == now && urgency > previous))) {
                ends[job] = start + graph.duration(job);
                free[processor] = ends[job];
                loads[processor] -= graph.duration(job);
                last[processor] = urgency;
                order(started + 1, start, urgency);
                last[processor] = lastUrgency;
                loads[processor] += graph.duration(job);
                free[processor] = before;
                ends[job] = 0;
            }
        }
    }

    private boolean isLate(long now) {
        for (int job = 0; job < ends.length; job++) {
            long earliest = Math.max(now, free[places[job]]);
            if (ends[job] > limit
                    || (ends[job] == 0
                            && Math.max(earliest + loads[places[job]], Math.max(earliest, ready(job)) + graph.tail(job))
                                    > limit)) {
                return true;
            }
        }
        return false;
    }

    /** When its parents end, or -1 where one has not started. */
    private long ready(int job) {
        long ready = 0;
        for (int parent : parents[job]) {
            if (ends[parent] == 0) {
                return -1;
            }
            ready = Math.max(ready, ends[parent]);
        }
        return ready;
    }
}
