package loopkin.ui.session;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import javafx.util.Subscription;

/** The scheduler of a real window. */
public final class FxScheduler implements Scheduler {
    @Override
    public Subscription after(int millis, Runnable task) {
        PauseTransition pause = new PauseTransition(Duration.millis(millis));
        pause.setOnFinished(event -> task.run());
        pause.play();
        return pause::stop;
    }

    @Override
    public <T> Subscription compute(Supplier<T> work, Consumer<T> done) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        Consumer<Runnable> deliver = outcome -> Platform.runLater(() -> {
            if (wanted.get()) {
                outcome.run();
            }
        });
        Thread worker = new Thread(
                () -> {
                    T result = work.get();
                    deliver.accept(() -> done.accept(result));
                },
                "loopkin-worker");
        worker.setUncaughtExceptionHandler((thread, failure) -> deliver.accept(() -> {
            throw new IllegalStateException(failure);
        }));
        worker.setDaemon(true);
        worker.start();
        return () -> {
            wanted.set(false);
            worker.interrupt();
        };
    }
}
