package loopkin.ui.parts;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.teaching.exercise.Comments;
import loopkin.wording.Formulas;
import loopkin.wording.Words;

/** The loop, to be read and not edited. */
public final class SourceView extends VBox {
    /** The comments of a longer text are found in the background. */
    private static final int QUICK_TEXT = 10_000;

    /** A longer line is a table of numbers, and would fill the pane. */
    private static final int LONGEST_LINE = 2_000;

    private Subscription reading = Subscription.EMPTY;

    /** @param comments whether to show them */
    public SourceView(Desk desk, boolean comments) {
        Rows rows = new Rows(desk);
        rows.setId("source");
        getStyleClass().add("pane");
        getChildren().addAll(Widgets.heading(desk.say("ui.editor.title")), Widgets.scrolling(rows));
        desk.watch(desk.session().derivation().map(derivation -> derivation.map(Derivation::analysis)), analysis -> {
            rows.clear();
            reading.unsubscribe();
            analysis.ifPresent(known -> {
                Supplier<SortedMap<Integer, String>> lines = () -> lines(known.source(), comments);
                Consumer<SortedMap<Integer, String>> show = found -> fill(rows, known, found, desk.words());
                if (known.source().length() <= QUICK_TEXT) {
                    show.accept(lines.get());
                } else {
                    reading = desk.session().scheduler().compute(lines, show);
                }
            });
        });
        desk.onClose(() -> reading.unsubscribe());
    }

    /** By their numbers. */
    private static SortedMap<Integer, String> lines(String source, boolean comments) {
        SortedMap<Integer, String> lines = Comments.codeLines(source);
        if (comments) {
            List<String> all = source.stripTrailing().lines().toList();
            IntStream.range(0, all.size()).forEach(at -> lines.put(at + 1, all.get(at)));
        }
        return lines;
    }

    private static String shown(String line) {
        return Formulas.shortened(Formulas.withShortNames(line), LONGEST_LINE + 1)
                .replace("\t", "    ");
    }

    private static void fill(Rows rows, Analysis analysis, SortedMap<Integer, String> lines, Words words) {
        Map<Integer, List<Tag>> tags = Stmts.all(analysis.program().body()).stream()
                .map(Stmt::origin)
                .collect(Collectors.groupingBy(
                        origin -> origin.span().line(),
                        Collectors.mapping(origin -> Tag.statement(origin.id()), Collectors.toList())));
        rows.addEach(
                List.copyOf(lines.entrySet()),
                line -> Widgets.styled(
                        rows.line(tags.getOrDefault(line.getKey(), List.of()), new CodeLine(shown(line.getValue()))),
                        "line"));
        analysis.applied()
                .forEach(step ->
                        rows.add(List.of(), Widgets.text(words.say("typed.transformed", step.text()), "muted")));
        analysis.options()
                .assumptions()
                .forEach(assumption ->
                        rows.add(List.of(), Widgets.text(words.say("exercise.sheet.assume", assumption), "muted")));
    }
}
