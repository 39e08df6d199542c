package loopkin.figure.space;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import loopkin.analysis.body.Level;
import loopkin.analysis.space.Inequality;
import loopkin.analysis.space.IterationSpace;
import loopkin.derivation.Chain;
import loopkin.derivation.IterationStudy;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.document.ExportSettings.Option;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.RichText;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.marks.Room;
import loopkin.wording.MethodWords;
import loopkin.wording.NestWords;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;

/** An iteration space as it is exported: perhaps beside the one that it was transformed from, and over its verdicts. */
public final class SpacePage {
    private static final String SPACE = "space";
    private static final String BEFORE = "before";

    /** One picture of the page. */
    private record Shown(IterationStudy study, List<Level> levels, IterationSpace space, String prefix) {
        static Shown of(IterationStudy study, ExportSettings settings, String prefix) {
            List<Level> levels =
                    settings.has(Option.PROJECTION) ? study.threeLevels().orElseGet(study::levels) : study.levels();
            return new Shown(study, levels, study.space(levels), prefix);
        }

        Drawing draw(FigurePage page, Map<Look, RichText> legend, Words words) {
            Optional<List<Inequality>> bounds =
                    page.settings().has(Option.BOUNDARY) ? Optional.of(Inequality.of(space, levels)) : Optional.empty();
            return new IterationFigure(space, page, prefix, legend).picture(study.drawn(), bounds, words);
        }
    }

    private SpacePage() {}

    public static List<String> panels(Study study) {
        return study.hasLoop() && !Chain.of(study).steps().isEmpty() ? List.of(SPACE, BEFORE) : List.of(SPACE);
    }

    public static Drawing of(IterationStudy study, ExportSettings settings, Words words) {
        String panel = settings.composition().panel();
        Shown after = Shown.of(study, settings, "");
        List<Shown> shown = new ArrayList<>();
        List<String> cautions = new ArrayList<>();
        if (panel.isEmpty() ? settings.has(Option.BEFORE_AFTER) : panel.equals(BEFORE)) {
            study.before(after.space)
                    .ifPresentOrElse(
                            before -> shown.add(Shown.of(before, settings, panel.isEmpty() ? BEFORE + "-" : "")),
                            () -> cautions.add(words.say("figure.space.untransformed")));
        }
        if (shown.isEmpty() || !panel.equals(BEFORE)) {
            shown.add(after);
        }
        if (settings.has(Option.PROJECTION) && after.levels.size() < 3) {
            cautions.add(words.say("figure.space.flat"));
        }
        List<NestWords.Ruling> rulings = new TransformWords(words).rulings(study);
        List<String> omitted = study.drawn().body().statements().stream()
                .filter(statement ->
                        after.levels.size() == 3 && !statement.levels().containsAll(after.levels))
                .map(statement -> MethodWords.name(statement.origin().name()))
                .toList();
        BiFunction<FigurePage, Boolean, Drawing> filling = (page, stacks) -> {
            Map<Look, RichText> legend = new LinkedHashMap<>();
            List<Drawing> pictures = new ArrayList<>();
            for (Shown each : shown) {
                String title = words.say(each.prefix.isEmpty() ? "figure.after" : "figure.before");
                pictures.add(each.draw(page, legend, words).titled(shown.size() == 1 ? "" : title));
            }
            if (stacks) {
                page.pictures(pictures);
            } else {
                page.row(pictures);
            }
            page.legend(legend);
            IterationFigure.noteOmissions(after.space, page, words);
            if (!omitted.isEmpty()) {
                page.note(words.say("figure.space.omitted", words.list(omitted)), Look.Role.NOTE);
            }
            rulings.forEach(ruling -> page.note(ruling.text(), ruling.good() ? Look.Role.GOOD : Look.Role.TEXT));
            new NestWords(words, study.drawn())
                    .remarks(
                            after.space,
                            IterationFigure.isNumbered(page) && !page.settings().has(ExportSettings.Option.BY_THREAD))
                    .forEach(remark -> page.note(remark, Look.Role.NOTE));
            return page.drawing(words.say("analysis.space.title"));
        };
        Stream<Drawing> layouts = Stream.of(false, true)
                .flatMap(stacks -> FigurePage.denser(settings).map(page -> filling.apply(page, stacks)));
        return Room.of(settings).first(layouts).withCautions(cautions);
    }
}
