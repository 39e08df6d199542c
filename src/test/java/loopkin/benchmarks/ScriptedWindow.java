package loopkin.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.stage.Screen;
import javafx.stage.Stage;
import loopkin.document.Document;
import loopkin.ir.Lists;
import loopkin.method.hierarchy.SliceSettings;
import loopkin.ui.session.Session;
import loopkin.ui.shell.MainWindow;
import loopkin.wording.Words;
import org.fxmisc.richtext.CodeArea;

/** A real window that fills the screen, and the frames that its actions take. */
final class ScriptedWindow {
    /** For the margin and the test runs of one edit to end before the next. */
    private static final int REST_MS = 250;

    final Stage stage = new Stage();
    final MainWindow main;
    final Session session;

    ScriptedWindow() {
        main = new MainWindow(
                stage, Optional.of(Words.ENGLISH), Path.of(System.getProperty("user.home")), Optional.empty());
        session = main.session();
        stage.setWidth(Screen.getPrimary().getVisualBounds().getWidth());
        stage.setHeight(Screen.getPrimary().getVisualBounds().getHeight());
        stage.show();
    }

    /** A presentation builds it anew. */
    CodeArea editor() {
        return (CodeArea) Frames.read(() -> stage.getScene().lookup("#editor"));
    }

    /** In milliseconds after the typing pause. A short loop's picture and program come with its analysis, and the answer on threads follows. */
    record Edit(double picture, double answers, List<Double> frames) {}

    Edit edit(Runnable typing) {
        List<Double> frames = new ArrayList<>(Frames.from(typing, this::isAnalysed));
        double picture = Frames.total(frames) - Session.TYPING_PAUSE_MS;
        frames.addAll(Frames.during(() -> !isDone()));
        double answers = Frames.total(frames) - Session.TYPING_PAUSE_MS;
        frames.addAll(Frames.forMillis(REST_MS));
        return new Edit(picture, answers, frames);
    }

    boolean isAnalysed() {
        return session.work().getValue().analysed();
    }

    List<Double> open(String source) {
        return Frames.from(() -> session.open(Document.of(source)), this::isDone);
    }

    List<Double> slice(int nodes) {
        SliceSettings settings = Workloads.sliceOf(Workloads.analysed(Workloads.sliced()), nodes);
        return Frames.from(() -> session.slice(settings), this::isDone);
    }

    boolean isDone() {
        Session shown = main.session();
        return shown.work().getValue().analysed()
                && shown.chores().latest().getValue().isEmpty();
    }

    /** The frames from an action until its work is done, and those in which the panes fill. */
    List<Double> settled(Runnable action) {
        return Lists.concat(Frames.from(action, this::isDone), Frames.forMillis(REST_MS));
    }
}
