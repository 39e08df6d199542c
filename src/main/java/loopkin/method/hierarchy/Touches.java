package loopkin.method.hierarchy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import loopkin.analysis.body.ClosedBody;
import loopkin.analysis.dependence.Access;
import loopkin.analysis.dependence.Dependence;
import loopkin.ir.Lists;

/** The elements that the instances of a slice touch, to find examples of a dependence among them. */
final class Touches {
    /** @param rank the instance's place in serial order */
    private record Touch(String element, List<Long> iteration, int rank) {
        Place within(int levels) {
            return new Place(element, iteration.subList(0, levels));
        }
    }

    /** An element, during one iteration of some outer levels. */
    private record Place(String element, List<Long> outer) {}

    private record Source(Access access, int levels) {}

    private record Question(Access source, Access sink, int carrier) {}

    private final Map<Access, List<Touch>> touches = new HashMap<>();
    private final Map<Source, Map<Place, Touch>> firsts = new HashMap<>();

    /** Dependences that differ only in their directions further in have the same examples. */
    private final Map<Question, Boolean> answers = new HashMap<>();

    Touches(ClosedBody body, Slice slice, List<Instance> instances) {
        for (int rank = 0; rank < instances.size(); rank++) {
            Instance instance = instances.get(rank);
            Map<String, Long> values = slice.valuesIn(body, instance);
            for (Access access : Access.all(body.statement(instance.statement()))) {
                touches.computeIfAbsent(access, unused -> new ArrayList<>())
                        .add(new Touch(Elements.label(access.ref(), values), instance.iteration(), rank));
            }
        }
    }

    boolean show(Dependence dependence) {
        return answers.computeIfAbsent(
                new Question(dependence.source(), dependence.sink(), dependence.carrier()),
                unused -> hasExample(dependence));
    }

    /** Among the sources that share a sink's levels outside the carrier, the first is an example if any is. */
    private boolean hasExample(Dependence dependence) {
        int carrier = dependence.carrier();
        int shared = carrier == 0 ? dependence.directions().size() : carrier - 1;
        Map<Place, Touch> sources = firsts.computeIfAbsent(new Source(dependence.source(), shared), this::firsts);
        return Lists.any(of(dependence.sink()), sink -> {
            Touch source = sources.get(sink.within(shared));
            return source != null
                    && source.rank <= sink.rank
                    && (carrier == 0 || !source.iteration.get(shared).equals(sink.iteration.get(shared)));
        });
    }

    private Map<Place, Touch> firsts(Source source) {
        Map<Place, Touch> first = new HashMap<>();
        of(source.access).forEach(touch -> first.putIfAbsent(touch.within(source.levels), touch));
        return first;
    }

    private List<Touch> of(Access access) {
        return touches.getOrDefault(access, List.of());
    }
}
