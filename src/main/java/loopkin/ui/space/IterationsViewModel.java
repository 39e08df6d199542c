package loopkin.ui.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import loopkin.analysis.body.Level;
import loopkin.analysis.dependence.Dependence;
import loopkin.analysis.dependence.Distance;
import loopkin.analysis.dependence.ScalarReuse;
import loopkin.backend.Listing;
import loopkin.derivation.IterationStudy;
import loopkin.derivation.Options;
import loopkin.document.ExportSettings;
import loopkin.document.source.Rewritten;
import loopkin.document.source.SourceRewriter;
import loopkin.document.source.Unwritable;
import loopkin.wording.Formulas;
import loopkin.wording.NestWords;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/** What stands beside an iteration space: the verdicts, the vectors, and the transformed loop in the text's own language. */
final class IterationsViewModel {
    private final IterationStudy study;
    private final Words words;
    private final boolean byThread;
    private final SpaceViewModel picture;
    private final List<NestWords.Ruling> rulings;
    private final Optional<Rewritten> source;

    /** Slow, so not for the window's thread. */
    IterationsViewModel(IterationStudy study, boolean byThread, Words words) {
        this.study = study;
        this.words = words;
        this.byThread = byThread;
        picture = new SpaceViewModel(
                study, ExportSettings.DEFAULT.with(ExportSettings.Option.BY_THREAD, byThread), words);
        rulings = new TransformWords(words).rulings(study);
        source = hasResult() ? rewritten() : Optional.empty();
    }

    private boolean hasResult() {
        return !study.chain().made().isEmpty() && study.chain().rejected().isEmpty();
    }

    private Optional<Rewritten> rewritten() {
        try {
            return Optional.of(SourceRewriter.rewrite(study.result().analysis()));
        } catch (Unwritable unwritable) {
            return Optional.empty();
        }
    }

    SpaceViewModel picture() {
        return picture;
    }

    List<NestWords.Ruling> rulings() {
        return rulings;
    }

    /** The text that can replace the editor's. */
    Optional<Rewritten> source() {
        return source;
    }

    /** The options once the text holds the result of every step. */
    Options replaced() {
        Options options = study.result().analysis().options();
        return options.on(options.loop(), List.of());
    }

    /** The result in paper notation, where the text cannot take it. */
    Optional<Listing> listing() {
        return Optional.of(study.result().analysis().program().body())
                .filter(unused -> hasResult() && source.isEmpty())
                .map(words.code()::serialProgram);
    }

    int choice() {
        return study.choices().indexOf(study.levels());
    }

    List<Integer> levelsOf(int place) {
        return study.choices().get(place).stream().map(Level::id).toList();
    }

    List<String> choices() {
        List<List<Level>> choices = study.choices();
        List<String> names = choices.stream()
                .map(levels -> levels.stream().map(study::index).collect(Collectors.joining(" × ")))
                .toList();
        return IntStream.range(0, names.size())
                .mapToObj(at -> Collections.frequency(names, names.get(at)) == 1
                        ? names.get(at)
                        : words.say(
                                "analysis.ui.at-line",
                                names.get(at),
                                choices.get(at)
                                        .get(choices.get(at).size() - 1)
                                        .origin()
                                        .span()
                                        .line()))
                .toList();
    }

    /** Those that a refusal names come first. */
    List<Dependence> carried() {
        Set<Dependence> blamed = blamed();
        return study.drawn().written().dependences().all().stream()
                .filter(edge -> edge.carrier() > 0 && edge.waiver() != Dependence.Waiver.EXCLUSIVE)
                .sorted(Comparator.comparing((Dependence edge) -> !blamed.isEmpty() && !blamed.contains(edge))
                        .thenComparing(new ScalarReuse(study.drawn().body())::test))
                .toList();
    }

    Set<Dependence> blamed() {
        return Set.copyOf(
                study.chain().rejected().map(own -> study.blamed(own.refusal())).orElse(List.of()));
    }

    /** With the vector that the user's steps make of it. */
    String vector(Dependence edge) {
        return Formulas.edge(edge) + "  " + edge.variable()
                + study.reordering()
                        .map(own -> own.vector(study.drawn().body(), edge))
                        .filter(vector -> !vector.equals(Distance.of(edge)))
                        .map(vector -> "  →  " + Distance.text(vector))
                        .orElse("");
    }

    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (listing().isPresent()) {
            remarks.add(words.say("transform.ui.unwritable"));
        }
        source.ifPresent(
                own -> own.directives().forEach(fate -> remarks.add(words.sayOf("transform.directive", fate))));
        if (picture.canShear()) {
            remarks.add(words.say("transform.ui.shear-hint"));
        }
        if (picture.canTile()) {
            remarks.add(words.say("transform.ui.tile-hint"));
        }
        remarks.addAll(new NestWords(words, study.drawn()).remarks(picture.space(), !byThread));
        return remarks;
    }
}
