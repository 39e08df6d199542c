package loopkin.benchmarks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import loopkin.derivation.Derivation;
import loopkin.document.Document;
import loopkin.ir.Lists;
import loopkin.teaching.exercise.Assignment;
import loopkin.teaching.exercise.Exercise;
import loopkin.teaching.exercise.ExerciseFiles;
import loopkin.teaching.lesson.Lesson;
import loopkin.ui.look.Theme;
import loopkin.wording.Words;
import org.fxmisc.richtext.CodeArea;

/** Does with each heavy input what a user would, and finds the longest frame. */
final class StallTour {
    /** The ids of the buttons, in order. One that an input does not offer is passed over. */
    private static final List<String> BUTTONS = List.of(String.join(
                    " ",
                    "more-iterations fewer-iterations detail-outline detail-full hint next-move solve undo",
                    "tab-dependences tab-working working-1 working-2 working-0 tab-techniques tab-pair tab-notes tab-order",
                    "tab-technique tab-statements tab-iterations tab-control tab-schedule",
                    "tab-run run-forward on-numbers run-kind-1 threads-kind-0 tab-hierarchy",
                    "explain guide-forward guide-forward")
            .split(" "));

    private final ScriptedWindow window;
    private final Map<String, List<Double>> frames = new LinkedHashMap<>();

    StallTour(ScriptedWindow window) {
        this.window = window;
    }

    void measure() {
        window.open(Workloads.sliced());
        List<HeavyInput> sample = List.of(new HeavyInput("a sample, in a new window", Workloads.sliced()));
        for (HeavyInput input :
                Lists.concat(sample, HeavyInput.chosen(Lists.concat(HeavyInput.all(), HeavyInput.longTexts())))) {
            tour(input.source());
            act("leaving", () -> window.session.open(Document.of(Workloads.sliced())));
            report(input.name());
        }
        act("lessons", () -> menuItem("menu-lessons").fire());
        Stream.of(Lesson.values()).forEach(lesson -> press("lesson-" + Words.slug(lesson)));
        press("leave-lessons");
        report("the lessons");
        frames.put("slicing", window.slice(20_000));
        report("a slice of 20,000 nodes");
    }

    private void tour(String source) {
        CodeArea editor = window.editor();
        act("opening", () -> window.session.open(Document.of(source)));
        act("typing", () -> editor.insertText(0, " "));
        act("scrolling", () -> editor.showParagraphAtTop(editor.getParagraphs().size() / 2));
        BUTTONS.forEach(this::press);
        press("export");
        act(
                "closing the dialog",
                () -> List.copyOf(Window.getWindows()).stream()
                        .filter(other -> other != window.stage)
                        .forEach(Window::hide));
        press("present");
        press("leave-presentation");
        for (Theme theme : List.of(Theme.DARK, Theme.LIGHT)) {
            act("theme", () -> window.main.appear(window.main.appearance().with(theme)));
        }
        Path exercise = exercise();
        act("exercise", () -> window.main.files().open(exercise));
        press("leave");
    }

    /** On the loop in focus. */
    private Path exercise() {
        Derivation derivation =
                Frames.read(() -> window.session.derivation().getValue().orElseThrow());
        Path file = Path.of("target/benchmark/tour" + ExerciseFiles.EXERCISE);
        try {
            ExerciseFiles.save(Assignment.of(Exercise.of("Tour", "", derivation, Exercise.classicQuestions())), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file;
    }

    private MenuItem menuItem(String id) {
        return ((MenuBar) window.stage.getScene().lookup(".menu-bar"))
                .getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> id.equals(item.getId()))
                        .findFirst()
                        .orElseThrow();
    }

    private void press(String id) {
        if (Frames.read(() -> window.stage.getScene().lookup("#" + id)) instanceof ButtonBase button) {
            act(id, button::fire);
        }
    }

    private void act(String name, Runnable action) {
        List<Double> taken = window.settled(action);
        frames.merge(name, taken, Lists::concat);
        System.err.printf("%s: %.0f ms%n", name, Table.percentile(taken, 1));
    }

    private void report(String input) {
        ToDoubleFunction<String> longest = action -> Table.percentile(frames.get(action), 1);
        String worst = Collections.max(frames.keySet(), Comparator.comparingDouble(longest));
        Table.row("Longest frame with %s (%s)".formatted(input, worst), longest.applyAsDouble(worst), "ms");
        frames.clear();
    }
}
