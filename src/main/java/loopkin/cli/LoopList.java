package loopkin.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.derivation.LoopAnswer;
import loopkin.language.SourceLoop;
import loopkin.wording.LoopWords;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** Every loop of a file with its short answer, as text and as JSON. */
final class LoopList {
    private LoopList() {}

    static List<String> lines(
            FileThreads threads, List<LoopAnswer> answers, Function<SourceLoop, String> place, Words words) {
        LoopWords loops = new LoopWords(words);
        ThreadWords said = new ThreadWords(words, threads.source());
        List<List<String>> rows = new ArrayList<>();
        for (LoopAnswer surveyed : answers) {
            SourceLoop loop = surveyed.loop();
            ThreadAnswer onThreads = threads.answer(loop);
            LoopAnswer answer = surveyed.given(onThreads);
            List<String> reasons = new ArrayList<>(said.provisos(onThreads));
            reasons.add(
                    0, onThreads.has(ThreadReason.Kind.APART) ? loops.reason(answer) : loops.reasonWithProviso(answer));
            rows.add(List.of(
                    place.apply(loop),
                    loop.function(),
                    "  ".repeat(loop.depth() - 1) + (loop.index().isEmpty() ? "-" : loop.index()),
                    loops.verdict(answer),
                    said.label(onThreads),
                    String.join("; ", reasons)));
        }
        return Columns.align(rows);
    }

    static void json(ArrayNode list, FileThreads threads, List<LoopAnswer> answers, Words words) {
        for (LoopAnswer answer : answers) {
            SourceLoop loop = answer.loop();
            ObjectNode json = list.addObject()
                    .put("line", loop.line())
                    .put("depth", loop.depth())
                    .put("function", loop.function().isEmpty() ? null : loop.function())
                    .put("index", loop.index().isEmpty() ? null : loop.index())
                    .put("verdict", verdict(answer))
                    .put("doall", answer.doall(threads.answer(loop)).orElse(null))
                    .put("threads", Words.slug(threads.answer(loop).kind()))
                    .putNull("obstacle");
            answer.obstacle()
                    .ifPresent(obstacle -> json.putObject("obstacle")
                            .put("line", obstacle.span().line())
                            .put("column", obstacle.span().column())
                            .put("message", words.of(obstacle)));
        }
    }

    static String verdict(LoopAnswer answer) {
        return answer.verdict().map(Words::slug).orElse("unread");
    }
}
