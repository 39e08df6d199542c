package loopkin.ui.shell;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.layout.HBox;
import loopkin.derivation.Derivation;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.SlimChoice;
import loopkin.wording.Words;

/** Chooses among the loops, levels and halves of a text. It shows only where there is a choice. */
final class FocusControl extends HBox {
    FocusControl(Desk desk) {
        getStyleClass().add("strip");
        Follower follower = new Follower(desk);
        desk.watch(
                desk.session().derivation().map(known -> known.map(now -> List.of(now.analysis(), now.focus()))),
                unused -> {
                    Optional<Derivation> several = desk.session()
                            .derivation()
                            .getValue()
                            .filter(known -> known.analysis().pieces().size() > 1);
                    Words words = desk.words();
                    getChildren().clear();
                    follower.prepare(
                            () -> several.map(known -> PieceNames.of(known.analysis(), words)),
                            found -> found.ifPresent(
                                    names -> offer(names, several.orElseThrow().focus(), desk)));
                });
        desk.watch(desk.session().work(), work -> setDisable(work.current().isEmpty()));
    }

    private void offer(List<String> names, int focus, Desk desk) {
        SlimChoice<Integer> choice = new SlimChoice<>(
                desk.say("ui.focus.title"),
                IntStream.range(0, names.size()).boxed().toList(),
                names::get,
                place -> Platform.runLater(() -> desk.session().focusOn(place)));
        choice.setId("focus");
        choice.select(focus);
        choice.setMaxWidth(250 * desk.appearance().scale());
        getChildren().add(choice);
    }
}
