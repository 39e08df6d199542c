package loopkin.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadAnswer;
import loopkin.derivation.Derivation;
import loopkin.derivation.LoopAnswer;
import loopkin.derivation.Survey;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.ui.session.Session;
import loopkin.ui.session.Work;
import loopkin.wording.LoopWords;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** The verdict beside each loop, and the loop that the cursor chooses. */
final class MarginViewModel {
    /** @param style parallel, partial, serial or unread */
    record Verdict(LoopAnswer answer, String style, String sentence) {}

    /** How long the cursor must rest, so that it chooses none of the loops that it only passes. */
    private static final int REST_MS = 300;

    private final Session session;
    private final Words words;
    private final ObjectProperty<Map<Integer, Verdict>> verdicts = new SimpleObjectProperty<>(Map.of());
    private Subscription surveying = Subscription.EMPTY;
    private Subscription asking = Subscription.EMPTY;
    private Subscription resting = Subscription.EMPTY;
    private List<Object> surveyed = List.of();

    MarginViewModel(Session session, Words words) {
        this.session = session;
        this.words = words;
    }

    /** By line, from 0. */
    ObservableValue<Map<Integer, Verdict>> verdicts() {
        return verdicts;
    }

    void follow(Work work) {
        List<Object> asked =
                List.of(work.text(), work.options().techniques(), work.options().assumptions());
        work.file().filter(file -> !asked.equals(surveyed)).ifPresent(file -> {
            surveyed = asked;
            surveying.unsubscribe();
            surveying = session.scheduler()
                    .compute(
                            () -> byLine(work.current()
                                    .map(Derivation::analysis)
                                    .map(Survey::of)
                                    .orElseGet(() -> Survey.of(file, work.options()))),
                            verdicts::set);
        });
    }

    /** The text has changed, so its analysis should not wait for answers about the old one. */
    void abandon() {
        asking.unsubscribe();
        surveying.unsubscribe();
        surveyed = List.of();
    }

    /** Another document has been opened, on whose lines the marks would be wrong. */
    void clear() {
        abandon();
        verdicts.set(Map.of());
    }

    private Map<Integer, Verdict> byLine(List<LoopAnswer> answers) {
        return answers.stream()
                .collect(Collectors.toMap(
                        answer -> answer.loop().line() - 1,
                        answer -> new Verdict(
                                answer,
                                answer.onlyInside()
                                        ? "partial"
                                        : answer.verdict().map(Words::slug).orElse("unread"),
                                sentence(answer, "…")),
                        (outer, inner) -> outer));
    }

    private String sentence(LoopAnswer answer, String threads) {
        LoopWords loops = new LoopWords(words);
        return words.say("loops.margin", loops.verdict(answer), threads, loops.reason(answer));
    }

    /** Completes a verdict's sentence with the answer on threads, which is worked out only for a loop that is pointed at. */
    void describe(Verdict verdict, Consumer<String> done) {
        asking.unsubscribe();
        SourceLoop loop = verdict.answer.loop();
        Work work = session.work().getValue();
        work.file()
                .filter(file -> file.loops().contains(loop))
                .ifPresent(file -> asking = session.scheduler()
                        .compute(
                                () -> {
                                    ThreadAnswer threads = FileThreads.of(file)
                                            .assuming(work.options().assumptions())
                                            .answer(file.loops().get(loop.place()));
                                    return sentence(
                                            verdict.answer.given(threads), new ThreadWords(words, file).label(threads));
                                },
                                done));
    }

    /** A head chooses its own loop. A body chooses its nest, unless the loop in focus holds it. */
    void pointAt(int line, boolean atOnce) {
        resting.unsubscribe();
        Runnable choose = () -> session.work()
                .getValue()
                .file()
                .flatMap(file -> file.loopOnLine(line + 1).or(() -> around(file, line)))
                .ifPresent(session::focusOn);
        if (atOnce) {
            choose.run();
        } else {
            resting = session.scheduler().after(REST_MS, choose);
        }
    }

    /** While the user types, the focus never leaves a nest for a loop inside it. */
    void typeAt(int line) {
        resting.unsubscribe();
        session.work().getValue().file().flatMap(file -> around(file, line)).ifPresent(session::focusOn);
    }

    private Optional<SourceLoop> around(SourceFile file, int line) {
        List<SourceLoop> loops = file.loops().stream()
                .filter(loop -> loop.line() <= line + 1 && line + 1 <= file.lastLine(loop))
                .toList();
        if (loops.isEmpty()
                || session.work().getValue().loop().filter(loops::contains).isPresent()) {
            return Optional.empty();
        }
        return loops.stream()
                .filter(loop -> loop.obstacle().isEmpty())
                .findFirst()
                .or(() -> Optional.of(loops.get(loops.size() - 1)));
    }

    void close() {
        asking.unsubscribe();
        surveying.unsubscribe();
        resting.unsubscribe();
    }
}
