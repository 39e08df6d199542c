package loopkin.ui.session;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import javafx.util.Subscription;

/** The scheduler of a real window. */
public final class FxScheduler implements Scheduler {
    /** One core is left to the window's thread. */
    private static final Semaphore CORES =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() - 1), true);

    /** Only the first in the queue runs out of patience, so that the jobs behind a long one do not all start at once. */
    private static final Semaphore HEAD_OF_QUEUE = new Semaphore(1, true);

    /** After this wait a job starts anyway, so that a long one holds up no other. */
    private static final int PATIENCE_MS = 500;

    /** Whether a task of {@link #afterFrame} is running, so that the frame of its changes is about to be drawn. */
    private boolean beforeFrame;

    @Override
    public Subscription after(int millis, Runnable task) {
        PauseTransition pause = new PauseTransition(Duration.millis(millis));
        pause.setOnFinished(event -> task.run());
        pause.play();
        return pause::stop;
    }

    @Override
    public Subscription afterFrame(Runnable task) {
        // A timer is called before the layout of each frame, so its second call follows a whole one.
        AnimationTimer timer = new AnimationTimer() {
            private boolean drawn = beforeFrame;

            @Override
            public void handle(long now) {
                if (drawn) {
                    stop();
                    beforeFrame = true;
                    try {
                        task.run();
                    } finally {
                        beforeFrame = false;
                    }
                }
                drawn = true;
            }
        };
        timer.start();
        return timer::stop;
    }

    @Override
    @SuppressWarnings("ThreadPriorityCheck")
    public <T> Subscription compute(Supplier<T> work, Consumer<T> done) {
        Job<T> job = new Job<>(() -> holding(awaitCore(), work), done);
        job.worker.setPriority(Thread.MIN_PRIORITY);
        return afterFrame(job.worker::start).and(job::cancel);
    }

    @Override
    public <T> Subscription computeFirst(Supplier<T> work, Consumer<T> done) {
        Job<T> job = new Job<>(() -> holding(CORES.tryAcquire(), work), done);
        job.worker.start();
        return job::cancel;
    }

    /** False where the job is to start with no core of its own. */
    private static boolean awaitCore() {
        try {
            HEAD_OF_QUEUE.acquire();
            try {
                return CORES.tryAcquire(PATIENCE_MS, TimeUnit.MILLISECONDS);
            } finally {
                HEAD_OF_QUEUE.release();
            }
        } catch (InterruptedException unwanted) {
            throw new CancellationException();
        }
    }

    private static <T> T holding(boolean hasCore, Supplier<T> work) {
        try {
            return work.get();
        } finally {
            CORES.release(hasCore ? 1 : 0);
        }
    }

    private static final class Job<T> {
        private final AtomicBoolean wanted = new AtomicBoolean(true);
        private final Thread worker;

        Job(Supplier<T> work, Consumer<T> done) {
            worker = new Thread(
                    () -> {
                        T result = work.get();
                        deliver(() -> done.accept(result));
                    },
                    "loopkin-worker");
            worker.setUncaughtExceptionHandler((thread, failure) -> deliver(() -> {
                throw new IllegalStateException(failure);
            }));
            worker.setDaemon(true);
        }

        private void deliver(Runnable outcome) {
            Platform.runLater(() -> {
                if (wanted.get()) {
                    outcome.run();
                }
            });
        }

        void cancel() {
            wanted.set(false);
            worker.interrupt();
        }
    }
}
