package loopkin.ui.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Tag;
import loopkin.figure.schedule.FiringFigure;
import loopkin.figure.view.FigureView;
import loopkin.method.hierarchy.Instance;
import loopkin.ui.canvas.PicturePane;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Widgets;
import org.kordamp.ikonli.feather.Feather;

/** Fires the nodes of the slice, one by one with the mouse or all that are ready at once. */
public final class FiringView extends BorderPane {
    private final Desk desk;
    private final Follower worker;
    private final PicturePane picture;
    private final Button fire;
    private final Button back;
    private final Button restart;
    private final Label status = Widgets.optional(Widgets.text("", "muted", "remarks"));

    private Optional<FiringViewModel> model = Optional.empty();

    public FiringView(Desk desk, ObservableValue<Boolean> seen) {
        this.desk = desk;
        worker = new Follower(desk);
        Runnable fireReady = () -> change(now -> now.after(now.now().ready()));
        fire = Widgets.button("firing-fire", desk.say("analysis.firing.fire"), fireReady);
        back = Widgets.iconButton(
                Feather.CORNER_UP_LEFT,
                desk.say("analysis.ui.take-back"),
                () -> change(now -> now.fired().subList(0, now.fired().size() - 1)));
        restart = Widgets.iconButton(
                Feather.ROTATE_CCW, desk.say("analysis.firing.restart"), () -> change(now -> List.of()));
        picture = new PicturePane(desk, () -> desk.export(FigureView.FIRING, false), fire, back, restart);
        picture.view()
                .setCounterparts(shape -> shape.tags().stream()
                        .filter(tag -> tag.kind() == Tag.Kind.NODE)
                        .toList());
        picture.view().addEventHandler(MouseEvent.MOUSE_CLICKED, this::click);
        status.setId("firing-status");
        setCenter(picture);
        setBottom(status);
        clear("");
        desk.watch(seen, unused -> follow(seen));
        desk.watch(desk.session().derivation(), unused -> follow(seen));
    }

    private void follow(ObservableValue<Boolean> seen) {
        Optional<Derivation> now = desk.session().derivation().getValue();
        if (seen.getValue()) {
            worker.compute(
                    () -> now.flatMap(
                            known -> known.board().map(board -> FiringViewModel.of(board.hierarchy(), known.view()))),
                    done -> done.ifPresentOrElse(this::show, () -> clear(desk.say("analysis.no-loop"))),
                    this::clear);
        }
    }

    private void click(MouseEvent event) {
        picture.view()
                .shapeAt(event)
                .filter(shape -> event.isStillSincePress())
                .flatMap(FiringFigure::nodeOf)
                .ifPresent(node -> {
                    change(now -> now.after(List.of(node)));
                    model.flatMap(now -> now.refusal(node, desk.words())).ifPresent(status::setText);
                });
    }

    private void change(Function<FiringViewModel, List<List<Instance>>> how) {
        model.map(how).ifPresent(fired -> desk.session().adjust(view -> view.withFired(fired)));
    }

    private void clear(String reason) {
        model = Optional.empty();
        picture.say(reason);
        status.setText("");
        List.of(fire, back, restart).forEach(button -> button.setDisable(true));
    }

    private void show(FiringViewModel next) {
        boolean glides =
                model.filter(old -> old.hierarchy().equals(next.hierarchy())).isPresent();
        model = Optional.of(next);
        picture.show(FiringFigure.of(next.hierarchy(), next.now(), ExportSettings.DEFAULT, desk.words()), glides);
        status.setText(next.status(desk.words()));
        fire.setDisable(next.now().ready().isEmpty());
        List.of(back, restart).forEach(button -> button.setDisable(next.fired().isEmpty()));
    }
}
