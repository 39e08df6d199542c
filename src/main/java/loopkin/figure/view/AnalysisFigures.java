package loopkin.figure.view;

import java.util.ArrayList;
import java.util.List;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.BeforeAndAfter;
import loopkin.derivation.Derivation;
import loopkin.derivation.IterationStudy;
import loopkin.derivation.Study;
import loopkin.document.Composition;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.graph.StatementFigure;
import loopkin.figure.listing.ListingLayout;
import loopkin.figure.marks.FigurePage;
import loopkin.figure.space.SpacePage;
import loopkin.ir.Program;
import loopkin.transform.serial.SerialOptimization;
import loopkin.wording.MethodWords;
import loopkin.wording.SerialWords;
import loopkin.wording.Words;

/** The textbook views as they are exported. Each is named as {@code --view} names it. */
public final class AnalysisFigures {
    private AnalysisFigures() {}

    public static Drawing statements(Derivation derivation, ExportSettings settings, Words words) {
        Study study = Study.of(derivation);
        return study.hasLoop()
                ? StatementFigure.of(study, settings.has(ExportSettings.Option.COMPACT), settings, words)
                : message(words.say("analysis.statements.title"), words.say("analysis.no-loop"), settings);
    }

    public static Drawing iterations(Study study, ExportSettings settings, Words words) {
        return IterationStudy.of(study)
                .map(own -> SpacePage.of(own, settings, words))
                .orElseGet(() -> message(
                        words.say("analysis.space.title"),
                        words.say(study.hasLoop() ? "analysis.statements.none" : "analysis.no-loop"),
                        settings));
    }

    static Drawing dependences(Derivation derivation, ExportSettings settings, Words words) {
        List<List<String>> rows = dependenceTable(derivation, words);
        if (rows.size() == 1) {
            return message(words.say("ui.dependences.title"), words.say("ui.dependences.none"), settings);
        }
        return FigurePage.fitted(settings, page -> {
            page.table(rows.get(0), rows.subList(1, rows.size()));
            return page.drawing(words.say("ui.dependences.title"));
        });
    }

    /** The headings, and then the dependences of the piece in focus, as the window lists them. */
    static List<List<String>> dependenceTable(Derivation derivation, Words words) {
        MethodWords method = new MethodWords(words);
        List<List<String>> rows = new ArrayList<>();
        rows.add(words.each(
                "ui.dependences.kind",
                "ui.dependences.from",
                "ui.dependences.to",
                "ui.dependences.distance",
                "ui.dependences.direction",
                "figure.carrier"));
        for (Dependence d :
                derivation.board().orElseThrow().piece().dependences().all()) {
            rows.add(List.of(
                    method.of(d.kind()) + (d.isAssumed() ? " ?" : ""),
                    method.of(d.source()),
                    method.of(d.sink()),
                    MethodWords.distance(d),
                    MethodWords.direction(d),
                    d.carrier() == 0 ? "" : Integer.toString(d.carrier())));
        }
        return rows;
    }

    /** The program before and after, with what moved and the interpreter's check. */
    static Drawing serial(SerialOptimization kind, Derivation derivation, ExportSettings settings, Words words) {
        SerialWords wording = new SerialWords(words);
        BeforeAndAfter result = BeforeAndAfter.of(kind, derivation.analysis());
        return FigurePage.fitted(settings, page -> {
            if (result.after().isChanged()) {
                page.pictures(List.of(
                        listing("before", words.say("figure.before"), result.before(), page, words),
                        listing(
                                "after",
                                words.say("figure.after"),
                                result.after().program(),
                                page,
                                words)));
            }
            result.after().improvements().forEach(improvement -> page.note(wording.of(improvement), Look.Role.TEXT));
            page.note(wording.check(result), Look.Role.NOTE);
            return page.drawing(wording.title(kind));
        });
    }

    private static Drawing listing(String key, String title, Program program, FigurePage page, Words words) {
        return ListingLayout.of(key + "-", words.code().serialProgram(program.body()), page)
                .titled(title);
    }

    private static Drawing message(String title, String text, ExportSettings settings) {
        FigurePage page = new FigurePage(
                settings.with(ExportSettings.Option.NO_NOTES, false).with(Composition.PLAIN));
        page.note(text, Look.Role.NOTE);
        return page.drawing(title);
    }
}
