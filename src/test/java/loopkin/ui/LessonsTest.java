package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import loopkin.ui.canvas.DrawingView;
import loopkin.ui.files.Settings;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

/** Plays the lessons as a student does. The numbers that the runs must end on were worked out from the loops as C. */
class LessonsTest extends WindowDriver {
    private void fire(String query) {
        await(() -> lookup(query).tryQuery().filter(Node::isVisible).isPresent());
        interact(() -> lookup(query).queryButton().fire());
        rest();
    }

    private void rest() {
        await(() -> {
            Node root = lookup(".root").query();
            root.applyCss();
            root.getScene().getRoot().layout();
            return window.session().work().getValue().analysed()
                    && window.session().chores().latest().getValue().isEmpty()
                    && lookup(".drawing").<DrawingView>queryAll().stream().allMatch(DrawingView::isAtRest);
        });
    }

    private boolean isDone() {
        return read(() -> lookup("#lesson-run").query().isVisible());
    }

    private void begin() {
        interact(() -> window.start(Optional.empty()));
        fire("#start-lessons");
    }

    private String numbers(String run) {
        return read(() -> lookup("#run-" + run + " .element").<Label>queryAll().stream()
                .sorted(Comparator.comparing(GridPane::getRowIndex).thenComparing(GridPane::getColumnIndex))
                .map(box -> box.getText().isEmpty() ? "_" : box.getText())
                .collect(Collectors.joining(" ")));
    }

    /** Sees the run to its end, and checks the last program's verdict and numbers. */
    private void finish(String run, String verdict, String numbers) {
        assertThat(isDone()).isTrue();
        fire("#lesson-run");
        fire("#lesson-end");
        assertThat(textOf("#run-" + run)).contains(verdict);
        assertThat(numbers(run)).contains(numbers);
    }

    private void next(int prediction) {
        fire("#lesson-next");
        fire("#lesson-choice-" + prediction);
        assertThat(isDone()).isFalse();
    }

    @Test
    void everyLessonIsPlayedToItsEnd() {
        begin();
        assertThat(textOf("#lesson")).doesNotContain("a[1..4]");
        fire("#lesson-choice-2");
        dragNode("S2-1", leftOf("S2-2"));
        finish("yours", "same result in 2 steps", "10 4 1 5 3 20 8 2 10");
        assertThat(textOf("#lesson-text")).contains("You predicted “8 steps”. The answer is “2 steps”.");

        next(2);
        dragNode("S1-1", leftOf("S1-2"));
        finish("yours", "same result in 2 steps", "20 8 2 10");
        assertThat(numbers("hasty")).endsWith("20 40 60 80");
        assertThat(textOf("#lesson-text")).contains("You predicted right");

        next(1);
        dragNode("S1-2", rightOf("S1-1"));
        assertThat(textOf("#callout")).contains("needs the value of a[1]");
        finish("hasty", "wrong result", "10 13 20 34 42");
        assertThat(numbers("serial")).endsWith("10 13 13 17 19");

        next(0);
        dragNode("S2-4", rightOf("S2-4"), KeyCode.SHIFT);
        finish("yours", "same result in 5 steps", "26 26 34 38");

        next(1);
        dragNode("S1-1", leftOf("S1-1"), KeyCode.SHIFT);
        assertThat(isDone()).isFalse();
        fire("#lesson-again");
        dragNode("S2-1", leftOf("S1-1"), KeyCode.SHIFT);
        finish("yours", "same result in 2 steps", "60 80 100 120");

        next(2);
        dragNode("S1-1", leftOf("S1-1"), KeyCode.SHIFT);
        dragNode("S2-4", rightOf("S2-4"), KeyCode.SHIFT);
        finish("yours", "same result in 3 steps", "34 41 55 63");

        next(0);
        dragNode("S2-1", leftOf("S1-1"), KeyCode.SHIFT);
        assertThat(textOf("#lesson-outcome")).contains("before the mask");
        dragNode("S1-1", leftOf("S2-1"), KeyCode.SHIFT);
        finish("yours", "same result in 3 steps", "4 _ 3 6 1 0 1 1");

        next(1);
        fire("#lesson-step-0");
        assertThat(textOf("#lesson-outcome")).contains("backwards");
        fire("#lesson-step-1");
        finish("yours", "same result in 3 steps", "8 16 24");

        next(2);
        Stream.of(1, 1, 1, 1, 2, 2, 2, 2).forEach(thread -> fire("#thread-" + thread));
        assertThat(textOf("#lesson-outcome")).contains("lucky");
        fire("#lesson-again");
        Stream.of(1, 2, 1, 1, 1, 2, 2, 2).forEach(thread -> fire("#thread-" + thread));
        finish("private", "same result", "8 2 10 6");
        assertThat(numbers("shared")).contains("10 2 2 6");

        next(1);
        fire("#lesson-step-0");
        assertThat(isDone()).isFalse();
        fire("#lesson-step-1");
        finish("yours", "same result in 5 steps", "1 4 11 25");

        next(0);
        fire("#lesson-step-0");
        finish("tiled", "same result in 16 steps", "1 5 16 41 91");
        fire("#lesson-next");

        assertThat(read(() -> window.session().work().getValue().text())).contains("D(i)=F(i)+E(i)");
        interact(() -> window.start(Optional.empty()));
        assertThat(read(() -> lookup("#invitation").query().isVisible())).isFalse();
    }

    @Test
    void theNextStartGoesOnWhereTheStudentStopped() {
        begin();
        fire("#lesson-choice-0");
        fire("#lesson-show");
        fire("#lesson-run");
        interact(() -> window.appear(window.appearance().with(Words.CHINESE)));
        rest();
        assertThat(textOf("#lesson-text")).contains("数组语句");
        assertThat(namelessControls()).isEmpty();
        interact(() -> window.appear(window.appearance().with(Words.ENGLISH)));
        rest();
        fire("#leave-lessons");
        assertThat(new Settings(home.resolve("window.properties")).lessons()).containsExactly("rows");
        interact(() -> window.start(Optional.empty()));
        assertThat(textOf("#invitation")).contains("The arrows set the order");
        fire("#decline-lessons");
        interact(() -> window.start(Optional.empty()));
        assertThat(read(() -> lookup("#invitation").query().isVisible())).isFalse();
    }
}
