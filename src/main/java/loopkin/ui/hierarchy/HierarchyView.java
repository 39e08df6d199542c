package loopkin.ui.hierarchy;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Rect;
import loopkin.figure.drawing.Shape;
import loopkin.figure.drawing.Tag;
import loopkin.figure.hierarchy.HierarchyPicture;
import loopkin.method.hierarchy.Hierarchy;
import loopkin.method.hierarchy.Rules.Price;
import loopkin.ui.canvas.Camera;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.canvas.Emphasis;
import loopkin.ui.canvas.Stripes;
import loopkin.ui.canvas.ZoomBar;
import loopkin.ui.hierarchy.HierarchyViewModel.Aim;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.KeyNames;
import loopkin.ui.parts.Mode;
import loopkin.ui.parts.ThreadSwitch;
import loopkin.ui.parts.Widgets;

/** The temporal hierarchy, with its tools. */
public final class HierarchyView extends BorderPane {
    private final Desk desk;
    private final HierarchyViewModel model;
    private final DrawingView view;
    private final Stripes stripes;
    private final DragAnimator animator;
    private final Callout callout;
    private Optional<Hierarchy> drawn = Optional.empty();

    public HierarchyView(Desk desk) {
        this.desk = desk;
        model = new HierarchyViewModel(desk);
        view = new DrawingView(desk);
        stripes = new Stripes(view, desk.palette());
        animator = new DragAnimator(model, view, desk.words());
        callout = new Callout(desk.appearance().scale());
        view.setId("hierarchy");
        view.setAccessibleHelp(desk.say("ui.hierarchy.keys"));
        view.getChildren().add(callout);
        view.setCounterparts(shape -> model.shown()
                .map(board -> new ShapeLookup(board).counterparts(shape))
                .orElse(List.of()));
        new Mouse(model, view, animator, desk.attention()).listen();
        new Keyboard(model, view, animator, desk).listen();

        Label empty = Widgets.optional(Widgets.text("", "placeholder"));
        empty.setId("no-loop");
        HBox tools = Widgets.styled(
                Widgets.strip(
                        desk.hidesAnswers() ? new Label() : new SliceBar(desk),
                        Widgets.spring(),
                        new ThreadSwitch(desk, "hierarchy-threads"),
                        new DetailSwitch(desk, model),
                        new ZoomBar(desk, view.camera())),
                "tools");
        setTop(desk.hidesAnswers() ? null : new HiddenBanner(desk));
        setCenter(new StackPane(desk.dimmedWhenBroken(view), empty));
        setBottom(desk.mode() == Mode.PRESENT || desk.mode() == Mode.LESSON ? null : tools);

        desk.watch(desk.session().work(), work -> {
            boolean hasBoard = work.derivation().flatMap(Derivation::board).isPresent();
            empty.setText(
                    hasBoard || !work.analysed()
                            ? ""
                            : desk.say(
                                    work.failure().isPresent() && !work.text().isBlank()
                                            ? "ui.hierarchy.unreadable"
                                            : "ui.hierarchy.no-loop"));
            tools.setVisible(hasBoard);
            tools.setDisable(work.failure().isPresent());
        });
        desk.watch(model.picture(), picture -> rest());
        desk.watch(model.unfolding(), family -> view.spotlight().show(family.shapes(), family.covered()));
        desk.watch(model.aim(), this::aim);
        desk.watch(model.remark(), this::remark);
        desk.watch(desk.attention().selection(), this::select);
        desk.onClose(animator::stop);
    }

    /** A hint may select nodes that are out of sight. */
    private void select(Set<String> ids) {
        Set<Tag> nodes = ids.stream().map(Tag::node).collect(Collectors.toSet());
        view.sprites().emphasize(Emphasis.SELECTED, nodes);
        List<Rect> boxes = model.picture().getValue().stream()
                .flatMap(picture -> picture.drawing().shapes().stream())
                .filter(shape -> shape instanceof Shape.Box && !Collections.disjoint(shape.tags(), nodes))
                .map(Shape::bounds)
                .toList();
        if (!boxes.isEmpty() && boxes.stream().noneMatch(view.camera()::sees)) {
            view.camera().reveal(boxes.get(0).grown(80), Double.MAX_VALUE);
        }
    }

    private void rest() {
        animator.release();
        Drawing drawing = stripes.takeFrom(
                model.picture().getValue().map(HierarchyPicture::drawing).orElse(new Drawing("", 1, 1, List.of())));
        Optional<Hierarchy> hierarchy = model.shown().map(Board::hierarchy);
        if (hierarchy.equals(drawn)) {
            view.glideTo(drawing);
        } else {
            view.show(drawing);
        }
        drawn = hierarchy;
    }

    private void aim(Optional<Aim> aim) {
        blame(aim.map(Aim::remark));
        stripes.setVisible(aim.isEmpty());
        aim.ifPresentOrElse(
                now -> {
                    animator.follow(now);
                    String sentence = sentence(now);
                    desk.attention().tell(words -> sentence);
                    view.setAccessibleText(sentence);
                },
                () -> {
                    // Dropped nodes wait where they are for a picture that takes a while.
                    if (animator.isHolding() && !model.isBehind()) {
                        rest();
                    }
                    desk.attention().hush();
                });
    }

    private String sentence(Aim aim) {
        MoveRemark remark = aim.remark();
        String detail = remark.sentences().isEmpty()
                ? KeyNames.here().in(desk.say(aim.drag().pullsDescendants() ? "ui.drop.pulling" : "ui.drop.modifiers"))
                : remark.sentences().get(0);
        return desk.say("ui.drop.status", remark.title(), detail);
    }

    private void remark(Optional<MoveRemark> remark) {
        blame(remark);
        callout.setVisible(false);
        // On a slide there is no room for a card beside the nodes, and the caption says what a move costs.
        remark.filter(said -> desk.mode() != Mode.PRESENT || said.price() == Price.REFUSED)
                .ifPresent(said -> model.picture().getValue().ifPresent(picture -> {
                    Camera camera = view.camera();
                    List<Rect> obstacles = Stream.concat(
                                    picture.drawing().shapes().stream(), model.unfolding().getValue().shapes().stream())
                            .filter(shape -> (shape instanceof Shape.Box box && box.isNode())
                                    || !Collections.disjoint(shape.tags(), said.culprits()))
                            .map(shape -> camera.toViewAtRest(shape.bounds()))
                            .toList();
                    callout.show(
                            said,
                            camera.toViewAtRest(picture.box(said.about())),
                            obstacles,
                            new Rect(0, 0, view.getWidth(), view.getHeight()).grown(-10));
                    view.setAccessibleText(String.join(" ", said.sentences()));
                }));
    }

    private void blame(Optional<MoveRemark> remark) {
        Function<Price, Set<Tag>> culprits = price -> remark.filter(said -> said.price() == price)
                .map(MoveRemark::culprits)
                .orElse(Set.of());
        view.sprites().emphasize(Emphasis.FORBIDS, culprits.apply(Price.REFUSED));
        view.spotlight().sprites().emphasize(Emphasis.FORBIDS, culprits.apply(Price.REFUSED));
        view.sprites().emphasize(Emphasis.COSTLY, culprits.apply(Price.TEMPORARY));
    }
}
