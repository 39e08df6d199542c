package loopkin.ui.parts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;
import loopkin.derivation.Board;
import loopkin.derivation.Derivation;
import loopkin.document.ExportSettings;
import loopkin.figure.drawing.Palette;
import loopkin.figure.drawing.Tag;
import loopkin.figure.view.FigureView;
import loopkin.method.plan.Piece;
import loopkin.ui.look.Appearance;
import loopkin.ui.session.Attention;
import loopkin.ui.session.Session;
import loopkin.wording.SourceSpelling;
import loopkin.wording.Words;

/** What every view is built from. Closing it ends all their watching, so that the window can be built anew. */
public final class Desk {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final Session session;
    private final Appearance appearance;
    private final Mode mode;
    private final Consumer<ExportSettings> exporter;
    private final List<Subscription> watching;
    private final List<Supplier<Optional<ExportSettings>>> figures;
    private final Executor callbacks;
    private final Turns turns;

    public Desk(Session session, Appearance appearance) {
        this(session, appearance, Mode.DERIVE, settings -> {}, () -> false);
    }

    /**
     * @param exporter opens the export dialog at these settings
     * @param onScreen whether its window is showing
     */
    public Desk(
            Session session,
            Appearance appearance,
            Mode mode,
            Consumer<ExportSettings> exporter,
            BooleanSupplier onScreen) {
        this.exporter = exporter;
        this.mode = mode;
        this.session = session;
        this.appearance = appearance;
        watching = new ArrayList<>();
        figures = new ArrayList<>();
        callbacks = Runnable::run;
        turns = new Turns(session.chores(), onScreen);
    }

    private Desk(Desk whole, Executor callbacks) {
        exporter = whole.exporter;
        mode = whole.mode;
        session = whole.session;
        appearance = whole.appearance;
        watching = whole.watching;
        figures = whole.figures;
        turns = whole.turns;
        this.callbacks = callbacks;
    }

    /** The same desk, for views that follow a new analysis only when its picture has been drawn. */
    public Desk behindPicture() {
        return new Desk(
                this,
                task -> session.afterPicture(() -> {
                    // The desk may have been closed meanwhile.
                    if (!watching.isEmpty()) {
                        task.run();
                    }
                }));
    }

    /** Offers to export a view, otherwise with the settings of the last export. */
    public void export(FigureView view, boolean compact) {
        exporter.accept(figure(view, compact));
    }

    public void exportScreen() {
        exporter.accept(figureOnScreen());
    }

    /** Says which figure a pane is while it can be seen. Of two that can, the first to say so counts. */
    public void shows(ObservableValue<Boolean> seen, Supplier<FigureView> view, BooleanSupplier compact) {
        figures.add(() -> seen.getValue() ? Optional.of(figure(view.get(), compact.getAsBoolean())) : Optional.empty());
    }

    public ExportSettings figureOnScreen() {
        return figures.stream()
                .flatMap(figure -> figure.get().stream())
                .findFirst()
                .orElseGet(
                        () -> figure(FigureView.HIERARCHY, attention().compact().get()));
    }

    private ExportSettings figure(FigureView view, boolean compact) {
        return session.export()
                .get()
                .withView(Words.slug(view))
                .with(ExportSettings.Option.COMPACT, compact)
                .with(ExportSettings.Option.OWN_SPELLING, !words().code().equals(SourceSpelling.PAPER));
    }

    /** Whether pictures are coloured by thread. */
    public ObservableValue<Boolean> byThread() {
        return session.export()
                .map(settings ->
                        settings.has(ExportSettings.Option.BY_THREAD) && !hidesAnswers() && mode != Mode.LESSON);
    }

    /** The one in focus. A move does not change it. */
    public ObservableValue<Optional<Piece>> piece() {
        return session.derivation()
                .map(derivation -> derivation.flatMap(Derivation::board).map(Board::piece));
    }

    public Mode mode() {
        return mode;
    }

    public boolean hidesAnswers() {
        return mode == Mode.EXERCISE;
    }

    public Session session() {
        return session;
    }

    public Attention attention() {
        return session.attention();
    }

    public Appearance appearance() {
        return appearance;
    }

    /** They spell code as the text does, so a view asks for them anew whenever it is filled. */
    public Words words() {
        return session.derivation()
                .getValue()
                .map(known -> appearance
                        .words()
                        .spelling(SourceSpelling.of(known.analysis().file())))
                .orElse(appearance.words());
    }

    public Palette palette() {
        return appearance.theme().palette();
    }

    public String say(String key, Object... arguments) {
        return words().say(key, arguments);
    }

    /** Calls back now, and on each change. */
    public <T> void watch(ObservableValue<T> value, Consumer<T> follower) {
        watching.add(value.subscribe(changed -> callbacks.execute(() -> follower.accept(value.getValue()))));
    }

    /** Runs a task in a frame of its own, after those that wait already. It is for putting many new controls on the screen. */
    public void inTurn(Runnable task) {
        turns.add(task);
    }

    /** Runs a task as soon as all that waits its turn is on the screen. */
    public void afterTurns(Runnable task) {
        turns.afterAll(task);
    }

    /** As {@link #inTurn} for each of some items, so many in a frame. */
    public <T> void inTurns(List<T> items, int inAFrame, Consumer<T> task) {
        for (int from = 0; from < items.size(); from += inAFrame) {
            List<T> some = items.subList(from, Math.min(items.size(), from + inAFrame));
            inTurn(() -> some.forEach(task));
        }
    }

    public void onClose(Subscription subscription) {
        watching.add(subscription);
    }

    /** Pointing at the node lights whatever carries one of the tags. */
    public void pointsAt(Node node, Supplier<Collection<Tag>> tags) {
        node.addEventHandler(
                MouseEvent.MOUSE_ENTERED, event -> attention().pointed().set(Set.copyOf(tags.get())));
        node.addEventHandler(
                MouseEvent.MOUSE_EXITED, event -> attention().pointed().set(Set.of()));
    }

    /** Gives the node the pseudo-class {@code lit} while one of its tags is pointed at. */
    public void light(Node node, Collection<Tag> tags) {
        node.pseudoClassStateChanged(
                LIT, !Collections.disjoint(attention().pointed().get(), tags));
    }

    /** Dims a pane while what it shows belongs to an earlier text. */
    public <T extends Node> T dimmedWhenBroken(T pane) {
        watch(session.work(), work -> pane.setOpacity(work.failure().isPresent() ? 0.4 : 1));
        return pane;
    }

    public void close() {
        watching.forEach(Subscription::unsubscribe);
        watching.clear();
        turns.close();
    }
}
