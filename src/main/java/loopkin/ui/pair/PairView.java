package loopkin.ui.pair;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Drawing;
import loopkin.figure.drawing.Look;
import loopkin.figure.drawing.Shape;
import loopkin.figure.hierarchy.PairLayout;
import loopkin.method.hierarchy.Bond;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Widgets;
import loopkin.wording.Words;

/** One p-r pair on its own, with its triple read off the links. */
public final class PairView extends HBox {
    private final Desk desk;
    private final Follower follower;
    private final DrawingView view;
    private final VBox reading = Widgets.styled(new VBox(), "remarks");

    public PairView(Desk desk) {
        this.desk = desk;
        follower = new Follower(desk);
        view = new DrawingView(desk);
        view.setId("pair");
        view.camera().fitAlways();
        view.setPrefWidth(300 * desk.appearance().scale());
        reading.setId("pair-reading");
        ScrollPane scroll = Widgets.scrolling(reading);
        scroll.setPrefWidth(300);
        getChildren().addAll(view, scroll);
        desk.dimmedWhenBroken(this);
        desk.watch(desk.session().derivation(), derivation -> show());
        desk.watch(desk.attention().pair(), pair -> show());
    }

    private void show() {
        Optional<Derivation> derivation = desk.session().derivation().getValue();
        Optional<Board> board = derivation.flatMap(Derivation::board);
        Optional<Bond> pair = desk.attention()
                .pair()
                .get()
                .or(() -> board.flatMap(now ->
                        now.rules().inversions(now.arrangement()).stream().findFirst()));
        Words words = desk.words();
        follower.prepare(
                () -> board.flatMap(
                        now -> pair.map(open -> new PairLayout(derivation.orElseThrow(), ExportSettings.DEFAULT, words)
                                .of(open, now.arrangement()))),
                drawing -> {
                    Widgets.reveal(view, drawing.isPresent());
                    reading.getChildren().clear();
                    drawing.ifPresentOrElse(
                            this::show,
                            () -> reading.getChildren().add(Widgets.text(desk.say("ui.pair.none"), "muted")));
                });
    }

    /** The figure has its sentences beneath it; here there is more room beside it. */
    private void show(Drawing whole) {
        Map<Boolean, List<Shape>> parts = whole.shapes().stream()
                .collect(Collectors.partitioningBy(shape -> shape.key().contains("-note")));
        view.show(Drawing.cropped(whole.title(), Objects.requireNonNull(parts.get(false))));
        Objects.requireNonNull(parts.get(true)).stream()
                .map(Shape.Text.class::cast)
                .collect(Collectors.groupingBy(
                        line -> line.key().replaceFirst("(-note\\d+).*", "$1"),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(lines -> reading.getChildren()
                        .add(Widgets.text(
                                lines.stream().map(line -> line.text().plain()).collect(Collectors.joining(" ")),
                                lines.get(0).look().role() == Look.Role.R_LINK ? "costly" : "plain")));
    }
}
