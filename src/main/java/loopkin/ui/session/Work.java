package loopkin.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.ViewSettings;
import loopkin.document.Document;
import loopkin.document.ExportSettings;
import loopkin.document.Restored;
import loopkin.ir.Lists;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;
import loopkin.method.hierarchy.Hierarchy;

/**
 * All that undo brings back.
 *
 * @param derivation that of the last text that could be analysed, which need not be this one
 * @param failure why the last analysis gave none
 * @param analysed false while the analysis of this text and these options is still to come
 * @param opened a document whose moves wait for a text that can be analysed
 */
public record Work(
        String text,
        Options options,
        Optional<Derivation> derivation,
        Optional<Attempt> failure,
        boolean analysed,
        Optional<Document> opened,
        LoopChoice choice) {
    /** @param losses what could not be kept of an opened document */
    record Outcome(Work work, List<Restored.Loss> losses) {}

    static Work of(Document document) {
        return new Work(
                document.source(),
                document.options(),
                Optional.empty(),
                Optional.empty(),
                false,
                Optional.of(document),
                new LoopChoice(Optional.empty(), OptionalInt.empty(), document.others()));
    }

    Work with(Derivation changed) {
        return of(changed, choice.others());
    }

    static Work of(Derivation derivation, List<Document> others) {
        Analysis analysis = derivation.analysis();
        return new Work(
                analysis.source(),
                analysis.options(),
                Optional.of(derivation),
                Optional.empty(),
                true,
                Optional.empty(),
                LoopChoice.of(derivation, others));
    }

    /** The text as it stands, read loop by loop; it is there even where the loop in focus cannot be derived. */
    public Optional<SourceFile> file() {
        return choice.file().filter(read -> analysed);
    }

    public Optional<SourceLoop> loop() {
        return file().flatMap(read ->
                choice.place().stream().mapToObj(read.loops()::get).findFirst());
    }

    Work wanting(SourceLoop loop) {
        return new Work(
                text,
                options,
                derivation,
                failure,
                false,
                opened,
                new LoopChoice(choice.file(), OptionalInt.of(loop.place()), choice.others()));
    }

    /** The derivation, if it is that of the text as it stands. */
    public Optional<Derivation> current() {
        return analysed && failure.isEmpty() ? derivation : Optional.empty();
    }

    /** A broken text is saved with the moves of the last good one. */
    Document document(ExportSettings export) {
        Document moves = opened.or(() -> derivation.map(known -> Document.of(known, export)))
                .orElse(Document.of(text));
        return new Document(text, options, moves.focus(), moves.pieces(), moves.view(), export, choice.others());
    }

    Work selecting(Set<String> ids) {
        return new Work(
                text,
                options,
                derivation.map(known -> known.with(known.view().withSelection(ids))),
                failure,
                analysed,
                opened,
                choice);
    }

    Work edited(String newText, Options newOptions) {
        return new Work(newText, newOptions, derivation, failure, false, opened, choice);
    }

    /** Steps and moves belong to their loops, so another program that is pasted over the text starts without them. */
    Work typed(String newText) {
        if ((options.transformations().isEmpty() && choice.others().isEmpty()) || isEditOf(text, newText)) {
            return edited(newText, options);
        }
        Document fresh = new Document(
                newText,
                options.on(OptionalInt.empty(), List.of()),
                0,
                List.of(),
                derivation.map(known -> known.view().withoutNodes()).orElse(ViewSettings.DEFAULT),
                ExportSettings.DEFAULT);
        return new Work(
                newText, fresh.options(), derivation, failure, false, Optional.of(fresh), Work.of(fresh).choice);
    }

    /** Whether half of the lines with words are still there, or only one has changed. */
    private static boolean isEditOf(String old, String text) {
        Set<String> lines = text.lines().map(String::strip).collect(Collectors.toSet());
        List<String> worded =
                old.lines().map(String::strip).filter(line -> line.length() > 2).toList();
        int lost = Lists.count(worded, line -> !lines.contains(line));
        return lost <= Math.max(1, worded.size() / 2);
    }

    Optional<Hierarchy> hierarchy() {
        return derivation.flatMap(Derivation::board).map(Board::hierarchy);
    }

    int moves() {
        return derivation.stream()
                        .flatMap(known -> known.boards().values().stream())
                        .mapToInt(board -> board.moves().size())
                        .sum()
                + choice.others().stream()
                        .flatMap(other -> other.pieces().stream())
                        .mapToInt(piece -> piece.moves().size())
                        .sum();
    }

    /** Slow, so not for the window's thread. */
    Outcome analyse() {
        return new Reanalysis(this).run();
    }
}
