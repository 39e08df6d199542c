package loopkin.ui.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import loopkin.derivation.Samples;
import loopkin.document.ExportSettings;
import loopkin.document.RecoveryStore;
import loopkin.figure.drawing.Pen;
import loopkin.teaching.lesson.Lesson;
import loopkin.ui.exercise.Exercises;
import loopkin.ui.exercise.Homework;
import loopkin.ui.exercise.Sitting;
import loopkin.ui.export.ExportDialog;
import loopkin.ui.files.FilesViewModel;
import loopkin.ui.files.FxPrompts;
import loopkin.ui.files.Prompts;
import loopkin.ui.files.Settings;
import loopkin.ui.look.Appearance;
import loopkin.ui.look.Fonts;
import loopkin.ui.panels.PaneLayout;
import loopkin.ui.parts.Desk;
import loopkin.ui.parts.Mode;
import loopkin.ui.parts.WindowPlace;
import loopkin.ui.present.Lecture;
import loopkin.ui.present.PresentationView;
import loopkin.ui.session.FxScheduler;
import loopkin.ui.session.Session;
import loopkin.ui.session.Work;
import loopkin.ui.terms.TermTips;
import loopkin.wording.Words;

/** The window: one session, and panes that are built anew for each language, theme and size. */
public final class MainWindow {
    /** From this width on, a first start has larger text. */
    private static final double LARGE_SCREEN = 1800;

    private final Stage stage;
    private final Scene scene;
    private final Session session = new Session(new FxScheduler());
    private final Settings settings;
    private final FilesViewModel files;
    private final Map<String, double[]> dividers = new HashMap<>();
    private final PaneLayout layout = new PaneLayout();
    private final Teaching teaching;

    private Appearance appearance;
    private boolean presenting;
    private Optional<WindowPlace> beforePresenting = Optional.empty();
    private Desk desk;

    /**
     * @param words empty for the language that was last chosen
     * @param home the folder for settings and recovery files
     * @param questions how to ask about files; empty for dialogs
     */
    public MainWindow(Stage stage, Optional<Words> words, Path home, Optional<Prompts> questions) {
        this.stage = stage;
        settings = new Settings(home.resolve("window.properties"));
        appearance = settings.appearance(
                words.orElseGet(settings::language),
                Screen.getPrimary().getBounds().getWidth() < LARGE_SCREEN ? 1 : 1.2);
        desk = new Desk(session, appearance);
        Prompts prompts = questions.orElseGet(
                () -> new FxPrompts(stage, () -> appearance().words()));
        files = new FilesViewModel(session, prompts, settings, new RecoveryStore(home.resolve("recovery")));
        teaching = Teaching.of(session, prompts, settings, home);
        files.divert(this::opensAsExercise);

        scene = new Scene(new Pane());

        scene.addEventFilter(DragEvent.ANY, this::dragFile);
        TermTips.install(scene, () -> appearance().words());
        stage.setScene(scene);

        stage.setOnCloseRequest(event -> {
            event.consume();
            requestClose();
        });
        stage.setFullScreenExitHint("");
        stage.fullScreenProperty().subscribe((was, is) -> present(is && presenting));
        teaching.exercises().sitting().subscribe(this::build);
        teaching.lessons().lesson().subscribe(this::build);
        build();
    }

    /** That of the exercise or the lesson while there is one. */
    public Session session() {
        return desk.session();
    }

    Teaching teaching() {
        return teaching;
    }

    PaneLayout layout() {
        return layout;
    }

    public FilesViewModel files() {
        return files;
    }

    Stage stage() {
        return stage;
    }

    public Appearance appearance() {
        return appearance;
    }

    public void appear(Appearance wanted) {
        if (!wanted.equals(appearance)) {
            appearance = wanted;
            settings.remember(wanted);
            build();
        }
    }

    /** Shows the window with the file that the program was started with, or else an example, and brings back what was left unsaved. */
    public void start(Optional<Path> file) {
        Optional<Path> loop = file.filter(path -> !Exercises.takes(path));
        if (loop.isEmpty()) {
            // It is analysed while the window appears. Behind an exercise, it is there for when that is left.
            files.open(Samples.named(Samples.FIRST), appearance.words());
        }
        stage.show();
        loop.ifPresent(files::open);
        files.offerRecovery();
        teaching.exercises().recover(() -> file.filter(Exercises::takes).ifPresent(teaching.exercises()::open));
        if (file.isEmpty()) {
            teaching.lessons().invite();
        }
    }

    void startLessons() {
        if (teaching.exercises().leave()) {
            teaching.lessons().resume();
        }
    }

    void open(Samples.Sample sample) {
        if (teaching.exercises().leave()) {
            files.open(sample, appearance.words());
        }
    }

    private boolean opensAsExercise(Path file) {
        teaching.lessons().leave();
        present(false);
        if (Exercises.takes(file)) {
            teaching.exercises().open(file);
            return true;
        }
        return !teaching.exercises().leave();
    }

    void present(boolean wanted) {
        if (wanted == presenting) {
            return;
        }
        presenting = wanted;
        desk.close();

        if (wanted) {
            teaching.lecture().start(onScreen());
        } else {
            teaching.lecture().end();
        }
        build();
        if (wanted) {
            beforePresenting = Optional.of(WindowPlace.of(stage));
        } else {
            beforePresenting.ifPresent(WindowPlace::restore);
        }
        stage.setFullScreen(wanted);
    }

    /** The pane that fills the window, or else the picture. */
    private Lecture.Showing onScreen() {
        return layout.isEnlarged(PaneLayout.Part.SOURCE) || layout.isEnlarged(PaneLayout.Part.BODY)
                ? Lecture.Showing.SOURCE
                : layout.isEnlarged(PaneLayout.Part.PROGRAM)
                        ? Lecture.Showing.PROGRAM
                        : layout.isEnlarged(PaneLayout.Part.DETAILS) ? Lecture.Showing.DETAIL : Lecture.Showing.VIEW;
    }

    void requestClose() {
        // A presentation has wound the moves back, and they must be there to be saved.
        present(false);
        if (teaching.exercises().leave() && files.close()) {
            stage.close();
        }
    }

    private void build() {
        Optional<Sitting> sitting = teaching.exercises().sitting().getValue();
        Optional<Lesson> lesson = teaching.lessons().lesson().getValue();
        desk.close();
        desk = sitting.map(now -> desk(now.session(), appearance, Mode.EXERCISE))
                .or(() -> lesson.map(now -> desk(teaching.lessons().session(), appearance, Mode.LESSON)))
                .orElseGet(() -> presenting
                        ? desk(session, appearance.projected(screenHeight()), Mode.PRESENT)
                        : desk(session, appearance, Mode.DERIVE));
        Appearance look = desk.appearance();
        // New style sheets would be applied to all the old panes.
        scene.setRoot(new Pane());
        desk.watch(
                sitting.map(Sitting::typed)
                        .orElseGet(() -> session.work().map(Work::text))
                        .map(Fonts::needsChinese),
                chinese -> scene.getStylesheets().setAll(look.styleSheets(chinese)));
        scene.setFill(Color.web(Pen.hex(desk.palette().background())));
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), desk.session()::redo);
        if (sitting.isPresent()) {
            Homework homework = sitting.get().homework();
            desk.watch(homework.unsaved(), unsaved -> entitle(homework.title(), unsaved));
            desk.inTurn(() -> scene.setRoot(new ExercisePanes(desk, this, sitting.get(), dividers)));
        } else if (lesson.isPresent()) {
            entitle(desk.words().sayOf("lesson.title", lesson.get()), false);
            desk.inTurn(() -> scene.setRoot(new LessonPanes(desk, this)));
        } else {
            desk.watch(files.title(), title -> entitle(title.name(), title.unsaved()));
            desk.inTurn(presenting ? this::showSlides : this::showWorkbench);
        }
    }

    private void showSlides() {
        scene.setRoot(new PresentationView(desk, teaching.lecture(), () -> present(false)));
    }

    private void showWorkbench() {
        Workbench workbench = new Workbench(desk, this);
        scene.setRoot(workbench);
        workbench.furnish();
    }

    private Desk desk(Session shown, Appearance look, Mode mode) {
        boolean exports = mode == Mode.DERIVE || mode == Mode.PRESENT;
        return new Desk(shown, look, mode, exports ? this::export : unused -> {}, stage::isShowing);
    }

    private void export(ExportSettings start) {
        desk.inTurn(new ExportDialog(desk, files, stage, start)::showUnlessCovered);
    }

    private double screenHeight() {
        return Screen.getScreensForRectangle(
                        stage.getX() + stage.getWidth() / 2, stage.getY() + stage.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElseGet(Screen::getPrimary)
                .getBounds()
                .getHeight();
    }

    private void entitle(String name, boolean unsaved) {
        stage.setTitle((unsaved ? "• " : "") + (name.isEmpty() ? desk.say("ui.file.untitled") : name) + " — Loopkin");
    }

    private void dragFile(DragEvent event) {
        if (event.getDragboard().hasFiles()) {
            if (event.getEventType() == DragEvent.DRAG_OVER) {
                event.acceptTransferModes(TransferMode.COPY);
            } else if (event.getEventType() == DragEvent.DRAG_DROPPED) {
                Optional<Path> dropped =
                        event.getDragboard().getFiles().stream().findFirst().map(java.io.File::toPath);
                event.setDropCompleted(true);
                // A question asked during the drop would leave the file manager waiting.
                Platform.runLater(() -> dropped.ifPresent(files::open));
            }
            event.consume();
        }
    }
}
