package loopkin.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.image.PixelFormat;
import javafx.scene.robot.Robot;

/** Times the first window from outside, by watching the corner of an otherwise empty screen until text appears there. */
final class StartRows {
    private static final int RUNS = 3;
    private static final int WIDTH = 120;
    private static final int HEIGHT = 40;

    /** A window that is mapped but not yet painted has fewer colours than smoothed text. */
    private static final int COLOURS_OF_TEXT = 8;

    private StartRows() {}

    static void measure() throws Exception {
        Platform.startup(() -> {});
        try {
            List<Double> bare = new ArrayList<>();
            List<Double> installed = new ArrayList<>();
            for (int run = 0; run < RUNS; run++) {
                bare.add(secondsToPaint(Processes.beside(BareWindow.class, List.of())));
                installed.add(secondsToPaint(Processes.INSTALLED));
            }
            double yardstick = Table.percentile(bare, 0.5);
            double own = Table.percentile(installed, 0.5);
            Table.row(
                    "First window, installed (%s s), against a bare window from a jar (%s s)"
                            .formatted(Table.number(own), Table.number(yardstick)),
                    1.3,
                    own / yardstick,
                    "times");
        } finally {
            Platform.exit();
        }
    }

    private static double secondsToPaint(List<String> program) throws Exception {
        awaitText(false);
        long start = System.nanoTime();
        Process process = Processes.of(program, List.of()).start();
        try {
            awaitText(true);
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private static void awaitText(boolean wanted) throws InterruptedException {
        for (int look = 0;
                CompletableFuture.supplyAsync(StartRows::showsText, Platform::runLater)
                                .join()
                        != wanted;
                look++) {
            if (look == 3000) {
                throw new IllegalStateException(
                        wanted ? "No window appeared" : "The screen must be empty: use xvfb-run");
            }
            Thread.sleep(10);
        }
    }

    private static boolean showsText() {
        int[] pixels = new int[WIDTH * HEIGHT];
        new Robot()
                .getScreenCapture(null, 0, 0, WIDTH, HEIGHT)
                .getPixelReader()
                .getPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbInstance(), pixels, 0, WIDTH);
        return Arrays.stream(pixels).distinct().count() >= COLOURS_OF_TEXT;
    }
}
