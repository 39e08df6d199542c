package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import loopkin.derivation.Board;
import loopkin.derivation.Samples;
import loopkin.document.Document;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.files.Prompts;
import loopkin.ui.parts.CodeLine;
import loopkin.ui.shell.MainWindow;
import loopkin.wording.Words;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.service.query.EmptyNodeQueryException;
import org.testfx.util.WaitForAsyncUtils;

/** A real window under a robot's hands. It waits on conditions, never for a time. */
public abstract class WindowDriver extends ApplicationTest {
    private static final int PATIENCE_SECONDS = 60;

    /** JavaFX only logs a colour that it cannot resolve, and draws the node in black. */
    private static final Logger STYLES = Logger.getLogger("javafx.css");

    private final List<Throwable> failures = new CopyOnWriteArrayList<>();

    // A window may still write its settings or a recovery file while JUnit would delete the folder.
    @TempDir(cleanup = CleanupMode.NEVER)
    protected Path home;

    protected MainWindow window;
    private Stage stage;

    @Override
    public void start(Stage primary) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> failures.add(failure));
        STYLES.setFilter(warning -> failures.add(new AssertionError(warning.getMessage())));
        stage = new Stage();
        window = new MainWindow(stage, Optional.of(Words.ENGLISH), home, prompts());
        window.appear(window.appearance().scaled(1));
        stage.setWidth(1366);
        stage.setHeight(768);
        stage.show();
    }

    @AfterEach
    void nothingWentWrongAndNoWriteIsPending() {
        interact(() -> window.session().open(Document.of("")));
        interact(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        assertThat(failures).isEmpty();
    }

    /** Empty for the real dialogs, whose file choosers a robot cannot reach. */
    protected Optional<Prompts> prompts() {
        return Optional.empty();
    }

    protected void open(String source) {
        interact(() -> window.session().open(Document.of(source)));
        settle();
    }

    protected void openSample(String name) {
        open(Samples.named(name).source());
    }

    /** Presses the tab of a view or of a detail. */
    protected void show(String page) {
        await(() -> lookup("#tab-" + page).tryQuery().isPresent());
        interact(() -> lookup("#tab-" + page).<ToggleButton>query().fire());
        settle();
    }

    /** Chooses a step from its menu beside the iteration space. */
    protected void transform(String kind, String item) {
        Callable<Optional<MenuItem>> offered = () -> lookup("#space-" + kind).<MenuButton>tryQuery().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(own -> own.getText().equals(item))
                .findFirst();
        await(() -> offered.call().isPresent()
                && window.session().work().getValue().analysed()
                && window.session().chores().latest().getValue().isEmpty());
        interact(read(offered).orElseThrow()::fire);
        await(() -> window.session().work().getValue().analysed()
                && window.session().chores().latest().getValue().isEmpty());
    }

    protected CodeArea editor() {
        return lookup("#editor").query();
    }

    protected <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    protected void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS, () -> read(() -> holds(condition)));
        } catch (TimeoutException e) {
            throw new AssertionError("The window never got there; it says: " + textOf("#status"), e);
        }
    }

    /** A node inside a control is in the scene only from the next frame on. */
    private static boolean holds(Callable<Boolean> condition) throws Exception {
        try {
            return condition.call();
        } catch (EmptyNodeQueryException notYet) {
            return false;
        }
    }

    /** Until the text is analysed and the picture stands still. */
    protected void settle() {
        await(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            return window.session().work().getValue().analysed()
                    && window.session().chores().latest().getValue().isEmpty()
                    && lookup("#hierarchy").<DrawingView>queryAll().stream().allMatch(DrawingView::isAtRest);
        });
    }

    protected Board board() {
        return read(() -> window.session().board().orElseThrow());
    }

    /** The text of all the labels under a node, a line each. */
    protected String textOf(String query) {
        return read(() -> labels(lookup(query).query()).collect(Collectors.joining("\n")));
    }

    /** The controls for which a screen reader would have nothing to say. */
    protected List<Node> namelessControls() {
        return read(() ->
                lookup(".root .button, .toggle-button, .check-box, .choice-box, .text-input, .table-view")
                        .<Node>queryAll()
                        .stream()
                        .filter(control -> Objects.toString(
                                                control.queryAccessibleAttribute(javafx.scene.AccessibleAttribute.TEXT),
                                                "")
                                        .isBlank()
                                && Objects.toString(control.getAccessibleText(), "")
                                        .isBlank())
                        .toList());
    }

    protected List<String> litLines(String pane) {
        return read(() -> lookup(pane + " .row").queryAll().stream()
                .filter(row -> row.getPseudoClassStates().contains(PseudoClass.getPseudoClass("lit")))
                .flatMap(WindowDriver::labels)
                .toList());
    }

    /** @param key a shape's, such as {@code S3-2} for the node of S3 in iteration 2 */
    protected Point2D centreOf(String key) {
        return read(() -> {
            Node node = lookup("#hierarchy").query().lookup("#" + key);
            Bounds bounds = node.localToScreen(node.getBoundsInLocal());
            return new Point2D(Math.round(bounds.getCenterX()), Math.round(bounds.getCenterY()));
        });
    }

    protected Point2D leftOf(String key) {
        return centreOf(key).subtract(10, 0);
    }

    protected Point2D rightOf(String key) {
        return centreOf(key).add(10, 0);
    }

    /** Picks a node up and holds it over a place. */
    protected void carry(String key, Point2D place) {
        Point2D from = centreOf(key);
        moveTo(from, Motion.DIRECT)
                .press(MouseButton.PRIMARY)
                .moveTo(from.add(8, 0), Motion.DIRECT)
                .moveTo(place, Motion.DIRECT);
    }

    protected void dragNode(String key, Point2D place, KeyCode... modifiers) {
        press(modifiers);
        carry(key, place);
        release(MouseButton.PRIMARY).release(modifiers);
        settle();
    }

    private static Stream<String> labels(Node node) {
        if (node instanceof CodeLine code) {
            return Stream.of(code.getAccessibleText());
        }
        if (node instanceof Label label) {
            return Stream.of(label.getText()).filter(text -> !text.isEmpty());
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(WindowDriver::labels)
                : Stream.empty();
    }
}
