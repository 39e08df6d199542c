package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import loopkin.TestResources;
import loopkin.backend.Listing;
import loopkin.derivation.Analysis;
import loopkin.derivation.Board;
import loopkin.derivation.Chain;
import loopkin.derivation.Derivation;
import loopkin.derivation.Samples;
import loopkin.derivation.Study;
import loopkin.document.Document;
import loopkin.language.SourceLoop;
import loopkin.method.hierarchy.Instance;
import loopkin.method.hierarchy.PictureDetail;
import loopkin.method.rewrite.Stage;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.exercise.ShippedExercises;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.files.Prompts;
import loopkin.ui.look.Theme;
import loopkin.ui.session.Session;
import loopkin.ui.session.Work;
import loopkin.wording.SourceSpelling;
import loopkin.wording.StatementNames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.robot.Motion;
import org.testfx.service.query.NodeQuery;

/** Whatever the user does, and however fast, nothing is thrown and every pane shows the same work. */
class RandomSequenceTest extends WindowDriver {
    private static final List<String> SAMPLES = List.of(
            "reorder",
            "temporary",
            "knot",
            "late-mask",
            "mirror",
            "wavefront",
            "running-sum",
            "missing-private",
            "early-nowait");
    private static final List<String> STEPS_BY_HAND = List.of(
            "reverse(i)",
            "interchange(i,j)",
            "skew(j,i,1)",
            "tile(i=2)",
            "tile(j=2)",
            "peel(i,1)",
            "peel(j,-1)",
            "distribute(j,S2)",
            "shift(S2,1)");
    private static final List<String> NESTS = List.of("wavefront", "skewing", "triangle", "matrix-product");
    private static final List<String> SIZES = List.of("", "5", "8", "20", "85", "5000", "wide");
    private static final List<String> ANSWERS = List.of("", "none", "2,1", "flow S1 S9 1", "(1,2,", "A(1:N)=0", "字");
    private static final int CHANGES = Integer.getInteger("changes", 6);
    private static final int STEPS = Integer.getInteger("steps", 24);

    private final List<String> done = new ArrayList<>();

    @Override
    protected Optional<Prompts> prompts() {
        return Optional.of(new QuietPrompts(Prompts.Unsaved.DISCARD));
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(Integer.getInteger("from", 1), Integer.getInteger("seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePanesAgreeWhateverTheUserDoes(long seed) throws IOException {
        Random random = new Random(seed);
        openSample("temporary");
        // The actions are dealt like cards, so that even a short sequence has each of them.
        List<Integer> actions = new ArrayList<>(IntStream.range(0, 22).boxed().toList());
        for (int step = 0; step < STEPS; step++) {
            if (step % actions.size() == 0) {
                Collections.shuffle(actions, random);
            }
            switch (actions.get(step % actions.size())) {
                case 0 -> edit(random);
                case 1 -> typeBraces(random);
                case 2 -> retype(Samples.named(pick(SAMPLES, random)).source());
                case 3, 4, 5, 6 -> drag(random);
                case 7 -> command("undo", Session::undo);
                case 8 -> command("redo", Session::redo);
                case 9 -> command("solve", Session::solve);
                case 10 -> transform(random);
                case 11 ->
                    command(
                            "detail",
                            session -> session.adjust(view -> view.withDetail(
                                    view.detail() == PictureDetail.FULL ? PictureDetail.OUTLINE : PictureDetail.FULL)));
                case 12 -> pressSomeButtons(random, "#pane-view", 3);
                case 13 -> visit(random);
                case 14 -> export(random);
                case 15 -> dragInTheSpace(random, "shear");
                case 16 -> dragInTheSpace(random, "tile");
                case 17 -> browse(random);
                case 18 -> sit(random);
                default -> changeTab(random);
            }
            // The other steps follow at once, while analysis or a glide is still going on.
            if (random.nextInt(3) == 0) {
                assertThatThePanesAgree();
            }
        }
        assertThatThePanesAgree();
        for (String action : List.of("drag", "export", "shear", "tile from", "focus", "exercise")) {
            assertThat(done).as("the sequence").anyMatch(step -> step.startsWith(action));
        }
    }

    /** Changes a subscript, drops a line, or types a stray character. */
    private void edit(Random random) {
        String text = read(() -> editor().getText());
        int at = random.nextInt(text.length() + 1);
        String rest = text.substring(at);
        retype(text.substring(0, at)
                + pick(
                        List.of(
                                rest.replaceFirst("\\(([ij])\\)", "($1+1)"),
                                rest.replaceFirst("\\(([ij])\\)", "($1-1)"),
                                rest.replaceFirst("\n[^\n{}]*\n", "\n"),
                                pick(List.of("(", "}", "=", "字"), random) + rest),
                        random));
    }

    /** Key by key, so that the editor indents them. */
    private void typeBraces(Random random) {
        settle();
        int at = random.nextInt(read(() -> editor().getLength()) + 1);
        done.add("braces at " + at);
        interact(() -> {
            editor().requestFocus();
            editor().moveTo(at);
        });
        write("{");
        push(KeyCode.ENTER);
        write("}");
    }

    /** Adds a step, which need not fit the loop or be legal. */
    private void transform(Random random) {
        String step = pick(STEPS_BY_HAND, random);
        command(
                step,
                session -> session.work()
                        .getValue()
                        .current()
                        .map(Study::of)
                        .filter(Study::hasLoop)
                        .map(Chain::of)
                        .ifPresent(chain -> session.choose(chain.withOnly(chain.followedBy(List.of(step))))));
    }

    /** Opens a whole lab file, and puts some of its loops in focus, without waiting for the last. */
    private void browse(Random random) throws IOException {
        Path lab = pick(TestResources.in("labs"), random);
        done.add("open " + lab.getFileName());
        open(Files.readString(lab));
        List<SourceLoop> loops = read(
                () -> window.session().work().getValue().file().orElseThrow().loops());
        for (int turn = 0; turn < 3; turn++) {
            SourceLoop loop = pick(loops, random);
            command("focus on line " + loop.line(), session -> session.focusOn(loop));
            changeTab(random);
        }
        assertThatThePanesAgree();
        openSample(pick(SAMPLES, random));
    }

    /** Types nonsense and half answers into a practice exercise, has them marked, and leaves the work behind it as it was. */
    private void sit(Random random) throws IOException {
        assertThatThePanesAgree();
        Document before = read(window.session()::document);
        Path file = home.resolve("random" + ExerciseFiles.EXERCISE);
        Exercise exercise = pick(ShippedExercises.all(), random);
        done.add("exercise " + exercise.title());
        ExerciseFiles.save(Assignment.of(exercise), file);
        interact(() -> window.files().open(file));
        settle();
        interact(() -> this.<TextInputControl>inSight(lookup(".text-input"))
                .forEach(field -> field.setText(pick(ANSWERS, random))));
        command("undo", Session::undo);
        interact(() -> lookup("#mark").queryButton().fire());
        await(() -> lookup("#total").<Label>query().getText().contains("/"));
        interact(() -> lookup("#leave").queryButton().fire());
        settle();
        assertThat(read(window.session()::document)).as("%s", done).isEqualTo(before);
    }

    /** Goes into the lessons or a presentation, or hides the answer, and comes back; or changes the theme. */
    private void visit(Random random) {
        settle();
        switch (random.nextInt(4)) {
            case 3 -> {
                done.add("theme");
                Theme theme = pick(List.of(Theme.values()), random);
                interact(() -> window.appear(window.appearance().with(theme)));
                // While the panes are still being put in.
                command("undo", Session::undo);
            }
            case 0 -> {
                done.add("lessons");
                interact(() -> lookup(".menu-bar").<MenuBar>query().getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> "menu-lessons".equals(item.getId()))
                        .forEach(MenuItem::fire));
                settle();
                pressSomeButtons(random, ".top", 1);
                settle();
                pressSomeButtons(random, "#lesson", 8);
                settle();
                interact(() -> lookup("#leave-lessons").tryQuery().ifPresent(leave -> ((ButtonBase) leave).fire()));
            }
            case 1 -> {
                done.add("present");
                push(KeyCode.F11);
                settle();
                IntStream.range(0, random.nextInt(6)).forEach(page -> push(KeyCode.PAGE_DOWN));
                push(KeyCode.ESCAPE);
            }
            default -> {
                done.add("hide");
                push(KeyCode.F6);
                changeTab(random);
                push(KeyCode.F6);
            }
        }
        settle();
    }

    /** Any in sight but those that open a dialog, or fold or leave the pane. */
    private void pressSomeButtons(Random random, String within, int count) {
        for (int pressed = 0; pressed < count; pressed++) {
            interact(() -> {
                List<ButtonBase> buttons =
                        this.<ButtonBase>inSight(lookup(within).lookup(".button, .toggle-button, .check-box")).stream()
                                .filter(button ->
                                        !String.valueOf(button.getId()).matches("(export|fold|enlarge|leave|slice)-.*"))
                                .toList();
                if (!buttons.isEmpty()) {
                    ButtonBase button = pick(buttons, random);
                    done.add("press " + button);
                    button.fire();
                }
            });
        }
    }

    /** Those that are enabled. Only for the window's thread. */
    private <T extends Node> List<T> inSight(NodeQuery query) {
        return query.<T>queryAll().stream()
                .filter(node -> !node.isDisabled()
                        && Stream.<Node>iterate(node, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .toList();
    }

    /** Changes the dialog's settings and marks its figure, often before the last preview has come, and cancels. */
    private void export(Random random) {
        settle();
        if (read(() -> inSight(lookup("#export")).isEmpty())) {
            openSample(pick(SAMPLES, random));
        }
        Document before = read(window.session()::document);
        done.add("export");
        interact(() -> lookup("#export").queryButton().fire());
        settle();
        for (int change = 0; change < CHANGES; change++) {
            switch (random.nextInt(6)) {
                case 0, 1, 2 ->
                    interact(() -> choose(pick(this.<ChoiceBox<?>>inSight(inDialog(".choice-box")), random), random));
                case 3 ->
                    interact(() -> {
                        ComboBox<String> box = pick(inSight(inDialog(".combo-box")), random);
                        String size = pick(SIZES, random);
                        done.add(box.getId() + " " + size);
                        box.getEditor().setText(size);
                    });
                case 4 ->
                    interact(() -> {
                        List<ButtonBase> boxes = inSight(inDialog(".check-box, #export-marks .button"));
                        if (!boxes.isEmpty()) {
                            ButtonBase box = pick(boxes, random);
                            done.add("press " + box);
                            box.fire();
                        }
                    });
                default -> mark(random);
            }
            if (random.nextBoolean()) {
                awaitPreview();
            }
        }
        awaitPreview();
        interact(() -> inDialog("Cancel").queryButton().fire());
        assertThat(read(window.session()::document)).as("%s", done).isEqualTo(before);
    }

    private NodeQuery inDialog(String query) {
        return lookup(".dialog-pane").lookup(query);
    }

    private void awaitPreview() {
        await(() -> !lookup("#export-progress").query().isVisible());
    }

    private void choose(ChoiceBox<?> box, Random random) {
        box.getSelectionModel().select(random.nextInt(box.getItems().size()));
        done.add(box.getId() + " " + box.getValue());
    }

    /** Presses somewhere in the preview, and either nudges what is there or takes an item of its menu. */
    private void mark(Random random) {
        awaitPreview();
        Bounds preview = read(() -> onScreen(lookup("#export-preview").query()));
        Point2D at = new Point2D(
                preview.getMinX() + random.nextDouble() * preview.getWidth(),
                preview.getMinY() + random.nextDouble() * preview.getHeight());
        int by = pick(List.of(0, 0, -30, 30), random);
        done.add("mark " + at + " by " + by);
        moveTo(at, Motion.DIRECT)
                .press(MouseButton.PRIMARY)
                .moveTo(at.add(by, 0), Motion.DIRECT)
                .release(MouseButton.PRIMARY);
        String wanted = pick(List.of("mark-highlight", "mark-dim", "mark-hide"), random);
        interact(() -> {
            for (Window shown : List.copyOf(Window.getWindows())) {
                if (shown instanceof ContextMenu menu) {
                    menu.getItems().stream()
                            .filter(item -> wanted.equals(item.getId()))
                            .forEach(MenuItem::fire);
                    menu.hide();
                }
            }
        });
    }

    /** Drags a point or the corner of a tile, and may think better of it. No drop may leave a step that is refused. */
    private void dragInTheSpace(Random random, String gesture) {
        String query = "#iteration-space .drawing";
        showSpaceAtRest();
        if (read(() -> inSight(lookup("#tile-handle")).isEmpty())) {
            String nest = pick(NESTS, random);
            done.add("open " + nest);
            openSample(nest);
            showSpaceAtRest();
        }
        List<Point2D> grips = read(() -> {
            Bounds view = onScreen(lookup(query).query());
            return inSight(lookup(query)
                            .lookup((Node node) -> String.valueOf(node.getId())
                                    .matches(gesture.equals("tile") ? "tile-handle" : "at(-m?\\d+)+")))
                    .stream()
                    .map(RandomSequenceTest::onScreen)
                    .map(bounds -> new Point2D(bounds.getCenterX(), bounds.getCenterY()))
                    .filter(view::contains)
                    .toList();
        });
        if (grips.isEmpty()) {
            return;
        }
        boolean allMade = read(this::isEveryStepMade);
        Point2D from = pick(grips, random);
        moveTo(from, Motion.DIRECT).press(MouseButton.PRIMARY);
        for (int leg = 0; leg < 2; leg++) {
            Point2D to = from.add(random.nextInt(-160, 120), random.nextInt(-160, 120));
            done.add(gesture + " from " + from + " to " + to);
            moveTo(to, Motion.DIRECT);
        }
        switch (random.nextInt(6)) {
            case 0 -> {
                done.add("escape");
                type(KeyCode.ESCAPE);
            }
            case 1 -> command("undo while dragging", Session::undo);
            default -> {}
        }
        release(MouseButton.PRIMARY);
        await(() -> inSight(lookup("#space-card.pending")).isEmpty());
        settle();
        if (allMade && !done.get(done.size() - 1).startsWith("undo")) {
            assertThat(read(this::isEveryStepMade)).as("%s", done).isTrue();
        }
    }

    private boolean isEveryStepMade() {
        Analysis analysis =
                window.session().derivation().getValue().orElseThrow().analysis();
        return analysis.applied().size() == analysis.options().transformations().size();
    }

    private void showSpaceAtRest() {
        settle();
        interact(() -> lookup("#tab-iterations").<ToggleButton>tryQuery().ifPresent(ToggleButton::fire));
        settle();
        await(() -> this.<DrawingView>inSight(lookup("#iteration-space .drawing")).stream()
                .allMatch(DrawingView::isAtRest));
    }

    private static Bounds onScreen(Node node) {
        return node.localToScreen(node.getLayoutBounds());
    }

    private void retype(String text) {
        done.add("type " + text);
        interact(() -> editor().replaceText(text));
    }

    private void command(String name, Consumer<Session> command) {
        done.add(name);
        interact(() -> command.accept(window.session()));
    }

    private void changeTab(Random random) {
        List<ToggleButton> tabs = read(() -> List.copyOf(lookup(".page-tab").<ToggleButton>queryAll()));
        if (!tabs.isEmpty()) {
            ToggleButton tab = pick(tabs, random);
            done.add(tab.getId());
            interact(tab::fire);
        }
    }

    private void drag(Random random) {
        showHierarchyAtRest();
        List<String> keys = read(() -> window.session().derivation().getValue().flatMap(Derivation::board).stream()
                .flatMap(board -> board.arrangement().bySeniority().stream())
                .map(RandomSequenceTest::keyOf)
                .toList());
        Bounds view = read(() -> picture().localToScreen(picture().getLayoutBounds()));
        keys = keys.stream().filter(key -> view.contains(centreOf(key))).toList();
        if (!keys.isEmpty()) {
            String key = pick(keys, random);
            Point2D place = rightOf(pick(keys, random));
            KeyCode[] modifiers = pick(
                    List.of(new KeyCode[0], new KeyCode[] {KeyCode.SHIFT}, new KeyCode[] {KeyCode.CONTROL}), random);
            done.add("drag " + key + " to " + place + " with " + List.of(modifiers));
            press(modifiers);
            carry(key, place);
            release(MouseButton.PRIMARY).release(modifiers);
        }
    }

    private void showHierarchyAtRest() {
        // Which tabs there are is known only once the text is analysed, and the details follow a frame later.
        await(() -> window.session().work().getValue().analysed()
                && window.session().chores().latest().getValue().isEmpty());
        interact(() -> {
            Stream.of("#tab-hierarchy", "#tab-dependences")
                    .forEach(tab -> lookup(tab).<ToggleButton>tryQuery().ifPresent(ToggleButton::fire));
            window.session().halt();
            Window.getWindows().forEach(shown -> shown.getScene().getRoot().applyCss());
        });
        settle();
    }

    private void assertThatThePanesAgree() {
        showHierarchyAtRest();
        Work work = read(() -> window.session().work().getValue());
        assertThat(read(() -> editor().getText())).as("%s", done).isEqualTo(work.text());
        work.current()
                .ifPresent(current -> assertThat(current.analysis().source()).isEqualTo(work.text()));
        work.derivation().filter(derivation -> derivation.board().isPresent()).ifPresent(derivation -> {
            Board board = derivation.board().orElseThrow();
            assertThat(textOf("#program").lines())
                    .as("%s", done)
                    .containsExactlyElementsOf(SourceSpelling.of(
                                    derivation.analysis().file())
                            .arrayProgram(derivation.program(Stage.OPTIMIZED).body())
                            .lines()
                            .stream()
                            .map(Listing.Line::text)
                            .toList());

            assertThat(read(() -> lookup("#closed-body .row").queryAll()))
                    .as("%s", done)
                    .hasSameSizeAs(board.piece().body().statements());
            assertThat(read(() -> lookup("#dependences")
                            .<TableView<?>>tryQuery()
                            .map(table -> table.getItems().isEmpty())
                            .orElse(true)))
                    .as("%s", done)
                    .isEqualTo(board.piece().dependences().all().isEmpty());
            if (board.piece().body().size() > 1) {
                show("order");
                assertThat(textOf("#orders"))
                        .as("%s", done)
                        .contains(StatementNames.in(board.piece())
                                .of(board.outlook().order()));
            }
            // Read from the top and then from the left, the picture gives the nodes by seniority.
            assertThat(board.arrangement().bySeniority().stream()
                            .map(node -> centreOf(keyOf(node)))
                            .toList())
                    .as("%s", done)
                    .isSortedAccordingTo((a, b) -> Math.abs(a.getY() - b.getY()) > 3
                            ? Double.compare(a.getY(), b.getY())
                            : Double.compare(a.getX(), b.getX()));
        });
    }

    private static String keyOf(Instance node) {
        return node.id().replace("-", "n").replaceAll("[@,]", "-");
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private Node picture() {
        return lookup("#hierarchy").query();
    }
}
