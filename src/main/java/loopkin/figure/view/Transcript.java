package loopkin.figure.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import loopkin.derivation.BeforeAndAfter;
import loopkin.derivation.Derivation;
import loopkin.derivation.ProgramSchedule;
import loopkin.derivation.Study;
import loopkin.document.ExportSettings;
import loopkin.figure.listing.CellTable;
import loopkin.figure.listing.CodeText;
import loopkin.figure.listing.Content;
import loopkin.figure.listing.RunTables;
import loopkin.method.rewrite.Stage;
import loopkin.transform.serial.SerialOptimization;
import loopkin.wording.FlowWords;
import loopkin.wording.MethodWords;
import loopkin.wording.ScheduleWords;
import loopkin.wording.SerialWords;
import loopkin.wording.Words;

/** The tables and listings of a view, as text. */
public final class Transcript {
    private Transcript() {}

    /** The views that have a table or a listing. */
    public static final Set<FigureView> VIEWS = Collections.unmodifiableSet(EnumSet.of(
            FigureView.PROGRAM,
            FigureView.DEPENDENCES,
            FigureView.CONTROL,
            FigureView.SCHEDULE,
            FigureView.HOISTING,
            FigureView.STRENGTH_REDUCTION,
            FigureView.RUN));

    public static List<Content> of(FigureView view, Derivation derivation, ExportSettings settings, Words words) {
        List<Content> all = switch (view) {
            case PROGRAM -> program(derivation, settings.stage(), words);
            case DEPENDENCES -> dependences(derivation, words);
            case CONTROL -> control(new FlowWords(words, Study.of(derivation).flow()));
            case SCHEDULE -> schedule(derivation, words);
            case HOISTING -> serial(SerialOptimization.HOISTING, derivation, words);
            case STRENGTH_REDUCTION -> serial(SerialOptimization.STRENGTH_REDUCTION, derivation, words);
            case RUN -> RunTables.of(derivation, words);
            default -> throw new IllegalArgumentException(view + " has no text");
        };
        List<Content> bare = all.stream()
                .filter(content -> !(content instanceof Content.Paragraph))
                .toList();
        return settings.hasNotes() || bare.isEmpty() ? all : bare;
    }

    private static List<Content> program(Derivation derivation, Stage stage, Words words) {
        List<Content> all = new ArrayList<>();
        all.add(CodeText.of(
                "", words.code().arrayProgram(derivation.program(stage).body())));
        new MethodWords(words)
                .caveat(derivation, stage)
                .map(Content.Paragraph::new)
                .ifPresent(all::add);
        return all;
    }

    private static List<Content> dependences(Derivation derivation, Words words) {
        List<List<String>> rows = AnalysisFigures.dependenceTable(derivation, words);
        return List.of(
                rows.size() == 1
                        ? new Content.Paragraph(words.say("ui.dependences.none"))
                        : new CellTable(rows, CellTable.Setting.LABELLED_CODE));
    }

    private static List<Content> control(FlowWords names) {
        return List.of(CellTable.of(names.headings(), names.rows(), CellTable.Setting.PROSE));
    }

    private static List<Content> schedule(Derivation derivation, Words words) {
        ScheduleWords wording = new ScheduleWords(words, ProgramSchedule.of(Study.of(derivation)));
        List<Content> all = new ArrayList<>();
        all.add(CellTable.of(wording.headings(), wording.rows(Integer.MAX_VALUE), CellTable.Setting.PROSE));
        wording.summary().forEach(line -> all.add(new Content.Paragraph(line)));
        return all;
    }

    private static List<Content> serial(SerialOptimization kind, Derivation derivation, Words words) {
        SerialWords wording = new SerialWords(words);
        BeforeAndAfter result = BeforeAndAfter.of(kind, derivation.analysis());
        List<Content> all = new ArrayList<>();
        if (result.after().isChanged()) {
            all.add(CodeText.of(
                    words.say("figure.before"),
                    words.code().serialProgram(result.before().body())));
            all.add(CodeText.of(
                    words.say("figure.after"),
                    words.code().serialProgram(result.after().program().body())));
        }
        result.after().improvements().forEach(improvement -> all.add(new Content.Paragraph(wording.of(improvement))));
        all.add(new Content.Paragraph(wording.check(result)));
        return all;
    }
}
