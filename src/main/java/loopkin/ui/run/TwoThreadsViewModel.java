package loopkin.ui.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.document.source.DirectiveMender;
import loopkin.document.source.LoopThreads;
import loopkin.document.source.OpenMpFile;
import loopkin.document.source.ThreadAdvice;
import loopkin.run.threads.TwoThreads;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/**
 * What the run on two threads shows of one loop.
 *
 * @param plays under the text's directive or with no clauses, and then with the clauses that the loop needs where those differ
 * @param sentences the directive to write, a sentence for each clause or reason, and what would help
 * @param edit adds the directive to the text, or mends the one that it has
 */
record TwoThreadsViewModel(List<Play> plays, List<String> sentences, Optional<Edit> edit) {
    record Play(String title, TwoThreads run, boolean safe) {}

    record Edit(String title, String text) {}

    /** Slow, so not for the window's thread. */
    static TwoThreadsViewModel of(LoopThreads loop, Words words) {
        FileThreads file = loop.file();
        ThreadWords said = loop.said(words);
        ThreadAnswer answer = loop.answer();
        Optional<DirectiveVerdict> verdict = loop.verdict();
        boolean safe = verdict.map(found -> found.kind() == DirectiveVerdict.Kind.SAFE)
                .orElse(answer.isYes() && answer.clauses().isEmpty());
        List<Play> plays = new ArrayList<>();
        verdict.map(found -> file.pair(loop.loop(), found))
                .orElseGet(() -> file.pair(loop.loop(), false))
                .flatMap(pair -> TwoThreads.of(pair, safe))
                .ifPresent(run -> plays.add(new Play(
                        words.say(verdict.isPresent() ? "threads.run.as-written" : "threads.run.bare"), run, safe)));
        if (!safe && answer.isYes()) {
            file.pair(loop.loop(), true)
                    .flatMap(pair -> TwoThreads.of(pair, true))
                    .ifPresent(run -> plays.add(new Play(words.say("threads.run.needed"), run, true)));
        }
        List<String> sentences = new ArrayList<>(verdict.map(said::sentences)
                .orElseGet(() -> said.directive(answer).stream().toList()));
        sentences.addAll(
                verdict.isEmpty() || (answer.isYes() && !answer.clauses().isEmpty())
                        ? said.sentences(answer)
                        : List.of());
        ThreadAdvice.of(file, loop.loop()).stream()
                .filter(help -> !safe)
                .map(said::of)
                .forEach(sentences::add);
        Optional<Edit> edit = verdict.map(
                        found -> DirectiveMender.mend(file, found).map(mend -> new Edit(said.of(mend), mend.text())))
                .orElseGet(() -> OpenMpFile.withDirective(file, loop.loop())
                        .map(text -> new Edit(words.say("threads.add"), text)));
        return new TwoThreadsViewModel(
                plays, sentences.stream().distinct().toList(), edit.filter(unused -> loop.inText()));
    }
}
