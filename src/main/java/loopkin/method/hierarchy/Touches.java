package loopkin.method.hierarchy;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;
import loopkin.ir.Expr;
import loopkin.ir.Lists;

/** The elements that the instances of a slice touch, to find examples of a dependence among them. */
final class Touches {
    /** @param rank the instance's place in serial order */
    private record Touch(String element, List<Long> iteration, int rank) {}

    /** An element, during one iteration of some outer levels. */
    private record Place(String element, List<Long> outer) {}

    /** Equal references in one loop touch the same elements in the same iterations, so they share their examples. */
    private record Reference(Expr.Ref ref, int loop) {}

    /** The touches of a reference, in serial order. */
    private static final class Trace {
        final List<Touch> touches;
        final Map<Integer, Map<Place, List<Touch>>> byPlace = new HashMap<>();

        Trace(List<Touch> touches) {
            this.touches = touches;
        }

        Map<Place, List<Touch>> within(int levels) {
            return byPlace.computeIfAbsent(
                    levels,
                    unused -> touches.stream()
                            .collect(Collectors.groupingBy(touch ->
                                    new Place(touch.element, List.copyOf(touch.iteration.subList(0, levels))))));
        }
    }

    /** Dependences that differ only in their directions further in have the same examples. */
    private record Question(Trace source, Trace sink, int shared, boolean carried) {}

    private final ClosedBody body;
    private final Slice slice;
    private final List<Instance> instances;
    private final Map<Integer, List<Integer>> ranks;
    private final Map<Reference, Trace> traces = new HashMap<>();
    private final IdentityHashMap<Access, Trace> byAccess = new IdentityHashMap<>();
    private final Map<Question, Boolean> answers = new HashMap<>();

    Touches(ClosedBody body, Slice slice, List<Instance> instances) {
        this.body = body;
        this.slice = slice;
        this.instances = instances;
        ranks = IntStream.range(0, instances.size())
                .boxed()
                .collect(Collectors.groupingBy(rank -> instances.get(rank).statement()));
    }

    boolean show(Dependence dependence) {
        int carrier = dependence.carrier();
        int shared = carrier == 0 ? dependence.directions().size() : carrier - 1;
        return answers.computeIfAbsent(
                new Question(of(dependence.source()), of(dependence.sink()), shared, carrier > 0), Touches::hasExample);
    }

    /** In one place, the first source and the last sink are an example if any two are. */
    private static boolean hasExample(Question question) {
        int shared = question.shared;
        Map<Place, List<Touch>> sources = question.source.within(shared);
        return question.sink.within(shared).entrySet().stream().anyMatch(sinks -> {
            List<Touch> found = sources.get(sinks.getKey());
            if (found == null || !question.carried) {
                return found != null;
            }
            Touch source = found.get(0);
            Touch sink = sinks.getValue().get(sinks.getValue().size() - 1);
            return source.rank < sink.rank && !source.iteration.get(shared).equals(sink.iteration.get(shared));
        });
    }

    private Trace of(Access access) {
        return byAccess.computeIfAbsent(
                access,
                unused -> traces.computeIfAbsent(
                        new Reference(
                                access.ref(), body.statement(access.statement()).innermost()),
                        reference -> trace(access)));
    }

    private Trace trace(Access access) {
        return new Trace(Lists.map(ranks.getOrDefault(access.statement(), List.of()), rank -> {
            Instance instance = instances.get(rank);
            return new Touch(Elements.label(access.ref(), slice.valuesIn(body, instance)), instance.iteration(), rank);
        }));
    }
}
