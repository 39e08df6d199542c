package loopkin.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Board;
import loopkin.derivation.Carryover;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.document.Document;
import loopkin.document.ExportSettings;
import loopkin.document.Restored;
import loopkin.ir.LimitException;
import loopkin.language.SourceFile;
import loopkin.language.SourceLoop;

/** Analyses the text of some work. The loop in focus and its moves last through an edit, and through a turn to another loop. */
final class Reanalysis {
    private final Work work;
    private final LoopChoice choice;
    private final SourceFile file;

    Reanalysis(Work work) {
        this.work = work;
        choice = work.choice().in(work.text());
        file = choice.file().orElseThrow();
    }

    Work.Outcome run() {
        Optional<Document> saved = work.opened().filter(Document::holdsWork);
        if (saved.isPresent() && choice.place().isEmpty()) {
            return derive(saved.get().withSource(work.text()), work.options(), Optional.empty(), Optional.empty());
        }
        Optional<SourceLoop> wanted =
                choice.place().stream().mapToObj(file.loops()::get).findFirst().or(file::opening);
        OptionalInt scope = wanted.filter(loop -> !isShownInWhole(loop)).stream()
                .mapToInt(SourceLoop::place)
                .findFirst();
        Optional<Derivation> earlier = work.opened().isPresent() ? Optional.empty() : work.derivation();
        Document start = earlier.map(this::since).or(work::opened).orElseThrow();
        Document turned = start.on(scope);
        boolean stays = start.options().loop().equals(scope);
        boolean sameLoop = earlier.filter(before -> choice.place().isPresent()
                        && choice.place()
                                .equals(LoopChoice.followed(
                                        LoopChoice.placeInFocus(before),
                                        before.analysis().file(),
                                        file)))
                .isPresent();
        Options options = work.options()
                .on(
                        scope,
                        stays
                                ? work.options().transformations()
                                : turned.options().transformations());
        return derive(
                turned,
                options,
                earlier.filter(before -> stays || (sameLoop && turned.pieces().isEmpty())),
                wanted);
    }

    /** The statements around a loop are worth showing where all the loops are in one function. */
    private boolean isShownInWhole(SourceLoop loop) {
        boolean wasWhole = choice.place().isPresent()
                && work.derivation().isPresent()
                && work.options().loop().isEmpty();
        return (wasWhole
                        || file.loops().stream()
                                .allMatch(other -> other.function().equals(loop.function())))
                && file.isOutermostInWhole(loop);
    }

    /** The work so far, under the places that its loops have now. That on a loop which is gone is dropped. */
    private Document since(Derivation before) {
        SourceFile earlier = before.analysis().file();
        OptionalInt was = before.analysis().options().loop();
        OptionalInt now = LoopChoice.followed(was, earlier, file);
        Document document = now.isEmpty() && was.isPresent()
                ? Document.of("").at(OptionalInt.of(file.loops().size()))
                : Document.of(before, ExportSettings.DEFAULT).at(now);
        return document.withOthers(choice.othersSince(earlier));
    }

    private Work.Outcome derive(
            Document document, Options options, Optional<Derivation> carried, Optional<SourceLoop> wanted) {
        Attempt attempt = Analysis.of(file, options);
        if (attempt instanceof Attempt.Done done) {
            try {
                Analysis analysis = done.analysis();
                Restored restored = carried.isPresent()
                        ? new Restored(Carryover.to(analysis, carried), List.of())
                        : document.pieces().isEmpty()
                                ? new Restored(Carryover.fresh(analysis, document.view()), List.of())
                                : document.restore(analysis);
                Derivation derivation =
                        wanted.map(loop -> focused(restored.derivation(), loop)).orElse(restored.derivation());
                derivation.board().ifPresent(Board::outlook);
                return new Work.Outcome(Work.of(derivation, document.others()), restored.losses());
            } catch (LimitException refusal) {
                attempt = new Attempt.TooLarge(refusal);
            }
        }
        // One loop that is past a limit does not keep the others from being shown.
        if (attempt instanceof Attempt.TooLarge
                && options.loop().isEmpty()
                && wanted.isPresent()
                && file.hasSeveralNests()) {
            OptionalInt alone = OptionalInt.of(wanted.get().place());
            return derive(document.on(alone), options.on(alone, List.of()), Optional.empty(), wanted);
        }
        return new Work.Outcome(
                new Work(
                        work.text(),
                        work.options(),
                        work.derivation(),
                        Optional.of(attempt),
                        true,
                        work.opened(),
                        choice),
                List.of());
    }

    private Derivation focused(Derivation derivation, SourceLoop loop) {
        OptionalInt piece = derivation.analysis().pieceOf(loop);
        boolean there = LoopChoice.placeInFocus(derivation).equals(OptionalInt.of(loop.place()));
        return there || piece.isEmpty() ? derivation : derivation.focusOn(piece.getAsInt());
    }
}
