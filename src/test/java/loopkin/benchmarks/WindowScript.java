package loopkin.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import loopkin.benchmarks.ScriptedWindow.Edit;
import loopkin.derivation.Samples;
import loopkin.document.Document;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.ui.Launcher;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.session.Session;
import org.fxmisc.richtext.CodeArea;

/** Edits and drags in a real window that fills the screen, and prints their rows of the table. */
public final class WindowScript {
    private static final int DRAG_FRAMES = 300;

    private final ScriptedWindow window = new ScriptedWindow();
    private final Session session = window.session;
    private final DrawingView view = (DrawingView) window.stage.getScene().lookup("#hierarchy");

    private WindowScript() {}

    /** Takes the parts to run: edits, drags, file or long. */
    public static void main(String[] parts) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        Launcher.chooseRendering();
        Platform.startup(() -> {});
        WindowScript script = Frames.read(WindowScript::new);
        for (String part : parts) {
            switch (part) {
                case "edits" -> script.edits();
                case "drags" -> {
                    script.drags(PictureDetail.FULL, "Dragging");
                    script.drags(PictureDetail.OUTLINE, "Dragging in the outline");
                }
                case "file" -> script.largeFile();
                case "long" -> new StallTour(script.window).measure();
                default -> throw new IllegalArgumentException(part);
            }
        }
        // An orderly exit would take the renderer away from under the last frames.
        Runtime.getRuntime().halt(0);
    }

    /** Each edit replaces the whole text with the next sample, so nothing of the last picture can be kept. */
    private void edits() throws IOException {
        CodeArea editor = window.editor();
        for (int round = 0; round < 2; round++) {
            Samples.all().forEach(sample -> window.open(sample.source()));
        }
        List<Edit> edits = Samples.all().stream()
                .map(sample -> window.edit(() -> editor.replaceText(sample.source())))
                .toList();
        List<Double> millis = edits.stream().map(Edit::picture).toList();
        Table.row("Edit to new picture and program, median of the samples", Table.percentile(millis, 0.5), "ms");
        Table.row("Edit to new picture and program, worst sample", Table.percentile(millis, 1), "ms");
        Table.row(
                "Edit to the answer on threads, median",
                Table.percentile(edits.stream().map(Edit::answers).toList(), 0.5),
                "ms");
        Table.row(
                "Peak resident memory, after opening every sample three times",
                Processes.peakMegabytes(ProcessHandle.current().pid()),
                "MB");
    }

    private void drags(PictureDetail detail, String title) {
        window.open(Workloads.sliced());
        Frames.from(() -> session.adjust(view -> view.withDetail(detail)), window::isDone);
        window.slice(2000);
        Point2D home = Frames.read(() -> {
            Node node = view.lookup("#S1-2");
            Bounds bounds = node.localToScene(node.getBoundsInLocal());
            return new Point2D(bounds.getCenterX(), bounds.getCenterY());
        });
        IntFunction<Point2D> inPlace = frame -> home.add(6 * Math.cos(frame / 3.0), 3 * Math.sin(frame / 3.0));
        IntFunction<Point2D> alongRow = frame -> home.add(150 - 150 * Math.cos(frame / 15.0), 0);
        // The first drag warms up.
        for (int round = 0; round < 2; round++) {
            double pickUp = Frames.total(Frames.from(
                    () -> {
                        mouse(MouseEvent.MOUSE_PRESSED, home);
                        mouse(MouseEvent.MOUSE_DRAGGED, inPlace.apply(0));
                    },
                    () -> true));
            Frames.during(() -> !view.isAtRest());
            double still = drag(inPlace);
            double gliding = drag(alongRow);
            double drop =
                    Table.percentile(Frames.from(() -> mouse(MouseEvent.MOUSE_RELEASED, home), window::isDone), 1);
            if (Frames.read(() -> session.board().orElseThrow().moves().isEmpty())) {
                throw new IllegalStateException("The drag moved nothing");
            }
            Frames.from(session::undo, () -> window.isDone() && view.isAtRest());
            if (round == 1) {
                Table.row(title + " at 2,000 nodes, 95th-percentile frame", still, "ms");
                Table.row("The same while neighbours glide", gliding, "ms");
                Table.row("Picking a node up at 2,000 nodes", pickUp, "ms");
                Table.row("Dropping it, longest frame", drop, "ms");
            }
        }
    }

    private void largeFile() {
        CodeArea editor = window.editor();
        window.open(Workloads.sliced());
        String text = Workloads.fileOf(300);
        List<Double> first = Frames.from(() -> session.open(Document.of(text)), window::isAnalysed);
        List<Double> verdicts = Frames.during(() -> editor.lookup(".disc") == null);
        Table.row("A file of 5,000 lines and 300 loops: first picture", Frames.total(first) / 1000, "s");
        Table.row("The same: all verdicts", (Frames.total(first) + Frames.total(verdicts)) / 1000, "s");
        int end = text.indexOf(
                " * ",
                Frames.read(() ->
                        session.work().getValue().loop().orElseThrow().head().end()));
        List<Double> frames = new ArrayList<>(first);
        frames.addAll(verdicts);
        List<Edit> edits = IntStream.range(0, 15)
                .mapToObj(at -> window.edit(() -> editor.replaceText(end - 1, end, String.valueOf(at % 10))))
                .toList();
        edits.forEach(edit -> frames.addAll(edit.frames()));
        Table.row(
                "Edit to picture in that file, median",
                Table.percentile(edits.stream().map(Edit::picture).toList(), 0.5),
                "ms");
        Table.row(
                "The same, to the answer on threads",
                Table.percentile(edits.stream().map(Edit::answers).toList(), 0.5),
                "ms");
        Table.row("Longest frame with that file", Table.percentile(frames, 1), "ms");
    }

    private double drag(IntFunction<Point2D> path) {
        AtomicInteger frame = new AtomicInteger();
        return Table.percentile(
                Frames.during(() -> {
                    mouse(MouseEvent.MOUSE_DRAGGED, path.apply(frame.get()));
                    return frame.incrementAndGet() <= DRAG_FRAMES;
                }),
                0.95);
    }

    private void mouse(EventType<MouseEvent> type, Point2D at) {
        view.fireEvent(new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
    }
}
