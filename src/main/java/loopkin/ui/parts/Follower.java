package loopkin.ui.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.derivation.Study;
import loopkin.ir.LimitException;
import loopkin.ui.session.Session;
import loopkin.wording.Words;

/** Keeps a pane up with the text and the focus. It works off the window's thread, and only while the pane can be seen. */
public final class Follower {
    private final Desk desk;
    private Subscription running = Subscription.EMPTY;
    private Optional<Study> study = Optional.empty();
    private Optional<Study> earlier = Optional.empty();
    private boolean started;

    public Follower(Desk desk) {
        this.desk = desk;
        desk.onClose(() -> running.unsubscribe());
    }

    /** Calls back when there is another study to show; a move makes none. */
    public void start(ObservableValue<Boolean> seen, Runnable changed) {
        Runnable look = () -> {
            Optional<Study> now = desk.session().derivation().getValue().map(Study::of);
            if (seen.getValue() && !(started && now.equals(study))) {
                started = true;
                earlier = study;
                study = now;
                running.unsubscribe();
                changed.run();
            }
        };
        desk.watch(seen, unused -> look.run());
        desk.watch(desk.session().derivation(), unused -> look.run());
    }

    public Optional<Study> study() {
        return study;
    }

    /** Whether the study before this one had the same text and loop, so that its picture can glide to the new one. */
    public boolean isSameLoop() {
        Function<Study, List<Object>> loop = known -> List.of(known.analysis().source(), known.loop());
        return earlier.map(loop).equals(study.map(loop));
    }

    public Optional<Study> loop() {
        return study.filter(Study::hasLoop);
    }

    /** As {@link Session#prepare}. Past a limit, the status bar gives the reason. */
    public <T> void prepare(Supplier<T> work, Consumer<T> done) {
        running.unsubscribe();
        running = desk.session()
                .prepare(
                        Follower::name,
                        outcome(work, done, refusal -> desk.attention().tell(words -> refusal)),
                        Runnable::run);
    }

    /** Drops whatever is still being worked out. Past a limit, the reason goes to {@code refused}. */
    public <T> void compute(Supplier<T> work, Consumer<T> done, Consumer<String> refused) {
        running.unsubscribe();
        running = desk.session().chores().need(Follower::name, outcome(work, done, refused), Runnable::run);
    }

    private <T> Supplier<Runnable> outcome(Supplier<T> work, Consumer<T> done, Consumer<String> refused) {
        return () -> {
            try {
                T result = work.get();
                return () -> done.accept(result);
            } catch (LimitException refusal) {
                return () -> refused.accept(desk.words().of(refusal));
            }
        };
    }

    private static String name(Words words) {
        return words.say("chore.studying");
    }
}
