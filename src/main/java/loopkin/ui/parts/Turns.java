package loopkin.ui.parts;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import javafx.util.Subscription;
import loopkin.ui.session.Chores;

/** Gives each of some tasks a frame of its own, in order. Styling a screenful of new controls at once would stall the window. */
final class Turns {
    private final Chores chores;
    private final BooleanSupplier onScreen;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private Subscription next = Subscription.EMPTY;

    /** @param onScreen whether the window is showing; until then nobody is kept waiting, and a task runs at once */
    Turns(Chores chores, BooleanSupplier onScreen) {
        this.chores = chores;
        this.onScreen = onScreen;
    }

    void add(Runnable task) {
        if (!onScreen.getAsBoolean()) {
            task.run();
            return;
        }
        waiting.add(task);
        if (waiting.size() == 1) {
            next = chores.needAfterFrame(this::take);
        }
    }

    /** At once, where none is waiting. */
    void afterAll(Runnable task) {
        if (waiting.isEmpty()) {
            task.run();
        } else {
            add(task);
        }
    }

    private void take() {
        Runnable task = waiting.remove();
        if (!waiting.isEmpty()) {
            next = chores.needAfterFrame(this::take);
        }
        task.run();
    }

    void close() {
        next.unsubscribe();
        waiting.clear();
    }
}
