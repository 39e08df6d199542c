package loopkin.ui.session;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.util.Subscription;

/** Time and threads, apart, so that view models can be tested without either. */
public interface Scheduler {
    /** Runs a task on the window's thread, unless it is unsubscribed first. */
    Subscription after(int millis, Runnable task);

    /** The same, once the changes made so far have been drawn. */
    default Subscription afterFrame(Runnable task) {
        return after(1, task);
    }

    /** Works on another thread, behind the next frame, and hands the result to the window's. Once unsubscribed it never does. */
    <T> Subscription compute(Supplier<T> work, Consumer<T> done);

    /** The same, for work that all else waits for: it does not wait its turn. */
    default <T> Subscription computeFirst(Supplier<T> work, Consumer<T> done) {
        return compute(work, done);
    }
}
