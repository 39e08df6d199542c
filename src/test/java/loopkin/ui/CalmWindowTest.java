package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Window;
import loopkin.derivation.Board;
import loopkin.method.order.Order;
import loopkin.ui.files.Settings;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

class CalmWindowTest extends WindowDriver {
    private static final String STENCIL = """
void f(int n, double a[n][n]) {
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
            a[i][j] = 0.25 * (a[i-1][j] + a[i+1][j] + a[i][j-1] + a[i][j+1]);
}
""";

    private Bounds boundsOf(String query) {
        return read(() -> lookup(query).query().getLayoutBounds());
    }

    private List<String> tabs() {
        return read(
                () -> lookup(".page-tab").queryAll().stream().map(Node::getId).toList());
    }

    private void press(String button) {
        interact(() -> lookup(button).queryButton().fire());
        settle();
    }

    @Test
    void wideCodeIsWholeAndThePictureKeepsItsRoom() {
        open(STENCIL);
        assertThat(boundsOf("#hierarchy").getWidth()).isGreaterThanOrEqualTo(760);
        assertThat(boundsOf("#hierarchy").getHeight()).isGreaterThanOrEqualTo(480);
        assertThat(read(() -> lookup("#editor").<CodeArea>query().getParagraphLinesCount(3)))
                .isEqualTo(1);
        assertThat(read(() -> lookup(".code-line > .letters").<Text>queryAll().stream()
                        .map(Text::getText)
                        .toList()))
                .contains("a[i][j] = 0.25*(a[i-1][j] + a[i+1][j] + a[i][j-1] + a[i][j+1])")
                .noneMatch(line -> line.contains("\n"));
    }

    @Test
    void onlyViewsWithSomethingToSayAreOffered() {
        open("for (i = 0; i < n; i++) a[i] = b[i];");
        assertThat(tabs()).containsExactly("tab-hierarchy", "tab-run", "tab-working");
        openSample("temporary");
        assertThat(tabs())
                .contains("tab-control", "tab-statements", "tab-order")
                .doesNotContain("tab-schedule", "tab-pair", "tab-notes");
        show("control");
        open(STENCIL);
        assertThat(tabs()).doesNotContain("tab-control");
        assertThat(read(() -> lookup("#tab-hierarchy").<ToggleButton>query().isSelected()))
                .isTrue();
    }

    @Test
    void aLongFileGetsMostOfItsColumnAndAnyPaneFoldsOrFillsTheWindow() {
        open("\n".repeat(150) + STENCIL);
        double shared = boundsOf("#pane-source").getHeight();
        assertThat(shared).isGreaterThan(360);
        press("#fold-program");
        press("#fold-body");
        assertThat(boundsOf("#pane-source").getHeight()).isGreaterThan(shared + 120);
        press("#enlarge-program");
        assertThat(boundsOf("#pane-program").getWidth())
                .isEqualTo(boundsOf(".workbench").getWidth());
        press("#enlarge-program");
        assertThat(boundsOf("#pane-program").getHeight()).isLessThan(40);
    }

    @Test
    void aLateMaskIsShownAndOneClickMendsIt() {
        openSample("temporary");
        Board late = board().arrangedAs(Order.parse("1,3,4,2").orElseThrow());
        interact(() -> window.session().put(late));
        assertThat(litLines("#closed-body")).contains("S2", "S3").doesNotContain("S1");
        assertThat(lookup("#mend").queryButton().getText()).isEqualTo("Put S2 before S3");
        clickOn("#mend");
        await(() -> window.session().board().orElseThrow().isSolved());
        assertThat(textOf("#status")).isEqualTo("Standard form: the target order is <1,2,3,4>.");
    }

    @Test
    void aTermExplainsItselfUnderThePointer() {
        openSample("temporary");
        moveTo("#verdict-headline");
        await(() -> Window.getWindows().stream()
                .anyMatch(shown ->
                        shown instanceof Tooltip tip && tip.getText().startsWith("A loop is vectorizable if")));
    }

    @Test
    void theAnswerCanBeHiddenUntilItIsReached() {
        openSample("reorder");
        push(KeyCode.F6);
        Callable<Boolean> programShows =
                () -> Stream.<Node>iterate(lookup("#program").query(), Objects::nonNull, Node::getParent)
                        .allMatch(Node::isVisible);
        assertThat(read(programShows)).isFalse();
        assertThat(read(() -> lookup("#verdict").query().isVisible())).isFalse();
        Board solved = board().solved();
        interact(() -> window.session().put(solved));
        assertThat(read(programShows)).isTrue();
        assertThat(read(() -> lookup("#verdict").query().isVisible())).isTrue();
        assertThat(new Settings(home.resolve("window.properties")).isOn(Settings.Switch.HIDE_ANSWER))
                .isTrue();
    }

    @Test
    void theClosedBodyDoesNotGiveAHiddenAnswerAway() {
        openSample("knot");
        assertThat(textOf("#closed-body")).contains("serial");
        push(KeyCode.F6);
        settle();
        assertThat(textOf("#closed-body")).contains("S1").doesNotContain("serial");
    }

    @Test
    void aClosingBraceGoesUnderItsLoop() {
        open("  for (i = 0; i < n; i++) {\n    if (a[i]) { b[i] = 1; }");
        interact(() -> {
            editor().requestFocus();
            editor().moveTo(editor().getLength());
        });
        push(KeyCode.ENTER);
        write("}");
        assertThat(read(() -> editor().getText())).endsWith("1; }\n  }");
    }
}
