package loopkin.ui.hierarchy;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import loopkin.analysis.dependence.Dependence;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.method.hierarchy.Form;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Follower;
import loopkin.ui.parts.Widgets;
import loopkin.wording.MethodWords;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says which dependence lies outside the picture, and offers the slice that shows it. */
final class HiddenBanner extends HBox {
    HiddenBanner(Desk desk) {
        setId("hidden-dependence");
        getStyleClass().addAll("strip", "banner");
        Follower follower = new Follower(desk);
        desk.watch(desk.session().derivation(), derivation -> {
            Optional<Board> board = derivation.flatMap(Derivation::board);
            Optional<Dependence> hidden = board.flatMap(HiddenBanner::hidden);
            getChildren().clear();
            Widgets.reveal(this, hidden.isPresent());
            hidden.ifPresent(dependence -> getChildren()
                    .addAll(
                            new FontIcon(Feather.EYE_OFF),
                            Widgets.growing(Widgets.text(new MethodWords(desk.words())
                                    .on(board.orElseThrow())
                                    .hidden(dependence)))));
            follower.prepare(
                    () -> board.flatMap(now -> hidden.flatMap(now.hierarchy()::showing)
                            .filter(settings -> !settings.equals(now.settings()))),
                    found -> found.ifPresent(settings -> offer(settings, desk)));
        });
    }

    private void offer(SliceSettings settings, Desk desk) {
        Button show = new Button(desk.say("ui.slice.show-it"));
        show.setMinWidth(Region.USE_PREF_SIZE);
        show.setOnAction(event -> desk.session().slice(settings));
        getChildren().add(show);
    }

    private static Optional<Dependence> hidden(Board board) {
        return board.outlook().form() instanceof Form.Forbidden forbidden
                ? Optional.of(forbidden.dependence())
                : board.hierarchy().hidden().stream().findFirst();
    }
}
