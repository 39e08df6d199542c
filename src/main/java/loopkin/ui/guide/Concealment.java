package loopkin.ui.guide;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.teaching.guide.Stop;
import loopkin.ui.files.Settings;
import loopkin.ui.session.Session;

/** The switch that hides the order and the program until the user has reached them, by their own moves or with the guide. */
public final class Concealment {
    private final BooleanProperty wanted;

    public Concealment(Session session, GuideViewModel guide, Settings settings) {
        wanted = new SimpleBooleanProperty(settings.isOn(Settings.Switch.HIDE_ANSWER));
        wanted.subscribe((was, on) -> settings.set(Settings.Switch.HIDE_ANSWER, on));
        Runnable follow = () -> {
            Optional<Board> board = session.derivation().getValue().flatMap(Derivation::board);
            Optional<Stop.Phase> phase = guide.stop().getValue().map(Stop::phase);
            boolean guided =
                    phase.filter(now -> now.compareTo(Stop.Phase.ORDER) >= 0).isPresent();
            session.attention()
                    .concealed()
                    .set(wanted.get() && !guided && !board.map(Board::isSolved).orElse(true));
        };
        Stream.of(wanted, session.derivation(), guide.stop()).forEach(cause -> cause.subscribe(unused -> follow.run()));
    }

    public BooleanProperty wanted() {
        return wanted;
    }
}
