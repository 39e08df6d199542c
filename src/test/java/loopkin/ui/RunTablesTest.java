package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class RunTablesTest extends WindowDriver {
    private static final String SHIFT = "for (i = 1; i <= 3; i++) a[i] = a[i+1];";

    @Test
    void aClickOnARowTakesTheStepsUpToIt() {
        run(SHIFT);
        assertThat(cells("#serial-trace Text"))
                .containsExactly(
                        "a[1]", "a[2]", "a[3]", "a[4]", "entry", "w", "x", "y", "z", "<1,1>", "x", "<2,1>", "y",
                        "<3,1>", "z", "exit", "x", "y", "z", "z");

        clickOn(cell("#serial-trace", "<2,1>"));
        await(() -> lookup("#serial-trace Text.written").tryQuery().isPresent());
        assertThat(textOf("#serial-steps")).contains("2");
        assertThat(cells("#serial-trace Text.written")).containsExactly("y");
        assertThat(cells("#serial-trace Text.writing")).containsExactly("a[2]");
        assertThat(cells("#serial-trace Text.reading")).containsExactly("a[3]");

        type(KeyCode.DOWN);
        await(() ->
                "z".equals(lookup("#serial-trace Text.written").<Text>query().getText()));
    }

    @Test
    void anEditedEntryValueRunsThroughBothPrograms() {
        run(SHIFT);
        clickOn("#on-numbers");
        await(() -> lookup("#serial-trace .text-field").queryAll().size() == 4);
        TextField last = read(() -> lookup("#serial-trace .text-field").<TextField>queryAll().stream()
                .max(Comparator.comparingDouble(Node::getLayoutX))
                .orElseThrow());
        interact(() -> last.setText("1234"));
        clickOn(last).type(KeyCode.ENTER);
        await(() -> lookup("#parallel-trace").lookup("1234").tryQuery().isPresent());

        assertThat(cells("#parallel-trace Text")).endsWith("1234", "1234");
    }

    @Test
    void tabGoesOnToTheNextEntryValueThoughTheRunIsRepeated() {
        run(SHIFT);
        clickOn("#on-numbers");
        await(() -> lookup("#serial-trace .text-field").queryAll().size() == 4);
        TextField first = read(() -> lookup("#serial-trace .text-field").query());
        interact(first::requestFocus);
        interact(first::selectAll);
        write("501").type(KeyCode.TAB);
        await(() -> lookup("#parallel-trace").lookup("501").tryQuery().isPresent());

        write("502").type(KeyCode.TAB);

        await(() -> lookup("#parallel-trace").lookup("502").tryQuery().isPresent());
        assertThat(cells("#parallel-trace Text")).containsSequence("entry", "501", "502");
    }

    @Test
    void aWideTableFollowsTheStepAndKeepsItsLabelsInSight() {
        run(IntStream.range(100, 250)
                .mapToObj(at -> "a%d[i] = b[i];".formatted(at))
                .collect(Collectors.joining("\n", "for (i = 1; i <= 3; i++) {\n", "}")));
        assertThat(cells("#serial-trace Text")).contains("a100[1]").doesNotContain("a249[1]");

        clickOn("#run-back");
        await(() -> lookup("#serial-trace Text.written").tryQuery().isPresent());

        assertThat(cells("#serial-trace Text.writing")).containsExactly("a249[3]");
        assertThat(cells("#serial-trace Text.now")).containsExactly("<3,150>");
    }

    @Test
    void aClickOnAnOutcomeShowsItsRun() {
        run("for (i = 1; i <= 2; i++) if (c[i] > 0) a[i] = b[i];");
        clickOn("Every outcome");
        await(() -> lookup("#exits").lookup("F T").tryQuery().isPresent());

        clickOn(cell("#exits", "F T"));

        await(() -> lookup("#serial-trace").lookup("<1,1> F").tryQuery().isPresent());
        assertThat(cells("#serial-trace Text")).contains("<2,1> T");
    }

    private void run(String source) {
        open(source);
        show("run");
        await(() -> lookup("#serial-trace").lookup("entry").tryQuery().isPresent());
    }

    private Node cell(String table, String text) {
        return read(() -> lookup(table).lookup(text).query());
    }

    /** In reading order. */
    private List<String> cells(String query) {
        return read(() -> lookup(query).<Text>queryAll().stream()
                .sorted(Comparator.comparingDouble(Node::getLayoutY).thenComparingDouble(Node::getLayoutX))
                .map(Text::getText)
                .toList());
    }
}
