package loopkin.ui.editor;

import javafx.animation.AnimationTimer;
import javafx.scene.layout.Region;

/** Lets a view down like a blind, a few lines in each frame. A screenful of new lines at once would stall the window. */
final class Blind extends Region {
    private static final int FRAMES = 8;

    private final Region view;
    private int frame = FRAMES;

    private final AnimationTimer lowering = new AnimationTimer() {
        @Override
        public void handle(long now) {
            if (++frame >= FRAMES) {
                stop();
            }
            requestLayout();
        }
    };

    Blind(Region view) {
        this.view = view;
        getChildren().add(view);
        sceneProperty().subscribe(this::resume);
    }

    /** Draws it up, and starts to let it down. */
    void lower() {
        frame = 0;
        requestLayout();
        resume();
    }

    /** It waits until it is on the screen. */
    private void resume() {
        if (getScene() != null && frame < FRAMES) {
            lowering.start();
        }
    }

    @Override
    protected void layoutChildren() {
        view.resizeRelocate(0, 0, getWidth(), snapSizeY(getHeight() * frame / FRAMES));
    }
}
