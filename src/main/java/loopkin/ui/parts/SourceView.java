package loopkin.ui.parts;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.layout.VBox;
import loopkin.derivation.Analysis;
import loopkin.derivation.Derivation;
import loopkin.figure.drawing.Tag;
import loopkin.ir.Stmt;
import loopkin.ir.Stmts;
import loopkin.teaching.exercise.Comments;
import loopkin.wording.Words;

/** The loop, to be read and not edited. */
public final class SourceView extends VBox {
    /** @param comments whether to show them */
    public SourceView(Desk desk, boolean comments) {
        Rows rows = new Rows(desk);
        rows.setId("source");
        getStyleClass().add("pane");
        getChildren().addAll(Widgets.heading(desk.say("ui.editor.title")), Widgets.scrolling(rows));
        desk.watch(desk.session().derivation().map(derivation -> derivation.map(Derivation::analysis)), analysis -> {
            rows.clear();
            analysis.ifPresent(known -> fill(rows, known, comments, desk.words()));
        });
    }

    private static void fill(Rows rows, Analysis analysis, boolean comments, Words words) {
        Map<Integer, List<Tag>> tags = Stmts.all(analysis.program().body()).stream()
                .map(Stmt::origin)
                .collect(Collectors.groupingBy(
                        origin -> origin.span().line(),
                        Collectors.mapping(origin -> Tag.statement(origin.id()), Collectors.toList())));
        SortedMap<Integer, String> lines = Comments.codeLines(analysis.source());
        if (comments) {
            List<String> all = analysis.source().stripTrailing().lines().toList();
            IntStream.range(0, all.size()).forEach(at -> lines.put(at + 1, all.get(at)));
        }
        rows.addEach(
                List.copyOf(lines.entrySet()),
                line -> Widgets.styled(
                        rows.line(
                                tags.getOrDefault(line.getKey(), List.of()),
                                new CodeLine(line.getValue().replace("\t", "    "))),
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
