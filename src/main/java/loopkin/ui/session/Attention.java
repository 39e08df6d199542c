package loopkin.ui.session;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import loopkin.backend.emit.Backend;
import loopkin.derivation.check.Variant;
import loopkin.figure.drawing.Tag;
import loopkin.method.hierarchy.Bond;
import loopkin.method.hierarchy.Move;
import loopkin.method.rewrite.Rewriter;
import loopkin.method.rewrite.Stage;
import loopkin.wording.Words;

/** What the user is looking at. Panes share it, and undo leaves it alone. */
public final class Attention {
    private final ObjectProperty<Set<Tag>> pointed = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Set<String>> selection = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Optional<Bond>> pair = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Function<Words, String>>> notice =
            new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Stage> stage = new SimpleObjectProperty<>(Stage.OPTIMIZED);
    private final ObjectProperty<Backend> backend = new SimpleObjectProperty<>(Backend.PAPER);
    private final BooleanProperty concealed = new SimpleBooleanProperty();
    private final IntegerProperty workingList = new SimpleIntegerProperty();
    private final List<IntegerProperty> compared = List.of(new SimpleIntegerProperty(0), new SimpleIntegerProperty(1));
    private final BooleanProperty compact = new SimpleBooleanProperty();
    private final ObjectProperty<Rewriter.Copies> copies = new SimpleObjectProperty<>(Rewriter.Copies.READ);
    private final ObjectProperty<Optional<Variant>> refused = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<Optional<Move>> attempted = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<OptionalInt> handStep = new SimpleObjectProperty<>(OptionalInt.empty());

    Attention() {
        stage.subscribe(() -> copies.set(Rewriter.Copies.READ));
    }

    /** Whatever carries one of these tags is lit, in every pane. */
    public ObjectProperty<Set<Tag>> pointed() {
        return pointed;
    }

    /** The ids of the selected nodes. */
    public ObjectProperty<Set<String>> selection() {
        return selection;
    }

    /** The p-r pair that is open on its own. */
    public ObjectProperty<Optional<Bond>> pair() {
        return pair;
    }

    /** A passing message for the status bar. */
    public ObservableValue<Optional<Function<Words, String>>> notice() {
        return notice;
    }

    public ObjectProperty<Stage> stage() {
        return stage;
    }

    public ObjectProperty<Backend> backend() {
        return backend;
    }

    /** How far the temporaries have come within their stage. */
    public ObjectProperty<Rewriter.Copies> copies() {
        return copies;
    }

    /** The place of the transformation that the guide is explaining. */
    public ObjectProperty<OptionalInt> handStep() {
        return handStep;
    }

    /** The program that the last refused drop was after. */
    public ObjectProperty<Optional<Variant>> refused() {
        return refused;
    }

    /** A move that is only tried, so that the picture says why it is refused. */
    public ObjectProperty<Optional<Move>> attempted() {
        return attempted;
    }

    /** Whether the order and the program are hidden for now. */
    public BooleanProperty concealed() {
        return concealed;
    }

    public BooleanProperty compact() {
        return compact;
    }

    /** The place of the list that is chosen in the Working pane. */
    public IntegerProperty workingList() {
        return workingList;
    }

    /** The places of the two statements that Bernstein's conditions are worked for. */
    public List<IntegerProperty> compared() {
        return compared;
    }

    public void tell(Function<Words, String> message) {
        notice.set(Optional.of(message));
    }

    public void hush() {
        notice.set(Optional.empty());
    }

    /** Lets go of all that names parts of a hierarchy that is about to be replaced. */
    void forget() {
        pointed.set(Set.of());
        selection.set(Set.of());
        pair.set(Optional.empty());
    }
}
