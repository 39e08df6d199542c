package loopkin.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import loopkin.analysis.legality.Unimodular;
import loopkin.analysis.space.IterationSpace;
import loopkin.backend.Paper;
import loopkin.derivation.Study;
import loopkin.transform.hand.HandStep;
import loopkin.transform.hand.LoopName;
import loopkin.transform.nest.PerfectNest;
import loopkin.transform.nest.Reshaped;
import loopkin.wording.NestWords;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/** The levels of a nest, its iteration space, and whether each first transformation is legal. */
final class IterationReport extends ViewReport {
    private final NestWords wording;
    private final List<NestWords.Ruling> rulings;
    private final Optional<IterationSpace> firstSpace;
    private final List<Tried> steps = new ArrayList<>();

    /** @param levels outermost first, from 0 */
    private record Tried(String kind, HandStep step, List<Integer> levels, Reshaped result) {}

    IterationReport(Study study, Words words) {
        super(study, words);
        wording = new NestWords(words, study);
        rulings = wording.levels();
        firstSpace = IterationSpace.choices(study.body()).stream()
                .findFirst()
                .map(levels -> IterationSpace.of(study.sample(), levels, Optional.empty()));
        study.nest().ifPresent(this::tryFirstSteps);
    }

    /** Each reversal, and each interchange and skew of neighbours, among the three outermost levels. */
    private void tryFirstSteps(PerfectNest nest) {
        List<LoopName> names = nest.names().stream()
                .map(index -> new LoopName(index, OptionalInt.empty(), OptionalInt.empty()))
                .toList();
        Unimodular same = Unimodular.identity(nest.depth());
        for (int level = 0; level < Math.min(3, nest.depth()); level++) {
            LoopName own = names.get(level);
            attempt("reversal", new HandStep.Reverse(own), List.of(level), same.reversed(level));
            if (level > 0) {
                LoopName outer = names.get(level - 1);
                List<Integer> both = List.of(level - 1, level);
                attempt("interchange", new HandStep.Interchange(outer, own), both, same.swapped(level - 1, level));
                attempt("skew", new HandStep.Skew(own, outer, 1), both, same.skewed(level, level - 1, 1));
            }
        }
    }

    private void attempt(String kind, HandStep step, List<Integer> levels, Unimodular matrix) {
        steps.add(new Tried(kind, step, levels, study.reshaped(matrix)));
    }

    @Override
    void text(BiConsumer<String, List<String>> section) {
        List<String> lines =
                new ArrayList<>(rulings.stream().map(NestWords.Ruling::text).toList());
        firstSpace.ifPresent(space -> lines.addAll(wording.remarks(space, false)));
        lines.addAll(Columns.align(steps.stream()
                .map(tried -> List.of(
                        new TransformWords(words).of(tried.step),
                        wording.legality(tried.result).text()))
                .toList()));
        section.accept(words.say("analysis.space.title"), lines);
    }

    @Override
    void json(ObjectNode report, String field) {
        ObjectNode json = report.putObject(field);

        list(json, "levels", study.body().levels(), (row, level) -> {
            NestWords.Ruling ruling = rulings.get(level.id());
            row.put("index", level.range().index())
                    .put("level", wording.depth(level))
                    .put("doall", ruling.good())
                    .putNull("carries");
            ruling.cause().ifPresent(cause -> edge(row.putObject("carries"), cause));
        });
        firstSpace.ifPresent(space -> {
            texts(json, "axes", space.axes().stream());
            values(json, space.values());
            Long wavefronts = space.waves().isEmpty()
                    ? null
                    : space.iterations().map(space.waves()::get).distinct().count();
            json.put("iterations", space.iterations().count()).put("wavefronts", wavefronts);
        });
        list(json, "transformations", steps, (row, tried) -> {
            Reshaped nest = tried.result;
            numbers(row.put("kind", tried.kind), "levels", tried.levels, 1);
            Optional<String> loop = nest.statements()
                    .filter(unused -> nest.isLegal())
                    .map(statements -> Paper.of(statements).text());
            row.put("legal", nest.isLegal())
                    .put("reason", wording.legality(nest).text());
            row.put("loop", loop.orElse(null));
        });
    }
}
