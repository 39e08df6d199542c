package loopkin.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import loopkin.derivation.Samples;
import loopkin.document.Document;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.Launcher;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.session.Session;
import loopkin.ui.shell.MainWindow;
import loopkin.ui.views.Detail;
import loopkin.ui.views.Page;
import loopkin.ui.views.View;
import loopkin.wording.Words;
import org.fxmisc.richtext.CodeArea;

/** Edits and drags in a real window that fills the screen, and prints their rows of the table. */
public final class WindowScript {
    private static final int DRAG_FRAMES = 300;

    /** For the margin and the test runs of one edit to end before the next. */
    private static final int REST_MS = 250;

    private final Stage stage = new Stage();
    private final Session session;
    private final DrawingView view;
    private final CodeArea editor;

    private WindowScript() {
        session = new MainWindow(
                        stage, Optional.of(Words.ENGLISH), Path.of(System.getProperty("user.home")), Optional.empty())
                .session();
        stage.setWidth(Screen.getPrimary().getVisualBounds().getWidth());
        stage.setHeight(Screen.getPrimary().getVisualBounds().getHeight());
        stage.show();
        view = (DrawingView) stage.getScene().lookup("#hierarchy");
        editor = (CodeArea) stage.getScene().lookup("#editor");
    }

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
                case "long" -> script.longWork();
                default -> throw new IllegalArgumentException(part);
            }
        }
        // An orderly exit would take the renderer away from under the last frames.
        Runtime.getRuntime().halt(0);
    }

    /** Each edit replaces the whole text with the next sample, so nothing of the last picture can be kept. */
    private void edits() throws IOException {
        for (int round = 0; round < 2; round++) {
            Samples.all().forEach(sample -> open(sample.source()));
        }
        List<Edit> edits = Samples.all().stream()
                .map(sample -> edit(() -> editor.replaceText(sample.source())))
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

    /** In milliseconds after the typing pause. A short loop's picture and program come with its analysis, and the answer on threads follows. */
    private record Edit(double picture, double answers, List<Double> frames) {}

    private Edit edit(Runnable typing) {
        List<Double> frames = new ArrayList<>(Frames.from(typing, this::isAnalysed));
        double picture = Frames.total(frames) - Session.TYPING_PAUSE_MS;
        frames.addAll(Frames.during(() -> !isDone()));
        double answers = Frames.total(frames) - Session.TYPING_PAUSE_MS;
        frames.addAll(Frames.forMillis(REST_MS));
        return new Edit(picture, answers, frames);
    }

    private boolean isAnalysed() {
        return session.work().getValue().analysed();
    }

    private void drags(PictureDetail detail, String title) {
        open(Workloads.sliced());
        Frames.from(() -> session.adjust(view -> view.withDetail(detail)), this::isDone);
        slice(2000);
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
            double drop = Table.percentile(Frames.from(() -> mouse(MouseEvent.MOUSE_RELEASED, home), this::isDone), 1);
            if (Frames.read(() -> session.board().orElseThrow().moves().isEmpty())) {
                throw new IllegalStateException("The drag moved nothing");
            }
            Frames.from(session::undo, () -> isDone() && view.isAtRest());
            if (round == 1) {
                Table.row(title + " at 2,000 nodes, 95th-percentile frame", still, "ms");
                Table.row("The same while neighbours glide", gliding, "ms");
                Table.row("Picking a node up at 2,000 nodes", pickUp, "ms");
                Table.row("Dropping it, longest frame", drop, "ms");
            }
        }
    }

    private void largeFile() {
        open(Workloads.sliced());
        String text = Workloads.fileOf(300);
        List<Double> first = Frames.from(() -> session.open(Document.of(text)), this::isAnalysed);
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
                .mapToObj(at -> edit(() -> editor.replaceText(end - 1, end, String.valueOf(at % 10))))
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

    private void longWork() {
        for (HeavyInput input : Lists.concat(HeavyInput.all(), HeavyInput.longTexts())) {
            open(Workloads.sliced());
            Map<String, List<Double>> frames = new LinkedHashMap<>();
            frames.put("opening", open(input.source()));
            frames.put("typing", edit(() -> editor.insertText(0, " ")).frames());
            frames.put(
                    "scrolling",
                    settled(() ->
                            editor.showParagraphAtTop(editor.getParagraphs().size() / 2)));
            frames.put("Solve", settled(session::solve));
            // The last two leave the window as it was found.
            for (Page page : Lists.<Page>concat(
                    List.of(Detail.values()), List.of(View.values()), List.of(View.HIERARCHY, Detail.ORDER))) {
                if (Frames.read(() -> stage.getScene().lookup("#tab-" + page.id())) instanceof ToggleButton tab) {
                    frames.merge("the tab " + page.id(), settled(tab::fire), Lists::concat);
                }
            }
            report(input.name(), frames);
        }
        open(Workloads.sliced());
        report("A slice of 20,000 nodes", Map.of("slicing", slice(20_000)));
    }

    /** The frames from an action until its work is done, and those in which the panes fill. */
    private List<Double> settled(Runnable action) {
        return Lists.concat(Frames.from(action, this::isDone), Frames.forMillis(REST_MS));
    }

    private static void report(String input, Map<String, List<Double>> frames) {
        ToDoubleFunction<String> longest = action -> Table.percentile(frames.get(action), 1);
        frames.keySet()
                .forEach(
                        action -> System.err.printf("%s, %s: %.0f ms%n", input, action, longest.applyAsDouble(action)));
        String worst = Collections.max(frames.keySet(), Comparator.comparingDouble(longest));
        Table.row("%s: longest frame (%s)".formatted(input, worst), longest.applyAsDouble(worst), "ms");
    }

    private List<Double> open(String source) {
        return Frames.from(() -> session.open(Document.of(source)), this::isDone);
    }

    private List<Double> slice(int nodes) {
        SliceSettings settings = Workloads.sliceOf(Workloads.analysed(Workloads.sliced()), nodes);
        return Frames.from(() -> session.slice(settings), this::isDone);
    }

    private boolean isDone() {
        return isAnalysed() && session.chores().latest().getValue().isEmpty();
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
