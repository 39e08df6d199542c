package loopkin.figure.course;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import loopkin.analysis.body.Level;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.lesson.course.IterationSpace;
import loopkin.lesson.course.NestWords;
import loopkin.lesson.course.ProgramSchedule;
import loopkin.lesson.course.Study;
import loopkin.lesson.derivation.Derivation;
import loopkin.lesson.document.ExportSettings;
import loopkin.lesson.wording.Words;

/** The textbook views as they are exported. Each is named as {@code --view} names it. */
public final class CourseFigures {
    private CourseFigures() {}

    public static Drawing statements(Derivation derivation, ExportSettings settings, Words words) {
        Study study = Study.of(derivation);
        return study.hasLoop()
                ? StatementFigure.of(study, settings.has(ExportSettings.Option.COMPACT), settings, words)
                : message(words.say("course.statements.title"), words.say("course.no-loop"), settings);
    }

    /** Shows the level in focus and the next one inside it, or for the innermost the one around it. */
    public static Drawing iterations(Derivation derivation, ExportSettings settings, Words words) {
        Study study = Study.of(derivation);
        List<List<Level>> choices = study.hasLoop() ? IterationSpace.choices(study.body()) : List.of();
        if (choices.isEmpty()) {
            return message(
                    words.say("course.space.title"),
                    words.say(study.hasLoop() ? "course.statements.none" : "course.no-loop"),
                    settings);
        }
        NestWords wording = new NestWords(words, study);
        int focus = derivation.board().orElseThrow().piece().level();
        List<Level> chosen = choices.stream()
                .filter(levels -> levels.size() == 2)
                .min(Comparator.comparingInt(levels -> Math.abs(wording.depth(levels.get(0)) - focus)))
                .orElse(choices.get(0));
        return IterationFigure.of(
                study, IterationSpace.of(study, chosen, Optional.empty()), wording.levels(), settings, words);
    }

    public static Drawing control(Derivation derivation, ExportSettings settings, Words words) {
        return ControlFigure.of(
                Study.of(derivation).flow(), !settings.has(ExportSettings.Option.COMPACT), settings, words);
    }

    public static Drawing schedule(Derivation derivation, ExportSettings settings, Words words) {
        return ScheduleFigure.of(
                ProgramSchedule.of(Study.of(derivation), ProgramSchedule.PROCESSORS, Map.of()),
                !settings.has(ExportSettings.Option.COMPACT),
                settings,
                words);
    }

    private static Drawing message(String title, String text, ExportSettings settings) {
        Lettering page = new Lettering(settings);
        page.note(text, Look.Role.NOTE);
        return page.drawing(title);
    }
}
