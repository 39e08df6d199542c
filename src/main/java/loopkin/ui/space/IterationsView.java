package loopkin.ui.space;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Chain;
import loopkin.derivation.IterationStudy;
import loopkin.derivation.Study;
import loopkin.figure.marks.DependenceMarks;
import loopkin.figure.view.FigureView;
import loopkin.transform.hand.HandStep;
import loopkin.transform.hand.Refusal;
import loopkin.ui.canvas.PicturePane;
import loopkin.ui.moves.ChainRows;
import loopkin.ui.parts.CodeLine;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Listings;
import loopkin.ui.parts.Rows;
import loopkin.ui.parts.Split;
import loopkin.ui.parts.ThreadSwitch;
import loopkin.ui.parts.Widgets;
import loopkin.wording.TransformWords;
import loopkin.wording.Words;
import org.kordamp.ikonli.feather.Feather;

/** The iteration space, beside it the steps and what each level carries, and below both the loop that comes of them. */
public final class IterationsView extends BorderPane {
    private static final int MOST_VECTORS = 12;
    private static final int MEASURED_CHOICES = 12;
    private static final double MOST_RESULT = 0.36;

    private final Desk desk;
    private final Follower follower;
    private final PicturePane picture;
    private final SpaceDrags drags;
    private final ComboBox<String> levels;
    private final Button back;
    private final Button replace;
    private final StepMenus menus;
    private final VBox controls;
    private final Rows rulings;
    private final Rows code;
    private final Rows vectors;
    private final VBox result;
    private final VBox remarks = Widgets.styled(new VBox(), "remarks");
    private Optional<IterationsViewModel> model = Optional.empty();

    /** While the guide explains a step, the chain is shown only up to there, and cannot be changed. */
    private OptionalInt shownStep = OptionalInt.empty();

    public IterationsView(Desk desk, ObservableValue<Boolean> seen) {
        this.desk = desk;
        follower = new Follower(desk);
        levels = Widgets.longChoice(desk.say("analysis.ui.levels"), MEASURED_CHOICES, name -> name);
        levels.setId("space-levels");
        back = Widgets.iconButton(
                Feather.CORNER_UP_LEFT,
                desk.say("analysis.ui.take-back"),
                () -> choose(chain -> chain.steps().subList(0, chain.steps().size() - 1)));
        back.setId("space-back");
        replace =
                Widgets.styled(Widgets.button("space-replace", desk.say("analysis.ui.replace"), this::replace), "slim");
        picture = new PicturePane(
                desk,
                () -> desk.export(FigureView.ITERATIONS, false),
                levels,
                back,
                new ThreadSwitch(desk, "space-threads"));
        picture.setId("iteration-space");
        drags = new SpaceDrags(desk, picture.view(), true);
        menus = new StepMenus(desk, steps -> choose(chain -> chain.followedBy(steps)));
        controls = new VBox(Widgets.styled(new VBox(menus, stepField()), "remarks"), new ChainRows(desk));
        rulings = Widgets.withId("space-rulings", new Rows(desk));
        code = Widgets.withId("space-code", new Rows(desk));
        vectors = new Rows(desk);
        ScrollPane lines = Widgets.scrolling(code);

        lines.setFitToHeight(false);
        result = new VBox(new Separator(), Widgets.heading(desk.say("transform.ui.result"), replace), lines);
        result.prefHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.min(MOST_RESULT * getHeight(), lines.getLayoutY() + code.getHeight() + 2),
                        heightProperty(),
                        lines.layoutYProperty(),
                        code.heightProperty()));
        VBox side = new VBox(controls, rulings, vectors, remarks);
        setCenter(new Split(
                Orientation.HORIZONTAL, new double[] {0.58}, picture, desk.dimmedWhenBroken(Widgets.scrolling(side))));
        setBottom(desk.dimmedWhenBroken(result));
        levels.getSelectionModel().selectedIndexProperty().addListener((value, old, now) -> {
            model.filter(shown -> now.intValue() >= 0 && shown.choice() != now.intValue())
                    .ifPresent(shown -> desk.session().adjust(view -> view.withLevels(shown.levelsOf(now.intValue()))));
        });
        clear("");
        desk.shows(seen, () -> FigureView.ITERATIONS, () -> false);
        follower.start(seen, this::show);
        desk.onClose(desk.byThread().subscribe((was, now) -> show()));
        Stream.of(seen, desk.attention().handStep())
                .forEach(value -> desk.watch(value, unused -> {
                    if (seen.getValue() && !desk.attention().handStep().get().equals(shownStep)) {
                        show();
                    }
                }));
    }

    /** Text that is no step stays in the field, to be mended. */
    private TextField stepField() {
        TextField field = Widgets.field("space-step", desk.say("transform.ui.type"));
        field.setOnAction(event -> {
            List<String> steps = HandStep.split(field.getText());
            for (String step : steps) {
                if (HandStep.parse(step).isEmpty()) {
                    Refusal refusal = new Refusal.Unfit(Refusal.Reason.NO_STEP, step);
                    desk.attention().tell(words -> new TransformWords(words).of(step, refusal));
                    return;
                }
            }
            if (current().isPresent()) {
                choose(chain -> chain.followedBy(steps));
                field.clear();
            }
        });
        return field;
    }

    private Optional<IterationsViewModel> current() {
        return model.filter(now -> now.picture().isCurrent(desk.session()));
    }

    private void choose(Function<Chain, List<String>> steps) {
        current()
                .map(now -> now.picture().chain())
                .ifPresent(chain -> desk.session().choose(chain.withOnly(steps.apply(chain))));
    }

    private void show() {
        boolean sameLoop = follower.isSameLoop();
        boolean byThread = desk.byThread().getValue();
        Words words = desk.words();
        OptionalInt step = desk.attention().handStep().get();
        shownStep = step;
        Study study = follower.loop().orElse(null);
        if (study == null) {
            clear(desk.say("analysis.no-loop"));
            return;
        }
        follower.compute(
                () -> IterationStudy.of(step.isPresent() ? study.afterStep(step.getAsInt()) : study)
                        .map(own -> new IterationsViewModel(own, byThread, words)),
                done -> done.ifPresentOrElse(
                        now -> fill(
                                now,
                                sameLoop
                                        && model.filter(old -> old.choice() == now.choice())
                                                .isPresent()),
                        () -> clear(desk.say("analysis.statements.none"))),
                this::clear);
    }

    private void clear(String reason) {
        model = Optional.empty();
        drags.follow(Optional.empty());
        picture.say(reason);
        remarks.getChildren().clear();
        List.of(rulings, vectors).forEach(Rows::clear);
        List.of(levels, back, controls, result).forEach(control -> Widgets.reveal(control, false));
    }

    private void fill(IterationsViewModel now, boolean glides) {
        Chain chain = now.picture().chain();
        model = Optional.empty();
        drags.follow(Optional.of(now.picture()));
        picture.show(now.picture().drawing(), glides);
        List<String> choices = now.choices();
        if (!levels.getItems().equals(choices)) {
            levels.getItems().setAll(choices);
        }
        levels.getSelectionModel().select(now.choice());
        model = Optional.of(now);
        Widgets.reveal(levels, choices.size() > 1);
        Widgets.reveal(back, !chain.steps().isEmpty() && shownStep.isEmpty());
        Widgets.reveal(controls, shownStep.isEmpty());
        menus.offer(chain, now.picture().offers());
        fillVerdicts(now, chain.rejected().isPresent());
        code.clear();
        now.listing().ifPresent(listing -> Listings.fill(code, listing, desk));
        now.source()
                .ifPresent(source -> code.addEach(
                        source.changedLines(),
                        line -> Widgets.styled(code.line(List.of(), new CodeLine(line)), "line")));
        Widgets.reveal(
                result,
                shownStep.isEmpty()
                        && (now.source().isPresent() || now.listing().isPresent()));
        Widgets.reveal(replace, now.source().isPresent());
        remarks.getChildren()
                .setAll(now.remarks().stream()
                        .map(remark -> Widgets.text(remark, "remark"))
                        .toList());
    }

    private void fillVerdicts(IterationsViewModel now, boolean refused) {
        DependenceMarks marks = new DependenceMarks(now.picture().study().drawn());
        rulings.clear();
        rulings.addEach(
                now.rulings(),
                ruling -> rulings.line(
                        ruling.cause().map(marks::tag).stream().toList(),
                        Widgets.text(ruling.text(), ruling.good() ? "good" : refused ? "bad" : "plain")));
        List<Dependence> rows = now.carried();
        Set<Dependence> blamed = now.blamed();
        vectors.clear();
        rows.stream()
                .limit(MOST_VECTORS)
                .forEach(edge -> vectors.add(
                        List.of(marks.tag(edge)),
                        Widgets.text(now.vector(edge), blamed.contains(edge) ? "bad" : "plain")));
        if (rows.size() > MOST_VECTORS) {
            vectors.add(List.of(), Widgets.text(desk.say("analysis.more", rows.size() - MOST_VECTORS), "muted"));
        }
    }

    private void replace() {
        current()
                .flatMap(IterationsViewModel::source)
                .ifPresentOrElse(
                        source -> {
                            desk.session()
                                    .replace(source.text(), model.orElseThrow().replaced());
                            desk.attention().tell(words -> words.say("transform.ui.replaced"));
                        },
                        () -> desk.attention().tell(words -> words.say("analysis.ui.edited")));
    }
}
