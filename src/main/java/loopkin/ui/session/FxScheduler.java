package loopkin.ui.session;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import javafx.util.Subscription;

/** The scheduler of a real window. */
public final class FxScheduler implements Scheduler {
    /** One core is left to the window's thread. */
    private static final Semaphore CORES =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1), true);

    /** After this wait a job starts anyway, so that a long one holds up no other. */
    private static final int PATIENCE_MS = 500;

    @Override
    public Subscription after(int millis, Runnable task) {
        PauseTransition pause = new PauseTransition(Duration.millis(millis));
        pause.setOnFinished(event -> task.run());
        pause.play();
        return pause::stop;
    }

    @Override
    public <T> Subscription compute(Supplier<T> work, Consumer<T> done) {
        return computeFirst(() -> inTurn(work), done);
    }

    @Override
    public <T> Subscription computeFirst(Supplier<T> work, Consumer<T> done) {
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

    private static <T> T inTurn(Supplier<T> work) {
        boolean hasCore;
        try {
            hasCore = CORES.tryAcquire(PATIENCE_MS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException unwanted) {
            throw new CancellationException();
        }
        try {
            return work.get();
        } finally {
            CORES.release(hasCore ? 1 : 0);
        }
    }
}
