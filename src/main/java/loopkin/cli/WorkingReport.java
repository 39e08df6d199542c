package loopkin.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import loopkin.analysis.dependence.Bernstein;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Dependences;
import loopkin.analysis.dependence.Independence;
import loopkin.derivation.Study;
import loopkin.ir.Notation;
import loopkin.wording.BernsteinWords;
import loopkin.wording.Formulas;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;
import loopkin.wording.WorkingWords;

/** The working for each dependence and independence, and Bernstein's conditions. */
final class WorkingReport extends ViewReport {
    private final WorkingWords working;
    private final Dependences found;

    WorkingReport(Study study, Words words) {
        super(study, words);
        working = new WorkingWords(words, study.body());
        found = study.written().dependences();
    }

    @Override
    void text(BiConsumer<String, List<String>> section) {

        List<Dependence> data = found.all().stream()
                .filter(edge -> edge.kind() != Dependence.Kind.CONTROL)
                .toList();
        section.accept(
                words.say("analysis.ui.working"),
                words.firstLines(
                        data,
                        MOST_WORKINGS,
                        edges -> edges.stream().flatMap(this::block).toList()));
        section.accept(words.say("analysis.ui.independent"), aligned(found.independent(), MOST_WORKINGS, this::row));
        section.accept(
                words.say("analysis.ui.bernstein"),
                aligned(Bernstein.pairs(study.body()), MOST_WORKINGS, pair -> row(bernstein(pair))));
    }

    private List<String> row(Independence pair) {
        return List.of(
                MethodWords.end(pair.first()),
                MethodWords.end(pair.second()),
                working.test(pair.proof()),
                working.ruledOut(pair));
    }

    private List<String> row(Bernstein pair) {
        List<String> row = new ArrayList<>();
        row.add(MethodWords.name(pair.first().name()) + ", "
                + MethodWords.name(pair.second().name()));
        new BernsteinWords(words).conditions(pair).forEach(entry -> row.add(entry.text()));
        return row;
    }

    @Override
    void json(ObjectNode report, String field) {
        ObjectNode json = report.putObject(field);

        list(json, "dependences", found.all(), (row, edge) -> {
            edge(row, edge)
                    .put("sourceReference", Notation.of(edge.source().ref()))
                    .put("sinkReference", Notation.of(edge.sink().ref()))
                    .put("level", edge.carrier())
                    .put("test", WorkingWords.key(edge.proof()))
                    .putNull("witness");
            edge.witness().ifPresent(witness -> {
                ObjectNode pair = row.putObject("witness");
                values(pair, witness.symbols());
                numbers(pair, "source", witness.source(), 0);
                numbers(pair, "sink", witness.sink(), 0);
            });
            texts(row, "lines", working.of(edge).stream().map(entry -> entry.heading() + ": " + entry.text()));
        });
        list(
                json,
                "independent",
                found.independent(),
                (row, pair) -> row.put("first", pair.first().statement())
                        .put("firstReference", Notation.of(pair.first().ref()))
                        .put("second", pair.second().statement())
                        .put("secondReference", Notation.of(pair.second().ref()))
                        .put("test", WorkingWords.key(pair.proof()))
                        .put("proof", working.ruledOut(pair)));
        list(json, "bernstein", Bernstein.pairs(study.body()), (row, numbers) -> {
            Bernstein pair = bernstein(numbers);
            row.put("first", numbers.get(0)).put("second", numbers.get(1)).put("holds", pair.holds());
            Bernstein.CONDITIONS.forEach(kind ->
                    texts(row, Words.slug(kind), pair.shared(kind).stream().map(Notation::of)));
        });
    }

    private Bernstein bernstein(List<Integer> numbers) {
        return Bernstein.of(study.body(), found, numbers.get(0), numbers.get(1));
    }

    private Stream<String> block(Dependence edge) {
        String title =
                Formulas.edge(edge) + ":  " + MethodWords.end(edge.source()) + " → " + MethodWords.end(edge.sink());
        List<List<String>> entries = working.of(edge).stream()
                .map(entry -> List.of(entry.heading(), entry.text()))
                .toList();
        return Stream.concat(Stream.of(title), Columns.align(entries).stream().map("  "::concat));
    }
}
