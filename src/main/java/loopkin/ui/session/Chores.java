package loopkin.ui.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import loopkin.wording.Words;
import org.jspecify.annotations.Nullable;

/** Work in the background that the user is waiting for, and may stop. */
public final class Chores {
    /** @param toggle stops it, or starts it again if it is stopped */
    public record Progress(Function<Words, String> name, boolean stopped, Runnable toggle) {}

    private final Scheduler scheduler;
    private final List<Chore> open = new ArrayList<>();
    private final ObjectProperty<Optional<Progress>> latest = new SimpleObjectProperty<>(Optional.empty());

    Chores(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    public ObservableValue<Optional<Progress>> latest() {
        return latest;
    }

    /** Work that the user asked for. Once stopped, it is forgotten. */
    public <T> Subscription start(Function<Words, String> name, Supplier<T> work, Consumer<T> done) {
        return new Chore(name, keep -> scheduler.compute(() -> outcome(work, done), keep), false).begin(0);
    }

    /** Work without which the panes are incomplete. Once stopped, it can be resumed until it is unsubscribed. */
    public <T> Subscription need(Function<Words, String> name, Supplier<T> work, Consumer<T> done) {
        return new Chore(name, keep -> scheduler.compute(() -> outcome(work, done), keep), true).begin(0);
    }

    /** The same, ahead of all other work. Its result is held back until so many milliseconds have passed. */
    <T> Subscription needFirst(Function<Words, String> name, int pause, Supplier<T> work, Consumer<T> done) {
        return new Chore(name, keep -> scheduler.computeFirst(() -> outcome(work, done), keep), true).begin(pause);
    }

    /** Work on the window's own thread, which waits for the next frame to be drawn. */
    public Subscription needAfterFrame(Runnable task) {
        return new Chore(
                        words -> words.say("chore.drawing"),
                        keep -> scheduler.afterFrame(() -> keep.accept(task)),
                        true)
                .begin(0);
    }

    /** A failure is delivered like a result, so that it too ends the chore. */
    private static <T> Runnable outcome(Supplier<T> work, Consumer<T> done) {
        try {
            T value = work.get();
            return () -> done.accept(value);
        } catch (RuntimeException | Error failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private void publish() {
        latest.set(open.stream()
                .reduce((earlier, later) -> later)
                .map(chore -> new Progress(chore.name, chore.stopped, chore::toggle)));
    }

    /** Starts some work, which hands over what is left to do on the window's thread. */
    private interface Start {
        Subscription then(Consumer<Runnable> keep);
    }

    private final class Chore {
        private final Function<Words, String> name;
        private final Start start;
        private final boolean needed;
        private Subscription running = Subscription.EMPTY;
        private Subscription pausing = Subscription.EMPTY;
        private boolean paused;
        private @Nullable Runnable result;
        private boolean stopped;

        Chore(Function<Words, String> name, Start start, boolean needed) {
            this.name = name;
            this.start = start;
            this.needed = needed;
        }

        Subscription begin(int pause) {
            open.add(this);
            if (pause > 0) {
                paused = true;
                pausing = scheduler.after(pause, () -> {
                    paused = false;
                    deliver();
                });
            }
            run();
            publish();
            return this::end;
        }

        private void run() {
            running = start.then(outcome -> {
                result = outcome;
                deliver();
            });
        }

        private void deliver() {
            Runnable ready = result;
            if (ready != null && !paused) {
                open.remove(this);
                publish();
                ready.run();
            }
        }

        private void toggle() {
            stopped = !stopped;
            if (!needed) {
                end();
            } else if (stopped) {
                running.unsubscribe();
            } else {
                run();
            }
            publish();
        }

        private void end() {
            running.unsubscribe();
            pausing.unsubscribe();
            open.remove(this);
            publish();
        }
    }
}
