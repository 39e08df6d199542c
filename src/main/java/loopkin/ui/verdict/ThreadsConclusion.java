package loopkin.ui.verdict;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.analysis.threads.ThreadReason;
import loopkin.derivation.Study;
import loopkin.document.source.LoopThreads;
import loopkin.document.source.ThreadAdvice;
import loopkin.language.directive.OmpDirective;
import loopkin.ui.session.Work;
import loopkin.ui.verdict.Conclusion.Tone;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/**
 * Says whether the loop in focus can take threads or, where it has a directive, whether that is right.
 *
 * @param invitation names the run on two threads
 */
record ThreadsConclusion(Conclusion conclusion, String invitation) {
    /** Empty where there is no loop to ask about. Slow, so not for the window's thread. */
    static Optional<ThreadsConclusion> of(Work work, Words words) {
        return work.current()
                .map(Study::of)
                .filter(Study::hasLoop)
                .map(study -> LoopThreads.of(study)
                        .map(loop -> of(loop, words))
                        .orElseGet(() -> new ThreadsConclusion(
                                Conclusion.unknown(
                                        words.say("threads.card.unknown"), words.say("threads.card.unwritable")),
                                "")));
    }

    private static ThreadsConclusion of(LoopThreads loop, Words words) {
        ThreadWords said = loop.said(words);
        ThreadAnswer answer = loop.answer();
        String over =
                loop.file().source().loops().size() > 1 && !loop.loop().index().isEmpty()
                        ? words.say("threads.card.over", loop.loop().index())
                        : "";
        String subject = loop.inText()
                ? over
                : words.say("threads.card.after-steps", over).strip();
        Optional<DirectiveVerdict> verdict = loop.verdict();
        boolean races = verdict.map(found -> found.kind() == DirectiveVerdict.Kind.RACE)
                .orElse(answer.witness().isPresent());
        Conclusion conclusion = verdict.map(found -> directed(found, subject, said))
                .orElseGet(() -> new Conclusion(
                        switch (answer.kind()) {
                            case YES -> Tone.YES;
                            case NO -> Tone.NO;
                            case UNKNOWN -> Tone.UNKNOWN;
                        },
                        words.sayOf("threads.card", answer.kind()),
                        subject,
                        detail(loop, said),
                        List.of()));
        return new ThreadsConclusion(conclusion, words.say(races ? "threads.card.show-race" : "threads.card.show"));
    }

    private static Conclusion directed(DirectiveVerdict verdict, String subject, ThreadWords said) {
        Words words = said.words();
        String detail = verdict.kind() == DirectiveVerdict.Kind.SAFE
                ? verdict.reasons().isEmpty()
                        ? said.directive(verdict)
                        : words.sentences(verdict.reasons().stream()
                                .limit(2)
                                .map(said::of)
                                .toList())
                : said.gist(verdict.reasons().get(0));
        return switch (verdict.kind()) {
            case SAFE -> new Conclusion(Tone.YES, words.say("threads.card.safe"), subject, detail, List.of());
            case RACE ->
                new Conclusion(
                        Tone.NO,
                        words.say(
                                "threads.card.race",
                                words.list(verdict.reasons().stream()
                                        .filter(reason -> reason.kind() == ThreadReason.Kind.RACE
                                                || reason.kind() == ThreadReason.Kind.LANES)
                                        .map(ThreadReason::variable)
                                        .distinct()
                                        .toList())),
                        "",
                        detail,
                        List.of());
            case WRONG -> new Conclusion(Tone.NO, words.say("threads.card.wrong"), subject, detail, List.of());
            case UNKNOWN -> {
                ThreadReason first = verdict.reasons().get(0);
                boolean pair = Set.of(
                                ThreadReason.Kind.ASSUMED,
                                ThreadReason.Kind.UNDECIDED,
                                ThreadReason.Kind.ASSUMED_SCALAR,
                                ThreadReason.Kind.MAYBE_ONE_BIN)
                        .contains(first.kind());
                String headline =
                        words.say(pair ? "threads.card.may-race" : "threads.card.unchecked", first.variable());
                yield new Conclusion(Tone.UNKNOWN, headline, subject, detail, List.of());
            }
        };
    }

    private static String detail(LoopThreads loop, ThreadWords said) {
        ThreadAnswer answer = loop.answer();
        if (!answer.isYes()) {
            return said.words()
                    .sentences(Stream.concat(
                                    Stream.of(said.gist(answer.reasons().get(0))),
                                    ThreadAdvice.of(loop.file(), loop.loop()).stream()
                                            .limit(1)
                                            .map(said::of))
                            .toList());
        }
        String needs = said.directive(answer)
                .map(directive ->
                        directive.equals(OmpDirective.PRANGE) ? said.words().say("threads.card.prange") : directive)
                .orElseGet(() -> said.sentences(answer).get(0));
        return Stream.concat(
                        Stream.of(needs),
                        answer.reasons().stream()
                                .filter(ThreadReason::isProviso)
                                .limit(1)
                                .map(said::of))
                .collect(Collectors.joining("\n"));
    }
}
