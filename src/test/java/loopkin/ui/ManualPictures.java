package loopkin.ui;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.ui.canvas.DrawingView;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** Takes the manual's pictures of the window. It is no part of the usual run: {@code mvn test -Dtest=ManualPictures}. */
class ManualPictures extends WindowDriver {
    private static final Path IMAGES = Path.of("docs/images");
    private static final int DRAG_FRAMES = 9;

    private static final String FIRST_LOOP = """
for (int i = 1; i <= n; i++) {
    b[i] = a[i-1] * 2;
    a[i] = x[i] + 1;
    c[i] = a[i] + a[i+1];
}
""";

    private static final String NEST = """
void sweep(int n, double u[n][n]) {
  for (int i = 1; i < n; i++)
    for (int j = 1; j < n; j++)
      u[i][j] = (u[i-1][j] + u[i][j-1]) / 2;
}
""";

    private BufferedImage shot(String query) {
        await(() -> window.session().chores().latest().getValue().isEmpty()
                && lookup("Running both programs…").queryAll().stream().noneMatch(Node::isVisible)
                && lookup(".drawing").<DrawingView>queryAll().stream().allMatch(DrawingView::isAtRest)
                && lookup(".callout").queryAll().stream().allMatch(card -> card.getOpacity() == 1));
        WritableImage image = read(() -> lookup(query).query().snapshot(null, null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        return copy;
    }

    private void save(String name, String query) throws IOException {
        moveTo(new Point2D(0, 0), Motion.DIRECT);
        ImageIO.write(shot(query), "png", IMAGES.resolve(name + ".png").toFile());
    }

    private void resize(double width, double height) {
        interact(() -> {
            Window stage = Window.getWindows().get(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
    }

    private void openFirstLoop() {
        open(FIRST_LOOP);
        interact(() -> window.session().adjust(view -> view.withDetail(PictureDetail.OUTLINE)));
        settle();
    }

    private void fire(String button) {
        interact(() -> lookup(button).queryButton().fire());
    }

    @Test
    void theFirstLoop() throws IOException {
        resize(1180, 680);
        open(FIRST_LOOP);
        save("window", ".root");
        resize(1100, 600);
        push(KeyCode.F6);
        openFirstLoop();
        save("first-start", ".root");
        dragNode("S3-2", leftOf("S1-1"));
        save("first-refused", "#hierarchy");
        dragNode("S2-1", leftOf("S1-1"), KeyCode.SHIFT);
        save("first-temporary", "#hierarchy");
        dragNode("S1-1", leftOf("S3-1"), KeyCode.SHIFT);
        dragNode("S3-1", rightOf("S3-1"), KeyCode.SHIFT);
        save("first-solved", ".root");
        resize(1280, 680);
        show("run");
        fire("#run-forward");
        fire("#run-forward");
        save("run", "#run");
    }

    @Test
    void aNest() throws IOException {
        resize(1366, 860);
        open(NEST);
        show("iterations");
        transform("skew", "Skew j by +i");
        transform("interchange", "Interchange i and j");
        save("nest", ".root");
    }

    @Test
    void aLesson() throws IOException {
        resize(1280, 520);
        interact(() -> window.start(Optional.empty()));
        fire("#start-lessons");
        fire("#lesson-order");
        settle();
        for (String button : List.of("#lesson-choice-2", "#lesson-show", "#lesson-run", "#lesson-end")) {
            fire(button);
            settle();
        }
        save("lesson", ".root");
    }

    @Test
    void theAnimation() throws IOException {
        resize(1000, 560);
        push(KeyCode.F6);
        openFirstLoop();
        try (Animation film = new Animation(IMAGES.resolve("derivation.gif"))) {
            film.add(shot(".root"), 180);
            film(film, "S2-1", leftOf("S1-1"));
            film(film, "S1-1", leftOf("S3-1"));
            film(film, "S3-1", rightOf("S3-1"));
            film.add(shot(".root"), 400);
        }
    }

    /** Drags a whole statement, a frame at a time. */
    private void film(Animation film, String key, Point2D place) throws IOException {
        if (board().isSolved()) {
            return;
        }
        Point2D from = centreOf(key);
        press(KeyCode.SHIFT);
        carry(key, from.add(10, 0));
        for (int frame = 1; frame <= DRAG_FRAMES; frame++) {
            moveTo(from.interpolate(place, (double) frame / DRAG_FRAMES), Motion.DIRECT);
            film.add(shot(".root"), frame == DRAG_FRAMES ? 60 : 8);
        }
        release(MouseButton.PRIMARY).release(KeyCode.SHIFT);
        moveTo(new Point2D(0, 0), Motion.DIRECT);
        film.add(shot(".root"), 200);
    }
}
