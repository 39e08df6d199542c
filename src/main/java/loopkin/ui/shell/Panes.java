package loopkin.ui.shell;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import loopkin.analysis.body.BodyStatement;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Verdict;
import loopkin.teaching.exercise.Comments;
import loopkin.ui.body.BodyView;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.editor.EditorView;
import loopkin.ui.look.Fonts;
import loopkin.ui.panels.PaneLayout;
import loopkin.ui.panels.PaneLayout.Part;
import loopkin.ui.panels.Panel;
import loopkin.ui.panels.PanelColumn;
import loopkin.ui.panels.TwoColumns;
import loopkin.ui.parts.Concealable;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Widgets;
import loopkin.ui.program.ProgramView;
import loopkin.ui.session.Work;
import loopkin.ui.views.Detail;
import loopkin.ui.views.PageChoice;
import loopkin.ui.views.Pages;
import loopkin.ui.views.View;

/** Where the panes stand: the code on the left, and on the right one picture with the details beneath it. */
final class Panes extends BorderPane {
    private static final double LINE_HEIGHT = 17.2;

    /** Beyond this, a line is too long for any window, and should not take room from the picture. */
    private static final int MOST_COLUMNS = 100;

    private static final int LONG_TEXT = 10_000;
    private static final int MOST_LINES = 200;

    private final Desk desk;
    private final PaneLayout layout;
    private final Teaching teaching;
    private final EditorView editor;
    private final Pages<View> views;
    private final TwoColumns columns;
    private boolean focused;

    Panes(Desk desk, Teaching teaching, PaneLayout layout) {
        this.desk = desk;
        this.layout = layout;
        this.teaching = teaching;
        editor = new EditorView(desk);
        views = new Pages<>(desk, teaching.view(), (view, seen) -> view.create(desk, teaching.run(), seen));
        Panel picture = new Panel(
                desk,
                layout,
                Part.VIEW,
                desk.say("pane.view"),
                views.tabs(() -> layout.reveal(Part.VIEW)),
                views,
                new FocusControl(desk));
        picture.wantHeight(Short.MAX_VALUE);
        picture.setWeight(1.6);
        columns = new TwoColumns(
                desk, layout, new PanelColumn(source(), body(), program()), new PanelColumn(picture, details()));
        desk.watch(teaching.view().chosen(), view -> columns.setWide(view.isWide()));
        // A wide view would hide the code of a file that has just been opened.
        desk.onClose(desk.session().work().subscribe((old, work) -> {
            if (work.opened().isPresent()
                    && !work.opened().equals(old.opened())
                    && teaching.view().chosen().getValue().isWide()) {
                teaching.view().choose(View.HIERARCHY);
            }
        }));
        desk.onClose(teaching.guide()
                .stop()
                .subscribe((old, stop) -> stop.ifPresent(now -> layout.reveal(
                        switch (now.phase()) {
                            case CLOSE -> Part.BODY;
                            case REWRITE, GUARDS, OPTIMIZE -> Part.PROGRAM;
                            case PREPARE, RECOGNIZE, ORDER, LEVELS, RUN -> Part.VIEW;
                        }))));
        setCenter(columns);
    }

    private Panel panel(Part part, String key, Region content, Node... tools) {
        return new Panel(desk, layout, part, desk.say(key), Widgets.word(desk.say(key), "title"), content, tools);
    }

    private Panel source() {
        Panel panel = panel(Part.SOURCE, "ui.editor.title", editor);
        panel.setWeight(3.2);
        desk.watch(desk.session().work().map(Work::text), text -> {
            // Long comments wrap. An error needs lines of its own beneath the text, and the mend of a directive one
            // more.
            panel.wantHeight(LINE_HEIGHT
                    * Math.max(
                            7,
                            (text.contains("omp ") ? 3.5 : 2.5)
                                    + text.lines()
                                            .limit(MOST_LINES)
                                            .mapToInt(line -> 1 + Fonts.columns(line) / 52)
                                            .sum()));
        });
        desk.watch(
                desk.session()
                        .derivation()
                        .map(known -> known.map(now -> now.analysis().source())),
                text -> panel.wantColumns(text.map(Panes::widestCode).orElse(0), 78));
        return panel;
    }

    private Panel body() {
        Panel panel = panel(Part.BODY, "ui.body.title", new BodyView(desk));
        desk.watch(
                desk.session()
                        .derivation()
                        .map(known -> known.flatMap(Derivation::board).map(Board::piece)),
                piece -> {
                    List<BodyStatement> statements =
                            piece.map(now -> now.body().statements()).orElse(List.of());
                    panel.offer(!statements.isEmpty());
                    panel.wantColumns(
                            widest(statements.stream().map(desk.words().code()::of)), 70);
                });
        return panel;
    }

    private Panel program() {
        ProgramView program = new ProgramView(desk);
        Node[] tools = program.tools();
        desk.watch(
                desk.attention().concealed(),
                concealed -> Stream.of(tools).forEach(tool -> tool.setDisable(concealed)));
        Panel panel = panel(Part.PROGRAM, "ui.program.title", new Concealable(desk, program), tools);
        panel.setWeight(1.7);
        desk.watch(
                program.listing(),
                listing -> panel.wantColumns(widest(listing.text().lines()), 48));
        desk.watch(desk.session().derivation().map(Optional::isPresent), panel::offer);
        return panel;
    }

    /** A long file is not worth the time: some line of it is wide. */
    private static int widestCode(String text) {
        return text.length() > LONG_TEXT ? MOST_COLUMNS : widest(Comments.codeLines(text).values().stream());
    }

    private static int widest(Stream<String> lines) {
        int widest = 0;
        for (Iterator<String> rest = lines.iterator(); widest < MOST_COLUMNS && rest.hasNext(); ) {
            widest = Math.max(widest, Fonts.columns(rest.next().stripTrailing().replace("\t", "    ")));
        }
        return Math.min(MOST_COLUMNS, widest);
    }

    private Panel details() {
        PageChoice<Detail> choice = teaching.detail();
        Desk later = desk.behindPicture();
        Pages<Detail> pages = new Pages<>(later, choice, (detail, seen) -> detail.create(later, seen));
        Panel panel = new Panel(
                desk,
                layout,
                Part.DETAILS,
                desk.say("pane.details"),
                pages.tabs(() -> layout.reveal(Part.DETAILS)),
                pages);
        Runnable follow = () -> {
            panel.offer(!choice.offered().getValue().isEmpty()
                    && teaching.view().chosen().getValue() == View.HIERARCHY);
            desk.session()
                    .derivation()
                    .getValue()
                    .ifPresent(
                            known -> panel.wantHeight(choice.chosen().getValue().height(known)));
        };
        Stream.of(
                        choice.offered(),
                        choice.chosen(),
                        teaching.view().chosen(),
                        desk.session().derivation())
                .forEach(value -> desk.watch(value, unused -> follow.run()));
        desk.watch(
                desk.attention().pair(),
                pair -> pair.ifPresent(open -> {
                    choice.choose(Detail.PAIR);
                    // A drop says what it costs on a card, and must not move the picture by opening a pane.
                    if (desk.session()
                            .board()
                            .filter(board -> !wasJustInverted(open, board))
                            .isPresent()) {
                        layout.reveal(Part.DETAILS);
                    }
                }));
        return panel;
    }

    private static boolean wasJustInverted(Bond pair, Board board) {
        return !board.moves().isEmpty()
                && board.moves().get(board.moves().size() - 1).verdict() instanceof Verdict.Costs costs
                && costs.pairs().contains(pair);
    }

    void fitPicture() {
        if (views.page(teaching.view().chosen().getValue()).lookup(".drawing") instanceof DrawingView drawing) {
            drawing.camera().fit();
        }
    }

    /** The view has the keys at first, unless the user has been quicker. */
    void focusFirst() {
        if (!focused) {
            focusView();
        }
    }

    void focusEditor() {
        layout.reveal(Part.SOURCE);
        if (teaching.view().chosen().getValue().isWide()) {
            teaching.view().choose(View.HIERARCHY);
        }
        focus(() -> {
            layout();
            return Optional.of(editor.lookup("#editor"));
        });
    }

    /** Shows a view, and gives it the keys. */
    void go(View view) {
        teaching.view().choose(view);
        layout.reveal(Part.VIEW);
        focusView();
    }

    private void focusView() {
        focus(() -> Stream.of("#run-forward", ".drawing")
                .map(views.page(teaching.view().chosen().getValue())::lookup)
                .filter(Objects::nonNull)
                .findFirst());
    }

    /** A node inside a control can be found only once that has its styles. */
    private void focus(Supplier<Optional<Node>> node) {
        focused = true;
        desk.afterTurns(() -> {
            if (getScene() != null && getScene().getWindow().isShowing()) {
                getScene().getRoot().applyCss();
                node.get().ifPresent(Node::requestFocus);
            }
        });
    }
}
