package loopkin.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import loopkin.backend.Paper;
import loopkin.derivation.BeforeAndAfter;
import loopkin.derivation.Study;
import loopkin.transform.serial.SerialOptimization;
import loopkin.wording.SerialWords;
import loopkin.wording.Words;

/** Each serial optimization of the whole program. */
final class SerialReport extends ViewReport {
    private final List<BeforeAndAfter> results;

    SerialReport(Study study, Words words) {
        super(study, words);
        results = Stream.of(SerialOptimization.values())
                .map(kind -> BeforeAndAfter.of(kind, study.analysis()))
                .toList();
    }

    @Override
    void text(BiConsumer<String, List<String>> section) {
        SerialWords wording = new SerialWords(words);
        for (BeforeAndAfter result : results) {
            List<String> lines = words.firstLines(
                    result.after().improvements(),
                    MOST_WORKINGS,
                    found -> found.stream().map(wording::of).toList());
            if (result.after().isChanged()) {
                lines.addAll(words.firstLines(
                        Paper.of(result.after().program().body())
                                .text()
                                .lines()
                                .map("  "::concat)
                                .toList(),
                        2 * MOST_ROWS,
                        code -> code));
                lines.add(wording.check(result));
            }
            section.accept(wording.title(result.kind()), lines);
        }
    }

    @Override
    void json(ObjectNode report, String field) {
        list(report, field, results, this::result);
    }

    private void result(ObjectNode json, BeforeAndAfter result) {
        json.put("kind", Words.slug(result.kind()))
                .put(
                        "program",
                        result.after().isChanged()
                                ? Paper.of(result.after().program().body()).text()
                                : null)
                .put("same", result.same().orElse(null));
        list(
                json,
                "findings",
                result.after().improvements(),
                (row, found) ->
                        row.put("line", found.origin().span().line()).put("text", new SerialWords(words).of(found)));
    }
}
