package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import loopkin.derivation.Board;
import loopkin.derivation.Samples;
import loopkin.method.order.Order;
import loopkin.ui.look.Theme;
import loopkin.wording.Words;
import org.junit.jupiter.api.Test;

class LectureTest extends WindowDriver {
    private void turn(KeyCode key, int times) {
        for (int i = 0; i < times; i++) {
            push(key);
        }
    }

    private boolean shows(String query) {
        return read(() -> lookup(query).tryQuery().filter(Node::isVisible).isPresent());
    }

    @Test
    void aLectureIsGivenFromTheKeyboardAlone() {
        openSample("temporary");
        // The lecturer's own route, with S4 on the left, which is not the solver's.
        Board prepared = board().arrangedAs(Order.parse("1,2,4,3").orElseThrow());
        interact(() -> window.session().put(prepared));
        push(KeyCode.F11);
        settle();
        assertThat(textOf("#slide-title")).isEqualTo("Hierarchy");
        assertThat(board().moves()).isEqualTo(prepared.moves());

        push(KeyCode.PAGE_DOWN);
        assertThat(textOf(".presentation"))
                .contains("Can this loop be vectorized?", "Y(j)=Z(j+1)")
                .doesNotContain("One temporary", "<1,");
        assertThat(board().moves()).isEmpty();

        push(KeyCode.PAGE_DOWN);
        assertThat(textOf("#caption")).contains("#LX(j)=W.GT.X(j)");
        turn(KeyCode.PAGE_DOWN, 1 + prepared.moves().size());
        assertThat(board().moves()).isEqualTo(prepared.moves());
        push(KeyCode.PAGE_UP);
        assertThat(board().moves()).hasSize(prepared.moves().size() - 1);
        turn(KeyCode.PAGE_DOWN, 2);
        assertThat(shows("#veil")).isTrue();
        assertThat(textOf(".presentation")).doesNotContain("<1,2,4,3>");
        push(KeyCode.PAGE_DOWN);
        assertThat(textOf("#caption")).contains("<1,2,4,3>");

        turn(KeyCode.PAGE_DOWN, 4);
        assertThat(textOf("#caption")).contains("<4,3,1>");
        push(KeyCode.PAGE_DOWN);
        assertThat(textOf("#program")).contains("#Y(M:L)=Y(M:L)", "Z(M:L)=Y(M:L)");
        push(KeyCode.PAGE_DOWN);
        assertThat(textOf("#program")).contains("Z(M:L)=#Y(M:L)");
        turn(KeyCode.PAGE_DOWN, 3);
        await(() -> lookup("#run-verdict").<Label>query().getText().contains("all 16 outcomes"));
        turn(KeyCode.PAGE_DOWN, 2);
        assertThat(textOf("#serial-steps")).isEqualTo("step 2 of 16");

        push(KeyCode.ESCAPE);
        await(() -> lookup("#status").tryQuery().isPresent());
        assertThat(board().moves()).isEqualTo(prepared.moves());
        assertThat(window.appearance().theme()).isEqualTo(Theme.LIGHT);
    }

    @Test
    void anyViewIsPresentedAndWorkedInWithoutLeaving() {
        openSample("skewing");
        show("iterations");
        push(KeyCode.F11);
        await(() -> lookup("#space-skew").tryQuery().isPresent()
                && lookup("#slide-title").tryQuery().isPresent());
        assertThat(textOf("#slide-title")).isEqualTo("Iterations");
        transform("skew", "Skew j by +i");
        await(() -> window.session()
                .work()
                .getValue()
                .current()
                .filter(now -> now.analysis().applied().size() == 1)
                .isPresent());
        push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        assertThat(textOf("#closed-body")).contains("j2-i");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(textOf("#closed-body")).doesNotContain("j2");
        push(KeyCode.ESCAPE);
        await(() -> lookup("#status").tryQuery().isPresent());
        push(KeyCode.SHORTCUT, KeyCode.DIGIT1);
        await(() -> lookup("#editor").query().isFocused());
    }

    @Test
    void theWorkingIsPresentedWithTheListAndStatementsThatWereChosen() {
        openSample("temporary");
        show("working");
        interact(() -> lookup("#working-2").<ToggleButton>query().fire());
        interact(() -> lookup(".remarks .combo-box")
                .queryComboBox()
                .getSelectionModel()
                .select(3));
        String working = textOf("#working-board");
        assertThat(working).contains("S4");
        interact(() -> lookup("#enlarge-details").queryButton().fire());

        push(KeyCode.F11);

        await(() -> lookup(".presentation #working-2").<ToggleButton>query().isSelected());
        settle();
        assertThat(textOf(".presentation #working-board")).isEqualTo(working);
    }

    @Test
    void aHintPointsAndNextMoveMoves() {
        openSample("reorder");
        push(KeyCode.F2);
        assertThat(textOf("#status")).contains("F(1)₃");
        assertThat(board().moves()).isEmpty();
        push(KeyCode.F3);
        assertThat(board().moves()).hasSize(1);
        await(() -> lookup("#check").<Label>query().getText().startsWith("✓ Same result"));
    }

    @Test
    void aRefusedDropCanBeRunAnyway() {
        openSample("reorder");
        dragNode("S3-2", leftOf("S1-1"));
        push(KeyCode.F4);
        await(() -> lookup("#run-verdict").<Label>query().getText().contains("is the first to differ"));
        assertThat(textOf("#run-verdict")).startsWith("F(");
        clickOn("#run-forward");
        assertThat(litLines("#closed-body")).contains("S1");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        assertThat(textOf("#program")).contains("F(K:L)=E(K-1:L-1)");
    }

    @Test
    void theGalleryFindsASampleAndHelpNamesTheTextbooksSlip() {
        interact(() -> window.files().open(Samples.named("reorder"), Words.ENGLISH));
        settle();
        push(KeyCode.SHORTCUT, KeyCode.G);
        await(() -> lookup("#gallery-search").tryQuery().isPresent());
        interact(() -> lookup("#gallery-search").<TextField>query().setText("gcd"));
        clickOn("Open");
        await(() -> window.session()
                .work()
                .getValue()
                .text()
                .equals(Samples.named("odd-even").source()));
        settle();
        push(KeyCode.F1);
        await(() -> lookup("#help").tryQuery().isPresent());
        assertThat(textOf("#help")).contains("A family tree of values", "F(2) = x+u", "Page Up, Page Down");
    }

    @Test
    void everyControlHasAName() {
        openSample("temporary");
        for (KeyCode tab : List.of(KeyCode.DIGIT2, KeyCode.DIGIT3)) {
            push(KeyCode.SHORTCUT, tab);
            assertThat(namelessControls()).isEmpty();
        }
    }
}
