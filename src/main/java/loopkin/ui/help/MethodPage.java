package loopkin.ui.help;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.backend.Paper;
import loopkin.derivation.Analysis;
import loopkin.derivation.Attempt;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.derivation.Options;
import loopkin.derivation.Samples;
import loopkin.figure.drawing.Drawing;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.method.rewrite.Stage;
import loopkin.teaching.exercise.Comments;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.canvas.StillPicture;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.wording.MethodWords;
import loopkin.wording.Words;

/** A short illustrated page on the method, drawn by the engine from the first worked example. */
public final class MethodPage extends VBox {
    private enum Section {
        IDEA,
        CLOSE,
        LINKS,
        MOVES,
        ORDER,
        TEMPORARY,
        KNOT
    }

    private enum Difference {
        TABLE,
        NUMBERS,
        MERGING,
        GUARD
    }

    private final Desk desk;

    public MethodPage(Desk desk) {
        this.desk = desk;
        getStyleClass().add("page");
        Derivation example = example("reorder");
        Board board = example.board().orElseThrow();
        for (Section section : Section.values()) {
            getChildren().addAll(section(desk.words(), "teach.method.title", "teach.method.text", section));
            switch (section) {
                case CLOSE ->
                    code(
                            Comments.removed(example.analysis().source()).strip(),
                            board.piece().body().statements().stream()
                                    .map(statement -> MethodWords.name(statement.number()) + "  " + statement.text())
                                    .collect(Collectors.joining("\n")));
                case LINKS -> picture(StillPicture.of(board, true, desk.words()));
                case MOVES -> picture(StillPicture.of(board.solved(), false, desk.words()));
                case ORDER ->
                    code(Paper.of(example.program(Stage.OPTIMIZED).body()).text());
                case TEMPORARY -> {
                    Derivation other = example("split");
                    code(
                            Comments.removed(other.analysis().source()).strip(),
                            Paper.of(other.program(Stage.OPTIMIZED).body()).text());
                }
                case IDEA, KNOT -> {}
            }
        }
    }

    /** Where Loopkin departs from the classic method. */
    public static VBox differences(Desk desk) {
        VBox page = Widgets.styled(new VBox(Widgets.text(desk.say("teach.book.origin"))), "page");
        for (Difference difference : Difference.values()) {
            page.getChildren().addAll(section(desk.words(), "teach.book.title", "teach.book.text", difference));
        }
        return page;
    }

    private static List<Label> section(Words words, String title, String text, Enum<?> topic) {
        return List.of(Widgets.text(words.sayOf(title, topic), "page-title"), Widgets.text(words.sayOf(text, topic)));
    }

    private static Derivation example(String name) {
        return Derivation.of(
                ((Attempt.Done) Analysis.of(Samples.named(name).source(), Options.DEFAULT)).analysis(),
                SliceSettings.of(3));
    }

    private void code(String... texts) {
        HBox row = Widgets.strip();
        for (String text : texts) {
            Label label = Widgets.growing(Widgets.text(text, "code", "well", "preview"));
            label.setMaxHeight(Double.MAX_VALUE);
            row.getChildren().add(label);
        }
        getChildren().add(row);
    }

    private void picture(Drawing drawing) {
        DrawingView view = StillPicture.view(desk);
        view.setMinHeight((drawing.height() + 24) * desk.appearance().scale());
        view.setMouseTransparent(true);
        view.show(drawing);
        getChildren().add(view);
    }
}
