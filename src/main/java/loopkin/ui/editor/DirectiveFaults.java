package loopkin.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.analysis.threads.DirectiveMend;
import loopkin.analysis.threads.DirectiveVerdict;
import loopkin.analysis.threads.FileThreads;
import loopkin.analysis.threads.ThreadReason;
import loopkin.document.source.DirectiveMender;
import loopkin.ir.Span;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.ui.session.Session;
import loopkin.ui.session.Work;
import loopkin.wording.ThreadWords;
import loopkin.wording.Words;

/** Checks the directives of the text as it is typed. */
final class DirectiveFaults {
    record Fault(Span directive, String sentence, Optional<String> mendTitle, Optional<String> mended) {}

    /** Each mend is tried out, so only those that can be shown are sought. */
    private static final int MOST_MENDS = 3;

    private final Session session;
    private final Words words;
    private final ObjectProperty<List<Fault>> faults = new SimpleObjectProperty<>(List.of());
    private Subscription checking = Subscription.EMPTY;
    private Optional<String> checked = Optional.empty();

    DirectiveFaults(Session session, Words words) {
        this.session = session;
        this.words = words;
    }

    /** None while the text is newer than the last check. */
    ObservableValue<List<Fault>> faults() {
        return faults;
    }

    void follow(Work work) {
        if (checked.equals(Optional.of(work.text()))) {
            return;
        }
        checking.unsubscribe();
        checked = work.file().map(SourceFile::text);
        faults.set(List.of());
        work.file()
                .filter(file ->
                        !file.directives().isEmpty() || file.loops().stream().anyMatch(SourceLoop::directed))
                .ifPresent(file -> checking = session.scheduler().compute(() -> check(file), faults::set));
    }

    private List<Fault> check(SourceFile file) {
        FileThreads threads = FileThreads.of(file);
        ThreadWords said = new ThreadWords(words, file);
        List<Fault> found = new ArrayList<>();
        for (DirectiveVerdict verdict : DirectiveMender.atFault(threads)) {
            Optional<DirectiveMend> mend =
                    found.size() < MOST_MENDS ? DirectiveMender.mend(threads, verdict) : Optional.empty();
            ThreadReason first = verdict.reasons().get(0);
            found.add(new Fault(
                    verdict.construct().directive().span(),
                    words.say(
                            "ui.editor.at-line",
                            verdict.construct().line(),
                            verdict.kind() == DirectiveVerdict.Kind.RACE
                                    ? words.say("threads.races-on", words.list(verdict.variables()))
                                    : said.of(first)),
                    mend.map(said::of),
                    mend.map(DirectiveMend::text)));
        }
        return found;
    }

    void mend(Fault fault) {
        fault.mended()
                .filter(unused -> faults.get().contains(fault))
                .ifPresent(
                        text -> session.replace(text, session.work().getValue().options()));
    }

    void close() {
        checking.unsubscribe();
    }
}
