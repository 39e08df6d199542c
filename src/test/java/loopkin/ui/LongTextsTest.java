package loopkin.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import loopkin.document.Document;
import loopkin.ui.parts.CodeLine;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** The window builds only what is in view of a long text or list, and loses none of it. */
class LongTextsTest extends WindowDriver {
    private static final String LOOP = "for (i = 1; i < n; i++) a[i] = b[i];\n";

    @Test
    void aLongProgramIsListedWholeAndInOrderAsItIsScrolledThrough() {
        open("for (i = 1; i <= n; i++) {\n" + each(100, "a%d[i] = b[i];\n") + "}");
        ScrollPane scroll =
                read(() -> (ScrollPane) Stream.<Node>iterate(lookup("#program").query(), Node::getParent)
                        .filter(ScrollPane.class::isInstance)
                        .findFirst()
                        .orElseThrow());
        List<String> program = each(100, "a%d[1..n] = b[1..n]\n").lines().toList();

        for (int line = 0; line < program.size(); line += 9) {
            List<String> expected = program.subList(line, Math.min(program.size(), line + 9));
            interact(() -> scroll.setVvalue((program.indexOf(expected.get(0)) + 4.0) / program.size()));
            await(() -> Collections.indexOfSubList(lines("#program"), expected) >= 0);
        }

        assertThat(read(() -> lines("#program"))).doesNotContain(program.get(0));
    }

    @Test
    void theEndOfALongLineIsKeptThoughNotShown() {
        String text = "int t[] = {" + each(3000, "%d, ") + "};\n" + LOOP;
        open(text);
        await(() -> "…".equals(lookup("#editor .unshown").<Text>query().getText()));
        assertThat(textOf("#complaints")).startsWith("Line 1 is shown only up to");

        interact(() -> editor().insertText(text.length() - LOOP.length() - 3, "7"));
        settle();

        assertThat(read(() -> window.session().document().source())).isEqualTo(text.replace(", };", ", 7};"));
    }

    @Test
    void aTextThatIsOpenedWhileALongOneLoadsTakesItsPlace() {
        String longText = each(9000, "// line %d\n") + LOOP;
        interact(() -> {
            window.session().open(Document.of(longText));
            window.session().open(Document.of(LOOP));
        });
        settle();
        assertThat(read(() -> editor().getText())).isEqualTo(LOOP);
        assertThat(read(() -> editor().isEditable())).isTrue();

        open(longText);
        await(() -> editor().isEditable() && editor().getText().equals(longText));
    }

    @Test
    void theSameTextCanBeOpenedAgainWhileALongOneLoads() {
        open(LOOP);
        interact(() -> {
            window.session().open(Document.of(each(9000, "// line %d\n")));
            window.session().open(Document.of(LOOP));
        });
        settle();
        interact(() -> editor().insertText(0, " "));

        assertThat(read(() -> window.session().document().source())).isEqualTo(" " + LOOP);
        assertThat(read(() -> editor().isEditable())).isTrue();
    }

    @Test
    void manyLoopsAreOfferedInSubmenus() {
        open(each(60, "for (i = 1; i < n; i++) a%d[i] = b[i];\n"));
        List<MenuItem> menus = read(() -> lookup("#focus").<MenuButton>query().getItems());
        assertThat(menus).hasSize(3);

        interact(() -> ((Menu) menus.get(2)).getItems().get(9).fire());

        await(() -> lines("#closed-body").equals(List.of("a59[i] = b[i]")));
    }

    private static String each(int count, String format) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining());
    }

    private CodeArea editor() {
        return lookup("#editor").query();
    }

    private List<String> lines(String pane) {
        return lookup(pane + " .code-line").<CodeLine>queryAll().stream()
                .map(Node::getAccessibleText)
                .toList();
    }
}
