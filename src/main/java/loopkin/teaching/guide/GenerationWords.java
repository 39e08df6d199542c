package loopkin.teaching.guide;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.derivation.Board;
import loopkin.method.hierarchy.Instance;
import loopkin.method.order.Unit;
import loopkin.transform.technique.Finding;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** Says how the generations of a knot's picture give its wavefronts. It calls them the same only where the picture shows that. */
record GenerationWords(Board board, Unit knot, Words words) {
    String sentence() {
        Finding.Wavefront wavefront = board.piece().form(knot).wavefront().orElseThrow();
        String time = words.code().of(wavefront.time());
        Map<OptionalLong, List<Instance>> fronts = board.hierarchy().instances(knot).stream()
                .collect(Collectors.groupingBy(
                        instance -> board.hierarchy().valueIn(instance, wavefront.time()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Set<Integer>> generations = fronts.values().stream()
                .map(front ->
                        front.stream().map(board.arrangement()::generation).collect(Collectors.toSet()))
                .toList();
        boolean same = generations.stream().allMatch(own -> own.size() == 1)
                && Set.copyOf(generations).size() == generations.size();
        return fronts.entrySet().stream()
                .filter(front -> same && front.getKey().isPresent())
                .max(Comparator.comparingInt(front -> front.getValue().size()))
                .map(front -> words.say(
                        "technique.guide.generations",
                        board.arrangement().generation(front.getValue().get(0)),
                        words.some(front.getValue().stream()
                                .map(new MethodWords(words).on(board)::label)
                                .toList()),
                        time,
                        Long.toString(front.getKey().getAsLong()),
                        wavefront.name()))
                .orElseGet(() -> words.say("technique.guide.generations-after", time, wavefront.name()));
    }
}
