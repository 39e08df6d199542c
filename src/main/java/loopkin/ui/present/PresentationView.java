package loopkin.ui.present;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.Verdict;
import loopkin.teaching.guide.Explanation;
import loopkin.teaching.guide.Guide;
import loopkin.teaching.guide.GuideWords;
import loopkin.teaching.guide.Stop;
import loopkin.ui.body.BodyView;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.guide.Stepper;
import loopkin.ui.orders.OrdersView;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.KeyNames;
import loopkin.ui.parts.SourceView;
import loopkin.ui.parts.Split;
import loopkin.ui.parts.Widgets;
import loopkin.ui.session.Session;
import loopkin.ui.space.StepPicture;
import loopkin.ui.views.Detail;
import loopkin.ui.views.Pages;
import loopkin.ui.views.View;
import loopkin.wording.BoardWords;
import loopkin.wording.MethodWords;
import org.kordamp.ikonli.feather.Feather;

/** One pane or one stop of the guide at a time, large. The lecturer can change view, and work in it. */
public final class PresentationView extends BorderPane {
    private static final double MOST_CAPTION = 0.24;

    private final Desk desk;
    private final Lecture lecture;
    private final Label title = Widgets.growing(Widgets.styled(new Label(), "slide-title"));
    private final Label caption = Widgets.text("", "caption");
    private final Region foot = Fitted.prose(caption);
    private final Stepper stepper;
    private final Region source;
    private final Region body;
    private final Region orders;
    private final Pages<View> views;
    private final Pages<Detail> details;
    private final Region statements;
    private final VBox picture;
    private final SlideProgram program;
    private final Region programPane;
    private final Region veil;
    private final StepPicture space;
    private List<Object> placed = List.of();

    public PresentationView(Desk desk, Lecture lecture, Runnable leave) {
        this.desk = desk;
        this.lecture = lecture;
        source = Fitted.code(new SourceView(desk, false));
        body = Fitted.code(Widgets.titled(desk.say("ui.body.title"), new BodyView(desk)));
        orders = Fitted.prose(Widgets.titled(desk.say("ui.orders.title"), new OrdersView(desk)));
        views = new Pages<>(desk, lecture.view, (view, seen) -> view.create(desk, lecture.run, seen));
        details = new Pages<>(desk, lecture.detail, (detail, seen) -> detail.create(desk, seen));
        statements = Fitted.prose(new StatementStrip(desk));
        picture = new VBox(statements, Widgets.growing(views));
        views.setPrefHeight(0);
        space = new StepPicture(desk);
        program = new SlideProgram(desk);
        programPane = Fitted.code(program);
        Label question = Widgets.word("?", "question-mark");
        Label reveal = Widgets.text(desk.say("teach.present.reveal"), "muted");
        veil = Widgets.styled(new StackPane(new VBox(question, reveal)), "veil");
        veil.setId("veil");
        veil.setOnMouseClicked(event -> lecture.forward());
        title.setId("slide-title");
        title.setMinWidth(0);
        caption.setId("caption");
        caption.setMaxWidth(Double.MAX_VALUE);
        stepper = new Stepper(desk, lecture.guide);
        List.of(foot, statements)
                .forEach(part -> part.maxHeightProperty().bind(heightProperty().multiply(MOST_CAPTION)));
        statements.setMinHeight(USE_PREF_SIZE);
        getStyleClass().add("presentation");
        HBox head = Widgets.strip(
                title,
                new SlideMenu(desk, lecture),
                Widgets.iconButton(Feather.CHEVRON_LEFT, desk.say("teach.guide.back"), lecture::back),
                Widgets.iconButton(Feather.CHEVRON_RIGHT, desk.say("teach.guide.forward"), lecture::forward),
                Widgets.withId(
                        "leave-presentation", Widgets.iconButton(Feather.X, desk.say("teach.present.leave"), leave)));
        setTop(new VBox(Widgets.styled(head, "slide-head", "tight"), stepper));
        setBottom(new VBox(foot));
        setFocusTraversable(true);
        listen(leave);
        desk.inTurn(() -> Stream.of(
                        desk.session().work(),
                        lecture.guide.stop(),
                        lecture.veiled,
                        lecture.showing,
                        lecture.view.chosen(),
                        lecture.detail.chosen())
                .forEach(value -> desk.watch(value, unused -> show())));
    }

    /** The menus are gone, so their keys are taken here. */
    private void listen(Runnable leave) {
        Session session = desk.session();
        Map<String, Runnable> keys = Map.ofEntries(
                Map.entry("Page Down", lecture::forward),
                Map.entry("Page Up", lecture::back),
                Map.entry("Esc", leave),
                Map.entry(KeyNames.here().fullScreen(), leave),
                Map.entry("F3", lecture.guide::nextMove),
                Map.entry("F5", session::solve),
                Map.entry("Shift+F5", () -> session.board().ifPresent(board -> session.put(board.after(0)))),
                Map.entry("Shortcut+Z", session::undo),
                Map.entry("Shortcut+Shift+Z", session::redo));
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> keys.forEach((combination, action) -> {
                    if (KeyCombination.valueOf(combination).match(event)) {
                        event.consume();
                        action.run();
                    }
                }));
    }

    private void show() {
        Optional<Derivation> derivation = desk.session().derivation().getValue();
        Optional<Stop> stop = lecture.guide.stop().getValue();
        View view = lecture.view.chosen().getValue();
        Widgets.reveal(stepper, lecture.showing.get() == Lecture.Showing.GUIDE && stop.isPresent());
        Widgets.reveal(statements, view == View.HIERARCHY);
        switch (lecture.showing.get()) {
            case GUIDE -> {
                if (stop.isEmpty()) {
                    slide(desk.say("teach.present.opening"), desk.say("teach.present.keys"), 0, source);
                }
                // While a transformation is being analysed there is no guide, and the slide stays as it is.
                lecture.guide.guideAtStop().ifPresent(guide -> show(guide, stop.orElseThrow()));
            }
            case SOURCE -> slide(desk.say("ui.editor.title"), "", 0.5, source, body);
            case PROGRAM -> {
                derivation.ifPresent(program::show);
                slide(desk.say("ui.program.title"), "", 0.45, source, programPane);
            }
            case VIEW ->
                slide(
                        view.title(derivation, desk.words()),
                        view == View.HIERARCHY
                                ? desk.session().board().map(this::lastMove).orElse("")
                                : "",
                        0,
                        picture);
            case DETAIL -> slide(lecture.detail.chosen().getValue().title(derivation, desk.words()), "", 0, details);
        }
    }

    private void show(Guide guide, Stop stop) {
        Explanation said = new GuideWords(guide, desk.words()).of(stop);
        boolean veiled = lecture.veiled.get();
        String text = veiled ? desk.words().sayOf("teach.present.ask", stop.kind()) : said.text();
        switch (stop.kind()) {
            case BY_HAND -> {
                program.show(guide.derivation(), stop, said);
                slide(said.title(), text, 0.5, space, programPane);
            }
            case CLOSE -> slide(said.title(), text, 0.5, source, body);
            case RECOGNIZE ->
                slide(
                        said.title(),
                        guide.derivation().board().map(this::lastMove).orElse(""),
                        0,
                        picture);
            case ORDER -> slide(said.title(), text, 0.7, picture, veiled ? veil : orders);
            case CYCLES, FIX, DROP, GENERATIONS, PICTURE, TREE -> slide(said.title(), text, 0, picture);
            case RUN -> slide(said.title(), "", 0, picture);
            case TECHNIQUE, ORDERED, FORMULA, INSERT, REPLACE, GUARDS, OPTIMIZE -> {
                program.show(guide.derivation(), stop, said);
                slide(
                        said.title(),
                        text,
                        0.42,
                        stop.kind() == Stop.Kind.TECHNIQUE ? source : body,
                        veiled ? veil : programPane);
            }
        }
    }

    /** The order is the next question, so this does not read it off. */
    private String lastMove(Board board) {
        BoardWords words = new MethodWords(desk.words()).on(board);
        String state =
                board.outlook().form() instanceof Form.Standard ? desk.say("teach.present.gathered") : words.status();
        if (board.moves().isEmpty()) {
            return state;
        }
        Board.Played last = board.moves().get(board.moves().size() - 1);
        return words.of(last)
                + (last.verdict() instanceof Verdict.Costs costs
                        ? " · " + words.inversion(costs.pairs().get(0))
                        : "") + "\n" + state;
    }

    /** @param share of the width for the first part, where there are two */
    private void slide(String heading, String text, double share, Region... wanted) {
        title.setText(heading);
        caption.setText(text);
        Widgets.reveal(foot, !text.isEmpty());
        views.setVisible(List.of(wanted).contains(picture));
        details.setVisible(List.of(wanted).contains(details));
        View view = lecture.view.chosen().getValue();
        List<Object> next =
                List.of(List.of(wanted), view, lecture.detail.chosen().getValue());
        if (placed.equals(next)) {
            return;
        }
        placed = next;
        if (getCenter() instanceof SplitPane old) {
            old.getItems().clear();
        }
        Split split =
                new Split(Orientation.HORIZONTAL, wanted.length > 1 ? new double[] {share} : new double[0], wanted);
        split.setMinHeight(0);
        setCenter(split);
        // The keys must not go with a pane that has just left.
        requestFocus();
        Platform.runLater(() -> desk.afterTurns(() -> {
            applyCss();
            // A slide is never cropped, so a large picture shrinks instead.
            lookupAll(".drawing")
                    .forEach(drawing -> ((DrawingView) drawing).camera().fitAlways());
            Stream.ofNullable(lookup("#hierarchy"))
                    .filter(node -> view == View.HIERARCHY)
                    .findFirst()
                    .orElse(this)
                    .requestFocus();
        }));
    }
}
