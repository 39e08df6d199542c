package loopkin.figure.slides;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.derivation.Analysis;
import loopkin.derivation.LoopAnswer;
import loopkin.derivation.Survey;
import loopkin.derivation.Transformation;
import loopkin.language.SourceLoop;
import loopkin.wording.LoopWords;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** What a derivation starts from and what it finds, in sentences. */
public final class Conclusions {
    private Conclusions() {}

    /** The assumptions and transformations, without which the answer would not hold for the loop as it is typed. */
    public static List<String> premises(Analysis analysis, Words words) {
        List<String> sentences = new ArrayList<>();
        if (!analysis.options().assumptions().isEmpty()) {
            sentences.add(words.say(
                    "figure.solution.assumptions", words.list(analysis.options().assumptions())));
        }
        if (!analysis.applied().isEmpty()) {
            sentences.add(
                    words.say("figure.solution.transformed", words.list(analysis.applied(), Transformation::text)));
        }
        return sentences;
    }

    /** The verdict, and for a nest the answer for each level. */
    public static List<String> of(Analysis analysis, Words words) {
        return Stream.concat(Stream.of(verdict(analysis, words)), levels(analysis, words).stream())
                .toList();
    }

    public static String verdict(Analysis analysis, Words words) {
        return words.say("figure.solution.verdict", new MethodWords(words).of(analysis.verdict()));
    }

    /** Of the loops as they are typed; nothing where there is only one. */
    public static List<String> levels(Analysis analysis, Words words) {
        LoopWords loops = new LoopWords(words);
        List<SourceLoop> held = analysis.file().loops().stream()
                .filter(loop -> Survey.isIn(analysis, loop))
                .toList();
        String key = analysis.applied().isEmpty() ? "figure.solution.level" : "figure.solution.level-before";
        List<String> levels = new ArrayList<>();
        for (LoopAnswer answer : held.size() < 2 ? List.<LoopAnswer>of() : Survey.of(analysis, held)) {
            SourceLoop loop = answer.loop();
            String name = loop.index().isEmpty()
                    ? loops.name(loop)
                    : words.say("figure.solution.loop-over", loop.index(), loop.line());
            ThreadAnswer onThreads = analysis.threads().answer(loop);
            String doall = loops.doall(answer.doall(onThreads));
            levels.add(words.say(key, name, loops.verdict(answer), doall, loops.reason(answer.given(onThreads))));
        }
        return levels;
    }
}
